import { withoutCommonCode } from "./common-code.ts";
import { type Comparison, compare } from "./comparison.ts";
import { type Families, familiesOf } from "./families.ts";
import type { FingerprintedWork } from "./fingerprint.ts";
import { neighboursOf } from "./neighbours.ts";
import { type ComparedWork, inFixedOrder, type Part, workOf } from "./parts.ts";

export interface Shortlist {
  readonly works: readonly ComparedWork[];
  readonly families: Families;
  /** The pairs that the index suggests, flagged or not. It can be read once. */
  readonly comparisons: Iterable<Comparison>;
}

const NEAREST_COMPARED = 4;

export function shortlistOf(entries: readonly FingerprintedWork[]): Shortlist {
  const works = withoutCommonCode(inFixedOrder(entries)).map(workOf);
  const neighbours = neighboursOf(works.flatMap((work) => work.parts));
  const families = familiesOf(neighbours);
  return { works, families, comparisons: compareNeighbours(neighbours, families) };
}

function* compareNeighbours(neighbours: ReadonlyMap<Part, readonly Part[]>, families: Families): Iterable<Comparison> {
  const compared = new Set<string>();
  for (const [part, near] of neighbours) {
    const allowed = near.filter((other) => mayBePaired(part.work, other.work));
    // The founder and the nearest outsider join up a ring whose members are nearest to only a few of the others.
    const founder = families.founderOf(part);
    const outsider = allowed.find((other) => families.founderOf(other) !== founder) ?? founder;
    for (const { work } of [...allowed.slice(0, NEAREST_COMPARED), founder, outsider]) {
      const [a, b] = work.rank < part.work.rank ? [work, part.work] : [part.work, work];
      const key = `${a.rank} ${b.rank}`;
      if (!mayBePaired(a, b) || compared.has(key)) continue;
      compared.add(key);
      yield compare(a, b, families);
    }
  }
}

export function mayBePaired(a: ComparedWork, b: ComparedWork): boolean {
  return a !== b && !(a.archived && b.archived);
}
