/** Works out how a folder was graded from its results and histories, where fairmark 0.1 wrote it and kept no record. */
import type { Course } from "../course/course.ts";
import { LATE_ITEM, withLateness } from "../course/lateness.ts";
import { People } from "../course/people.ts";
import type { Member } from "../intake/member.ts";
import { clockOf, type SeenAttempt, type SeenStudent, type SeenWork } from "../intake/seen.ts";
import { LOCAL_TIMES } from "../intake/senders.ts";
import { automaticOf } from "../marks/settle.ts";
import { unfloored } from "../result/floor.ts";
import type { Result } from "../result/result.ts";
import { readHistory } from "../store/history.ts";
import { keptSettings, keptZip } from "../store/kept.ts";
import type { Store } from "../store/store.ts";

/** The names of the kept settings that the results were made with. There are several after a careless `--only`. */
export function settingsInHistories(store: Store): string[] {
  return [...new Set(store.students().flatMap((student) => readHistory(store, student)?.basis?.settings ?? []))];
}

function settingFor(
  table: Course["times"],
  { student, origin, partners = [] }: Result,
  isShared = false,
): string | undefined {
  const people = new People([{ student, origin }, ...(isShared ? partners : []).map((name) => ({ student: name }))]);
  return Object.entries(table ?? {}).find(
    ([name]) => people.called(name).length + people.inGroup(name).length > 0,
  )?.[1];
}

/** Lateness that the settings do not explain was eased by the download, as by an extension in Moodle's worksheet. */
function extensionIn(result: Result, course: Course): Member["extension"] {
  const submittedAt = result.origin?.submittedAt;
  const item = unfloored(result).items.find(({ id }) => id === LATE_ITEM);
  const timing = { submittedAt, extension: settingFor(course.extensions, result), markedLate: false };
  const [expected] = withLateness({ ...result, items: [] }, course, timing).items;
  if (item === undefined || expected === undefined || automaticOf(item).earned <= expected.earned) return undefined;
  const until = automaticOf(item).status === "passed" ? submittedAt : undefined;
  return { words: "as in an earlier download", until };
}

function workIn({ submission, language, notes, findings }: Result): SeenWork {
  if (submission !== undefined) return { kind: "work", files: submission, language, notes };
  const [first] = findings;
  return { kind: first?.id === "blocked" ? "empty" : "unreadable", reason: first?.message ?? "" };
}

function seenIn(result: Result, course: Course): SeenStudent {
  const { student, partners = [], findings } = result;
  const { submittedAt, commit, upload, ...origin } = result.origin ?? { layout: "folders", ids: {} };
  const isDownloads = submittedAt !== undefined && settingFor(course.times, result, true) === undefined;
  const isInReview = findings.some(({ item, id }) => item === LATE_ITEM && id === "review");
  const attempt: SeenAttempt = {
    ...{ label: student, by: partners.length > 0 ? undefined : student, commit, upload, turn: 1, sources: [] },
    submittedAt: isDownloads ? Date.parse(submittedAt) : undefined,
    clock: LOCAL_TIMES.includes(origin.layout) ? clockOf(course.timeZone) : undefined,
    markedLate: submittedAt === undefined && (isInReview || (origin.layout === "canvas" && /LATE_/.test(upload ?? ""))),
    work: workIn(result),
    hasFiles: result.submission !== undefined,
  };
  const member = { student, origin, extension: extensionIn(result, course) };
  return { member, partners, credited: [student, ...partners], attempts: [attempt] };
}

/** The attempt that each result was made from, where its files were kept. */
export function seenInResults(store: Store): SeenStudent[] {
  return store.students().flatMap((student) => {
    const result = store.findResult(student);
    if (result === undefined || (result.submission && !store.has(keptZip(result.submission)))) return [];
    const settings = readHistory(store, student)?.basis?.settings;
    return seenIn(result, (settings && keptSettings<Course>(store, settings)) || {});
  });
}
