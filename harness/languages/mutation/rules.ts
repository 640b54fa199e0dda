/** The usual mutants: each is a slip that a student could make, and most of them compile. */
import { closestAncestor, type SyntaxNode } from "../syntax.ts";
import {
  ASSIGNMENT_TYPES,
  argumentsOf,
  asOperand,
  BINARY_TYPES,
  calleeOf,
  type Edit,
  NUMBER_TYPES,
  operandsOf,
  operatorsOf,
  type Rule,
  replacing,
  STRING_TYPES,
  swapping,
  THROW_TYPES,
} from "./edit.ts";

function eitherWay(...pairs: readonly (readonly [string, string])[]): [string, string][] {
  return pairs.flatMap(([one, other]): [string, string][] => [
    [one, other],
    [other, one],
  ]);
}

const BOUNDARIES = new Map(eitherWay(["<", "<="], [">", ">="]));
const OPERATORS: readonly (readonly [string, string])[] = [
  ...eitherWay(["==", "!="], ["===", "!=="], ["<", ">"], ["<=", ">="], ["in", "not in"], ["is", "is not"]),
  ...eitherWay(["&&", "||"], ["and", "or"], ["&", "|"], ["+", "-"], ["+=", "-="], ["++", "--"]),
  ["*", "+"],
  ["**", "*"],
  ["/", "*"],
  ["//", "/"],
  ["%", "/"],
  ["^", "|"],
  ["+=", "="],
  ["*=", "+="],
  ["/=", "*="],
  ["//=", "/="],
  ["%=", "/="],
];
const OPPOSITE_NAMES = new Map(
  eitherWay(
    ["min", "max"],
    ["fmin", "fmax"],
    ["floor", "ceil"],
    ["any", "all"],
    ["some", "every"],
    ["startswith", "endswith"],
    ["startsWith", "endsWith"],
    ["indexOf", "lastIndexOf"],
  ),
);
/** Calls that give back the kind of thing that they are given, so that the code still builds without them. */
const ADJUSTING_FUNCTIONS = /^(f?abs|sorted|reversed|round|list|set|tolower|toupper|toLowerCase|toUpperCase)$/;
const ADJUSTING_METHODS = /^(lower|upper|[lr]?strip|trim|to(Lower|Upper)Case|copy|clone|slice|sort|reverse)$/;
const SYMMETRIC_FUNCTIONS = /^(f?min|f?max|swap|gcd|hypot|equals)$/;
const DROPPABLE_TYPES = ["expression_statement", "break_statement", "continue_statement", "delete_statement"];
const BRANCH_TYPES = ["if_statement", "for_statement", "while_statement", "for_in_statement", "enhanced_for_statement"];
const DECLARATION_TYPES = [
  "parameter_declaration",
  "declaration",
  "formal_parameter",
  "local_variable_declaration",
  "typed_parameter",
];
const CONCATENATIONS = ["+", "+=", "%"];

const isText = (node: SyntaxNode): boolean => STRING_TYPES.includes(node.type);

/** Whether a literal shows that `+` joins text or lists here, and adds no numbers. */
function joins(node: SyntaxNode): boolean {
  const isSequence = (operand: SyntaxNode): boolean => isText(operand) || /^(list|tuple)$/.test(operand.type);
  return operandsOf(node).some((it) => isSequence(it) || (BINARY_TYPES.includes(it.type) && joins(it)));
}

const operators: Rule = (node, { isIndented }) => {
  if (![...BINARY_TYPES, ...ASSIGNMENT_TYPES, "update_expression"].includes(node.type)) return [];
  const found = node.type === "update_expression" ? node.children : operatorsOf(node);
  return found.flatMap((operator) => {
    const boundary = BOUNDARIES.get(operator.type);
    const isJoin = CONCATENATIONS.includes(operator.type) && joins(node);
    const others = OPERATORS.filter(([from, to]) => from === operator.type && (!isJoin || to === "="))
      .map(([, to]) => to)
      .filter((to) => isIndented || to !== "not in");
    return [
      ...(boundary === undefined ? [] : replacing("boundary", operator, boundary)),
      ...replacing("operator", operator, ...others),
    ];
  });
};

const negations: Rule = (node) => {
  const isNegation = /^(not_operator|unary_operator|unary_expression)$/.test(node.type) && /^[n!-]/.test(node.text);
  const operand = node.lastNamedChild;
  return isNegation && operand !== null ? replacing("operator", node, operand.text) : [];
};

/** Half of a condition is forgotten. */
const halves: Rule = (node) => {
  if (!BINARY_TYPES.includes(node.type) || !/^(&&|\|\||and|or)$/.test(operatorsOf(node)[0]?.type ?? "")) return [];
  return replacing("operator", node, ...operandsOf(node).map(({ text }) => text));
};

const calls: Rule = (node) => {
  const callee = calleeOf(node);
  if (callee === undefined) return [];
  const { name, receiver } = callee;
  const [first] = argumentsOf(node);
  const opposite = OPPOSITE_NAMES.get(name.text);
  if (opposite !== undefined) return replacing("operator", name, opposite);
  if (node.parent?.type === "expression_statement") return [];
  if (first !== undefined && ADJUSTING_FUNCTIONS.test(name.text)) return replacing("operator", node, asOperand(first));
  const isAdjustment = receiver !== null && first === undefined;
  return isAdjustment && ADJUSTING_METHODS.test(name.text) ? replacing("operator", node, receiver.text) : [];
};

/** Python's loops and slices have no comparison to get wrong. */
const ranges: Rule = (node) => {
  const bounds = node.type === "slice" ? operandsOf(node) : calleeOf(node)?.name.text === "range" && argumentsOf(node);
  if (bounds === false) return [];
  const computed = bounds.slice(0, 2).filter((bound) => !/(^|[+-]\s*)\d+$/.test(bound.text));
  return computed.flatMap((bound) => replacing("boundary", bound, `${bound.text} - 1`, `${bound.text} + 1`));
};

const numbers: Rule = (node, { text }) => {
  const parts = NUMBER_TYPES.includes(node.type) && /^(-?(?:0|[1-9]\d{0,14}))(\.\d*)?([fFlL]?)$/.exec(node.text);
  if (!parts) return [];
  const [, whole = "", fraction = "", suffix = ""] = parts;
  // `a -0` would become `a --1`.
  const followsMinus = text[node.startIndex - 1] === "-";
  const values = [Number(whole) + 1, Number(whole) - 1].filter((value) => value >= 0 || !followsMinus);
  return replacing("constant", node, ...values.map((value) => `${value}${fraction}${suffix}`));
};

const OTHER_TRUTH = new Map(eitherWay(["true", "false"], ["True", "False"]));

const truths: Rule = (node) => {
  const other = /^(true|false)$/.test(node.type) ? OTHER_TRUTH.get(node.text) : undefined;
  return other === undefined ? [] : replacing("constant", node, other);
};

const texts: Rule = (node) => {
  const character = /^char(acter)?_literal$/.test(node.type) && /^'([ -~])'$/.exec(node.text)?.[1];
  if (character) return replacing("constant", node, character === "x" ? "'y'" : "'x'");
  const [, quote, content] = (isText(node) && /^(["'])(?!\1\1)(.*)\1$/.exec(node.text)) || [];
  // Without its format, a call of printf or scanf is a dropped statement.
  if (content === undefined || /%[-.\d]*[a-z]/.test(content)) return [];
  return replacing("constant", node, `${quote}${content === "" ? "x" : ""}${quote}`);
};

function isDroppable(node: SyntaxNode): boolean {
  if (DROPPABLE_TYPES.includes(node.type)) return !/^super\s*\(/.test(node.text);
  if (node.type === "if_statement") return node.childForFieldName("alternative") === null;
  if (node.type !== "return_statement" && !THROW_TYPES.includes(node.type)) return false;
  // Without its last `return`, a function does not build, or has undefined behaviour.
  const branch = closestAncestor(node, BRANCH_TYPES);
  return branch !== undefined && branch.childForFieldName("alternative") === null;
}

/** The only statement of an `if`, whose loss is the loss of the `if`. */
function isWholeBranch(node: SyntaxNode): boolean {
  const body = node.parent?.type === "if_statement" ? node : node.parent;
  const isAlone = body !== null && (body === node || operandsOf(body).length === 1);
  return isAlone && body.parent?.type === "if_statement" && isDroppable(body.parent);
}

const statements: Rule = (node, { isIndented }) => {
  if (!isDroppable(node) || isWholeBranch(node)) return [];
  return replacing("statement", node, isIndented ? "pass" : "{}");
};

/** The type that a name is declared with in the function around it, where the language has one to read. */
function declaredType(node: SyntaxNode): string | undefined {
  const around = closestAncestor(node, ["function_definition", "method_declaration", "constructor_declaration"]);
  if (node.type !== "identifier" || around === undefined) return undefined;
  const first = around.descendantsOfType("identifier").find(({ text }) => text === node.text);
  const declaration = first && closestAncestor(first, DECLARATION_TYPES);
  const type = declaration?.childForFieldName("type")?.text;
  return type && (/^(pointer|array)_declarator$/.test(first?.parent?.type ?? "") ? `${type}[]` : type);
}

const swaps: Rule = (node, surroundings) => {
  const isOrdered = BINARY_TYPES.includes(node.type) && /^(-|\/|\/\/|%|\*\*)$/.test(operatorsOf(node)[0]?.type ?? "");
  const name = calleeOf(node)?.name.text;
  if (!isOrdered && (name === undefined || SYMMETRIC_FUNCTIONS.test(name))) return [];
  const parts = isOrdered ? operandsOf(node) : argumentsOf(node);
  return parts.flatMap((second, index): Edit[] => {
    const first = parts[index - 1];
    if (first === undefined || [first, second].some(({ type }) => /keyword|splat|spread|lambda|arrow/.test(type))) {
      return [];
    }
    const [one, other] = [declaredType(first), declaredType(second)];
    const differ = isText(first) !== isText(second) || (one !== undefined && other !== undefined && one !== other);
    return differ ? [] : swapping(first, second, surroundings);
  });
};

export const USUAL_RULES: readonly Rule[] = [
  operators,
  negations,
  halves,
  calls,
  ranges,
  numbers,
  truths,
  texts,
  statements,
  swaps,
];
