/** What the rules of mutation share. The five grammars name most nodes alike, so each rule is written once. */
import { type SyntaxNode, withoutComments } from "../syntax.ts";

export type MutantKind = "boundary" | "operator" | "constant" | "statement" | "argument" | "variable";

/** Replaces the text from `start` up to `end`. */
export interface Edit {
  readonly kind: MutantKind;
  readonly start: number;
  readonly end: number;
  readonly replacement: string;
}

export interface Surroundings {
  /** The whole file. */
  readonly text: string;
  /** Blocks are marked by indentation, and an empty one needs `pass`. */
  readonly isIndented: boolean;
}

/** The edits that a rule makes of one node. */
export type Rule = (node: SyntaxNode, surroundings: Surroundings) => Edit[];

export const BINARY_TYPES = ["binary_expression", "binary_operator", "boolean_operator", "comparison_operator"];
export const ASSIGNMENT_TYPES = ["assignment_expression", "augmented_assignment_expression", "augmented_assignment"];
export const CALL_TYPES = ["call", "call_expression", "method_invocation"];
export const STRING_TYPES = ["string", "string_literal", "template_string"];
export const THROW_TYPES = ["throw_statement", "raise_statement"];
export const NUMBER_TYPES = [
  "integer",
  "float",
  "number",
  "number_literal",
  "decimal_integer_literal",
  "decimal_floating_point_literal",
];

export function replacing(kind: MutantKind, node: SyntaxNode, ...replacements: readonly string[]): Edit[] {
  return replacements.map((replacement) => ({ kind, start: node.startIndex, end: node.endIndex, replacement }));
}

export function swapping(first: SyntaxNode, second: SyntaxNode, { text }: Surroundings): Edit[] {
  const replacement = second.text + text.slice(first.endIndex, second.startIndex) + first.text;
  return [{ kind: "argument", start: first.startIndex, end: second.endIndex, replacement }];
}

/** A comparison in Python may have several. */
export function operatorsOf(node: SyntaxNode): SyntaxNode[] {
  return [...node.childrenForFieldName("operator"), ...node.childrenForFieldName("operators")];
}

export function operandsOf(node: SyntaxNode): SyntaxNode[] {
  return withoutComments(node.namedChildren);
}

/** The last part of what a call names, such as `max` in `Math.max(a, b)`, and what stands before the dot. */
export function calleeOf(call: SyntaxNode): { name: SyntaxNode; receiver: SyntaxNode | null } | undefined {
  if (!CALL_TYPES.includes(call.type)) return undefined;
  const callee = call.childForFieldName("function");
  if (callee === null) {
    const name = call.childForFieldName("name");
    return name === null ? undefined : { name, receiver: call.childForFieldName("object") };
  }
  if (callee.namedChildCount < 2) return { name: callee, receiver: null };
  return { name: callee.lastNamedChild ?? callee, receiver: callee.firstNamedChild };
}

export function argumentsOf(call: SyntaxNode): SyntaxNode[] {
  const list = call.childForFieldName("arguments");
  if (list === null) return [];
  return ["arguments", "argument_list"].includes(list.type) ? operandsOf(list) : [list];
}

/** An expression's text, in brackets unless it holds together beside any operator. */
export function asOperand(node: SyntaxNode): string {
  const isLoose = BINARY_TYPES.includes(node.type) || /conditional|ternary|not_operator|lambda|arrow/.test(node.type);
  return isLoose ? `(${node.text})` : node.text;
}
