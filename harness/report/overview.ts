/** What the class page knows at once. The rest of each result is a part of the page, which is read when it is shown. */
import type { Changes } from "../result/changes.ts";
import type { Finding, ItemResult, ItemStatus } from "../result/result.ts";
import { lessonsOf } from "./lessons.ts";
import { type QueueReason, queueReason } from "./review-queue.ts";
import type { SimilarWork } from "./similar-work.ts";
import type { StudentResult } from "./student-view.ts";
import { isWaiting, sumOfMarks } from "./wording.ts";

export type Column = Pick<ItemResult, "id" | "title" | "possible" | "deducts" | "group">;

export interface Cell {
  readonly earned: number;
  readonly status: ItemStatus;
  /** Present where the mark is not the checks' own. It is what they gave, or null if they gave none. */
  readonly automatic?: number | null;
  readonly queue?: QueueReason;
}

export interface Row
  extends Pick<StudentResult, "student" | "language" | "score" | "possible" | "pending" | "excused"> {
  readonly name?: string;
  /** In the order of the columns. A student may lack an item that others have. */
  readonly cells: readonly (Cell | null)[];
}

/** Students are given by their place in `rows`. */
export interface CheckTally {
  readonly item: string;
  readonly title: string;
  readonly isHidden: boolean;
  isWaived: boolean;
  passed: number;
  readonly failed: number[];
  readonly blocked: number[];
}

export interface FindingTally {
  readonly id: string;
  /** The titles of the items that it was found in, with the check's where it is no known mistake. */
  readonly items: string[];
  /** The place in the rubric of the first of them. */
  position: number;
  /** Present if the spec says so, or if everyone who has it also has the cause that is listed before it. */
  readonly knockOn?: true;
  /** The first student's message. */
  readonly example: string;
  readonly hint?: string;
  cost: number;
  readonly students: number[];
}

export interface Tallies {
  readonly assignment: string;
  readonly title: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  readonly checks: readonly CheckTally[];
  /** In the order in which to reteach them. */
  readonly findings: readonly FindingTally[];
}

export interface Overview extends Tallies, SimilarWork {
  readonly changes?: Changes["students"];
  /** Present on a marker's page, which has nothing but a share of the review queue. */
  readonly marker?: string;
}

/** The id of the element that holds a part. */
export function partId(kind: "result" | "pair" | "picture", place: number): string {
  return `${kind}-${place}`;
}

export function cellOf(item: ItemResult): Cell {
  const { earned, status, marked } = item;
  const automatic = marked && (isWaiting(marked.automatic.status) ? null : marked.automatic.earned);
  return { earned, status, automatic, queue: queueReason(item) };
}

function entry<T>(map: Map<string, T>, key: string, make: () => T): T {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as T;
}

/** Counts a class up, one result at a time. */
export class Tally {
  private assignment = "";
  private title = "No results";
  private readonly columns = new Map<string, Column>();
  private readonly rows: Row[] = [];
  private readonly checks = new Map<string, CheckTally>();
  private readonly findings = new Map<string, FindingTally>();

  /** Gives the student's place. */
  add(result: StudentResult): number {
    const { student, origin, language, score, possible, pending, excused, items } = result;
    const place = this.rows.length;
    this.assignment = result.assignment;
    this.title = result.title;
    for (const { id, title, possible, deducts, group } of items) {
      entry(this.columns, id, () => ({ id, title, possible, deducts, group }));
    }
    const byId = new Map(items.map((item) => [item.id, cellOf(item)]));
    const cells = [...this.columns.keys()].map((id) => byId.get(id) ?? null);
    this.rows.push({ student, name: origin?.name, language, score, possible, pending, excused, cells });
    // Someone who handed in no code says nothing about what the class understood.
    if (language === "unknown") return place;
    for (const item of items) this.countChecks(item, place);
    for (const finding of result.findings) this.countFinding(finding, items, place);
    return place;
  }

  totals(): Tallies {
    const findings = lessonsOf([...this.findings.values()]);
    const { assignment, title, rows } = this;
    return {
      assignment,
      title,
      rows,
      columns: [...this.columns.values()],
      checks: [...this.checks.values()],
      findings,
    };
  }

  private countChecks(item: ItemResult, place: number): void {
    for (const { id, title, status, audience, waived } of item.checks) {
      if (isWaiting(status)) continue;
      const tally = entry(this.checks, JSON.stringify([item.id, id]), (): CheckTally => {
        const isHidden = audience === "staff";
        return { item: item.title, title, isHidden, isWaived: false, passed: 0, failed: [], blocked: [] };
      });
      if (waived) tally.isWaived = true;
      if (status === "failed" || status === "blocked") tally[status].push(place);
      else tally.passed++;
    }
  }

  private countFinding(finding: Finding, items: readonly ItemResult[], place: number): void {
    const { id, item, check, message, hint, cost, knockOn } = finding;
    if (isWaiting(id)) return;
    const position = items.findIndex((each) => each.id === item);
    const { title = item, checks = [] } = items[position] ?? {};
    // A failure that matches no known mistake has nothing in common with another but its check.
    const key = JSON.stringify(id === "check-failed" ? [item, check] : [id, id === "blocked" && message]);
    const tally = entry(
      this.findings,
      key,
      (): FindingTally => ({ id, items: [], position, example: message, knockOn, hint, cost: 0, students: [] }),
    );
    const checkTitle = id === "check-failed" ? checks.find((each) => each.id === check)?.title : undefined;
    const heading = checkTitle === undefined || checkTitle === title ? title : `${title} (${checkTitle})`;
    if (!tally.items.includes(heading)) tally.items.push(heading);
    tally.position = Math.min(tally.position, position);
    tally.cost = sumOfMarks([tally.cost, cost]);
    if (tally.students.at(-1) !== place) tally.students.push(place);
  }
}
