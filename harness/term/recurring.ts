import { groupBy } from "../intake/layouts/layout.ts";
import type { Mistake } from "./mistakes.ts";
import type { Student } from "./student.ts";

export interface Recurring extends Omit<Mistake, "key"> {
  /** How many made it, by the assignment's place in the term. */
  readonly counts: readonly number[];
  /** Those who made it in more than one assignment. */
  readonly again: readonly Student[];
}

/** The mistakes that were made in several assignments. The ones that most students repeat come first. */
export function recurringMistakes(students: readonly Student[]): Recurring[] {
  const made = students.flatMap((student) =>
    student.cells.flatMap(({ entry }, place) => {
      const distinct = new Map(entry?.mistakes.map((mistake) => [mistake.key, mistake]));
      return [...distinct.values()].map((mistake) => ({ mistake, student, place }));
    }),
  );
  const all = [...groupBy(made, ({ mistake }) => mistake.key).values()].map((alike): Recurring => {
    const { title, example } = alike.reduce((a, b) => (b.place > a.place ? b : a)).mistake;
    const counts = alike[0].student.cells.map((_, at) => alike.filter(({ place }) => place === at).length);
    const repeats = [...groupBy(alike, ({ student }) => student.id).values()].filter(({ length }) => length > 1);
    return { title, example, counts, again: repeats.map(([{ student }]) => student) };
  });
  const times = ({ counts }: Recurring): number => counts.reduce((sum, count) => sum + count, 0);
  return all
    .filter(({ counts }) => counts.filter(Boolean).length > 1)
    .sort((a, b) => b.again.length - a.again.length || times(b) - times(a));
}
