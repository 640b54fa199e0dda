/** Edits of the text that a program prints. */
import type { SyntaxNode } from "../syntax.ts";
import { calleeOf, type Edit, operandsOf, type Rule, replacing, STRING_TYPES } from "./edit.ts";

/** A place in a format where a value goes. */
const HOLE = /(%[-+ 0#]*\d*(?:\.\d+)?l*[a-z]|\$?\{[^{}]*\})/;
const CONVERSION = /%[-+ 0#]*\d*(\.\d+)?l*([dfgiu])/g;
const LINE_END = "\\n";
const CONTEXT_LENGTHS = [12, 4, 1];

/** A line that a program printed, and the one that it should have. */
export interface WrongLine {
  readonly expected: string;
  readonly actual: string;
}

/** A rule for what stands between the quotes of a string. */
function ofContents(rewrite: (contents: string) => string[]): Rule {
  return (node) => {
    const parts = STRING_TYPES.includes(node.type) && /^(f?)(["'`])(?!\2\2)(.*)\2$/.exec(node.text);
    if (!parts) return [];
    const [, prefix, quote, contents = ""] = parts;
    return replacing("constant", node, ...rewrite(contents).map((it) => `${prefix}${quote}${it}${quote}`));
  };
}

function isRead(node: SyntaxNode): boolean {
  const call = node.parent?.parent;
  return /scanf$/.test((call && calleeOf(call)?.name.text) ?? "");
}

const spacing = ofContents((contents) => [
  contents.endsWith(LINE_END) ? contents.slice(0, -LINE_END.length) : contents + LINE_END,
  contents.replace(/^\\n| +(?=(\\n)?$)/, ""),
  contents.replace(/ $/, LINE_END),
]);

const lineEnds: Rule = (node, surroundings) => (isRead(node) ? [] : spacing(node, surroundings));

/** The last line is left open, where a program in C prints it piece by piece. */
const lastLineEnd: Rule = (node, { text }): Edit[] => {
  const body = node.type === "function_definition" ? node.childForFieldName("body") : null;
  const last = body && operandsOf(body).findLast(({ type }) => type !== "return_statement");
  if (!last || !/\b(printf|putchar)\b/.test(text) || body?.type !== "compound_statement") return [];
  return [{ kind: "statement", start: last.endIndex, end: last.endIndex, replacement: ' printf("\\n");' }];
};

const conversions = ofContents((contents) => {
  const all = (whole: string, fraction: string): string =>
    contents.replaceAll(CONVERSION, (_, _precision, letter) => (/[fg]/.test(letter) ? fraction : whole));
  return [all("%d", "%f"), all("%02d", "%.2f"), all("%ld", "%lf"), all("%f", "%d")];
});

export const LINE_END_RULES: readonly Rule[] = [lineEnds, lastLineEnd];
export const FORMAT_RULES: readonly Rule[] = [conversions];

function written(text: string): string {
  return JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'");
}

/** Where a format printed the whole line, it keeps its values and takes the words around them from the right line. */
function reworded(contents: string, { expected, actual }: WrongLine): string[] {
  const lines = contents.split(LINE_END);
  return lines.flatMap((line, at) => {
    const pieces = line.split(HOLE);
    const escaped = (piece: string): string => piece.replaceAll(/[^\w\s]/g, "\\$&");
    const pattern = pieces.map((piece, index) => (index % 2 === 1 ? "(\\S+?)" : escaped(piece))).join("");
    const values = line === "" ? undefined : new RegExp(`^${pattern}$`).exec(written(actual))?.slice(1);
    const words =
      values && new RegExp(`^(.*?)${values.map((it) => `${escaped(it)}(.*?)`).join("")}$`).exec(written(expected));
    if (!words) return [];
    const edited = pieces.map((piece, index) => (index % 2 === 1 ? piece : words[1 + index / 2])).join("");
    return lines.with(at, edited).join(LINE_END);
  });
}

/** Where a string printed part of the line, the place at which the two lines differ is looked for in it. */
function patched(contents: string, line: WrongLine): string[] {
  const [expected, actual] = [written(line.expected), written(line.actual)];
  const shorter = Math.min(expected.length, actual.length);
  let [head, tail] = [0, 0];
  while (head < shorter && expected[head] === actual[head]) head++;
  while (head + tail < shorter && expected.at(-1 - tail) === actual.at(-1 - tail)) tail++;
  const [wrong, right] = [actual.slice(head, actual.length - tail), expected.slice(head, expected.length - tail)];
  const contexts = CONTEXT_LENGTHS.flatMap((length) => [
    [actual.slice(Math.max(head - length, 0), head), ""],
    ["", actual.slice(actual.length - tail).slice(0, length)],
  ]);
  const found = contexts.find(
    ([left = "", after = ""]) => left + after !== "" && contents.includes(left + wrong + after),
  );
  return found === undefined ? [] : [contents.replace(found.join(wrong), () => found.join(right))];
}

/** Edits that would turn a wrong line of output into the right one. */
export function rulesFor(line: WrongLine): Rule[] {
  return [ofContents((contents) => [...reworded(contents, line), ...patched(contents, line)])];
}
