/** Marks typed into the page. They are kept in the browser's storage until a result shows that they were imported. */
import type { ItemResult } from "../../result/result.ts";
import { csvRow } from "../spreadsheet.ts";
import { overview, placeOf, resultOf } from "./data.ts";

export interface Draft {
  readonly student: string;
  readonly item: string;
  /** As it was typed. */
  readonly marks: string;
  readonly comment: string;
  readonly submission: string;
  /** The person's mark that it was typed over, which lets it take that mark's place. */
  readonly was?: number;
  readonly least: number;
  readonly most: number;
}

/** Pages opened from disk share one storage, so each page's keys start with its path. */
const PREFIX = `fairmark ${location.pathname} `;
const MARKER_KEY = "fairmark marker";
/** Makes a spreadsheet read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

const drafts = new Map<string, Draft>();
let storageWorks = true;

/** A browser may forbid storage, or have no room in it. Typed marks then last until the page is closed. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    storageWorks = false;
    return undefined;
  }
}

function keyOf(student: string, item: string): string {
  return PREFIX + JSON.stringify([student, item]);
}

export function isStored(): boolean {
  return storageWorks;
}

export function draftOf(student: string, item: string): Draft | undefined {
  return drafts.get(keyOf(student, item));
}

export function allDrafts(): Draft[] {
  return [...drafts.values()];
}

export function dropDraft({ student, item }: Draft): void {
  drafts.delete(keyOf(student, item));
  withStorage((storage) => storage.removeItem(keyOf(student, item)));
}

export function keepDraft(draft: Draft): void {
  const key = keyOf(draft.student, draft.item);
  drafts.set(key, draft);
  withStorage((storage) => storage.setItem(key, JSON.stringify(draft)));
}

export function marksIn({ marks }: Draft): number {
  const text = marks.trim().replace(",", ".").replace("−", "-");
  return /^[-+]?(\d+\.?\d{0,2}|\.\d{1,2})$/.test(text) ? Number(text) : Number.NaN;
}

/** Why a draft cannot be saved, if it cannot. */
export function flawIn(draft: Draft): string | undefined {
  const { least, most } = draft;
  const marks = marksIn(draft);
  if (draft.marks.trim() === "") return undefined;
  return marks >= least && marks <= most ? undefined : `Give a mark from ${least} to ${most}, with at most 2 decimals.`;
}

function isImported(draft: Draft, { earned, marked }: ItemResult): boolean {
  if (marked?.source !== "person" || marked.stale) return false;
  const isSameMark = draft.marks.trim() === "" || earned === marksIn(draft);
  return isSameMark && (marked.comment ?? "") === draft.comment.trim();
}

/** Reads the storage again, since the same page may be open in another tab. */
export function loadDrafts(): void {
  withStorage((storage) => {
    const stored = Object.entries<string>(storage).filter(([key]) => key.startsWith(PREFIX));
    drafts.clear();
    for (const [key, json] of stored) {
      const draft: Draft = JSON.parse(json);
      if (placeOf(draft.student) !== undefined) drafts.set(key, draft);
    }
  });
}

export async function dropImportedDrafts(): Promise<void> {
  for (const draft of allDrafts()) {
    const item = (await resultOf(draft.student))?.items.find(({ id }) => id === draft.item);
    if (item !== undefined && isImported(draft, item)) dropDraft(draft);
  }
}

export function markerName(): string {
  return overview.marker ?? withStorage((storage) => storage.getItem(MARKER_KEY)) ?? "";
}

export function keepMarkerName(name: string): void {
  withStorage((storage) => storage.setItem(MARKER_KEY, name));
}

export function marksCsv(sound: readonly Draft[], marker: string): string {
  const inOrder = sound.toSorted((a, b) => a.student.localeCompare(b.student) || a.item.localeCompare(b.item));
  const rows = inOrder.map((draft) => {
    const { student, item, comment, submission, was = "" } = draft;
    const marks = draft.marks.trim() === "" ? was : marksIn(draft);
    return [student, item, marks, comment.trim(), marker, submission, was];
  });
  const header = ["student", "item", "marks", "comment", "marker", "submission", "was"];
  return BYTE_ORDER_MARK + [header, ...rows].map(csvRow).join("");
}
