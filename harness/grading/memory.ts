/** attempts.json: every attempt that the output folder has been shown. Their files are in kept/. */
import path from "node:path";
import type { Download } from "../intake/download.ts";
import type { IncomingSubmission } from "../intake/incoming.ts";
import type { Seen, SeenStudent } from "../intake/seen.ts";
import type { Accepted } from "../intake/starter.ts";
import { decodeFiles } from "../intake/text.ts";
import { InputError } from "../result/errors.ts";
import { hashOfFiles } from "../result/hash.ts";
import type { Files } from "../result/source.ts";
import { keepFile, keepFiles, keptFiles } from "../store/kept.ts";
import type { Store } from "../store/store.ts";
import { seenInResults } from "./older-folder.ts";

const ATTEMPTS_FILE = "attempts.json";

interface Attempts {
  readonly format: 1;
  readonly students: readonly SeenStudent[];
  /** The name in the output folder of the last groups.csv that a download held. */
  readonly groups?: string;
  /** What the downloads have called the assignment. */
  readonly titles?: readonly string[];
}

export function readAttempts(store: Store): Attempts {
  if (!store.has(ATTEMPTS_FILE)) return { format: 1, students: seenInResults(store) };
  const attempts = store.readJson<Attempts>(ATTEMPTS_FILE, 1);
  if (attempts !== undefined && Array.isArray(attempts.students)) return attempts;
  throw new InputError(
    `${store.pathOf(ATTEMPTS_FILE)} is damaged. Delete it: only the attempts that have results are then remembered.`,
  );
}

export function writeAttempts(store: Store, attempts: Attempts): void {
  store.writeJson(ATTEMPTS_FILE, attempts);
}

export async function filesOf(store: Store, hash: string): Promise<Files | undefined> {
  const kept = await keptFiles(store, hash);
  return kept && decodeFiles(kept, []);
}

export interface Recalling {
  readonly source: string;
  readonly languages: readonly Accepted[];
  readonly forgetsAttempts: boolean;
  readonly forgetsGroups: boolean;
}

export function seenBy(store: Store, { source, languages, forgetsAttempts, forgetsGroups }: Recalling): Seen {
  const { students, groups } = readAttempts(store);
  // Someone whose result was deleted by hand has left the class.
  const [graded, isWhole] = [new Set(store.students()), !store.isCutShort];
  const staying = students.filter(({ credited }) => !isWhole || credited.some((student) => graded.has(student)));
  return {
    students: new Map(staying.map((student) => [student.member.student, student])),
    renamed: new Map(
      Object.entries(store.state.formerKeys ?? {}).flatMap(([key, olds]) => olds.map((old) => [old, key])),
    ),
    groups: groups === undefined || forgetsGroups ? undefined : store.pathOf(groups),
    source: path.relative(store.folder, source),
    isForgetting: forgetsAttempts,
    languages,
    filesOf: (hash) => filesOf(store, hash),
  };
}

/** Keeps every attempt of these submissions', whether or not it is the one that counts today. */
export async function remember(
  store: Store,
  seen: Seen,
  download: Download,
  submissions: readonly IncomingSubmission[],
): Promise<void> {
  const graded = new Set(submissions.flatMap(({ members }) => members.map(({ student }) => student)));
  const students = await download.senders?.record(graded, (files) => keepFiles(store, hashOfFiles(files), files));
  const earlier = seen.groups && path.relative(store.folder, seen.groups);
  const groups = download.groupsFile ? keepFile(store, "groups.csv", await download.groupsFile.read()) : earlier;
  const titles = [...new Set([...(readAttempts(store).titles ?? []), ...(download.titles ?? [])])];
  writeAttempts(store, { format: 1, students: students ?? [], groups, titles });
}
