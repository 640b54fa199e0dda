/**
 * Which parts of a spec's bundled code can decide an item's verdicts. The bundle is one scope of declarations with
 * unique names, so following names is enough. Whatever is in doubt counts as reaching the item.
 */
import { type SyntaxNode, treeReader } from "../languages/syntax.ts";
import { typescriptSyntax } from "../languages/typescript/syntax.ts";

const NAME_TYPES = ["identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern"];
/** The way from the spec down to a name that only supplies items or checks, and so passes nothing to other checks. */
const SUPPLIER = /^ items(?: array object checks)?(?: array| spread_element)*(?: callee)?$/;

interface Statement {
  readonly text: string;
  readonly declares: readonly string[];
  readonly mentions: ReadonlySet<string>;
  /** Only the spec's own value has these. They are left out of its mentions, or every item would reach every other. */
  readonly suppliers?: readonly Supplier[];
}

interface Supplier {
  readonly name: string;
  /** The id of the item that it gives checks to, where the spec spells that out. */
  readonly item: string | undefined;
}

function namesDeclaredBy(statement: SyntaxNode): string[] {
  const declarators = statement.namedChildren.filter((child) => child?.type === "variable_declarator");
  const names = [statement, ...declarators].flatMap((node) => node?.childForFieldName("name") ?? []);
  return names.flatMap((name) => name.descendantsOfType(NAME_TYPES).map((node) => node?.text ?? ""));
}

function stepTo(child: SyntaxNode, parent: SyntaxNode): string {
  if (parent.type === "pair") return parent.childForFieldName("key")?.text ?? "";
  const isCallee = parent.type === "call_expression" && parent.childForFieldName("function")?.id === child.id;
  return isCallee ? "callee" : parent.type;
}

function isSupplier(name: SyntaxNode, specObject: SyntaxNode): boolean {
  let way = "";
  for (let node = name; node.parent !== null; node = node.parent) {
    if (node.parent.id === specObject.id) return SUPPLIER.test(way);
    way = ` ${stepTo(node, node.parent)}${way}`;
  }
  return false;
}

function itemAround(node: SyntaxNode, specObject: SyntaxNode): string | undefined {
  if (node.parent === null || node.id === specObject.id) return undefined;
  if (node.type !== "object") return itemAround(node.parent, specObject);
  const id = node.namedChildren.find((pair) => pair?.childForFieldName("key")?.text === "id");
  return /^"([\w-]+)"$/.exec(id?.childForFieldName("value")?.text ?? "")?.[1];
}

function specObjectIn(statement: SyntaxNode): SyntaxNode | undefined {
  const value = statement.namedChildren[0]?.childForFieldName("value");
  const isSpec = value?.type === "call_expression" && /\.defineAssignment\)$/.test(value.firstChild?.text ?? "");
  return (isSpec ? value.childForFieldName("arguments")?.firstNamedChild : undefined) ?? undefined;
}

function statementOf(node: SyntaxNode): Statement {
  const specObject = specObjectIn(node);
  const names = node.descendantsOfType(NAME_TYPES).filter((name) => name !== null);
  const supplying = names.filter((name) => specObject !== undefined && isSupplier(name, specObject));
  const mentions = new Set(names.filter((name) => !supplying.includes(name)).map((name) => name.text));
  const suppliers = specObject && supplying.map((name) => ({ name: name.text, item: itemAround(name, specObject) }));
  return { text: node.text, declares: namesDeclaredBy(node), mentions, suppliers };
}

function closureOf(start: readonly Statement[], next: (statement: Statement) => readonly Statement[]): Statement[] {
  const found = new Set(start);
  for (const statement of found) for (const other of next(statement)) found.add(other);
  return [...found];
}

/** Gives a function from an item's id to all the code that can bear on it. */
export async function reachIn(code: string): Promise<(item: string) => string[]> {
  const readTree = await treeReader(typescriptSyntax);
  const { statements, allNames } = readTree(code, (root) => ({
    statements: root.namedChildren.flatMap((node) =>
      node === null || node.type === "comment" ? [] : statementOf(node),
    ),
    allNames: root.descendantsOfType(NAME_TYPES).map((name) => name?.text),
  }));
  const uses = (user: Statement, used: Statement): boolean => used.declares.some((name) => user.mentions.has(name));
  const usedBy = new Map(statements.map((user) => [user, statements.filter((used) => uses(user, used))]));
  const usersOf = new Map(statements.map((used) => [used, statements.filter((user) => uses(user, used))]));
  // The bundler drops what nothing uses, unless it has an effect.
  const isUnused = (name: string): boolean => allNames.indexOf(name) === allNames.lastIndexOf(name);
  const always = statements.filter(({ declares, suppliers }) => suppliers !== undefined || declares.every(isUnused));
  const suppliers = statements.flatMap((statement) => statement.suppliers ?? []);

  return (id) => {
    const names = suppliers.filter(({ item = id }) => item === id).map(({ name }) => name);
    const homes = statements.filter(({ declares }) => declares.some((name) => names.includes(name)));
    // Code that calls a check's maker can hand it anything that it knows.
    const makers = closureOf(homes, (statement) => usersOf.get(statement) ?? []);
    const reached = new Set(closureOf([...makers, ...always], (statement) => usedBy.get(statement) ?? []));
    return statements.filter((statement) => reached.has(statement)).map(({ text }) => text);
  };
}
