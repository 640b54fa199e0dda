import { plainName } from "../../languages/types.ts";
import type { Token } from "./tokens.ts";

/** About two statements, once punctuation is dropped. */
const TOKENS_PER_SHAPE = 10;
/** Everyone's assertions look alike, so it takes a longer run to tell one author's tests from another's. */
const TOKENS_PER_TEST_SHAPE = 18;
/** A shorter test would yield too few long runs to count. */
const TOKENS_OF_LONG_TEST = 28;
const TOKENS_PER_IDIOM = 4;
const WORDS_PER_PHRASE = 3;

export interface Hasher {
  /** A hash for each run of code tokens, which renaming does not change. */
  shapes(tokens: readonly Token[], isTest: boolean): number[];
  /** The same for much shorter runs, which unrelated code also shares when it uses the same constructs. */
  idioms(tokens: readonly Token[]): number[];
  /** A hash for each run of words in the comments, titles and messages. */
  phrases(tokens: readonly Token[]): number[];
}

/** `fixedNames` are the plain names of the interface. Nobody can rename them, so they are hashed as they are. */
export async function createHasher(fixedNames: ReadonlySet<string>): Promise<Hasher> {
  const { RollingHash, TokenHash } = await import("@dodona/dolos-core");
  const tokenHash = new TokenHash();

  function hashRuns(items: readonly string[], length: number): number[] {
    const rolling = new RollingHash(length);
    return items.map((item) => rolling.nextHash(tokenHash.hashToken(item))).slice(length - 1);
  }

  function fixedText(token: Token): string | undefined {
    if (token.kind === "symbol") return token.text;
    return token.called && fixedNames.has(plainName(token.text)) ? plainName(token.text) : undefined;
  }

  function hashCode(code: readonly Token[], longest: number): number[] {
    const length = Math.max(1, Math.min(longest, code.length));
    const outline = code.map((token) => fixedText(token) ?? token.kind);
    const gaps = gapsSinceLastUse(code);
    return hashRuns(outline, length).map((hash, start) => withRepeats(hash, gaps.slice(start, start + length)));
  }

  return {
    shapes: (tokens, isTest) => {
      const code = withoutComments(tokens);
      const isLongTest = isTest && code.length >= TOKENS_OF_LONG_TEST;
      return hashCode(code, isLongTest ? TOKENS_PER_TEST_SHAPE : TOKENS_PER_SHAPE);
    },
    idioms: (tokens) => hashCode(withoutComments(tokens), TOKENS_PER_IDIOM),
    phrases: (tokens) => proseOf(tokens).flatMap((words) => hashRuns(words, WORDS_PER_PHRASE)),
  };
}

function withoutComments(tokens: readonly Token[]): Token[] {
  return tokens.filter((token) => token.kind !== "comment");
}

function gapsSinceLastUse(code: readonly Token[]): number[] {
  const lastUse = new Map<string, number>();
  return code.map(({ text }, at) => {
    const gap = at - (lastUse.get(text) ?? -Infinity);
    lastUse.set(text, at);
    return gap;
  });
}

const FNV_PRIME = 0x01000193;

/** Mixes in which tokens of a run repeat, so that `a = a.b` equals `x = x.y` but differs from `x = y.z`. */
function withRepeats(hash: number, gaps: readonly number[]): number {
  let mixed = hash;
  for (const [at, gap] of gaps.entries()) {
    mixed = Math.imul(mixed ^ (gap <= at ? gap : 0), FNV_PRIME);
  }
  return mixed >>> 0;
}

/** The words of each comment, and of each literal that is a sentence rather than data. */
function proseOf(tokens: readonly Token[]): string[][] {
  return tokens
    .filter(({ kind, text }) => kind === "comment" || (kind === "literal" && text.includes(" ")))
    .map(({ text }) => text.toLowerCase().match(/\p{L}+/gu) ?? []);
}
