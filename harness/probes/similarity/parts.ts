import type { FilePrint } from "./file-prints.ts";
import type { FingerprintedWork, PassagePrint } from "./fingerprint.ts";
import { type HashSet, sortedTogether, union } from "./hash-set.ts";
import type { Role } from "./own-work.ts";

export interface ComparedWork {
  /** Its position among all the works, which settles every tie. The class comes before the archive. */
  readonly rank: number;
  readonly name: string;
  readonly archived: boolean;
  readonly parts: readonly Part[];
  readonly files: readonly FilePrint[];
}

/** The passages of one role in one file: the smallest thing that can be flagged as copied. */
export interface Part {
  readonly work: ComparedWork;
  readonly role: Role;
  readonly passages: readonly PassagePrint[];
  readonly shapes: HashSet;
  readonly phrases: HashSet;
}

/** Less code than this is a stub or a line or two, and the comments around it may well be the course's. */
const FEWEST_SHAPES = 12;

export function inFixedOrder(entries: readonly FingerprintedWork[]): FingerprintedWork[] {
  const byName = (a: FingerprintedWork, b: FingerprintedWork) => Number(a.name > b.name) - Number(a.name < b.name);
  return entries.toSorted((a, b) => Number(a.archived) - Number(b.archived) || byName(a, b));
}

export function workOf({ name, archived, fingerprint }: FingerprintedWork, rank: number): ComparedWork {
  const parts: Part[] = [];
  const work = { rank, name, archived, parts, files: fingerprint.files };
  for (const file of new Set(fingerprint.passages.map(({ place }) => place.file))) {
    for (const role of ["solution", "support"] as const) {
      const passages = fingerprint.passages.filter((passage) => passage.place.file === file && passage.role === role);
      const shapes = countingRepeats(passages.map((passage) => passage.shapes));
      const phrases = union(passages.flatMap((passage) => [passage.phrases, passage.stubPhrases]));
      if (shapes.length >= FEWEST_SHAPES) parts.push({ work, role, passages, shapes, phrases });
    }
  }
  return work;
}

const REPEAT_SALT = 0x9e3779b1;

/**
 * Tests repeat themselves, and the same number of repeats is some evidence, though less than new code would be.
 * So a shape counts again at its 2nd, 4th, 8th… occurrence.
 */
function countingRepeats(lists: readonly Uint32Array[]): HashSet {
  const all = sortedTogether(lists);
  const counted: number[] = [];
  let occurrence = 0;
  for (const [at, hash] of all.entries()) {
    occurrence = hash === all[at - 1] ? occurrence + 1 : 1;
    if (Number.isInteger(Math.log2(occurrence))) counted.push(hash + (occurrence - 1) * REPEAT_SALT);
  }
  return union([Uint32Array.from(counted)]);
}
