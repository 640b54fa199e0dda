import type { FunctionSyntax, ReadTree, Syntax } from "../../languages/syntax.ts";
import type { Place, SourceFile } from "../../result/source.ts";
import { type Token, tokensOf } from "./tokens.ts";

/** A function, a test, or a run of code between them. */
export interface Passage {
  readonly place: Required<Place>;
  /** Empty for code outside any function. */
  readonly name: string;
  readonly owner: string | undefined;
  readonly isTest: boolean;
  /** The comments that introduce it. */
  readonly heading: readonly Token[];
  /** What comes before its body: a function's name and parameters, or a test's title and table of cases. */
  readonly signature: readonly Token[];
  /** The code and comments of its body. */
  readonly tokens: readonly Token[];
}

const TEST_NAME = /^test|test$/i;

/** Cuts a file into passages, so that the order of its functions does not matter. */
export function passagesOf(syntax: Syntax, readTree: ReadTree, file: SourceFile): Passage[] {
  return readTree(file.text, (root) => {
    const tokens = tokensOf(root, file.text);
    let next = 0;
    const takeUpTo = (offset: number): Token[] => {
      const first = next;
      while ((tokens[next]?.start ?? Infinity) < offset) next++;
      return tokens.slice(first, next);
    };

    const passages: Passage[] = [];
    let end = 0;
    for (const found of syntax.functions(root).toSorted((a, b) => a.head.startIndex - b.head.startIndex)) {
      const isNested = found.head.startIndex < end;
      if (isNested) continue;
      end = found.body.endIndex;
      const before = takeUpTo(found.head.startIndex);
      const headingStart = before.findLastIndex((token) => token.kind !== "comment") + 1;
      passages.push(...looseCode(file, before.slice(0, headingStart)));
      passages.push(functionPassage(file, found, before.slice(headingStart), takeUpTo(end)));
    }
    return [...passages, ...looseCode(file, takeUpTo(Infinity))];
  });
}

function functionPassage(file: SourceFile, found: FunctionSyntax, above: Token[], whole: Token[]): Passage {
  const signature = whole.filter((token) => token.start < found.body.startIndex);
  const body = whole.slice(signature.length);
  // Some languages document a function at the top of its body.
  const codeStart = body.findIndex((token) => token.kind !== "comment");
  const opening = codeStart < 0 ? body : body.slice(0, codeStart);
  return {
    place: { file: file.path, line: found.head.startPosition.row + 1, endLine: found.body.endPosition.row + 1 },
    name: found.name,
    owner: found.owner,
    isTest: found.kind === "test" || TEST_NAME.test(found.name),
    heading: [...above, ...opening],
    signature,
    tokens: body.slice(opening.length),
  };
}

function looseCode(file: SourceFile, tokens: Token[]): Passage[] {
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (!first || !last) return [];
  const place = { file: file.path, line: first.line, endLine: last.endLine };
  return [{ place, name: "", owner: undefined, isTest: false, heading: [], signature: [], tokens }];
}
