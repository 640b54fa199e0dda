import type { Origin } from "../../result/origin.ts";
import { parseNumber } from "../../result/parse-number.ts";
import { isUnsettled, type Result } from "../../result/result.ts";
import { visible } from "../visible.ts";
import { commentSentences } from "../wording.ts";

/** Starts every comment that is written here, so that a later export can tell it from a person's. */
const COMMENT_START = "Mark: ";

/** The little of a result that a gradebook needs. */
export interface Mark extends Pick<Result, "student" | "assignment" | "title" | "score" | "possible"> {
  readonly origin: Origin;
  readonly state: "settled" | "unsettled" | "excused";
  /** Whether a person gave every mark that could be earned. */
  readonly isByHand: boolean;
  /** The items that lost marks, and markers' comments. It names no check, so it gives nothing hidden away. */
  readonly comment: string;
}

/** As much of a result as says whose it is. */
export type Owner = Pick<Mark, "student" | "assignment" | "origin">;

export function ownerOf({ student, assignment, origin }: Pick<Result, keyof Owner>): Owner {
  return { student, assignment, origin: origin ?? { layout: "folders", ids: {} } };
}

function commentOn({ score, possible, items }: Result): string {
  const losses = items
    .filter((item) => item.earned < item.possible)
    .map((item) => `${item.title}: ${item.earned}${item.possible > 0 ? ` of ${item.possible}` : ""}.`);
  return [`${COMMENT_START}${score} of ${possible}.`, ...losses, ...commentSentences({ items }).map(visible)].join(" ");
}

export function markOf(result: Result): Mark {
  const { title, score, possible } = result;
  const unlessExcused = isUnsettled(result) || result.pending > 0 ? "unsettled" : "settled";
  const state = result.excused ? "excused" : unlessExcused;
  const isByHand = result.items.every((item) => item.possible === 0 || item.marked?.source === "person");
  return { ...ownerOf(result), title, score, possible, state, isByHand, comment: commentOn(result) };
}

export function labelOf({ student, origin }: Owner): string {
  return origin.name ? `${student} (${origin.name})` : student;
}

/** A blank may erase a score, so a row with no settled result keeps what it had, with a decimal point. */
export function scoreCell(mark: Mark | undefined, existing = ""): string {
  if (mark === undefined || mark.state === "unsettled") return String(parseNumber(existing) ?? existing);
  return mark.state === "settled" ? String(mark.score) : "";
}

/** Both systems that take comments show them as HTML. A comment that a person wrote is kept. */
export function commentCell(mark: Mark | undefined, existing = ""): string {
  const isPersons = existing !== "" && !existing.startsWith(COMMENT_START);
  if (mark === undefined || mark.state === "unsettled" || isPersons) return existing;
  return mark.state === "settled" ? mark.comment.replaceAll("&", "&amp;").replaceAll("<", "&lt;") : "";
}

/** The result's key, unless that is a number which means something only inside the system that it came from. */
export function portableKey({ student, origin: { ids } }: Owner): string | undefined {
  return (ids.userId ?? ids.participantId ?? ids.anonymousId) === undefined ? student : undefined;
}

/** The best guess at a username, for a file that is written without a roster. */
export function usernameOf(mark: Mark): string {
  const { username, rosterId, email } = mark.origin.ids;
  return username ?? rosterId ?? email ?? mark.student;
}

/** A warning that names every one of `labels`, however many. None if there are none. */
export function everyone(what: string, labels: readonly string[]): string[] {
  return labels.length === 0 ? [] : [`${what}: ${labels.join("; ")}.`];
}
