/** The words and numbers that every format shares, so that none of them tells a different story. */
import type { Comment, ItemResult, ItemStatus, Result } from "../result/result.ts";
import type { Place } from "../result/source.ts";
import { counted } from "../result/words.ts";
import type { StudentResult } from "./student-view.ts";

export const STATUS_WORDS: Readonly<Record<ItemStatus, string>> = {
  passed: "passed",
  partial: "partial",
  failed: "failed",
  blocked: "blocked",
  review: "for review",
  error: "not checked here",
};

export function isWaiting(status: string): boolean {
  return status === "review" || status === "error";
}

/** Marks are whole hundredths, and are added as such. */
export function sumOfMarks(marks: readonly number[]): number {
  return marks.reduce((sum, mark) => sum + Math.round(mark * 100), 0) / 100;
}

export function totalOf({ score, possible, pending }: Pick<Result, "score" | "possible" | "pending">): string {
  return `${score} / ${possible}${pending > 0 ? `, and ${pending} not yet marked` : ""}`;
}

/** An item that waits with nothing earned has no mark yet, which is not the same as 0. */
export function isUnmarked({ status, earned }: Pick<ItemResult, "status" | "earned">): boolean {
  return isWaiting(status) && earned === 0;
}

export function marksOf(item: Pick<ItemResult, "status" | "earned" | "possible" | "deducts">): string {
  const earned = isUnmarked(item) ? "–" : String(item.earned);
  return item.deducts !== undefined && item.possible === 0 ? earned : `${earned} / ${item.possible}`;
}

/** Who set an item's mark, beside what the checks gave. */
export function markedSentence({ marked, manual }: ItemResult): string | undefined {
  if (marked === undefined) return undefined;
  const when = marked.stale ? " on an earlier submission, so it waits to be marked again" : "";
  const who = marked.source === "release" ? "Kept as it was released." : `Marked by ${marked.by ?? "a person"}${when}.`;
  if (isUnmarked(marked.automatic)) return manual ? who : `${who} The checks gave no mark.`;
  return `${who} The automatic mark ${marked.stale ? "is now" : "was"} ${marked.automatic.earned}.`;
}

export function placeWords({ file, line, endLine = line }: Place): string {
  return `${file}, ${endLine > line ? `lines ${line} to ${endLine}` : `line ${line}`}`;
}

/** A comment in a line of text, with its place and its cost. */
export function commentSentence({ text, cost, place, stale }: Comment): string {
  const where = stale ? "On an earlier submission" : place && placeWords(place);
  return `${where ? `${where}: ` : ""}${text.replaceAll(/\s*\n\s*/g, " ")}${cost ? ` (-${cost})` : ""}`;
}

/** What markers said on a result's lines and items, each with its item's title. */
export function commentSentences({ items }: Pick<Result, "items">): string[] {
  return items.flatMap(({ title, comments = [] }) =>
    comments.map((comment) => `[${title}] ${commentSentence(comment)}`),
  );
}

export function hiddenSentence({ items }: StudentResult): string | undefined {
  const hidden = items.flatMap(({ checks }) => checks).filter(({ audience }) => audience === "staff");
  if (hidden.length === 0) return undefined;
  return `This assignment has ${counted(hidden.length, "hidden check")}, whose inputs and outputs are not shown.`;
}

/** Staff are shown the edit itself instead. */
function editSentences({ oneEdit }: StudentResult): string[] {
  if (oneEdit === undefined || oneEdit.lines !== undefined) return [];
  return [`One small change at ${placeWords(oneEdit.place)}, would pass the checks of your code that are shown here.`];
}

/** What a student is told besides the marks and findings. */
export function remarksOf(result: StudentResult, isRevealed = false): string[] {
  const hidden = isRevealed ? undefined : hiddenSentence(result);
  return [
    ...(result.excused ? ["Excused from this assignment: the mark does not count."] : []),
    ...(hidden ? [hidden] : []),
    ...editSentences(result),
    ...result.notes,
  ];
}

export function nameOf({ student, origin }: Pick<Result, "student" | "origin">): string {
  return origin?.name === undefined || origin.name === student ? student : `${origin.name} (${student})`;
}
