/** Appeals: what a student has been sent, their request for another look at one item, and a marker's answer. */
import { randomUUID } from "node:crypto";
import { HTTPException } from "hono/http-exception";
import { InputError } from "../result/errors.ts";
import { floored, unfloored } from "../result/floor.ts";
import type { ItemResult, Result } from "../result/result.ts";
import { type Appeal, type AppealReply, appealsOf, readAppeals, saveAppeal } from "../store/appeals.ts";
import { releasedResult, releaseNumbers } from "../store/releases.ts";
import type { Store } from "../store/store.ts";
import { Conflict } from "./editor.ts";
import type { Requests } from "./requests.ts";
import { versionsOf } from "./versions.ts";

/** All that one student may know of their mark. */
export interface Sent {
  /** Their key today, which may not be the one in a release. */
  readonly student: string;
  /** Their released result, with each item that an answer has since sent them. Nothing else of today's is in it. */
  readonly result: Result;
  readonly release: number;
  readonly appeals: readonly Appeal[];
}

type Amendment = Pick<AppealReply, "item" | "findings" | "submission">;

/** Comments on other work than the student is shown cannot stand at its lines. */
function withoutPlaces(item: ItemResult): ItemResult {
  return { ...item, comments: item.comments?.map(({ place: _, ...comment }) => comment) };
}

function amended(released: Result, { item, findings, submission }: Amendment): Result {
  const open = unfloored(released);
  const sent = submission === released.submission ? item : withoutPlaces(item);
  return floored({
    ...open,
    items: open.items.map((each) => (each.id === item.id ? sent : each)),
    findings: [...open.findings.filter((finding) => finding.item !== item.id), ...findings],
  });
}

export function sentTo(store: Store, student: string): Sent | undefined {
  const [released, release] = [releasedResult(store, student), releaseNumbers(store).at(-1)];
  if (released === undefined || release === undefined) return undefined;
  const appeals = appealsOf(store, student);
  const answers = appeals.flatMap(({ answer }) => (answer?.release === release ? answer : []));
  return { student, result: answers.reduce(amended, released), release, appeals };
}

export function openAppealsIn(store: Store): (student: string, item: string) => boolean {
  const open = readAppeals(store).filter(({ answer }) => answer === undefined);
  const cells = new Set(open.map(({ student, item }) => JSON.stringify([student, item])));
  return (student, item) => cells.has(JSON.stringify([student, item]));
}

/** An item can be appealed once for each release, and not while an appeal of it waits. */
export function appealable({ result, release, appeals }: Sent): ItemResult[] {
  const isSpent = ({ answer }: Appeal): boolean => answer === undefined || answer.release === release;
  const spent = new Set(appeals.filter(isSpent).map(({ item }) => item));
  return result.excused ? [] : result.items.filter(({ id }) => !spent.has(id));
}

export function appeal(store: Store, sent: Sent, name: string, { item, text }: Requests["appeal"]): void {
  const earned = appealable(sent).find(({ id }) => id === item)?.earned;
  if (earned === undefined) throw new HTTPException(409, { message: "You have asked about that item already." });
  const seen = { student: sent.student, name, release: sent.release, earned, score: sent.result.score };
  saveAppeal(store, { format: 1, id: randomUUID(), item, at: new Date().toISOString(), text, ...seen });
}

/** Call it holding the folder's lock. */
export function answer(store: Store, student: string, by: string, { id, text, seen }: Requests["answer"]): void {
  const sent = sentTo(store, student);
  const open = sent?.appeals.find((each) => each.id === id);
  if (sent === undefined || open === undefined) throw new InputError("There is no such appeal.");
  if (open.answer !== undefined) throw new Conflict(`${open.answer.by} has answered this already.`);
  const standing = store.readResult(student);
  const { items, findings, submission } = unfloored(standing);
  // An item that has left the rubric since stays as it was released.
  const item = [...items, ...unfloored(sent.result).items].find((each) => each.id === open.item);
  if (item === undefined) throw new InputError(`There is no item "${open.item}".`);
  if ((versionsOf(standing)[item.id] ?? seen) !== seen) {
    throw new Conflict("The item has changed since you saw it, so the answer was not sent.");
  }
  const amendment = { item, findings: findings.filter((finding) => finding.item === item.id), submission };
  const { score } = amended(sent.result, amendment);
  const at = new Date().toISOString();
  saveAppeal(store, { ...open, answer: { at, by, text, release: sent.release, ...amendment, score } });
}
