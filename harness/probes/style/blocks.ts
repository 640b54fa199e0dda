import { type Syntax, type SyntaxNode, withoutComments } from "../../languages/syntax.ts";
import { lineOf, type Span, spanOf, startsLine } from "./spans.ts";

/**
 * The lines that a body lays out. Only a line that starts a statement or a member is here, so continuation lines,
 * strings and comments are never judged.
 */
export interface Block extends Span {
  /** The lines that it may be indented from: where its statement, its clause and its brace start. */
  readonly openers: readonly number[];
  /** Lines that should line up. A label starts a new group. */
  readonly groups: readonly (readonly number[])[];
  /** The line of its closing brace, if that starts a line. */
  readonly closer: number | undefined;
  readonly mustIndent: boolean;
  /** Whether its depth shows the writer's width. Under a label, or after a continuation line, it need not. */
  readonly showsWidth: boolean;
}

/** Every block of a file, outermost first. */
export function readBlocks(syntax: Syntax, root: SyntaxNode, text: string): Block[] {
  const { blocks, flatBlocks, controls } = syntax.layout;
  return root
    .descendantsOfType([...blocks, ...flatBlocks, ...controls])
    .flatMap((node) => (controls.includes(node.type) ? bracelessBodies(syntax, node, text) : body(syntax, node, text)));
}

function isBody({ layout }: Syntax, node: SyntaxNode | null): boolean {
  return node !== null && (layout.blocks.includes(node.type) || layout.flatBlocks.includes(node.type));
}

function body(syntax: Syntax, node: SyntaxNode, text: string): Block {
  const groups = groupsOf(syntax, node, text);
  const last = node.lastChild;
  const path = pathToStatement(syntax, node);
  // A block that stands alone is most often the body of a macro, which the grammar takes for the statement before.
  const standsAlone = isBody(syntax, node.parent);
  const openers = standsAlone ? [node, previousCode(node) ?? node.parent ?? node] : path;
  const mustIndent = syntax.layout.blocks.includes(node.type) && !isFreeLine(syntax, node.parent);
  return {
    ...spanOf(node),
    openers: [...new Set(openers.map(lineOf))],
    groups,
    closer: last?.type === "}" && startsLine(text, last.startIndex) ? lineOf(last) : undefined,
    mustIndent,
    showsWidth: mustIndent && groups.length === 1 && startsLine(text, path.at(-1)?.startIndex ?? 0),
  };
}

/** A namespace has the same kind of body as a function in some grammars, and is marked as a free line there. */
function isFreeLine({ layout }: Syntax, node: SyntaxNode | null): boolean {
  return node !== null && layout.freeLines.includes(node.type);
}

function groupsOf(syntax: Syntax, node: SyntaxNode, text: string): number[][] {
  const groups: number[][] = [[]];
  for (const child of withoutComments(node.namedChildren)) {
    if (isFreeLine(syntax, child)) {
      groups.push([]);
    } else if (startsLine(text, child.startIndex) && !syntax.layout.blocks.includes(child.type)) {
      groups.at(-1)?.push(lineOf(child));
    }
  }
  return groups;
}

function previousCode(node: SyntaxNode): SyntaxNode | null {
  let previous = node.previousNamedSibling;
  while (previous?.type.endsWith("comment")) previous = previous.previousNamedSibling;
  return previous;
}

/** `node` and its ancestors, as far as the statement or member that it is part of. */
function pathToStatement(syntax: Syntax, node: SyntaxNode): SyntaxNode[] {
  const path = [node];
  for (let parent = node.parent; parent !== null; parent = parent.parent) {
    if (isBody(syntax, parent) || isFreeLine(syntax, parent)) break;
    path.push(parent);
    const isStatement = syntax.statements.types.includes(parent.type);
    if (isStatement && !syntax.layout.controls.includes(parent.type)) break;
  }
  return path;
}

function bracelessBodies(syntax: Syntax, control: SyntaxNode, text: string): Block[] {
  const { statements, layout } = syntax;
  // `else` above `if`, and `for` above `for`, are often written as one header.
  const isStacked = (child: SyntaxNode) =>
    layout.controls.includes(child.type) && [control.type, control.parent?.type].includes(child.type);
  return control.namedChildren
    .filter((child) => statements.types.includes(child.type) && startsLine(text, child.startIndex) && !isStacked(child))
    .map((child) => ({
      ...spanOf(child),
      openers: pathToStatement(syntax, control).map(lineOf),
      groups: [[lineOf(child)]],
      closer: undefined,
      mustIndent: true,
      showsWidth: false,
    }));
}
