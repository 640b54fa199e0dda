/** Spends one student's free late days, and gives back the marks that those days took. It is pure. */
import { costOfDays } from "../course/lateness.ts";
import { sumOfMarks } from "../result/hundredths.ts";
import type { GradedAssignment, Lateness } from "./folder.ts";
import type { Assignment, LateDaysRule } from "./settings.ts";
import type { Cell, LateDays } from "./student.ts";

export function chargesForLateness({ course }: GradedAssignment): boolean {
  return course.due !== undefined && course.late?.accepted !== false && (course.late?.percentPerDay ?? 0) > 0;
}

/** The fewest of `available` days that give the best score. So none is spent where a cap would take as much anyway. */
function bestUse(
  { days = 0, cost, rest }: Lateness,
  { course, possible }: Assignment,
  available: number,
): { spent: number; score: number } {
  const scoreFor = (spent: number): number =>
    Math.max(sumOfMarks([rest, -Math.min(cost, costOfDays(days - spent, course, possible))]), 0);
  const most = Math.min(days, available);
  let spent = 0;
  while (scoreFor(spent) < scoreFor(most)) spent++;
  return { spent, score: scoreFor(spent) };
}

/**
 * `assignments` are in the order of their deadlines. Where it is not yet known what one will take, the days left are
 * a range, and a later mark waits if it differs between the two ends.
 */
export function spendLateDays(
  given: readonly Cell[],
  assignments: readonly Assignment[],
  { budget, mostPerAssignment = budget }: LateDaysRule,
): { cells: Cell[]; lateDays: LateDays } {
  let [least, left] = [budget, budget];
  let unknown: string | undefined;
  const cells = given.map((cell, place): Cell => {
    const assignment = assignments[place] as Assignment;
    const lateness = cell.entry?.lateness;
    const takesDays = assignment.takesLateDays && assignment.weight > 0 && chargesForLateness(assignment);
    if (!takesDays || cell.state === "excused") return cell;
    if (cell.state === "in doubt" || (lateness && lateness.days === undefined)) {
      least = Math.max(least - mostPerAssignment, 0);
      unknown ??= assignment.name;
      return cell;
    }
    if (lateness === undefined || lateness.isRuled) return cell;
    // Marks that still wait for a person may all be earned.
    const known = cell.state === "marked" ? lateness : { ...lateness, rest: assignment.possible };
    const using = (days: number): ReturnType<typeof bestUse> =>
      bestUse(known, assignment, Math.min(days, mostPerAssignment));
    const [worst, best] = [using(least), using(left)];
    [least, left] = [Math.max(least - best.spent, 0), left - best.spent];
    const spent = { ...cell, lateDaysSpent: best.spent };
    if (cell.state !== "marked") return spent;
    if (worst.score === best.score) return { ...spent, score: best.score };
    return { ...spent, state: "unsettled", score: undefined, why: `it depends on the late days that ${unknown} takes` };
  });
  return { cells, lateDays: { budget, left, mayFall: least < left } };
}
