import type { Evidence } from "./evidence.ts";
import { sumOfMarks } from "./hundredths.ts";
import type { Origin } from "./origin.ts";
import type { Place, SourceFile } from "./source.ts";

export const RESULT_FORMAT = 1;
/** What a mark was given to, in place of a submission's hash, where there were no files to grade. */
export const NO_WORK = "none";

/** Who may read something. What is for `staff` never reaches a student. */
export type Audience = "student" | "staff";
export type Isolation = "bubblewrap" | "none";
export type CheckStatus = "passed" | "failed" | "blocked" | "review" | "error";
export type ItemStatus = CheckStatus | "partial";

/** What a check saw, before the rubric has priced it. */
export interface Observation {
  /** The id of one of the spec's known mistakes. Without it, the failure costs its check's share of the item. */
  readonly mistake?: string;
  /** A mistake is charged once for each subject in an item, however many checks meet it. */
  readonly subject?: string;
  /** The part of its check's share that is earned all the same, from 0 to 1. It does not go with a `mistake`. */
  readonly credit?: number;
  readonly message: string;
  readonly evidence?: readonly Evidence[];
}

/** What running one check gave. It holds no marks, so new prices need no new run. */
export interface CheckRun {
  readonly item: string;
  readonly check: string;
  readonly status: CheckStatus;
  readonly observations: readonly Observation[];
}

/** An observation, with the marks that it cost. */
export interface Finding {
  /** A known mistake's id, or one of: check-failed, blocked, review, error. */
  readonly id: string;
  readonly item: string;
  readonly check: string;
  readonly audience: Audience;
  readonly message: string;
  /** The marks that this finding took. An item's findings add up to what the item lost. */
  readonly cost: number;
  /** What a deduction would have taken, where there were too few marks left to take it from. */
  readonly owed?: number;
  readonly hint?: string;
  /** Present if the spec says that this is only the effect of a mistake elsewhere. */
  readonly knockOn?: true;
  readonly evidence: readonly Evidence[];
}

export interface CheckResult {
  readonly id: string;
  readonly title: string;
  readonly status: CheckStatus;
  readonly audience: Audience;
  /** Present when the course has waived the check, which then counts as passed. */
  readonly waived?: true;
}

/** What stands behind an item whose marks were not left to the checks alone. */
export interface Marked {
  /** `person`: a row of marks.csv. `release`: a regrade would have lowered a mark that was sent out. */
  readonly source: "person" | "release";
  /** What the checks gave. The item's findings explain this, and not the mark that stands. */
  readonly automatic: Pick<ItemResult, "earned" | "pending" | "status">;
  /** What the person said with their mark. */
  readonly comment?: string;
  /** The marker's name, which is for staff. */
  readonly by?: string;
  /** The hash of the submission that a person's mark was given to. */
  readonly submission?: string;
  /** Present when the submission has changed since the mark was given. The item then waits for a person. */
  readonly stale?: true;
  /** Present where comments' costs came off. It is the mark that was typed before them, or null if none was. */
  readonly typed?: number | null;
}

export interface Wording {
  readonly text: string;
  /** The marks that it takes. Left out, it has no say in the mark. */
  readonly cost?: number;
}

/** A comment that is kept for reuse. Everyone who has it has its present words and cost. */
export interface SavedComment extends Wording {
  readonly id: string;
  readonly item: string;
}

/** What a marker said of an item, or of some lines. */
export interface Comment {
  readonly id: string;
  readonly text: string;
  /** The marks that it takes. Left out if it has no cost, or if a later typed mark allows for it. */
  readonly cost?: number;
  readonly place?: Place;
  /** The marker's name, which is for staff. */
  readonly by?: string;
  /** The id of the saved comment that it is a use of. */
  readonly saved?: string;
  /** Present, in place of `place`, when the submission has changed since. */
  readonly stale?: true;
}

/** What one item of the rubric earned, and how each of its checks went. */
export interface ItemResult {
  readonly id: string;
  readonly title: string;
  readonly possible: number;
  readonly earned: number;
  /** The marks of this item that wait for a person. */
  readonly pending: number;
  readonly status: ItemStatus;
  /** Present on an item that only a person can mark. */
  readonly manual?: true;
  /** The part of the assignment that it belongs to, where the rubric has parts. */
  readonly group?: string;
  /** The most that a deduction can take. A person may mark it from minus this to 0. */
  readonly deducts?: number;
  /** What a deduction would have taken, where there were too few marks left to take it from. */
  readonly owed?: number;
  readonly marked?: Marked;
  /** What a person said of an item that has no mark of a person's. */
  readonly comment?: string;
  readonly comments?: readonly Comment[];
  readonly checks: readonly CheckResult[];
}

/** One small edit of the student's code that passes every check. It has no say in the mark. */
export interface OneEdit {
  readonly place: Place;
  /** The edit, as the lines of a diff. It is for staff. */
  readonly lines?: readonly string[];
  /** Present if the student may be told the place. */
  readonly isForStudent?: true;
}

/** The content of results/<student>.json. result.schema.json describes it. */
export interface Result {
  readonly format: typeof RESULT_FORMAT;
  readonly assignment: string;
  readonly title: string;
  readonly student: string;
  /** `unknown` when no source file was found. */
  readonly language: string;
  readonly isolation: Isolation;
  readonly seed: number;
  readonly score: number;
  readonly possible: number;
  readonly pending: number;
  readonly items: readonly ItemResult[];
  readonly findings: readonly Finding[];
  /** What was repaired or left out on the way in. None of it costs marks. */
  readonly notes: readonly string[];
  /** A hash of the files that were graded. Left out when there were none. */
  readonly submission?: string;
  /** The student's code as it was graded, so that a report needs nothing but results. */
  readonly sources?: readonly SourceFile[];
  /** Who the student is to the LMS, and when the work came in. */
  readonly origin?: Origin;
  /** The other members of the student's group. */
  readonly partners?: readonly string[];
  /** Present when the course has excused the student. The score then goes to no gradebook. */
  readonly excused?: true;
  /** Present where `fairmark one-edit` has found one. */
  readonly oneEdit?: OneEdit;
}

export function commentOn({ marked, comment }: ItemResult): string | undefined {
  return marked?.comment ?? comment;
}

export function takenByComments({ comments = [] }: Pick<ItemResult, "comments">): number {
  return sumOfMarks(comments.map(({ cost = 0 }) => cost));
}

/** The mark that a person typed, before comments came off it, or any of a deduction was let off. */
export function personsMarkOn({ marked, earned, owed }: ItemResult): number | undefined {
  if (marked?.source !== "person") return undefined;
  if (marked.typed !== undefined) return marked.typed ?? undefined;
  return owed === undefined ? earned : -owed;
}

export function isUnsettled(result: { readonly items: readonly Pick<ItemResult, "status">[] }): boolean {
  return result.items.some(({ status }) => status === "review" || status === "error");
}
