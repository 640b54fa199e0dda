/** Which language a hand-in is in, when a script, a library or an abandoned start in another lies beside the work. */
import { baseName, hasExtension } from "../languages/files.ts";
import { InputError } from "../result/errors.ts";
import type { SourceFile } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { declaredTypes, isTestFile, stemOf } from "./mentions.ts";
import { signIn } from "./other-work.ts";
import { plain, signsOf } from "./signs.ts";
import type { Accepted, Starter } from "./starter.ts";

const SIDE_FOLDER = /(^|\/)(vendor|third[_-]?party|extern(al)?|libs?|tools?|scripts?|utils?|docs?|old|backups?)\//i;
/** A start was given up if the other language has this many times its own code. */
const CLEAR_LEAD = 3;
/** So few characters may be no more than what an editor writes for a new project. */
const LONGEST_STUB = 120;

interface Candidate {
  readonly language: Accepted;
  readonly code: readonly SourceFile[];
  readonly likeness: number;
  readonly isAside: boolean;
  /** How many of its characters are in lines of the student's, and how many in the starter's. */
  readonly written: number;
  readonly given: number;
}

/** How many of the assignment's own names the code has, for its files and classes. */
export function likenessOf(code: readonly SourceFile[], language: Accepted | undefined): number {
  const { starter, reference } = language ?? {};
  const models = [...(starter?.sources ?? []), ...(reference?.sources ?? [])].filter((file) => !isTestFile(file));
  const expected = new Set(["main", ...models.map((file) => plain(stemOf(file)))]);
  const types = code.flatMap(({ text }) => declaredTypes(text));
  const found = new Set([...types, ...code.map(stemOf)].map(plain));
  return [...expected].filter((name) => found.has(name)).length;
}

function candidateOf(language: Accepted, code: readonly SourceFile[]): Candidate {
  const startersLines = new Set(language.starter?.sources.flatMap(({ text }) => text.split("\n")));
  const lines = code.flatMap(({ text }) => text.split("\n"));
  const given = lines.filter((line) => startersLines.has(line)).join("").length;
  const isAside = code.every((file) => SIDE_FOLDER.test(file.path));
  return {
    language,
    code,
    likeness: likenessOf(code, language),
    isAside,
    written: lines.join("").length - given,
    given,
  };
}

/** Size alone settles nothing, since a library or a script may well be longer than the work. */
function outranks(one: Candidate, other: Candidate): boolean {
  if (one.likeness < other.likeness || one.written < Math.min(LONGEST_STUB, other.written)) return false;
  if (one.isAside !== other.isAside) return other.isAside;
  const isGivenUp = other.written < other.given && CLEAR_LEAD * other.written < one.written;
  return one.likeness > 2 * other.likeness || isGivenUp;
}

/** A term's folder may have exercises in several languages, of which only one looks like this assignment. */
function aloneWithSigns(
  candidates: readonly Candidate[],
  all: readonly Accepted[],
  starter: Starter,
): Candidate | undefined {
  const signs = candidates.map(({ language, code }) => signIn(code, signsOf(language, all), starter));
  const best = signs.includes("words") ? "words" : "names";
  const [one, other] = candidates.filter((_, index) => signs[index] === best);
  if (one === undefined || other !== undefined || one.isAside) return undefined;
  return best === "words" || one.written >= LONGEST_STUB ? one : undefined;
}

/**
 * C and C++ share their headers. One that has nothing of its own gives way to the other, and so does one whose own files
 * hold no `main` where the other's do. With only headers, the larger language is left.
 */
function withoutOutgrown(present: readonly Accepted[], codeIn: (language: Accepted) => SourceFile[]): Accepted[] {
  const claimOf = (language: Accepted, rival: Accepted): number => {
    const own = codeIn(language).filter((file) => !hasExtension(file, rival.extensions));
    return Math.sign(own.length) + Number(own.some(({ text }) => /\bmain\s*\(/.test(text)));
  };
  const givesWay = (language: Accepted, rival: Accepted): boolean => {
    const [ours, theirs] = [claimOf(language, rival), claimOf(rival, language)];
    return ours < theirs || (ours + theirs === 0 && language.extensions.length < rival.extensions.length);
  };
  const areRivals = (a: Accepted, b: Accepted): boolean =>
    a !== b && a.extensions.some((it) => b.extensions.includes(it));
  return present.filter(
    (language) => !present.some((rival) => areRivals(language, rival) && givesWay(language, rival)),
  );
}

/** Undefined if there is no code in any of them. */
export function languageOf(
  sources: readonly SourceFile[],
  languages: readonly Accepted[],
  starter: Starter,
  notes: string[],
): Accepted | undefined {
  const codeIn = (language: Accepted): SourceFile[] =>
    sources.filter((file) => hasExtension(file, language.extensions));
  const ownIn = (language: Accepted): SourceFile[] => codeIn(language).filter(({ text }) => !starter.matches(text));
  const present = withoutOutgrown(
    languages.filter((language) => codeIn(language).length > 0),
    codeIn,
  );
  const written = present.filter((language) => ownIn(language).length > 0);
  if (written.length <= 1) return written[0] ?? present.toSorted((a, b) => codeIn(b).length - codeIn(a).length)[0];

  const candidates = written.map((language) => candidateOf(language, ownIn(language)));
  const isLeading = (one: Candidate): boolean => candidates.every((other) => one === other || outranks(one, other));
  const chosen = aloneWithSigns(candidates, languages, starter) ?? candidates.find(isLeading);
  if (chosen === undefined) {
    const titles = listed(written.map(({ title }) => title));
    throw new InputError(`There is code in ${titles}, and it is not clear which is the work.`);
  }
  const others = candidates.filter((other) => other !== chosen).flatMap(({ code }) => code);
  notes.push(`The work was taken to be in ${chosen.language.title}. Not graded: ${listed(others.map(baseName))}.`);
  return chosen.language;
}
