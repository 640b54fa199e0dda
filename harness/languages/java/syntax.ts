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

const CLASS_TYPES = ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];
const METHOD_TYPES = ["method_declaration", "constructor_declaration", "compact_constructor_declaration"];
const HERITAGE_TYPES = ["superclass", "super_interfaces", "extends_interfaces"];
const TEST_ANNOTATIONS = ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory"];
/** Methods of Object, Comparable and Iterable, which override whether or not they say so. */
const LIBRARY_METHODS = ["toString", "equals", "hashCode", "clone", "compareTo", "iterator"];

export const BODY_TYPES = ["class_body", "interface_body", "enum_body_declarations"];

function nameOf(node: SyntaxNode | null | undefined): string | undefined {
  return node?.childForFieldName("name")?.text;
}

function modifiersOf(definition: SyntaxNode): SyntaxNode[] {
  return definition.children.find(({ type }) => type === "modifiers")?.children ?? [];
}

function annotationsOf(definition: SyntaxNode): string[] {
  return modifiersOf(definition).flatMap((modifier) => nameOf(modifier)?.split(".").at(-1) ?? []);
}

function isPublic(method: SyntaxNode): boolean {
  const keywords = modifiersOf(method).map(({ type }) => type);
  return keywords.includes("public") || (method.parent?.type === "interface_body" && !keywords.includes("private"));
}

/** Like a lambda, the method of an anonymous class is a detail of the code around it. */
function isAnonymous(method: SyntaxNode): boolean {
  return method.parent?.parent?.type === "object_creation_expression";
}

function definedMethod(method: SyntaxNode): FunctionSyntax | undefined {
  const name = nameOf(method);
  const body = method.childForFieldName("body");
  if (name === undefined || body === null || isAnonymous(method)) return undefined;
  const annotations = annotationsOf(method);
  return {
    name,
    kind: annotations.some((annotation) => TEST_ANNOTATIONS.includes(annotation)) ? "test" : "function",
    owner: nameOf(closestAncestor(method, CLASS_TYPES)),
    head: method,
    body,
    parameters: withoutComments(method.childForFieldName("parameters")?.namedChildren ?? []),
    isPublic: isPublic(method),
    overrides: annotations.includes("Override") || LIBRARY_METHODS.includes(name),
  };
}

function basesOf(definition: SyntaxNode): string[] {
  return definition.namedChildren
    .filter(({ type }) => HERITAGE_TYPES.includes(type))
    .flatMap((clause) => clause.descendantsOfType("type_identifier"))
    .filter((base) => closestAncestor(base, ["type_arguments"]) === undefined)
    .filter((base) => base.parent?.type !== "scoped_type_identifier" || base.endIndex === lastPartEnd(base))
    .map(({ text }) => text);
}

/** Where a qualified name such as java.util.List ends. */
function lastPartEnd(part: SyntaxNode): number {
  return part.parent?.type === "scoped_type_identifier" ? lastPartEnd(part.parent) : part.endIndex;
}

function definedClass(definition: SyntaxNode): ClassSyntax | undefined {
  const name = nameOf(definition);
  const body = definition.childForFieldName("body");
  if (name === undefined || body === null) return undefined;
  return { name, bases: basesOf(definition), head: definition, body };
}

function abstractMethod(node: SyntaxNode): DeclarationSyntax | undefined {
  if (node.childForFieldName("body") !== null) return undefined;
  return { name: nameOf(node) ?? "", owner: nameOf(closestAncestor(node, CLASS_TYPES)), node };
}

export const javaSyntax: Syntax = {
  grammar: "java",
  functions: (root) => root.descendantsOfType(METHOD_TYPES).flatMap((node) => definedMethod(node) ?? []),
  classes: (root) => root.descendantsOfType(CLASS_TYPES).flatMap((node) => definedClass(node) ?? []),
  declarations: (root) => root.descendantsOfType("method_declaration").flatMap((node) => abstractMethod(node) ?? []),
  comments: (root) => root.descendantsOfType(["line_comment", "block_comment"]).map(slashComment),
  filesAround: (fragment) => [fragment, `class Around {\n${fragment}\n}`],
  statements: {
    types: [
      "local_variable_declaration",
      "expression_statement",
      "explicit_constructor_invocation",
      "if_statement",
      "switch_expression",
      "for_statement",
      "enhanced_for_statement",
      "while_statement",
      "do_statement",
      "try_statement",
      "try_with_resources_statement",
      "synchronized_statement",
      "assert_statement",
      "return_statement",
      "yield_statement",
      "break_statement",
      "continue_statement",
      "throw_statement",
    ],
    // Every statement is inside a class, so none stands at the top of a file to name a constant.
    definesConstant: () => false,
    isPlaceholder: ({ type, text }) => type === "throw_statement" || /^fail\("Not yet implemented"\);$/.test(text),
    isConstant: ({ type, text }) => /^(true|false|(?!class).*_literal)$/.test(type) || /^-\d+$/.test(text),
  },
  layout: {
    enforced: false,
    blocks: ["block", "constructor_body", "class_body", "interface_body"],
    flatBlocks: ["program", "switch_block", "switch_block_statement_group"],
    controls: ["if_statement", "for_statement", "enhanced_for_statement", "while_statement", "do_statement"],
    freeLines: ["labeled_statement", "switch_label"],
  },
};
