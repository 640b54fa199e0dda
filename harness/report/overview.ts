/** What the class page knows at once. The rest of each result is a part of the page, which is read when it is shown. */
import type { Changes } from "../result/changes.ts";
import type { Finding, ItemResult, ItemStatus } from "../result/result.ts";
import { exampleOf, symptomOf } from "./failure-words.ts";
import { type FindingTally, lessonsOf } from "./lessons.ts";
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
  /** The most students who go wrong on it in one and the same way. */
  alike: number;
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

function entry<K, T>(map: Map<K, T>, key: K, make: () => T): T {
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
  /** For each tally, how often each wrong answer was given. */
  private readonly answers = new Map<CheckTally | FindingTally, Map<string, number>>();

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
    for (const item of items) this.countChecks(item, result.findings, place);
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

  private countChecks(item: ItemResult, findings: readonly Finding[], place: number): void {
    for (const { id, title, status, audience, waived } of item.checks) {
      if (isWaiting(status)) continue;
      const tally = entry(this.checks, JSON.stringify([item.id, id]), (): CheckTally => {
        const isHidden = audience === "staff";
        return { item: item.title, title, isHidden, isWaived: false, passed: 0, failed: [], blocked: [], alike: 0 };
      });
      if (waived) tally.isWaived = true;
      if (status !== "failed" && status !== "blocked") {
        tally.passed++;
        continue;
      }
      tally[status].push(place);
      const finding = findings.find((each) => each.item === item.id && each.check === id);
      if (finding === undefined) continue;
      const way = ["check-failed", "blocked"].includes(finding.id) ? exampleOf(finding) : finding.id;
      tally.alike = Math.max(tally.alike, this.countAnswer(tally, way));
    }
  }

  /** Gives how often it has now been seen. */
  private countAnswer(tally: CheckTally | FindingTally, answer: string): number {
    const counts = entry(this.answers, tally, () => new Map<string, number>());
    const count = (counts.get(answer) ?? 0) + 1;
    counts.set(answer, count);
    return count;
  }

  private countFinding(finding: Finding, items: readonly ItemResult[], place: number): void {
    const { id, item, check, message, hint, cost, knockOn } = finding;
    if (isWaiting(id)) return;
    const position = items.findIndex((each) => each.id === item);
    const { title = item, checks = [] } = items[position] ?? {};
    const isUnnamed = id === "check-failed";
    const symptom = isUnnamed || id === "blocked" ? symptomOf(finding) : undefined;
    // One bug fails many checks, so failures that match no known mistake go by their symptom, or else by their item.
    const kind = symptom ?? (isUnnamed ? [item] : id === "blocked" && message);
    const example = isUnnamed ? exampleOf(finding) : message;
    const tally = entry(
      this.findings,
      JSON.stringify([id, kind]),
      (): FindingTally => ({
        id,
        symptom,
        items: [],
        checks: [],
        position,
        example,
        knockOn,
        hint,
        cost: 0,
        students: [],
      }),
    );
    if (!tally.items.includes(title)) tally.items.push(title);
    const checkTitle = checks.find((each) => each.id === check)?.title ?? title;
    if (isUnnamed && checkTitle !== title && !tally.checks.includes(checkTitle)) tally.checks.push(checkTitle);
    const isCommonest = this.countAnswer(tally, example) > (this.answers.get(tally)?.get(tally.example) ?? 0);
    if (isCommonest) Object.assign(tally, { example, hint });
    tally.position = Math.min(tally.position, position);
    tally.cost = sumOfMarks([tally.cost, cost]);
    if (tally.students.at(-1) !== place) tally.students.push(place);
  }
}
