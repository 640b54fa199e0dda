import {
  type ClassSyntax,
  type FunctionSyntax,
  type Syntax,
  type SyntaxNode,
  withoutComments,
} from "../../languages/syntax.ts";
import type { WrittenUnit } from "./report.ts";
import { contains, innermost, lineOf, type Span, spanOf, withoutSpace } from "./spans.ts";
import { hasExpressionBody, isStub, statementsIn } from "./statements.ts";

/** A function or class where it is named, with or without its body. */
export interface Signature extends Span {
  readonly name: string;
  readonly owner: string | undefined;
  /** Where the signature and the comments that open the body end: the offset of the first code in the body. */
  readonly openingEnd: number;
  /** The last line of the signature. */
  readonly openingLine: number;
}

/** A function, test case or class, whoever wrote it. */
export interface Unit extends Signature, Pick<WrittenUnit, "kind" | "statements" | "trivial" | "isPublic"> {
  readonly overrides: boolean;
  readonly bases: readonly string[];
  readonly bodyStart: number;
  /** The body without comments and white space. */
  readonly tokens: string;
}

export interface Definitions {
  /** In the order in which they start. */
  readonly units: readonly Unit[];
  readonly declarations: readonly Signature[];
  /** The statements outside every function, without imports and plain constants. */
  readonly looseStatements: readonly Span[];
}

interface Statement extends Span {
  readonly node: SyntaxNode;
}

/** A tester class has no framework to mark its tests, only their names. */
const TESTER_METHOD = /^test/i;

export function readDefinitions(syntax: Syntax, root: SyntaxNode, textWithoutComments: string): Definitions {
  const functions = syntax.functions(root).map((found) => ({ ...spanOf(found.head, found.body), found }));
  const statements = statementsIn(syntax, root).map((node) => ({ ...spanOf(node), node }));
  // Only a statement's start is placed, since `const f = () => {};` ends after its function does.
  const holders = statements.map((statement) => innermost(functions, { ...statement, end: statement.start + 1 }));
  const heldBy = (holder: Span | undefined) => statements.filter((_, index) => holders[index] === holder);
  const units = [
    ...functions.map((span) => functionUnit(syntax, span.found, heldBy(span), textWithoutComments)),
    ...syntax.classes(root).map((found) => classUnit(syntax, found, statements, textWithoutComments)),
  ];
  return {
    units: units.sort((a, b) => a.start - b.start),
    declarations: syntax.declarations(root).map(({ name, owner, node }) => {
      const span = spanOf(node);
      return { ...span, name, owner, openingEnd: span.end, openingLine: span.endLine };
    }),
    looseStatements: withoutDefinitions(syntax, heldBy(undefined)),
  };
}

function functionUnit(syntax: Syntax, found: FunctionSyntax, held: readonly Statement[], text: string): Unit {
  const statements = held.filter(({ start }) => start >= found.body.startIndex).map(({ node }) => node);
  const isTesterMethod = TESTER_METHOD.test(found.name) && found.owner !== undefined && found.parameters.length === 0;
  return {
    ...shapeOf(found, text),
    kind: isTesterMethod ? "test" : found.kind,
    owner: found.owner,
    bases: [],
    isPublic: found.isPublic ?? true,
    overrides: found.overrides ?? false,
    statements: hasExpressionBody(syntax, found) ? statements.length + 1 : statements.length,
    trivial: isStub(syntax, found, statements),
  };
}

function classUnit(syntax: Syntax, found: ClassSyntax, statements: readonly Statement[], text: string): Unit {
  const body = spanOf(found.body);
  const members = withoutComments(found.body.namedChildren).filter(
    (member) => text.slice(member.startIndex, member.endIndex).trim() !== "",
  );
  return {
    ...shapeOf(found, text),
    kind: "class",
    owner: undefined,
    bases: found.bases,
    isPublic: true,
    overrides: false,
    statements: statements.filter((statement) => contains(body, statement)).length,
    trivial: members.every((member) => syntax.statements.isPlaceholder(member)),
  };
}

function shapeOf({ name, head, body }: FunctionSyntax | ClassSyntax, textWithoutComments: string) {
  const code = textWithoutComments.slice(body.startIndex, body.endIndex);
  const opening = /^\{?\s*/.exec(code)?.[0] ?? "";
  return {
    ...spanOf(firstDecorator(head), body),
    name,
    bodyStart: body.startIndex,
    openingEnd: body.startIndex + opening.length,
    openingLine: lineOf(body),
    tokens: withoutSpace(code),
  };
}

/** Some grammars put a method's decorators beside it and not in it. */
function firstDecorator(head: SyntaxNode): SyntaxNode {
  let first = head;
  while (first.previousNamedSibling?.type === "decorator") first = first.previousNamedSibling;
  return first;
}

/** An assignment inside a loop or a branch is part of the program, however plain its value. */
function withoutDefinitions(syntax: Syntax, statements: readonly Statement[]): Span[] {
  const kept: Span[] = [];
  let outerEnd = 0;
  for (const { node, ...span } of statements) {
    const isNested = span.start < outerEnd;
    if (!isNested && (syntax.statements.definesConstant(node) || syntax.statements.isPlaceholder(node))) continue;
    outerEnd = Math.max(outerEnd, span.end);
    kept.push(span);
  }
  return kept;
}
