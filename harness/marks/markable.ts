/** Checks a mark against the class and the rubric. */
import { LATE_ITEM } from "../course/lateness.ts";
import { folded, People, type Person } from "../course/people.ts";
import { InputError } from "../result/errors.ts";
import { toHundredths, toMarks } from "../result/hundredths.ts";
import { parseNumber } from "../result/parse-number.ts";
import type { ItemResult } from "../result/result.ts";
import { listed } from "../result/words.ts";
import { misfitOf, type Share, worthOf } from "./worth.ts";

/** In place of a student: the whole column. */
export const EVERYONE = "*";

export type MarkableItem = Pick<ItemResult, "id" | "title" | "possible" | "deducts">;

export interface MarkablePerson extends Person {
  readonly items: readonly MarkableItem[];
}

export function markableOf({ student, origin, items }: MarkablePerson): MarkablePerson {
  return {
    student,
    origin,
    items: items.map(({ id, title, possible, deducts }) => ({ id, title, possible, deducts })),
  };
}

export class Markable {
  readonly people: People;
  private readonly itemsByStudent: ReadonlyMap<string, readonly MarkableItem[]>;

  /** `aliases` are the names that anonymous markers know students by. */
  constructor(
    everyone: readonly MarkablePerson[],
    private readonly aliases: ReadonlyMap<string, string> = new Map(),
  ) {
    this.people = new People(everyone);
    this.itemsByStudent = new Map(everyone.map(({ student, items }) => [student, items]));
  }

  hasStudent(name: string): boolean {
    return name === EVERYONE || this.people.called(this.aliases.get(folded(name)) ?? name).length > 0;
  }

  hasItem(name: string): boolean {
    const isNamed = ({ id, title }: MarkableItem): boolean => [id, folded(title)].includes(folded(name));
    return [...this.itemsByStudent.values()].some((items) => items.some(isNamed));
  }

  /** The key of the one student that `name` means, or EVERYONE. */
  studentCalled(name: string): string {
    if (name === EVERYONE) return EVERYONE;
    const [student, ...others] = this.people.called(this.aliases.get(folded(name)) ?? name);
    if (student === undefined) {
      const known = listed([...this.itemsByStudent.keys()]);
      throw new InputError(`There is no student "${name}". The class has ${known}.`);
    }
    if (others.length > 0) throw new InputError(`"${name}" could be ${listed([student, ...others])}.`);
    return student;
  }

  /** The item that `name` means, once for each student whom the mark is for. */
  itemsCalled(student: string, name: string): [MarkableItem, ...MarkableItem[]] {
    const all =
      student === EVERYONE ? [...this.itemsByStudent.values()].flat() : (this.itemsByStudent.get(student) ?? []);
    const byId = all.filter(({ id }) => id === folded(name));
    const byTitle = all.filter(({ title }) => folded(title) === folded(name));
    const [first, ...rest] = byId.length > 0 ? byId : byTitle;
    if (first !== undefined && rest.every(({ id }) => id === first.id)) return [first, ...rest];
    const ids = [...new Set(all.map(({ id }) => id))];
    const why = folded(name) === LATE_ITEM ? " It exists only under course settings that have `due`." : "";
    throw new InputError(`There is no item "${name}".${why} The rubric has ${listed(ids, ids.length)}.`);
  }
}

export function marksIn(text: string): number {
  const given = parseNumber(text);
  if (given === undefined) throw new InputError(`The mark "${text}" is not a number.`);
  return toMarks(toHundredths(given));
}

/** The share, if it fits each of the items. One that names no worth is out of the least of theirs. */
export function within<T extends Share>(items: readonly MarkableItem[], share: T): T {
  const worths = items.flatMap((item) => worthOf(item) ?? []);
  const whole = { ...share, outOf: share.outOf ?? (worths.length === 0 ? undefined : Math.min(...worths)) };
  const misfit = items.map((item) => misfitOf(item, whole)).find(Boolean);
  if (misfit !== undefined) throw new InputError(misfit);
  return whole;
}
