/**
 * appeals/<id>.json: a student's request that one item be looked at again, and its answer. Each has a file of its own,
 * which is written without the folder's lock, so that a long grading keeps no student waiting.
 */
import type { Finding, ItemResult } from "../result/result.ts";
import type { HistoryEvent } from "./history.ts";
import { Store } from "./store.ts";

export interface AppealReply {
  readonly at: string;
  readonly by: string;
  readonly text: string;
  /** The number of the latest release, which this amends. */
  readonly release: number;
  /** The item as it stood, with the hash of the work that it is about. The student sees it at once. */
  readonly item: ItemResult;
  readonly findings: readonly Finding[];
  readonly submission?: string;
  /** The score that the student then saw. */
  readonly score: number;
}

export interface Appeal {
  readonly format: 1;
  readonly id: string;
  /** Their key at the time. */
  readonly student: string;
  /** As the roster has it, so that it can be hidden from a marker. */
  readonly name: string;
  readonly item: string;
  readonly at: string;
  readonly text: string;
  /** The release, the item's mark and the score that they saw. */
  readonly release: number;
  readonly earned: number;
  readonly score: number;
  readonly answer?: AppealReply;
}

function appealsStore(store: Store): Store {
  return new Store(store.pathOf("appeals"));
}

/** Oldest first, and each under the key that its student has now. */
export function readAppeals(store: Store): Appeal[] {
  const folder = appealsStore(store);
  const renamed = Object.entries(store.state.formerKeys ?? {});
  const presentKeys = new Map(renamed.flatMap(([key, olds]) => olds.map((old) => [old, key] as const)));
  return folder
    .namesIn(".")
    .filter((name) => /^[\w-]+\.json$/.test(name))
    .flatMap((name) => folder.readJson<Appeal>(name, 1) ?? [])
    .map((appeal) => ({ ...appeal, student: presentKeys.get(appeal.student) ?? appeal.student }))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

export function appealsOf(store: Store, student: string): Appeal[] {
  return readAppeals(store).filter((appeal) => appeal.student === student);
}

export function saveAppeal(store: Store, appeal: Appeal): void {
  appealsStore(store).write(`${appeal.id}.json`, `${JSON.stringify(appeal, null, 2)}\n`, { flush: true });
}

/** What an appeal adds to its student's history. */
export function eventsOf({ item, at, text, score, answer }: Appeal): HistoryEvent[] {
  const asked = { at, after: score, items: [], causes: [`the student appealed ${item}: ${JSON.stringify(text)}`] };
  if (answer === undefined) return [asked];
  const cause = `${answer.by} answered the appeal of ${item}: ${JSON.stringify(answer.text)}`;
  return [asked, { at: answer.at, before: score, after: answer.score, items: [], causes: [cause] }];
}
