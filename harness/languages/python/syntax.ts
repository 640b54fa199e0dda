import {
  type ClassSyntax,
  type CommentSyntax,
  closestAncestor,
  type FunctionSyntax,
  isNamedAsConstant,
  type Syntax,
  type SyntaxNode,
  withoutComments,
} from "../syntax.ts";

const DEFINITION_TYPES = ["function_definition", "class_definition"];
const CONSTANT_TYPES = ["integer", "float", "string", "true", "false", "none"];
const TEST_NAME = /^test(_|[A-Z\d])/;

function headOf(definition: SyntaxNode): SyntaxNode {
  return definition.parent?.type === "decorated_definition" ? definition.parent : definition;
}

function definedFunction(definition: SyntaxNode): FunctionSyntax | undefined {
  const name = definition.childForFieldName("name")?.text;
  const body = definition.childForFieldName("body");
  if (name === undefined || body === null) return undefined;
  const around = closestAncestor(definition, DEFINITION_TYPES);
  return {
    name,
    kind: TEST_NAME.test(name) ? "test" : "function",
    owner: around?.type === "class_definition" ? around.childForFieldName("name")?.text : undefined,
    head: headOf(definition),
    body,
    parameters: withoutComments(definition.childForFieldName("parameters")?.namedChildren ?? []),
  };
}

function definedClass(definition: SyntaxNode): ClassSyntax | undefined {
  const name = definition.childForFieldName("name")?.text;
  const body = definition.childForFieldName("body");
  if (name === undefined || body === null) return undefined;
  const bases = definition.childForFieldName("superclasses")?.descendantsOfType("identifier") ?? [];
  return { name, bases: bases.map((base) => base.text), head: headOf(definition), body };
}

/** A string that stands alone does nothing, so it is a comment wherever it is. */
function stringComment(statement: SyntaxNode): CommentSyntax | undefined {
  const string = statement.firstNamedChild;
  if (string?.type !== "string" || withoutComments(statement.namedChildren).length > 1) return undefined;
  let previous = statement.previousNamedSibling;
  while (previous?.type === "comment") previous = previous.previousNamedSibling;
  const text = string.text.replace(/^\w*("""|'''|"|')([\s\S]*)\1$/, "$2");
  return { node: string, text, kind: previous === null ? "docstring" : "plain" };
}

function comment(node: SyntaxNode): CommentSyntax | undefined {
  return node.type === "comment" ? { node, text: node.text.replace(/^#+/, ""), kind: "plain" } : stringComment(node);
}

function definesConstant(statement: SyntaxNode): boolean {
  const assignment = statement.firstNamedChild;
  if (assignment?.type !== "assignment") return false;
  return isNamedAsConstant(assignment.childForFieldName("left")) || assignment.descendantsOfType("call").length === 0;
}

function isConstant(expression: SyntaxNode): boolean {
  if (expression.descendantsOfType("interpolation").length > 0) return false;
  return CONSTANT_TYPES.includes(expression.type) || /^(-\d+|\[\]|\{\}|NotImplemented)$/.test(expression.text);
}

export const pythonSyntax: Syntax = {
  grammar: "python",
  redefines: true,
  functions: (root) => root.descendantsOfType("function_definition").flatMap((node) => definedFunction(node) ?? []),
  classes: (root) => root.descendantsOfType("class_definition").flatMap((node) => definedClass(node) ?? []),
  declarations: () => [],
  comments: (root) =>
    root.descendantsOfType(["comment", "expression_statement"]).flatMap((node) => comment(node) ?? []),
  filesAround: (fragment) => [fragment],
  statements: {
    types: [
      "expression_statement",
      "if_statement",
      "match_statement",
      "for_statement",
      "while_statement",
      "try_statement",
      "with_statement",
      "return_statement",
      "break_statement",
      "continue_statement",
      "raise_statement",
      "assert_statement",
      "delete_statement",
      "pass_statement",
    ],
    definesConstant,
    isPlaceholder: (statement) =>
      ["raise_statement", "pass_statement"].includes(statement.type) || statement.text === "...",
    isConstant,
  },
  layout: { enforced: true, blocks: ["block"], flatBlocks: [], controls: [], freeLines: [] },
};
