import type { Fingerprint, FingerprintedWork, PassagePrint } from "./fingerprint.ts";
import { sortedTogether, union } from "./hash-set.ts";
import { invertedIndex } from "./inverted-index.ts";

const COMMON_SHARE = 0.8;
/** In fewer solutions than this, a copy is as likely an explanation as a handout. */
const FEWEST_SOLUTIONS = 4;

/**
 * Removes what the course evidently handed out, though our starter lacks it: whatever goes with nearly every
 * *different* solution. A ring of copiers has one solution between them, so it counts once, however large it is.
 */
export function withoutCommonCode(entries: readonly FingerprintedWork[]): FingerprintedWork[] {
  const trimmers = new Map<string, Trimmer>();
  return entries.map((entry) => {
    // Each language has a starter of its own.
    const { grammar, passages } = entry.fingerprint;
    const isPeer = (other: FingerprintedWork) => !other.archived && other.fingerprint.grammar === grammar;
    const trim = trimmers.get(grammar) ?? trimmerFor(differentSolutions(entries.filter(isPeer)));
    trimmers.set(grammar, trim);
    return { ...entry, fingerprint: { ...entry.fingerprint, passages: passages.map(trim) } };
  });
}

type Trimmer = (passage: PassagePrint) => PassagePrint;

function trimmerFor(solutions: readonly Fingerprint[]): Trimmer {
  const holders = invertedIndex(solutions.map(({ passages }) => union(passages.flatMap(hashesOf))));
  const tooMany = Math.max(FEWEST_SOLUTIONS, COMMON_SHARE * solutions.length);
  const isUncommon = (hash: number) => holders(hash).length < tooMany;
  // The course probably wrote the comment above a stub, unless the class shows that most starters lacked it.
  const isMinority = (hash: number) => solutions.length - holders(hash).length >= Math.max(2, solutions.length / 2);

  return (passage) => ({
    ...passage,
    // Nobody is handed the solution.
    shapes: passage.role === "solution" ? passage.shapes : passage.shapes.filter(isUncommon),
    phrases: passage.phrases.filter(isUncommon),
    stubPhrases: passage.stubPhrases.filter(isMinority),
  });
}

function hashesOf({ shapes, phrases, stubPhrases }: PassagePrint): Uint32Array[] {
  return [shapes, phrases, stubPhrases];
}

function differentSolutions(entries: readonly FingerprintedWork[]): Fingerprint[] {
  const bySolution = new Map<string, Fingerprint>();
  for (const { fingerprint } of entries) {
    const solution = fingerprint.passages.filter(({ role }) => role === "solution");
    const telling = solution.length > 0 ? solution : fingerprint.passages;
    if (telling.length > 0) bySolution.set(sortedTogether(telling.map(({ shapes }) => shapes)).join(), fingerprint);
  }
  return [...bySolution.values()];
}
