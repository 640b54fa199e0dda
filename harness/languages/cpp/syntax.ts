import { closestAncestor, type FunctionSyntax, type Syntax, type SyntaxNode, withoutComments } from "../syntax.ts";

const TEST_MACRO = /^(TEST_CASE|TEST_CASE_METHOD|TEMPLATE_TEST_CASE|SCENARIO)\b/;
export const CLASS_TYPES = ["class_specifier", "struct_specifier"];

function bareName(node: SyntaxNode | null): string | undefined {
  if (node === null) return undefined;
  const inner = node.type.startsWith("template_") ? node.childForFieldName("name") : node;
  return inner?.text.replaceAll(/\s+/g, "");
}

/** Splits the name in a function declarator, such as `List<Item>::append`, into its class and its last part. */
export function declaredName(declarator: SyntaxNode): { owner: string | undefined; name: SyntaxNode } | undefined {
  let name = declarator.childForFieldName("declarator");
  let owner = bareName(closestAncestor(declarator, CLASS_TYPES)?.childForFieldName("name") ?? null);
  while (name?.type === "qualified_identifier") {
    owner = bareName(name.childForFieldName("scope")) ?? owner;
    name = name.childForFieldName("name");
  }
  return name === null ? undefined : { owner, name };
}

function headOf(definition: SyntaxNode): SyntaxNode {
  let head = definition;
  while (head.parent?.type === "template_declaration" || head.parent?.type === "friend_declaration") {
    head = head.parent;
  }
  return head;
}

function testCase(head: SyntaxNode, body: SyntaxNode): FunctionSyntax {
  const title = /"((?:[^"\\]|\\.)*)"/.exec(head.text)?.[1] ?? "";
  return { name: title, kind: "test", owner: undefined, head, body, parameters: [] };
}

function definedFunction(definition: SyntaxNode): FunctionSyntax | undefined {
  const body = definition.childForFieldName("body");
  const declarator = definition.childForFieldName("declarator")?.descendantsOfType("function_declarator")[0];
  if (body === null) return undefined;
  if (TEST_MACRO.test(definition.text)) return testCase(definition, body);
  const declared = declarator && declaredName(declarator);
  if (!declarator || !declared) return undefined;
  return {
    name: bareName(declared.name) ?? "",
    kind: "function",
    owner: declared.owner,
    head: headOf(definition),
    body,
    parameters: withoutComments(declarator.childForFieldName("parameters")?.namedChildren ?? []),
  };
}

/** The grammar reads `TEST_CASE("title") { … }` as a call with no semicolon, followed by a block. */
function macroTestCase(statement: SyntaxNode): FunctionSyntax | undefined {
  if (!TEST_MACRO.test(statement.text)) return undefined;
  let body = statement.nextNamedSibling;
  while (body?.type === "comment") body = body.nextNamedSibling;
  return body?.type === "compound_statement" ? testCase(statement, body) : undefined;
}

export const cppSyntax: Syntax = {
  grammar: "cpp",
  functions(root) {
    return root
      .descendantsOfType(["function_definition", "expression_statement"])
      .map((node) => (node.type === "function_definition" ? definedFunction(node) : macroTestCase(node)))
      .filter((found) => found !== undefined);
  },
};
