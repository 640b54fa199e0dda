/** Splits Java into its members by braces alone. A parser that has met a syntax error can take several for one. */

const TYPE_KEYWORD = /(?<!\.\s*)\b(class|interface|enum|record(?=\s+\S+\s*[(<]))\s/;
const METHOD_NAME = /([\p{L}_$][\p{L}\p{N}_$]*)\s*\([^()]*\)[^()]*$/u;

/** An import, a field, an initialiser, a method or a class. Offsets index the file. */
export interface Member {
  readonly kind: "method" | "type" | "other";
  /** A method's name. */
  readonly name?: string;
  readonly start: number;
  /** The opening brace of a method or a class, and otherwise the same as `end`. */
  readonly bodyStart: number;
  readonly end: number;
}

export function surplusOfBraces(code: string): number {
  return code.split("{").length - code.split("}").length;
}

function afterMatchingBrace(code: string, opening: number): number {
  let depth = 0;
  for (let at = opening; at < code.length; at++) {
    if (code[at] === "{") depth++;
    if (code[at] === "}" && --depth === 0) return at + 1;
  }
  return code.length;
}

function memberFrom(code: string, start: number, limit: number): Member {
  for (let at = start; at < limit; at++) {
    if (code[at] === ";") return { kind: "other", start, bodyStart: at + 1, end: at + 1 };
    if (code[at] !== "{") continue;
    const end = afterMatchingBrace(code, at);
    const head = code.slice(start, at);
    const isInAnnotation = head.split("(").length > head.split(")").length;
    const isInitialValue = head.replaceAll(/\([^()]*\)/g, "").includes("=");
    if (isInAnnotation || isInitialValue) {
      at = end - 1;
      continue;
    }
    if (TYPE_KEYWORD.test(head)) return { kind: "type", start, bodyStart: at, end };
    const name = METHOD_NAME.exec(head)?.[1];
    return name ? { kind: "method", name, start, bodyStart: at, end } : { kind: "other", start, bodyStart: end, end };
  }
  return { kind: "other", start, bodyStart: limit, end: limit };
}

/** The members between two offsets of `code`, whose comments and strings must be blanked out. */
export function membersIn(code: string, from = 0, limit = code.length): Member[] {
  const members: Member[] = [];
  for (let at = from; at < limit; at = members.at(-1)?.end ?? limit) {
    const indent = code.slice(at, limit).search(/\S/);
    if (indent === -1) break;
    members.push(memberFrom(code, at + indent, limit));
  }
  return members;
}

/** The innermost member that holds `offset`. The head of a class belongs to the class itself. */
export function memberAt(code: string, offset: number, members = membersIn(code)): Member | undefined {
  const found = members.find(({ start, end }) => start <= offset && offset < end);
  if (found?.kind !== "type" || offset <= found.bodyStart) return found;
  return memberAt(code, offset, membersIn(code, found.bodyStart + 1, found.end - 1));
}
