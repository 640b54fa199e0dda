import type { MatchingRegion } from "../../result/similarity.ts";
import type { Place } from "../../result/source.ts";
import type { Comparison, Match } from "./comparison.ts";
import { likeness, union } from "./hash-set.ts";

/** Passages that are less alike than this are not worth a reader's time, unless there is nothing better. */
const SHOWN_LIKENESS = 0.4;

/** Sets each matching function or test of one work beside its counterpart in the other. */
export function regionsOf({ matches }: Comparison): MatchingRegion[] {
  const counterparts = matches.flatMap(counterpartsIn);
  const clear = counterparts.filter((pair) => pair.likeness >= SHOWN_LIKENESS);
  const shown = clear.length > 0 ? clear : counterparts;
  return shown.map(({ a, b }) => ({ a, b })).sort((one, other) => byPlace(one.a, other.a));
}

export function byPlace(a: Place, b: Place): number {
  return Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line;
}

type Counterparts = MatchingRegion & { readonly likeness: number };

/** Pairs passages off one to one, the most alike first. Shared wording tells tests of the same shape apart. */
function counterpartsIn(match: Match): Counterparts[] {
  const passagesOfB = passagesOn(match.b);
  const possible = passagesOn(match.a).flatMap((a) =>
    passagesOfB.map((b) => ({
      a: a.place,
      b: b.place,
      likeness: likeness(a.shapes, b.shapes),
      wording: likeness(a.phrases, b.phrases),
    })),
  );
  possible.sort((one, other) => other.likeness - one.likeness || other.wording - one.wording);

  const [takenInA, takenInB] = [new Set<Place>(), new Set<Place>()];
  const chosen: Counterparts[] = [];
  for (const pair of possible) {
    if (pair.likeness === 0 || takenInA.has(pair.a) || takenInB.has(pair.b)) continue;
    takenInA.add(pair.a);
    takenInB.add(pair.b);
    chosen.push(pair);
  }
  return chosen;
}

function passagesOn({ parts }: Match["a"]) {
  return parts
    .flatMap((part) => part.passages)
    .map(({ place, shapes, phrases }) => ({ place, shapes: union([shapes]), phrases: union([phrases]) }));
}
