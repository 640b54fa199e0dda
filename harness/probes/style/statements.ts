import { type FunctionSyntax, type Syntax, type SyntaxNode, withoutComments } from "../../languages/syntax.ts";

/** The statements under `root`, at any depth, in order. */
export function statementsIn(syntax: Syntax, root: SyntaxNode): SyntaxNode[] {
  const commentStarts = new Set(syntax.comments(root).map(({ node }) => node.startIndex));
  return root
    .descendantsOfType([...syntax.statements.types])
    .filter((node) => !commentStarts.has(node.startIndex) && node.text !== ";" && !isLoopHeader(syntax, node));
}

/** The `int i = 0` of a `for` loop has the type of a statement, but nobody reads it as one. */
function isLoopHeader(syntax: Syntax, node: SyntaxNode): boolean {
  const parent = node.parent;
  if (parent === null || !syntax.layout.controls.includes(parent.type)) return false;
  return parent.childForFieldName("body")?.equals(node) === false;
}

/** Whether a function has only an expression for its body, as in `(x) => x + 1`. */
export function hasExpressionBody(syntax: Syntax, { body }: FunctionSyntax): boolean {
  return !syntax.layout.blocks.includes(body.type) && !syntax.statements.types.includes(body.type);
}

export function isStub(syntax: Syntax, found: FunctionSyntax, statements: readonly SyntaxNode[]): boolean {
  if (hasExpressionBody(syntax, found)) return syntax.statements.isConstant(found.body);
  return statements.every(
    (statement) => syntax.statements.isPlaceholder(statement) || returnsAtOnce(syntax, found, statement),
  );
}

function returnsAtOnce(syntax: Syntax, { parameters }: FunctionSyntax, statement: SyntaxNode): boolean {
  if (statement.firstChild?.type !== "return") return false;
  const [value] = withoutComments(statement.namedChildren);
  if (value === undefined || syntax.statements.isConstant(value)) return true;
  const names = parameters.flatMap((parameter) => parameter.descendantsOfType("identifier"));
  return names.some((name) => name.text === value.text);
}
