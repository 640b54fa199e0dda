/** The words that a term's formats share. */
import { sumOfMarks } from "../result/hundredths.ts";
import { counted } from "../result/words.ts";
import { type Cell, isHeldBack, type Student } from "./student.ts";
import type { Term } from "./term.ts";

/** What a student may read of their free late days. It tells no mark, so it can be shown before a release. */
export function lateDaysSentences({ assignments }: Term, { lateDays, cells }: Student): string[] {
  if (lateDays === undefined) return [];
  const { left, budget, mayFall } = lateDays;
  const spent = cells.flatMap(({ lateDaysSpent: days = 0 }, place) =>
    days === 0 ? [] : `${counted(days, "day")} went to ${assignments[place]?.title}.`,
  );
  return [
    `You have ${left} of ${counted(budget, "free late day")} left.`,
    ...spent,
    ...(spent.length > 0
      ? ["An assignment's own report still charges for those days. The term gives the marks back."]
      : []),
    ...(mayFall ? ["Some work has yet to be settled, and may take more."] : []),
  ];
}

/** What there is to say of a cell besides its state and its mark. */
export function remarksOn({ entry, score, lateDaysSpent = 0, isDropped }: Cell): string[] {
  const days = entry?.lateness?.days;
  const givenBack = score === undefined || entry === undefined ? 0 : sumOfMarks([score, -entry.score]);
  return [
    ...(days ? [`${counted(days, "day")} late`] : []),
    ...(lateDaysSpent > 0 ? [`${lateDaysSpent} free${givenBack > 0 ? ` (+${givenBack})` : ""}`] : []),
    ...(isDropped ? ["dropped"] : []),
  ];
}

/** A stray result is not missing from the other assignments, since it is nobody's. */
export function shownCells({ cells, isStray }: Student): (Cell | undefined)[] {
  return cells.map((cell) => (isStray && cell.entry === undefined && !isHeldBack(cell) ? undefined : cell));
}

export function standingOf({ isStray, total, cells }: Student): string {
  if (isStray) return "not in the roster";
  if (total !== undefined) return "settled";
  return (cells.find(({ state }) => state === "in doubt") ?? cells.find(isHeldBack))?.state ?? "nothing counts";
}

/** How the total is reached. */
export function ruleSentences({ settings: { weights, dropLowest = 0 }, assignments }: Term): string[] {
  const kept = assignments.filter(({ mayDrop }) => !mayDrop).map(({ title }) => title);
  const dropped = dropLowest === 1 ? "The lowest mark is dropped" : `The lowest ${dropLowest} marks are dropped`;
  return [
    weights ? "Each assignment counts by its weight." : "The total is the sum of the marks.",
    "Missing work counts as 0, and excused work does not count.",
    ...(dropLowest > 0 ? [`${dropped}${kept.length > 0 ? `, but never ${kept.join(" or ")}` : ""}.`] : []),
  ];
}
