/** Finds a student by any name that an instructor might know them by. */
import type { Origin } from "../result/origin.ts";

export interface Person {
  readonly student: string;
  readonly origin?: Origin;
}

export function folded(name: string): string {
  return name.normalize("NFC").trim().toLowerCase();
}

function idsOf({ student, origin }: Person): string[] {
  return [student, ...Object.values(origin?.ids ?? {})];
}

/** A spreadsheet reads 00417 as a number, and saves it as 417. */
function withoutLeadingZeros(name: string): string {
  return name.replace(/^0+(?=\d+$)/, "");
}

/** Ways to compare, from the surest to the least sure. The first that finds anyone decides. */
const SPELLINGS: readonly { of(person: Person): string[]; as(name: string): string }[] = [
  { of: ({ student }) => [student], as: (name) => name },
  { of: idsOf, as: folded },
  { of: idsOf, as: (name) => withoutLeadingZeros(folded(name)) },
  { of: ({ origin }) => (origin?.name === undefined ? [] : [origin.name]), as: folded },
];

export class People {
  private readonly indexes: readonly Map<string, Set<string>>[];

  constructor(readonly everyone: readonly Person[]) {
    this.indexes = SPELLINGS.map((spelling) => {
      const index = new Map<string, Set<string>>();
      for (const person of everyone) {
        for (const name of spelling.of(person).map(spelling.as)) {
          index.set(name, (index.get(name) ?? new Set<string>()).add(person.student));
        }
      }
      return index;
    });
  }

  /** The keys of the students that `name` could mean. More than one is a doubt to report, never to guess at. */
  called(name: string): string[] {
    const matches = SPELLINGS.map((spelling, position) => this.indexes[position]?.get(spelling.as(name)));
    return [...(matches.find((students) => students !== undefined) ?? [])];
  }

  /** The keys of the members of the group that is called `name`. */
  inGroup(name: string): string[] {
    const members = this.everyone.filter(({ origin }) => origin?.group && folded(origin.group) === folded(name));
    return members.map(({ student }) => student);
  }
}
