/** Finds `ada` in `lab2-ada`, where a class's folders are named for the assignment as well as the student. */
import { groupBy } from "../intake/layouts/layout.ts";
import { headingKey } from "../intake/spreadsheet.ts";
import { type Owner, portableKey } from "../report/gradebook/mark.ts";

const SEPARATORS = /[-_ ]+/g;
/** What is left of `team-1` or `student-7` is nobody's key. */
const SHORT_NUMBER = /^\d{1,3}$/;

export interface Claim extends Owner {
  /** The key, without any part that names the assignment. Undefined where the key is an LMS's own number. */
  readonly bareKey: string | undefined;
}

interface Cut {
  readonly affix: string;
  readonly rest: string;
}

/** Each way to take whole words off the start or the end. The longest affix is first. */
function cutsOf(key: string): Cut[] {
  const cuts = [...key.matchAll(SEPARATORS)].flatMap(({ index, 0: separator }): Cut[] => {
    const [before, after] = [key.slice(0, index), key.slice(index + separator.length)];
    return [
      { affix: `${before.toLowerCase()}-`, rest: after },
      { affix: `-${after.toLowerCase()}`, rest: before },
    ];
  });
  return cuts.filter(({ rest }) => rest !== "").sort((a, b) => b.affix.length - a.affix.length);
}

/** An affix names the assignment if it is its id, or if most of the class has it. */
export function withBareKeys<T extends Owner>(owners: readonly T[]): (T & Claim)[] {
  const cuts = owners.map(({ student }) => cutsOf(student));
  const sharers = groupBy(cuts.flat(), ({ affix }) => affix);
  return owners.map((owner, place) => {
    const isId = ({ affix }: Cut): boolean => headingKey(affix) === headingKey(owner.assignment);
    const isCommon = ({ affix, rest }: Cut): boolean =>
      (sharers.get(affix)?.length ?? 0) > Math.max(owners.length / 2, 1) && !SHORT_NUMBER.test(rest);
    const isFolder = ["folders", "git"].includes(owner.origin.layout);
    const cut = isFolder ? (cuts[place]?.find(isId) ?? cuts[place]?.find(isCommon)) : undefined;
    return { ...owner, bareKey: cut?.rest ?? portableKey(owner) };
  });
}
