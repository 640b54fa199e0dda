import {
  type ClassSyntax,
  closestAncestor,
  type DeclarationSyntax,
  type FunctionSyntax,
  type Syntax,
  type SyntaxNode,
  slashComment,
  withoutComments,
} from "../syntax.ts";

const TEST_MACRO = /^(TEST_CASE|TEST_CASE_METHOD|TEMPLATE_TEST_CASE|SCENARIO)\b/;
export const CLASS_TYPES = ["class_specifier", "struct_specifier"];
const CONSTANT_TYPES = ["number_literal", "string_literal", "char_literal", "true", "false", "null"];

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

function definedClass(specifier: SyntaxNode): ClassSyntax | undefined {
  const name = specifier.childForFieldName("name");
  const body = specifier.childForFieldName("body");
  if (name === null || body === null) return undefined;
  const baseClause = specifier.namedChildren.find((child) => child.type === "base_class_clause");
  return {
    name: bareName(name.type === "qualified_identifier" ? name.childForFieldName("name") : name) ?? "",
    bases: baseClause?.descendantsOfType("type_identifier").map((base) => base.text) ?? [],
    head: specifier.parent?.type === "type_definition" ? specifier.parent : headOf(specifier),
    body,
  };
}

function prototype(declaration: SyntaxNode): DeclarationSyntax | undefined {
  const node = headOf(declaration);
  // The grammar cannot read `friend ostream& operator<< <>(…)`, but the operator's name survives among the errors.
  const operator =
    declaration.parent?.type === "friend_declaration" && declaration.descendantsOfType("operator_name")[0];
  if (operator) return { name: bareName(operator) ?? "", owner: undefined, node };

  const declarator = declaration.childForFieldName("declarator")?.descendantsOfType("function_declarator")[0];
  const declared = declarator && declaredName(declarator);
  // In a function, `List copy(original);` makes a variable.
  if (!declared || declaration.parent?.type === "compound_statement") return undefined;
  const isFriend = declaration.parent?.type === "friend_declaration";
  return { name: bareName(declared.name) ?? "", owner: isFriend ? undefined : declared.owner, node };
}

export const cppSyntax: Syntax = {
  grammar: "cpp",
  functions(root) {
    return root
      .descendantsOfType(["function_definition", "expression_statement"])
      .map((node) => (node.type === "function_definition" ? definedFunction(node) : macroTestCase(node)))
      .filter((found) => found !== undefined);
  },
  classes: (root) => root.descendantsOfType(CLASS_TYPES).flatMap((node) => definedClass(node) ?? []),
  declarations: (root) =>
    root.descendantsOfType(["declaration", "field_declaration"]).flatMap((node) => prototype(node) ?? []),
  comments: (root) => root.descendantsOfType("comment").map(slashComment),
  filesAround: (fragment) => [fragment, `void around() {\n${fragment}\n}`, `struct Around {\n${fragment}\n};`],
  statements: {
    types: [
      "declaration",
      "expression_statement",
      "if_statement",
      "switch_statement",
      "for_statement",
      "for_range_loop",
      "while_statement",
      "do_statement",
      "try_statement",
      "return_statement",
      "break_statement",
      "continue_statement",
      "goto_statement",
      "throw_statement",
    ],
    // Outside a function the language allows nothing but definitions.
    definesConstant: () => true,
    isPlaceholder: (statement) => statement.type === "throw_statement" || /^\(void\)\s*\w+;$/.test(statement.text),
    isConstant: (expression) => CONSTANT_TYPES.includes(expression.type) || expression.text === "{}",
  },
  layout: {
    enforced: false,
    blocks: ["compound_statement", "field_declaration_list"],
    flatBlocks: ["translation_unit", "declaration_list", "case_statement"],
    controls: ["if_statement", "else_clause", "for_statement", "for_range_loop", "while_statement", "do_statement"],
    freeLines: [
      "access_specifier",
      "case_statement",
      "labeled_statement",
      "preproc_call",
      "preproc_def",
      "preproc_function_def",
      "preproc_if",
      "preproc_ifdef",
      "preproc_include",
    ],
  },
};
