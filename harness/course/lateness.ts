import { DateTime } from "luxon";
import { toHundredths, toMarks } from "../result/hundredths.ts";
import type { Finding, ItemResult, Result } from "../result/result.ts";
import { counted } from "../result/words.ts";
import type { Course } from "./course.ts";

export const LATE_ITEM = "late";

const LATE_CHECK = "on-time";
const MINUTE_MS = 60_000;
const WHOLE_PERCENT = 100;

/** What is known of when one student's work was due, and when it came. */
export interface Timing {
  readonly extension?: string;
  /** The words of an extension in the download, where no date could be read from them. */
  readonly unreadExtension?: string;
  readonly submittedAt?: string;
  /** When the student's own attempt came in, where a partner's later one is graded. */
  readonly ownAttemptAt?: string;
  readonly markedLate: boolean;
  /** Where the work has no time: that of an attempt which it follows. */
  readonly notBefore?: string;
}

function onCourseClock(timestamp: string, { timeZone }: Course): DateTime {
  return DateTime.fromISO(timestamp, { zone: timeZone ?? "system", locale: "en" });
}

/** The last time that is on time, grace included. An extension never brings it forward. */
export function deadlineOf(course: Course, extension: string | undefined): DateTime | undefined {
  if (course.due === undefined) return undefined;
  const due = DateTime.max(onCourseClock(course.due, course), onCourseClock(extension ?? course.due, course));
  return due.plus((course.late?.graceMinutes ?? 0) * MINUTE_MS);
}

/** A day ends at the deadline's own time on the course's clock, so one may have 23 or 25 hours. */
export function startedDays(deadline: DateTime, submitted: DateTime): number {
  return Math.max(Math.ceil(submitted.diff(deadline, "days").days), 0);
}

function percentFor(days: number, { late = {} }: Course): number {
  if (late.accepted === false) return WHOLE_PERCENT;
  return Math.min(days * (late.percentPerDay ?? 0), late.capPercent ?? WHOLE_PERCENT);
}

/** The marks that so many started days take. */
export function costOfDays(days: number, course: Course, possible: number): number {
  return toMarks(toHundredths((possible * percentFor(days, course)) / WHOLE_PERCENT));
}

/** The started days that a result was charged for. Only its finding has them, since a download may give an extension. */
export function daysLateIn({ findings }: Pick<Result, "findings">): number {
  const { message = "" } = findings.find(({ id, item }) => id === LATE_ITEM && item === LATE_ITEM) ?? {};
  return Number(/: (\d+) started days? late\./.exec(message)?.[1] ?? 0);
}

function shown(timestamp: DateTime): string {
  return timestamp.toFormat(timestamp.second === 0 ? "yyyy-MM-dd HH:mm" : "yyyy-MM-dd HH:mm:ss");
}

type Ruling = Pick<Finding, "id" | "message" | "cost">;

/** Why a person must decide what late work costs this student, if one must. */
function doubtAbout(course: Course, deadline: DateTime, { unreadExtension, ownAttemptAt }: Timing): string | undefined {
  if (unreadExtension !== undefined)
    return `The download gives an extension that cannot be read: "${unreadExtension}".`;
  if (ownAttemptAt === undefined || onCourseClock(ownAttemptAt, course) > deadline) return undefined;
  return "That is a partner's attempt, and this student's own earlier one was on time.";
}

/** Whether the work is known to be late, if not always by how much. */
export function isLate(course: Course, { extension, submittedAt, notBefore, markedLate }: Timing): boolean {
  const deadline = deadlineOf(course, extension);
  if (deadline === undefined) return false;
  const earliest = submittedAt ?? notBefore;
  return (submittedAt === undefined && markedLate) || (!!earliest && onCourseClock(earliest, course) > deadline);
}

function ruleOn(course: Course, deadline: DateTime, timing: Timing, possible: number): Ruling | undefined {
  if (timing.submittedAt === undefined) {
    const { notBefore, markedLate } = timing;
    const why =
      markedLate || notBefore === undefined
        ? "The download calls this work late, and gives no time."
        : `The download gives no time for this work, which follows an attempt of ${shown(onCourseClock(notBefore, course))}.`;
    const message = `${why} It was due at ${shown(deadline)}.`;
    return isLate(course, timing) ? { id: "review", message, cost: 0 } : undefined;
  }
  const submitted = onCourseClock(timing.submittedAt, course);
  const days = startedDays(deadline, submitted);
  if (days === 0) return undefined;
  const percent = percentFor(days, course);
  const price =
    course.late?.accepted === false
      ? "Late work is not accepted."
      : `That costs ${Number(percent.toFixed(2))}% of the marks possible.`;
  const times = `Handed in at ${shown(submitted)}, and due at ${shown(deadline)} (${deadline.zoneName})`;
  const doubt = percent > 0 ? doubtAbout(course, deadline, timing) : undefined;
  if (doubt !== undefined) return { id: "review", message: `${times}. ${doubt}`, cost: 0 };
  return {
    id: LATE_ITEM,
    message: `${times}: ${counted(days, "started day")} late. ${price}`,
    cost: costOfDays(days, course, possible),
  };
}

function statusOf(ruling: Ruling | undefined): "passed" | "failed" | "review" {
  if (ruling?.id === "review") return "review";
  return ruling !== undefined && ruling.cost > 0 ? "failed" : "passed";
}

/** The result with the deduction `late`, where the course has a deadline. Its totals are left for `settle`. */
export function withLateness(result: Result, course: Course, timing: Timing): Result {
  const deadline = deadlineOf(course, timing.extension);
  if (deadline === undefined) return result;
  const ruling = ruleOn(course, deadline, timing, result.possible);
  const status = statusOf(ruling);
  const item: ItemResult = {
    id: LATE_ITEM,
    title: "Lateness",
    possible: 0,
    earned: toMarks(-toHundredths(ruling?.cost ?? 0)),
    pending: 0,
    status,
    deducts: result.possible,
    checks: [{ id: LATE_CHECK, title: "was handed in on time", status, audience: "student" }],
  };
  const findings: Finding[] =
    ruling === undefined ? [] : [{ ...ruling, item: LATE_ITEM, check: LATE_CHECK, audience: "student", evidence: [] }];
  return { ...result, items: [...result.items, item], findings: [...result.findings, ...findings] };
}
