/** history/<student>.json: each change to a student's marks, and its cause. */
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { ItemChange, ItemMark, StudentChange } from "../result/changes.ts";
import type { ItemResult, Result } from "../result/result.ts";
import { resultFile, type Store } from "./store.ts";

/** What a result was made from. The first three are files in the output folder. */
export interface Basis {
  readonly files?: string;
  readonly spec: string;
  readonly settings: string;
  readonly seed: number;
  readonly grader: string;
  readonly toolchain?: string;
  readonly submittedAt?: string;
}

interface StandingMark extends ItemMark {
  readonly item: string;
  /** Who decided the mark, if the checks did not. */
  readonly decided?: string;
  /** The comments that stand beside the mark. */
  readonly said?: readonly string[];
}

export interface HistoryEvent extends Omit<StudentChange, "student" | "before"> {
  readonly at: string;
  /** The number of the grading that made the change. Left out when a person's marks did, between gradings. */
  readonly grading?: number;
  /** Left out of the first grading. */
  readonly before?: number;
}

export interface History {
  readonly format: 1;
  readonly basis?: Basis;
  readonly score: number;
  readonly marks: readonly StandingMark[];
  readonly events: readonly HistoryEvent[];
}

/** A grading gives both. A person's marks give neither. */
export interface Occasion {
  readonly grading?: number;
  readonly basis?: Basis;
}

const CAUSES: Readonly<Record<keyof Basis, string>> = {
  files: "the submission changed",
  submittedAt: "the time of submission changed",
  spec: "the spec changed",
  settings: "the course's settings changed",
  seed: "the seed changed",
  grader: "the grader changed",
  toolchain: "the toolchain changed",
};

export function historyFile(student: string): string {
  return path.join("history", `${student}.json`);
}

export function readHistory(store: Store, student: string): History | undefined {
  return store.readJson<History>(historyFile(student), 1);
}

function decisionOn({ marked }: ItemResult): string | undefined {
  if (marked === undefined) return undefined;
  if (marked.source === "release") return `held as released, where the checks give ${marked.automatic.earned}`;
  if (marked.stale) return "left waiting, as its mark was given to earlier work";
  return `marked by ${marked.by ?? "a person"}${marked.comment === undefined ? "" : ` (${marked.comment})`}`;
}

function saidOf({ comment, comments = [] }: ItemResult): string[] | undefined {
  const placed = comments.map(({ text, cost, place, by }) => {
    const particulars = [by, place && `${place.file}:${place.line}`, cost !== undefined && `costs ${cost}`];
    return `"${text}" (${particulars.filter(Boolean).join(", ")})`;
  });
  const said = comment === undefined ? placed : [`"${comment}"`, ...placed];
  return said.length > 0 ? said : undefined;
}

function marksOf({ items }: Result): StandingMark[] {
  return items.map((item) => ({
    item: item.id,
    earned: item.earned,
    status: item.status,
    decided: decisionOn(item),
    said: saidOf(item),
  }));
}

interface ItemDifference extends ItemChange {
  readonly before?: StandingMark;
  readonly after?: StandingMark;
}

function differencesOf(before: readonly StandingMark[], after: readonly StandingMark[]): ItemDifference[] {
  const ids = new Set([...after, ...before].map(({ item }) => item));
  const pairs = [...ids].map((item) => ({
    item,
    before: before.find((mark) => mark.item === item),
    after: after.find((mark) => mark.item === item),
  }));
  const fields = ["earned", "status", "decided", "said"] as const;
  return pairs.filter((pair) => fields.some((field) => !isDeepStrictEqual(pair.before?.[field], pair.after?.[field])));
}

function commentsChangedIn({ item, before, after }: ItemDifference): string[] {
  const [was, is] = [before?.said ?? [], after?.said ?? []];
  return [
    ...was.filter((said) => !is.includes(said)).map((said) => `${item} lost the comment ${said}`),
    ...is.filter((said) => !was.includes(said)).map((said) => `${item} got the comment ${said}`),
  ];
}

function causesOf(
  differences: readonly ItemDifference[],
  earlier: Basis | undefined,
  basis: Basis | undefined,
): string[] {
  const decisions = differences.flatMap(({ item, before, after }) => {
    if (after?.decided !== undefined) return [`${item} was ${after.decided}`];
    return before?.decided === undefined ? [] : [`${item} went back to what the checks give`];
  });
  decisions.push(...differences.flatMap(commentsChangedIn));
  const isAllByHand = differences.every(({ after }) => after?.decided?.startsWith("marked"));
  if (basis === undefined || isAllByHand) return decisions;
  const parts = (Object.keys(CAUSES) as (keyof Basis)[]).filter((part) => earlier?.[part] !== basis[part]);
  const causes = [...(earlier === undefined ? [] : parts.map((part) => CAUSES[part])), ...decisions];
  return causes.length > 0 ? causes : ["it was graded again"];
}

function itemChangeOf({ item, before, after }: ItemDifference): ItemChange {
  const plain = (mark: ItemMark | undefined): ItemMark | undefined =>
    mark && { earned: mark.earned, status: mark.status };
  return { item, before: plain(before), after: plain(after) };
}

/** A result that has no history, as when results/ alone was copied, stands in for it. */
function earlierHistory(store: Store, student: string): History | undefined {
  const history = readHistory(store, student);
  if (history !== undefined) return history;
  const result = store.findResult(student);
  return result && { format: 1, score: result.score, marks: marksOf(result), events: [] };
}

function eventOf(earlier: History | undefined, result: Result, { grading, basis }: Occasion): HistoryEvent | undefined {
  const common = { at: new Date().toISOString(), grading, after: result.score };
  const differences = differencesOf(earlier?.marks ?? [], marksOf(result));
  if (earlier === undefined) {
    const decided = differences.filter(({ after }) => after?.decided !== undefined);
    return { ...common, items: [], causes: ["first graded", ...causesOf(decided, undefined, undefined)] };
  }
  if (differences.length === 0) return undefined;
  const causes = causesOf(differences, earlier.basis, basis);
  return { ...common, before: earlier.score, items: differences.map(itemChangeOf), causes };
}

/** Stores a result. The history goes first, so a kill between the two writes loses no change and doubles none. */
export function publish(store: Store, result: Result, occasion: Occasion = {}): History {
  const earlier = earlierHistory(store, result.student);
  const event = eventOf(earlier, result, occasion);
  const history: History = {
    format: 1,
    basis: occasion.basis ?? earlier?.basis,
    score: result.score,
    marks: marksOf(result),
    events: [...(earlier?.events ?? []), ...(event === undefined ? [] : [event])],
  };
  store.writeJson(historyFile(result.student), history);
  store.writeJson(resultFile(result.student), result);
  return history;
}

/** All that one grading changed for a student, over however many attempts it took to finish. */
export function changeIn(student: string, { events }: History, grading: number): StudentChange | undefined {
  const own = events.filter((event) => event.grading === grading && event.before !== undefined);
  const byItem = new Map<string, ItemChange>();
  for (const change of own.flatMap(({ items }) => items)) {
    byItem.set(change.item, { ...change, before: (byItem.get(change.item) ?? change).before });
  }
  const items = [...byItem.values()].filter(
    ({ before, after }) =>
      (before?.earned ?? 0) !== (after?.earned ?? 0) || (before?.status ?? "passed") !== (after?.status ?? "passed"),
  );
  if (items.length === 0) return undefined;
  const causes = [...new Set(own.flatMap((event) => event.causes))];
  return { student, before: own[0]?.before ?? 0, after: own.at(-1)?.after ?? 0, items, causes };
}
