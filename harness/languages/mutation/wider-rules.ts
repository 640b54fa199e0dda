/** More edits, for mending a program and not for breaking one. Each undoes a slip that beginners make. */
import { closestAncestor, type SyntaxNode } from "../syntax.ts";
import {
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
} from "./edit.ts";

const FUNCTION_TYPES = ["function_definition", "function_declaration", "method_declaration", "method_definition"];
const CONDITION_TYPES = ["if_statement", "while_statement", "elif_clause"];
const OPERATOR_FAMILIES = [
  ["<", "<=", ">", ">=", "==", "!="],
  ["+", "-", "*", "/", "%"],
];
const CONFUSED_NAMES = [
  ["append", "extend"],
  ["pop", "remove"],
  ["print", "println"],
  ["sort", "reverse"],
  ["push", "unshift"],
];
const WIDER_TYPES: Readonly<Record<string, readonly string[]>> = {
  int: ["long", "double"],
  float: ["double"],
  char: ["int"],
};

function othersIn(families: readonly (readonly string[])[], member: string): string[] {
  return families.flatMap((family) => (family.includes(member) ? family.filter((other) => other !== member) : []));
}

function inserting(at: number, replacement: string): Edit {
  return { kind: "statement", start: at, end: at, replacement };
}

function indentOf(node: SyntaxNode, text: string): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", node.startIndex - 1) + 1))?.[0] ?? "";
}

function isVariable(node: SyntaxNode): boolean {
  const { parent } = node;
  if (node.type !== "identifier" || parent === null) return false;
  return !["function", "name", "attribute", "field"].some((field) => parent.childForFieldName(field)?.id === node.id);
}

/** The names that a function gives values to, in order. */
function variablesOf(definition: SyntaxNode): string[] {
  const isBound = ({ id, parent }: SyntaxNode): boolean =>
    parent !== null &&
    (/parameter|declarator$|pattern/.test(parent.type)
      ? parent.type !== "function_declarator"
      : /assignment|^for|^declaration$/.test(parent.type) &&
        (parent.type === "declaration" || parent.childForFieldName("left")?.id === id));
  return [...new Set(definition.descendantsOfType("identifier").flatMap((name) => (isBound(name) ? name.text : [])))];
}

/** What a function in Python may have been meant to return. */
function likelyResults(definition: SyntaxNode): string[] {
  const parameters = definition.childForFieldName("parameters")?.descendantsOfType("identifier") ?? [];
  return ["0", "False", "True", ...parameters.map(({ text }) => `len(${text})`), ...variablesOf(definition)];
}

/** `=` and `==` are mixed up, or a result is printed, dropped or overwritten. */
const misplacedResults: Rule = (node, { isIndented }) => {
  if (node.type === "assignment_expression" && /parenthesized|condition/.test(node.parent?.type ?? "")) {
    return operatorsOf(node).flatMap((operator) =>
      operator.type === "=" ? replacing("operator", operator, "==") : [],
    );
  }
  const value = node.type === "expression_statement" ? node.firstNamedChild : null;
  if (value === null) return [];
  const comparison = operatorsOf(value).find(({ type }) => type === "==");
  if (comparison !== undefined) return replacing("operator", comparison, "=");
  const assigned = value.type === "assignment" ? value.childForFieldName("right") : null;
  if (assigned !== null) return calleeOf(assigned)?.receiver ? replacing("statement", value, assigned.text) : [];
  if (!isIndented || /assignment/.test(value.type)) return [];
  const [first] = argumentsOf(value);
  const callee = calleeOf(value);
  if (callee?.name.text === "print") return first ? replacing("statement", value, `return ${first.text}`) : [];
  const subject = callee?.receiver ?? first ?? value.firstNamedChild;
  const kept = subject?.type === "identifier" ? [`${subject.text} = ${value.text}`] : [];
  const isLast = node.nextNamedSibling === null && closestAncestor(node, FUNCTION_TYPES) !== undefined;
  return replacing("statement", value, ...(isLast ? [`return ${value.text}`] : []), ...kept);
};

const missingReturns: Rule = (node, { text, isIndented }) => {
  const body = FUNCTION_TYPES.includes(node.type) ? node.childForFieldName("body") : null;
  const last = body && operandsOf(body).at(-1);
  if (!last || last.type === "return_statement") return [];
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  const returning = (value: string): Edit =>
    inserting(last.endIndex, `${lineEnd}${indentOf(last, text)}return ${value}${isIndented ? "" : ";"}`);
  if (!isIndented) return /^\s*(int\s+)?main\b/.test(node.text) ? [returning("0")] : [];
  return likelyResults(node).map(returning);
};

/** Where indentation marks the blocks, the last statement of one may belong outside it, or the next one inside. */
const indentation: Rule = (node, { text, isIndented }) => {
  const { parent } = node;
  if (!isIndented || parent?.type !== "block" || node.type === "comment") return [];
  const own = indentOf(node, text);
  const start = node.startIndex - own.length;
  if (text.slice(start - 1, node.startIndex) !== `\n${own}`) return [];
  const movedTo = (indent: string): Edit => {
    const lines = text.slice(start, node.endIndex).split("\n");
    const replacement = lines.map((line) => (line.startsWith(own) ? indent + line.slice(own.length) : line)).join("\n");
    return { kind: "statement", start, end: node.endIndex, replacement };
  };
  const siblings = operandsOf(parent);
  const at = siblings.findIndex(({ id }) => id === node.id);
  const canLeave = at > 0 && at === siblings.length - 1 && !FUNCTION_TYPES.includes(parent.parent?.type ?? "");
  const inner = siblings[at - 1]?.childForFieldName("body")?.firstNamedChild;
  return [
    ...(canLeave && parent.parent ? [indentOf(parent.parent, text)] : []),
    ...(inner ? [indentOf(inner, text)] : []),
  ].map(movedTo);
};

const confusions: Rule = (node, { isIndented }) => {
  if (node.type === "break_statement") return replacing("statement", node, node.text.replace("break", "continue"));
  if (node.type === "continue_statement") return replacing("statement", node, node.text.replace("continue", "break"));
  const name = calleeOf(node)?.name;
  if (name !== undefined) return replacing("operator", name, ...othersIn(CONFUSED_NAMES, name.text));
  const slash = isIndented && node.type === "binary_operator" && operatorsOf(node).find(({ type }) => type === "/");
  return slash ? replacing("operator", slash, "//") : [];
};

const conditions: Rule = (node, { isIndented }) => {
  const condition = CONDITION_TYPES.includes(node.type) ? node.childForFieldName("condition") : null;
  if (condition === null || node.firstChild === null) return [];
  const keyword = { if: "while", while: "if", elif: "if" }[node.firstChild.type];
  const canChange = keyword !== undefined && node.childForFieldName("alternative") === null;
  const negated = isIndented ? `not ${asOperand(condition)}` : `(!${condition.text})`;
  return [
    ...(canChange ? replacing("statement", node.firstChild, keyword) : []),
    ...(/[<>]|[=!]=/.test(condition.text) ? [] : replacing("operator", condition, negated)),
  ];
};

const otherOperators: Rule = (node) => {
  if (!BINARY_TYPES.includes(node.type)) return [];
  const operators = operatorsOf(node);
  const isSum = /^[+-]$/.test(operators[0]?.type ?? "");
  return [
    ...(isSum ? replacing("operator", node, operandsOf(node)[0]?.text ?? "") : []),
    ...operators.flatMap((operator) => replacing("operator", operator, ...othersIn(OPERATOR_FAMILIES, operator.type))),
  ];
};

/** An index, a bound or a result is out by one. */
const offByOne: Rule = (node) => {
  const { parent } = node;
  const isPlain = node.type === "identifier" || /^(len|strlen|size|length)$/.test(calleeOf(node)?.name.text ?? "");
  if (!isPlain || parent === null || parent.lastNamedChild?.id !== node.id) return [];
  const isBound = BINARY_TYPES.includes(parent.type) && /^[<>]/.test(operatorsOf(parent)[0]?.type ?? "");
  const isIndex = /^(subscript|array_access)/.test(parent.type);
  const isResult = /^(return_statement|assignment|init_declarator)/.test(parent.type);
  return isBound || isIndex || isResult ? replacing("boundary", node, `${node.text} - 1`, `${node.text} + 1`) : [];
};

const types: Rule = (node) => {
  const isLocal = /^(declaration|local_variable_declaration)$/.test(node.parent?.type ?? "");
  const isType = /^(primitive|integral|floating_point)_type$/.test(node.type);
  return isLocal && isType ? replacing("variable", node, ...(WIDER_TYPES[node.text] ?? [])) : [];
};

const otherResults: Rule = (node, { isIndented }) => {
  const around = isIndented && node.type === "return_statement" && closestAncestor(node, FUNCTION_TYPES);
  return around ? replacing("variable", node, ...likelyResults(around).map((value) => `return ${value}`)) : [];
};

const otherVariables: Rule = (node) => {
  const isResult = NUMBER_TYPES.includes(node.type) && node.parent?.type === "return_statement";
  const around = (isVariable(node) || isResult) && closestAncestor(node, FUNCTION_TYPES);
  if (!around || /parameter|declarat/.test(node.parent?.type ?? "")) return [];
  // A name that is never given a value may be a misspelling of one that is.
  return replacing("variable", node, ...variablesOf(around).filter((name) => name !== node.text));
};

/** Few edits, each of which often mends a program. */
export const LIKELY_RULES: readonly Rule[] = [misplacedResults, missingReturns, indentation, confusions];
export const WIDER_RULES: readonly Rule[] = [conditions, otherOperators, offByOne, types];
/** They make many edits, so they come last. */
export const VARIABLE_RULES: readonly Rule[] = [otherResults, otherVariables];
