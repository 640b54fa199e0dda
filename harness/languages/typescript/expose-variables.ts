/**
 * JavaScript gives no way to look at a function's variables, so each block of a bundled program is made to tell
 * runtime/live-heap.ts of its own. Every line keeps its number, and so the source map holds.
 */
import { closestAncestor, type SyntaxNode, treeReader } from "../syntax.ts";
import { typescriptSyntax } from "./syntax.ts";

const FUNCTIONS = [
  ...["function_declaration", "generator_function_declaration", "method_definition"],
  ...["arrow_function", "function_expression", "generator_function"],
];
const DECLARATIONS = ["lexical_declaration", "variable_declaration"];
const USES = ["identifier", "shorthand_property_identifier", "this"];
/** A callback to one of these is done with when the call returns. */
const CALLS_AT_ONCE = /\.(map|flatMap|filter|find\w*|some|every|forEach|reduce\w*|sort|toSorted|from|replace\w*)$/;

interface Insertion {
  readonly at: number;
  readonly text: string;
}

function namesBoundBy(pattern: SyntaxNode | null): string[] {
  if (pattern === null) return [];
  if (["identifier", "shorthand_property_identifier_pattern"].includes(pattern.type)) return [pattern.text];
  const field =
    pattern.type === "pair_pattern"
      ? "value"
      : ["name", "pattern", "left"].find((name) => pattern.childForFieldName(name));
  return field ? namesBoundBy(pattern.childForFieldName(field)) : pattern.namedChildren.flatMap(namesBoundBy);
}

/** The function's parameters and `this`, or the loop's variables, which belong to `body` as much as its own do. */
function namesGivenTo(body: SyntaxNode): string[] {
  const owner = body.parent;
  if (owner?.type === "for_in_statement") {
    return owner.childForFieldName("kind") ? namesBoundBy(owner.childForFieldName("left")) : [];
  }
  if (owner?.type === "for_statement") {
    const start = owner.childForFieldName("initializer");
    return start !== null && DECLARATIONS.includes(start.type) ? namesBoundBy(start) : [];
  }
  if (owner === null || !FUNCTIONS.includes(owner.type)) return [];
  const parameters = namesBoundBy(owner.childForFieldName("parameters") ?? owner.childForFieldName("parameter"));
  return owner.type === "arrow_function" ? parameters : ["this", ...parameters];
}

function namesDeclaredIn(block: SyntaxNode): string[] {
  const own = block.namedChildren.filter(({ type }) => type === "lexical_declaration" || type === "class_declaration");
  const isWholeFunction = block.parent === null || FUNCTIONS.includes(block.parent.type);
  const hoisted = (isWholeFunction ? block.descendantsOfType("variable_declaration") : []).filter(
    (declaration) => closestAncestor(declaration, FUNCTIONS)?.id === block.parent?.id,
  );
  return [...own, ...hoisted].flatMap(namesBoundBy).filter((name) => !name.startsWith("__"));
}

function calledWith(argument: SyntaxNode): string {
  return argument.parent?.type === "arguments"
    ? (argument.parent.parent?.childForFieldName("function")?.text ?? "")
    : "";
}

/** The names that an inner or bound function can still use once `block` has ended. */
function namesCapturedIn(block: SyntaxNode): Set<string> {
  const closures = block.descendantsOfType(FUNCTIONS).filter((inner) => !CALLS_AT_ONCE.test(calledWith(inner)));
  const bound = block.descendantsOfType(USES).filter((use) => calledWith(use).endsWith(".bind"));
  return new Set([...closures.flatMap((inner) => inner.descendantsOfType(USES)), ...bound].map(({ text }) => text));
}

function entering(block: SyntaxNode, names: readonly string[]): string {
  const owner = closestAncestor(block, FUNCTIONS);
  const label = owner === undefined ? "module" : (owner.childForFieldName("name")?.text ?? "function");
  const captured = namesCapturedIn(block);
  const site = [block.startIndex, label, names.filter((name) => captured.has(name))];
  const readers = names.map((name) => `[${JSON.stringify(name)}]: () => ${name}`);
  return `__fairmarkEnter(${JSON.stringify(site).slice(1, -1)}, { ${readers.join(", ")} });`;
}

function insertionsFor(body: SyntaxNode): Insertion[] {
  const isBlock = body.type === "statement_block";
  const names = [...new Set([...namesGivenTo(body), ...(isBlock ? namesDeclaredIn(body) : [])])];
  if (names.length === 0) return [];
  const opening = `let __leave; try { __leave = ${entering(body, names)}`;
  const closing = "} finally { __leave?.(); }";
  return [
    { at: body.startIndex + Number(isBlock), text: isBlock ? opening : `{ ${opening} return (` },
    { at: body.endIndex - Number(isBlock), text: isBlock ? closing : `); ${closing} }` },
  ];
}

function insertionsIn(root: SyntaxNode, bundle: string): Insertion[] {
  // The bundler's own helpers come first, and each of the student's files follows a comment with its name.
  const start = Math.max(bundle.search(/^\/\/ /m), 0);
  const expressions = root
    .descendantsOfType("arrow_function")
    .flatMap((arrow) => arrow.childForFieldName("body") ?? []);
  const bodies = [
    ...root.descendantsOfType("statement_block"),
    ...expressions.filter(({ type }) => type !== "statement_block"),
  ];
  const inner = bodies.filter(({ startIndex }) => startIndex > start).flatMap(insertionsFor);
  return [{ at: start, text: entering(root, [...new Set(namesDeclaredIn(root))]) }, ...inner];
}

/** The bundle with its variables exposed, or undefined if it cannot be parsed well enough to change it safely. */
export async function exposeVariables(bundle: string): Promise<string | undefined> {
  const readTree = await treeReader(typescriptSyntax);
  const insertions = readTree(bundle, (root) => (root.hasError ? undefined : insertionsIn(root, bundle)));
  if (insertions === undefined) return undefined;
  const ordered = insertions.toSorted((a, b) => a.at - b.at);
  const pieces = ordered.map(({ at, text }, index) => bundle.slice(ordered[index - 1]?.at ?? 0, at) + text);
  return pieces.join("") + bundle.slice(ordered.at(-1)?.at);
}
