/** A parser cannot say which function lacks a brace or has one too many, but the indentation usually can. */

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`/g;
const NAME_BEFORE_PARAMETERS = /(operator\s*[^\s\w(]+|[\w$#]+)\s*(?:<[^()]*>)?\s*\(/;
const CONTROL_WORDS = new Set(["if", "for", "while", "switch", "catch", "describe"]);

/** The text with its comments and strings blanked out. Offsets stay the same. */
export function codeOnly(text: string): string {
  return text.replaceAll(COMMENT_OR_STRING, (found) => found.replaceAll(/[^\n]/g, " "));
}

function surplusOfOpeningBraces(code: string): number {
  return code.split("{").length - code.split("}").length;
}

interface Line {
  readonly text: string;
  readonly start: number;
  readonly indent: number;
}

function codeLines(code: string): Line[] {
  return [...code.matchAll(/^([ \t]*)\S.*$/gm)].map((match) => ({
    text: match[0].trim(),
    start: match.index + (match[1] ?? "").length,
    indent: (match[1] ?? "").replaceAll("\t", "    ").length,
  }));
}

export interface UnbalancedBody {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

/** The body of the function that accounts for all of a file's unmatched braces, if there are any and one does. */
export function unbalancedBody(text: string): UnbalancedBody | undefined {
  const code = codeOnly(text);
  const surplus = surplusOfOpeningBraces(code);
  if (surplus === 0) return undefined;

  const lines = codeLines(code);
  for (const [index, line] of lines.entries()) {
    const head = line.text === "{" ? lines[index - 1] : line;
    const name = NAME_BEFORE_PARAMETERS.exec(head?.text ?? "")?.[1]?.replaceAll(/\s/g, "");
    if (!line.text.endsWith("{") || name === undefined || CONTROL_WORDS.has(name)) continue;

    const dedent = lines.findIndex((later, at) => at > index && later.indent <= line.indent);
    const next = lines[dedent];
    const isClosed = next !== undefined && next.indent === line.indent && next.text.startsWith("}");
    const last = lines[dedent - 1] ?? lines.at(-1) ?? line;
    const start = line.start + line.text.length - 1;
    const end = isClosed ? next.start + 1 : last.start + last.text.length;
    if (surplusOfOpeningBraces(code.slice(start, end)) === surplus) return { name, start, end };
  }
  return undefined;
}
