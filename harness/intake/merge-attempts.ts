/** Puts the attempts in a download together with those that earlier downloads held for the same student. */
import type { Layout } from "../result/origin.ts";
import { hasFiles } from "./attempts.ts";
import { uploadNumberIn } from "./layouts/canvas.ts";
import type { Attempt } from "./layouts/layout.ts";
import { recalled, type Seen, type SeenAttempt, type SeenWork } from "./seen.ts";

/** A folder or a clone holds the whole of the work as it then stood, so nothing earlier is added to it. */
const WHOLE_EACH_TIME: readonly Layout[] = ["folders", "git"];

const STILL_DRAFT =
  "An earlier worksheet called this a draft that was never submitted, and this download has none to say otherwise. " +
  "Put the present worksheet beside the work, and grade again.";

/** An attempt in the download, or in an earlier one, or in both. */
export interface KnownAttempt {
  readonly own?: Attempt;
  readonly before?: SeenAttempt;
  readonly attempt: Attempt;
  readonly turn: number;
  /** What it holds, where that had to be known. */
  readonly work?: SeenWork;
}

export interface Merging {
  readonly layout: Layout;
  readonly seen: Seen;
  /** Whether work that the download calls late, with no time, is sure to earn nothing. */
  readonly refusesMarkedLate: boolean;
  workIn(attempt: Attempt): Promise<SeenWork>;
}

export interface Merged {
  /** All that is to be remembered. */
  readonly entries: readonly KnownAttempt[];
  /** Those to choose among. */
  readonly attempts: readonly Attempt[];
  /** Set where work that had been replaced is back, and it cannot be told whether the student went back to it. */
  readonly isInDoubt: boolean;
}

function isTimed({ submittedAt }: Pick<Attempt, "submittedAt">): boolean {
  return submittedAt !== undefined;
}

function numberOf({ upload }: Pick<Attempt, "upload">, layout: Layout): number | undefined {
  return layout === "canvas" && upload !== undefined ? uploadNumberIn(upload) : undefined;
}

/** Undefined where only their files can tell. */
function areSame(own: Attempt, before: SeenAttempt, layout: Layout): boolean | undefined {
  if (own.commit !== undefined && own.commit === before.commit) return true;
  if (isTimed(own) && isTimed(before)) return own.submittedAt === before.submittedAt;
  const numbers = [numberOf(own, layout), numberOf(before, layout)];
  return numbers.includes(undefined) ? undefined : numbers[0] === numbers[1];
}

/** The download knows of this later attempt, and has chosen another: a commit, or Gradescope's active submission. */
function isPassedOver({ submittedAt, sources }: SeenAttempt, own: Attempt, { layout, seen }: Merging): boolean {
  if (submittedAt === undefined) return false;
  if (submittedAt > (own.othersCountUntil ?? submittedAt)) return true;
  const isCheckedOut = WHOLE_EACH_TIME.includes(layout) && sources.includes(seen.source);
  return submittedAt > (own.submittedAt ?? submittedAt) && (isCheckedOut || !!own.unexported?.includes(submittedAt));
}

function latestOf<T extends { readonly turn: number }>(all: readonly T[]): T[] {
  const last = Math.max(...all.map(({ turn }) => turn));
  return all.filter(({ turn }) => turn === last);
}

/** The last attempt, if it was a draft and the download does not say what has become of it. */
function draftBefore(own: Attempt, earlier: readonly SeenAttempt[], { layout }: Merging): SeenAttempt | undefined {
  if (layout !== "moodle" || own.isDraft !== undefined) return undefined;
  const byTime = earlier.toSorted((a, b) => (a.submittedAt ?? 0) - (b.submittedAt ?? 0));
  const last = (earlier.every(isTimed) ? byTime : latestOf(earlier)).at(-1);
  return last?.isDraft ? last : undefined;
}

async function entryOf(own: Attempt, earlier: readonly SeenAttempt[], merging: Merging): Promise<KnownAttempt> {
  const { layout, seen } = merging;
  const latest = latestOf(earlier);
  const next = (latest[0]?.turn ?? 0) + 1;
  const isRead = earlier.some((before) => !isTimed(own) || !isTimed(before));
  const work = isRead ? await merging.workIn(own) : undefined;
  const files = work?.files;
  const before = earlier.findLast((it) => areSame(own, it, layout) ?? (files !== undefined && it.work.files === files));
  if (before === undefined) {
    const draft = draftBefore(own, earlier, merging);
    if (draft === undefined) return { own, attempt: own, turn: next, work };
    const attempt = { ...own, submittedAt: draft.submittedAt, isDraft: true, instead: STILL_DRAFT };
    return { own: attempt, before: draft, attempt, turn: draft.turn };
  }
  const attempt = { ...own, submittedAt: own.submittedAt ?? before.submittedAt };
  attempt.markedLate ??= before.markedLate;
  // Where the later work lay in this very place, somebody has put the earlier back.
  const isPutBack = !latest.includes(before) && latest.some(({ sources }) => sources.includes(seen.source));
  return { own, before, attempt, turn: isPutBack ? next : before.turn, work };
}

/** Not so where some of the work came another way, as by mail. */
function areNumbered(entries: readonly KnownAttempt[], { layout }: Merging): boolean {
  return entries.every(({ attempt }) => numberOf(attempt, layout) !== undefined);
}

/** Canvas gives no times, but numbers each upload, and holds only the files that were sent last. */
function inCanvasOrder(entries: readonly KnownAttempt[], { refusesMarkedLate }: Merging): Attempt[] {
  const number = ({ attempt }: KnownAttempt): number => numberOf(attempt, "canvas") ?? 0;
  const inOrder = entries.toSorted((a, b) => number(a) - number(b));
  const punctual = inOrder.filter(({ attempt }) => !attempt.markedLate);
  const last = (refusesMarkedLate ? punctual.at(-1) : undefined) ?? inOrder.at(-1);
  if (last === undefined) return [];
  const markedLate =
    last.attempt.markedLate && !punctual.some(({ work }) => work?.files && work.files === last.work?.files);
  const follows = inOrder.slice(0, inOrder.indexOf(last)).map(({ attempt }) => attempt);
  return [{ ...last.attempt, markedLate, follows }];
}

/** An attempt with no time is at least as late as those that it follows. */
function afterAll(attempt: Attempt, entries: readonly KnownAttempt[]): Attempt {
  if (isTimed(attempt)) return attempt;
  const all = entries.map((entry) => entry.attempt);
  const times = all.flatMap(({ submittedAt }) => submittedAt ?? []);
  const markedLate = attempt.markedLate ?? all.some((it) => it.markedLate && !isTimed(it));
  return { ...attempt, markedLate, notBefore: times.length > 0 ? Math.max(...times) : undefined };
}

function candidatesIn(entries: readonly KnownAttempt[], merging: Merging): Attempt[] {
  if (areNumbered(entries, merging)) return inCanvasOrder(entries, merging);
  const latest = latestOf(entries).map(({ attempt }) => attempt);
  if (!latest.every(isTimed)) return latest.map((attempt) => afterAll(attempt, entries));
  const timed = entries.map(({ attempt }) => attempt).filter(isTimed);
  return timed.map((attempt) => ({ ...attempt, isWhole: WHOLE_EACH_TIME.includes(merging.layout) }));
}

/** `own` are one sender's attempts in the download. */
export async function mergeAttempts(
  own: readonly Attempt[],
  known: readonly SeenAttempt[],
  merging: Merging,
): Promise<Merged> {
  const { seen } = merging;
  const earlier = known.filter(
    (before) => own.length === 0 || (before.hasFiles && !own.some((it) => isPassedOver(before, it, merging))),
  );
  const entries: KnownAttempt[] = [];
  for (const attempt of own) entries.push(await entryOf(attempt, earlier, merging));
  const others = earlier
    .filter((before) => !entries.some((entry) => entry.before === before))
    .map((before): KnownAttempt => ({ before, attempt: recalled(before, seen), turn: before.turn, work: before.work }));
  if (others.length === 0) return { entries, attempts: entries.map(({ attempt }) => attempt), isInDoubt: false };

  const all = [...others, ...entries.filter(({ attempt }) => hasFiles(attempt))];
  const isReplaced = (entry: KnownAttempt): boolean => !isTimed(entry.attempt) && !latestOf(all).includes(entry);
  const isInDoubt =
    !areNumbered(all, merging) &&
    entries.some((it) => isReplaced(it) && it.before?.sources.includes(seen.source) === false);
  const empty = own.filter((attempt) => !hasFiles(attempt));
  return { entries: all, attempts: [...candidatesIn(all, merging), ...empty], isInDoubt };
}
