/** Who is at the desk, and the class as they last fetched it. */
import { overview, useClass } from "../../report/browser/data.ts";
import { queuedRows } from "../../report/browser/queue-list.ts";
import type { ClassReply, SubmissionReply } from "../replies.ts";
import { get } from "./api.ts";

export let session: ClassReply;
let queue: readonly string[] | undefined;

export function submissionOf(student: string): Promise<SubmissionReply> {
  return get("submission", { student });
}

export async function loadClass(): Promise<void> {
  session = await get<ClassReply>("class");
  queue = undefined;
  useClass(session.overview, {
    resultOf: async (student) => (await submissionOf(student)).result,
    pairAt: (place) => get("staff/pair", { place: String(place) }),
  });
}

/** The queue stays as it was when the marker set out, so that "previous" leads to work that they have just marked. */
export function queueWith(student: string): readonly string[] {
  queue ??= queuedRows().map((row) => row.student);
  return queue.includes(student) ? queue : [student, ...queue];
}

export function everyone(): string[] {
  return overview.rows.map(({ student }) => student);
}

export function titleOf(item: string): string {
  return overview.columns.find(({ id }) => id === item)?.title ?? item;
}

export function linkWith(secret: string): string {
  return `${location.origin}/${secret}/`;
}
