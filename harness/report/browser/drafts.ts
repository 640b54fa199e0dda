/** Marks typed into the page. They are kept in the browser's storage until a result shows that they were imported. */
import { commentOn, type ItemResult, NO_WORK, personsMarkOn } from "../../result/result.ts";
import { csvRow } from "../spreadsheet.ts";
import type { StudentResult } from "../student-view.ts";
import { overview, placeOf, resultOf } from "./data.ts";

/** A person's mark, or null for none, and the comment. */
type Said = readonly [number | null, string];

/** What a page shows of an item. */
export interface Shown {
  readonly student: string;
  readonly item: string;
  readonly submission: string;
  readonly said: Said;
  readonly isStale: boolean;
  readonly outOf: number;
  readonly least: number;
  readonly most: number;
}

export interface UnsavedMark {
  readonly over: Shown;
  /** As it was typed. */
  readonly marks: string;
  /** Left out until it is changed. */
  readonly comment?: string;
  /** What it said in the files that have been saved, any of which may have been imported since. */
  readonly saved: readonly Said[];
}

/** Pages opened from disk share one storage, and next week's page may well have this one's path. */
const PREFIX = `fairmark ${JSON.stringify([overview.assignment, overview.title, overview.marker])} `;
const MARKER_KEY = "fairmark marker";
/** Makes a spreadsheet read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
const HEADER = ["student", "item", "marks", "comment", "marker", "submission", "out of"];
const PAGE_HEADER = ["was", "comment was", "saved before"];

const drafts = new Map<string, UnsavedMark>();
/** What this page shows of the items that have drafts. Null for one that it does not have. */
const shownHere = new Map<string, Shown | null>();
let storageWorks = true;

/** A browser may forbid storage, or have no room in it. Typed marks then last until the page is closed. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return storageWorks ? use(localStorage) : undefined;
  } catch {
    storageWorks = false;
    return undefined;
  }
}

function keyOf({ student, item }: Pick<Shown, "student" | "item">): string {
  return PREFIX + JSON.stringify([student, item]);
}

export function isStored(): boolean {
  return storageWorks;
}

export function shownOf({ student, submission = NO_WORK }: StudentResult, item: ItemResult): Shown {
  const said = [personsMarkOn(item) ?? null, commentOn(item) ?? ""] as const;
  const { possible, deducts = 0 } = item;
  const range = { outOf: possible || deducts, least: 0 - deducts, most: possible };
  return { student, item: item.id, submission, said, isStale: item.marked?.stale === true, ...range };
}

function saidIn({ over, marks, comment = over.said[1] }: UnsavedMark): Said {
  const text = marks.trim().replace(",", ".").replace("−", "-");
  const number = /^[-+]?(\d+\.?\d{0,2}|\.\d{1,2})$/.test(text) ? Number(text) : Number.NaN;
  return [text === "" ? null : number, comment.trim()];
}

/** Whether an item that has `said` already has all that the draft would give it. */
function isMetBy(draft: UnsavedMark, said: Said): boolean {
  const [marks, comment] = saidIn(draft);
  return (marks === null || marks === said[0]) && (draft.comment === undefined || comment === said[1]);
}

function isBlank(draft: UnsavedMark): boolean {
  return draft.marks.trim() === "" && isMetBy(draft, draft.over.said);
}

function keep(draft: UnsavedMark): void {
  drafts.set(keyOf(draft.over), draft);
  withStorage((storage) => storage.setItem(keyOf(draft.over), JSON.stringify(draft)));
}

export function dropDraft(shown: Shown): void {
  drafts.delete(keyOf(shown));
  withStorage((storage) => storage.removeItem(keyOf(shown)));
}

export function draftOf(student: string, item: string): UnsavedMark | undefined {
  const draft = drafts.get(keyOf({ student, item }));
  return draft === undefined || isBlank(draft) ? undefined : draft;
}

/** A saved draft whose item has left a marker's page has done its work. */
export function allDrafts(): UnsavedMark[] {
  const isDone = ({ over, saved }: UnsavedMark): boolean => saved.length > 0 && shownHere.get(keyOf(over)) === null;
  return [...drafts.values()].filter((draft) => !isBlank(draft) && !isDone(draft));
}

/** What has changed under a draft since it was typed, if anything has. */
function changeUnder({ over, saved, comment }: UnsavedMark): string | undefined {
  const now = shownHere.get(keyOf(over)) ?? over;
  if (now.submission !== over.submission) return "The submission";
  if (now.outOf !== over.outOf) return "The item's worth";
  const known = [over.said, ...saved];
  if (!known.some(([marks]) => marks === now.said[0])) return "The mark";
  return comment === undefined || known.some(([, words]) => words === now.said[1]) ? undefined : "The comment";
}

/** Why a draft cannot be saved, if it cannot. */
export function flawIn(draft: UnsavedMark): string | undefined {
  const change = changeUnder(draft);
  if (change !== undefined) return `${change} has changed since this was typed. Type it again, or discard it.`;
  const [{ least, most }, [marks]] = [draft.over, saidIn(draft)];
  if (marks === null || (marks >= least && marks <= most)) return undefined;
  return `Give a mark from ${least} to ${most}, with at most 2 decimals.`;
}

/** Changes one field of what is stored now, since another tab may have changed the other. */
export function keepTyped(shown: Shown, typed: Partial<Pick<UnsavedMark, "marks" | "comment">>): void {
  shownHere.set(keyOf(shown), shown);
  const json = withStorage((storage) => storage.getItem(keyOf(shown)) ?? "null");
  const stored: UnsavedMark | null | undefined = json === undefined ? drafts.get(keyOf(shown)) : JSON.parse(json);
  const draft = { over: shown, marks: "", saved: [], ...stored, ...typed };
  const isTypedAgain = changeUnder(draft) !== undefined && (typed.marks !== undefined || draft.marks.trim() === "");
  if (isBlank(draft) && draft.saved.length === 0) dropDraft(shown);
  else keep(isTypedAgain ? { ...draft, over: shown, saved: [] } : draft);
}

/** Reads the storage again, since the same page may be open in another tab. */
export async function loadDrafts(): Promise<void> {
  withStorage((storage) => {
    const stored = Object.entries<string>(storage).filter(([key]) => key.startsWith(PREFIX));
    drafts.clear();
    for (const [key, json] of stored) {
      const draft: UnsavedMark = JSON.parse(json);
      if (placeOf(draft.over.student) !== undefined) drafts.set(key, draft);
    }
  });
  for (const [key, { over }] of [...drafts].filter(([key]) => !shownHere.has(key))) {
    const result = await resultOf(over.student);
    const item = result?.items.find(({ id }) => id === over.item);
    shownHere.set(key, result && item ? shownOf(result, item) : null);
  }
}

export function dropImportedDrafts(): void {
  for (const [key, draft] of drafts) {
    const now = shownHere.get(key);
    const confirms = now?.isStale && draft.marks.trim() !== "";
    if (now && !confirms && !isBlank(draft) && isMetBy(draft, now.said)) dropDraft(now);
  }
}

export function markerName(): string {
  return overview.marker ?? withStorage((storage) => storage.getItem(MARKER_KEY)) ?? "";
}

export function keepMarkerName(name: string): void {
  withStorage((storage) => storage.setItem(MARKER_KEY, name));
}

/** The drafts as a file for `mark --import`. Each notes what it said there, so that a correction can replace that. */
export function saveDrafts(sound: readonly UnsavedMark[], marker: string): string {
  const rows = sound
    .toSorted((a, b) => keyOf(a.over).localeCompare(keyOf(b.over)))
    .map((draft) => {
      const [{ student, item, submission, outOf, said: was }, said] = [draft.over, saidIn(draft)];
      const before = String(draft.saved.at(-1)) === String(said) ? draft.saved.slice(0, -1) : draft.saved;
      keep({ ...draft, saved: [...before, said] });
      const seen = [was[0] ?? "", was[1], before.length === 0 ? "" : JSON.stringify(before)];
      return [student, item, said[0] ?? "", said[1], marker, submission, outOf, ...seen];
    });
  return BYTE_ORDER_MARK + [[...HEADER, ...PAGE_HEADER], ...rows].map(csvRow).join("");
}
