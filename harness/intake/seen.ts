/** What an output folder keeps of every attempt that it has been shown, and how one is read back. */
import { hashOfFiles } from "../result/hash.ts";
import type { Files } from "../result/source.ts";
import type { HandIn, NoWork } from "./hand-in.ts";
import type { Attempt, Party } from "./layouts/layout.ts";
import type { Member } from "./member.ts";
import type { Accepted } from "./starter.ts";
import { onOtherClock } from "./timestamps.ts";

/** What reading an attempt gave. `files` is the hash that its files are kept under. */
export type SeenWork =
  | (Pick<HandIn, "kind" | "language" | "notes"> & { readonly files: string })
  | (Pick<NoWork, "kind" | "reason"> & { readonly files?: string });

export interface SeenAttempt
  extends Pick<Attempt, "label" | "by" | "submittedAt" | "markedLate" | "isDraft" | "commit" | "upload"> {
  readonly work: SeenWork;
  readonly hasFiles: boolean;
  /** The zone that its time was read in, where the download named none. */
  readonly clock?: string;
  /** Orders attempts that have no time. A later one has a higher turn. */
  readonly turn: number;
  /** The downloads that held it. There are none for one that is known only from its result. */
  readonly sources: readonly string[];
}

export interface SeenStudent {
  readonly member: Member;
  /** Those who handed in together with this student, by the download's own word. */
  readonly partners: readonly string[];
  /** Whose results the work went to, once groups were joined. */
  readonly credited: readonly string[];
  readonly attempts: readonly SeenAttempt[];
}

/** What intake is told of earlier downloads. */
export interface Seen {
  readonly students: ReadonlyMap<string, SeenStudent>;
  /** The key that each renamed student has now, by each that they had before. */
  readonly renamed: ReadonlyMap<string, string>;
  /** The path of the last groups.csv that a download held. */
  readonly groups?: string;
  /** The name that the present download goes by in `sources`. */
  readonly source: string;
  /** Takes the download's word for each student in it, whatever was seen of them before. */
  readonly isForgetting: boolean;
  readonly languages: readonly Accepted[];
  filesOf(hash: string): Promise<Files | undefined>;
}

/** An older download still has a renamed student under their old key. */
export function underPresentKeys(parties: readonly Party[], { students, renamed }: Seen, remarks: string[]): Party[] {
  const held = new Set(parties.flatMap(({ members }) => members.map(({ student }) => student)));
  const keyFor = (old: string): string => {
    const key = renamed.get(old);
    return key !== undefined && students.has(key) && !students.has(old) && !held.has(key) ? key : old;
  };
  for (const old of held) if (keyFor(old) !== old) remarks.push(`${old} was renamed, and is graded as ${keyFor(old)}.`);
  const rekeyed = (member: Member): Member => ({ ...member, student: keyFor(member.student) });
  return parties.map(({ members: [first, ...partners], attempts }) => ({
    members: [rekeyed(first), ...partners.map(rekeyed)],
    attempts: attempts.map((attempt) => ({ ...attempt, by: attempt.by && keyFor(attempt.by) })),
  }));
}

export function filesIn(read: HandIn | NoWork): Files | undefined {
  return read.kind === "work" ? read.files : read.documents;
}

export function seenWorkOf(read: HandIn | NoWork): SeenWork {
  if (read.kind !== "work") {
    return { kind: read.kind, reason: read.reason, files: read.documents && hashOfFiles(read.documents) };
  }
  return { kind: read.kind, language: read.language, notes: read.notes, files: hashOfFiles(read.files) };
}

export function clockOf(timeZone: string | undefined): string {
  return timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** A time that came with no zone follows the course's, which may have been set or mended since. */
export function onCourseClock(attempt: SeenAttempt, timeZone: string | undefined): SeenAttempt {
  const { submittedAt, clock } = attempt;
  if (submittedAt === undefined || clock === undefined) return attempt;
  const now = clockOf(timeZone);
  return now === clock ? attempt : { ...attempt, submittedAt: onOtherClock(submittedAt, clock, now), clock: now };
}

async function readBack(work: SeenWork, seen: Seen): Promise<HandIn | NoWork> {
  const files = work.files === undefined ? undefined : await seen.filesOf(work.files);
  if (work.kind !== "work") return { kind: work.kind, reason: work.reason, ...(files && { documents: files }) };
  const { kind, language, notes } = work;
  if (files !== undefined && seen.languages.some(({ id }) => id === language)) return { kind, language, notes, files };
  const why = files === undefined ? "its copy in kept/ is missing or damaged" : `${language} is no longer graded`;
  return { kind: "unreadable", reason: `The work was in an earlier download, and ${why}.` };
}

export function recalled(attempt: SeenAttempt, seen: Seen): Attempt {
  const { label, by, submittedAt, markedLate, commit, upload, work } = attempt;
  const common = { by, submittedAt, markedLate, commit, upload, nodes: [], notes: [] };
  if (attempt.hasFiles) {
    return { ...common, label: `${label} (in an earlier download)`, recall: () => readBack(work, seen) };
  }
  return { ...common, label, ...(work.kind === "unreadable" && { instead: work.reason }) };
}
