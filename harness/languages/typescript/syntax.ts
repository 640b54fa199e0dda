import {
  type ClassSyntax,
  closestAncestor,
  type DeclarationSyntax,
  type FunctionSyntax,
  isNamedAsConstant,
  type Syntax,
  type SyntaxNode,
  slashComment,
  withoutComments,
} from "../syntax.ts";

export const CLASS_TYPES = ["class_declaration", "abstract_class_declaration", "class"];
const DECLARED_TYPES = ["function_declaration", "generator_function_declaration", "method_definition"];
const EXPRESSION_TYPES = ["arrow_function", "function_expression"];
export const CALLABLE_TYPES = [...DECLARED_TYPES, ...EXPRESSION_TYPES];
const SIGNATURE_TYPES = ["function_signature", "method_signature", "abstract_method_signature"];
const CALL_TYPES = ["call_expression", "new_expression", "await_expression"];
const CONSTANT_TYPES = ["number", "string", "true", "false", "null", "undefined"];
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

  // An arrow function takes the name of the variable, field or property that holds it.
  const definition = DECLARED_TYPES.includes(callable.type) ? callable : callable.parent;
  const name = definition?.childForFieldName(definition.type === "pair" ? "key" : "name");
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
    isPublic: !name.text.startsWith("#") && !definition.children.some(({ text }) => /^(private|protected)$/.test(text)),
    overrides: name.text === "toString" || definition.children.some(({ type }) => type === "override_modifier"),
  };
}

function definedClass(definition: SyntaxNode): ClassSyntax | undefined {
  const name = definition.childForFieldName("name");
  const body = definition.childForFieldName("body");
  if (name === null || body === null) return undefined;
  const heritage = definition.namedChildren.find((child) => child.type === "class_heritage");
  const bases = heritage?.descendantsOfType(["identifier", "type_identifier"]).map((base) => base.text) ?? [];
  return { name: name.text, bases, head: headOf(definition), body };
}

function signature(node: SyntaxNode): DeclarationSyntax {
  const holder = closestAncestor(node, [...CLASS_TYPES, "interface_declaration", "type_alias_declaration"]);
  return {
    name: node.childForFieldName("name")?.text ?? "",
    owner: holder?.childForFieldName("name")?.text,
    node: headOf(node),
  };
}

function definesConstant(statement: SyntaxNode): boolean {
  if (statement.type !== "lexical_declaration" && statement.type !== "variable_declaration") return false;
  if (isNamedAsConstant(statement.firstNamedChild?.childForFieldName("name") ?? null)) return true;
  // A call inside a function does not run when the value is made.
  return statement.descendantsOfType(CALL_TYPES).every((call) => closestAncestor(call, CALLABLE_TYPES) !== undefined);
}

export const typescriptSyntax: Syntax = {
  grammar: "typescript",
  functions(root) {
    return root
      .descendantsOfType(CALLABLE_TYPES)
      .map(namedFunction)
      .filter((found) => found !== undefined);
  },
  classes: (root) => root.descendantsOfType(CLASS_TYPES).flatMap((node) => definedClass(node) ?? []),
  declarations: (root) => root.descendantsOfType(SIGNATURE_TYPES).map(signature),
  comments: (root) => root.descendantsOfType("comment").map(slashComment),
  filesAround: (fragment) => [fragment, `class Around {\n${fragment}\n}`],
  statements: {
    types: [
      "lexical_declaration",
      "variable_declaration",
      "expression_statement",
      "if_statement",
      "switch_statement",
      "for_statement",
      "for_in_statement",
      "while_statement",
      "do_statement",
      "try_statement",
      "return_statement",
      "break_statement",
      "continue_statement",
      "throw_statement",
    ],
    definesConstant,
    isPlaceholder: (statement) => statement.type === "throw_statement" || /^void \w+;?$/.test(statement.text),
    isConstant: (expression) =>
      CONSTANT_TYPES.includes(expression.type) || /^(-\d+|\[\]|\{\}|``)$/.test(expression.text),
  },
  layout: {
    enforced: false,
    blocks: ["statement_block", "class_body"],
    flatBlocks: ["program", "switch_body", "switch_case", "switch_default"],
    controls: ["if_statement", "else_clause", "for_statement", "for_in_statement", "while_statement", "do_statement"],
    freeLines: ["labeled_statement", "internal_module"],
  },
};
