import { closestAncestor, type FunctionSyntax, type Syntax, type SyntaxNode, withoutComments } from "../syntax.ts";

export const CLASS_TYPES = ["class_declaration", "abstract_class_declaration", "class"];
const DECLARED_TYPES = ["function_declaration", "generator_function_declaration", "method_definition"];
const EXPRESSION_TYPES = ["arrow_function", "function_expression"];
const TEST_CALL = /^(it|test)\b/;

function headOf(definition: SyntaxNode): SyntaxNode {
  const statement = definition.type === "variable_declarator" ? (definition.parent ?? definition) : definition;
  return statement.parent?.type === "export_statement" ? statement.parent : statement;
}

function parametersOf(callable: SyntaxNode): SyntaxNode[] {
  const only = callable.childForFieldName("parameter");
  return only ? [only] : withoutComments(callable.childForFieldName("parameters")?.namedChildren ?? []);
}

function testCase(callback: SyntaxNode, body: SyntaxNode): FunctionSyntax | undefined {
  const call = callback.parent?.parent;
  if (call?.type !== "call_expression" || !TEST_CALL.test(call.text)) return undefined;
  const title = callback.parent?.firstNamedChild?.text.slice(1, -1) ?? "";
  return { name: title, kind: "test", owner: undefined, head: call, body, parameters: [] };
}

function namedFunction(callable: SyntaxNode): FunctionSyntax | undefined {
  const body = callable.childForFieldName("body");
  if (body === null) return undefined;
  if (callable.parent?.type === "arguments") return testCase(callable, body);

  // An arrow function takes the name of the variable or field that holds it.
  const definition = DECLARED_TYPES.includes(callable.type) ? callable : callable.parent;
  const name = definition?.childForFieldName("name");
  if (!definition || !name) return undefined;
  const isMember = definition.parent?.type === "class_body";
  const owner = isMember ? closestAncestor(definition, CLASS_TYPES)?.childForFieldName("name")?.text : undefined;
  return {
    name: name.text,
    kind: "function",
    owner,
    head: headOf(definition),
    body,
    parameters: parametersOf(callable),
  };
}

export const typescriptSyntax: Syntax = {
  grammar: "typescript",
  functions(root) {
    return root
      .descendantsOfType([...DECLARED_TYPES, ...EXPRESSION_TYPES])
      .map(namedFunction)
      .filter((found) => found !== undefined);
  },
};
