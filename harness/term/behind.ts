/** Finds who is falling behind, while there is time to write to them. */
import { counted, listed } from "../result/words.ts";
import { type Cell, isCounted, type Student } from "./student.ts";
import type { Term } from "./term.ts";
import { totalSoFar } from "./total.ts";

const USUAL_LOW_PERCENT = 50;
/** How many of the latest assignments say how someone is doing now. */
const RECENT = 3;
/** In percentage points, against the class's median, so that a hard week is nobody's fall. */
const STEEP_FALL = 25;

export interface Behind {
  readonly student: Student;
  /** Of what is settled, with nothing dropped, since a drop hides the first sign. */
  readonly percent: number | undefined;
  readonly reasons: readonly string[];
}

export function medianOf(numbers: readonly number[]): number | undefined {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [below, above] = [Math.floor, Math.ceil].map((round) => sorted[round((sorted.length - 1) / 2)]);
  return below === undefined || above === undefined ? undefined : (below + above) / 2;
}

/** Of the marks for work that was handed in. */
export function medianScore({ students }: Term, place: number): number | undefined {
  return medianOf(students.flatMap(({ cells }) => (cells[place]?.entry?.hasWork ? (cells[place].score ?? []) : [])));
}

export function lowPercentOf({ settings }: Term): number {
  return settings.behindBelowPercent ?? USUAL_LOW_PERCENT;
}

/** The worst off come first. */
export function fallingBehind(term: Term): Behind[] {
  const { assignments, settings } = term;
  const medians = assignments.map((_, place) => medianScore(term, place) ?? 0);
  const behind = term.students.flatMap((student): Behind[] => {
    const marks = assignments.flatMap(({ title, possible, weight }, place) => {
      const cell = student.cells[place] as Cell;
      const lead = (100 * ((cell.score ?? 0) - (medians[place] ?? 0))) / possible;
      const isHandedIn = cell.entry?.hasWork === true;
      return weight > 0 && isCounted(cell)
        ? [{ title, lead, isHandedIn, isLate: (cell.entry?.lateness?.days ?? 0) > (cell.lateDaysSpent ?? 0) }]
        : [];
    });
    const recent = marks.slice(-RECENT);
    const missed = recent.filter(({ isHandedIn }) => !isHandedIn);
    const late = recent.filter(({ isLate }) => isLate);
    const usual = medianOf(marks.slice(0, -1).flatMap(({ lead, isHandedIn }) => (isHandedIn ? lead : [])));
    const last = marks.at(-1);
    const fall = last?.isHandedIn && last.lead < 0 && usual !== undefined ? Math.round(usual - last.lead) : 0;
    const percent = totalSoFar(student.cells, assignments, { ...settings, dropLowest: 0 })?.total.percent;
    const reasons = [
      (missed.length > 1 || last?.isHandedIn === false) &&
        `Handed in nothing for ${listed(missed.map(({ title }) => title))}`,
      percent !== undefined && percent < lowPercentOf(term) && `Under ${lowPercentOf(term)}%`,
      fall >= STEEP_FALL && `Fell ${fall} percentage points against the class in ${last?.title}`,
      late.length > 1 && `Late for ${late.length} of the last ${counted(recent.length, "assignment")}`,
    ].filter((reason) => reason !== false);
    return student.isStray || reasons.length === 0 ? [] : [{ student, percent, reasons }];
  });
  return behind.sort((a, b) => (a.percent ?? 0) - (b.percent ?? 0));
}
