/** Chooses among a party's attempts, and makes the submission that is graded. */
import { listed } from "../result/words.ts";
import { isSameWork, type Stage, stageAfter } from "./earlier-attempts.ts";
import { withDocuments } from "./earlier-data.ts";
import type { HandIn, NoWork } from "./hand-in.ts";
import type { IncomingSubmission } from "./incoming.ts";
import type { Attempt, Party } from "./layouts/layout.ts";
import type { Member } from "./member.ts";
import type { Accepted } from "./starter.ts";
import { isoTimestamp } from "./timestamps.ts";
import { eitherCouldBeMeant } from "./versions.ts";
import { orUnreadable, readNodes } from "./work.ts";

export interface Choice {
  /** More than one where the download cannot tell which came last. */
  readonly chosen: readonly Attempt[];
  /** Those that came before the chosen one, oldest first. */
  readonly earlier: readonly Attempt[];
  /** Says what became of the other attempts. */
  readonly notes: readonly string[];
}

export function hasFiles({ nodes, fetch, recall }: Attempt): boolean {
  return nodes.length > 0 || fetch !== undefined || recall !== undefined;
}

function noteOnOther(attempt: Attempt, graded: Attempt, cutOff: number): string {
  if (!hasFiles(attempt)) return `Left out ${attempt.label}, as it has no files.`;
  if ((attempt.submittedAt ?? 0) > cutOff) return `Left out ${attempt.label}, as it came too late.`;
  const lacking = attempt.nodes.filter(({ name }) => !graded.nodes.some((node) => node.name === name));
  const only =
    lacking.length === 0 || graded.recall ? "" : `, and lacks its ${listed(lacking.map(({ name }) => name))}`;
  return `A later attempt follows ${attempt.label}${only}.`;
}

/** Late work must not cost everything while an attempt that was in time lies in the LMS. */
function unlessOutranked(attempt: Attempt, cutOff: number): Attempt {
  const { submittedAt = cutOff, unexported = [] } = attempt;
  if (submittedAt <= cutOff || unexported.every((time) => time > cutOff)) return attempt;
  const advice = "An earlier attempt was in time, but is not in the export. Make that one active, and export again.";
  return { ...attempt, instead: `${attempt.label} came too late. ${advice}` };
}

/** The latest attempt that came by `cutOff`, or else the earliest. */
export function chooseAttempt(attempts: readonly Attempt[], cutOff = Number.POSITIVE_INFINITY): Choice {
  const candidates = attempts.some(hasFiles) ? attempts.filter(hasFiles) : attempts;
  const times = candidates.flatMap(({ submittedAt }) => submittedAt ?? []);
  const allowed = times.filter((time) => time <= cutOff);
  const best = allowed.length > 0 ? Math.max(...allowed) : Math.min(...times);
  const isTimed = times.length === candidates.length;
  const chosen = candidates.filter(({ submittedAt }) => !isTimed || submittedAt === best);
  const others = attempts.filter((attempt) => !chosen.includes(attempt) && attempt.recall === undefined);
  const notes = others.flatMap((attempt) => (chosen[0] === undefined ? [] : [noteOnOther(attempt, chosen[0], cutOff)]));
  const earlier = candidates
    .filter(({ submittedAt = best }) => isTimed && submittedAt < best)
    .toSorted((a, b) => (a.submittedAt ?? 0) - (b.submittedAt ?? 0));
  const follows = chosen.length === 1 ? chosen[0]?.follows : undefined;
  return { chosen: chosen.map((attempt) => unlessOutranked(attempt, cutOff)), earlier: follows ?? earlier, notes };
}

export function readAttempt(attempt: Attempt, languages: readonly Accepted[]): Promise<HandIn | NoWork> {
  return orUnreadable(async () => {
    if (attempt.instead !== undefined) return { kind: "unreadable", reason: attempt.instead };
    if (attempt.recall !== undefined) return attempt.recall();
    return readNodes(attempt.label, (await attempt.fetch?.()) ?? attempt.nodes, languages, attempt.notes);
  });
}

/** Attempts that cannot be put in order are graded only if they agree. */
async function readChosen({ chosen, notes }: Choice, languages: readonly Accepted[]): Promise<HandIn | NoWork> {
  let work: HandIn | undefined;
  const reasons: NoWork[] = [];
  for (const attempt of chosen) {
    const next = await readAttempt(attempt, languages);
    if (next.kind !== "work") reasons.push(next);
    else if (work === undefined) work = next;
    else if (!isSameWork(work, next)) {
      return { kind: "unreadable", reason: eitherCouldBeMeant(chosen.map(({ label }) => label)) };
    }
  }
  const said = [...notes, ...reasons.map(({ reason }) => reason)];
  if (work !== undefined) return { ...work, notes: [...work.notes, ...said] };
  const isEmpty = notes.length === 0 && reasons.every(({ kind }) => kind === "empty");
  const documents = reasons.length === 1 ? reasons[0]?.documents : undefined;
  return { kind: isEmpty ? "empty" : "unreadable", reason: said.join(" "), ...(documents && { documents }) };
}

/** The chosen attempt, made whole from the earlier ones, and dated from the first that held the same work. */
async function readInTurn(
  choice: Choice,
  languages: readonly Accepted[],
  timeZone: string | undefined,
): Promise<HandIn | NoWork> {
  const latest = await readChosen(choice, languages);
  const stages: (Stage & { attempt: Attempt })[] = [];
  const after = (sent: HandIn | NoWork, attempt: Attempt | undefined): Stage | undefined => {
    if (attempt?.isWhole) return sent.kind === "work" ? { whole: sent } : undefined;
    if (sent.kind === "work") return stageAfter(sent, stages, languages);
    const last = stages.at(-1);
    return last && sent.documents && { ...last, whole: withDocuments(last.whole, sent.documents, languages) };
  };
  for (const attempt of choice.earlier) {
    const stage = after(await readAttempt(attempt, languages), attempt);
    if (stage !== undefined) stages.push({ ...stage, attempt });
  }
  const { whole: work, doubt } = after(latest, choice.chosen[0]) ?? {};
  if (work === undefined) return latest;
  if (doubt !== undefined) return { kind: "unreadable", reason: doubt };
  const first = stages.find(({ whole }) => isSameWork(work, whole))?.attempt;
  if (first?.submittedAt === undefined) return work;
  const notes = [...work.notes, `The work is the same as in ${first.label}, so it counts from then.`];
  return { ...work, notes, unchangedSince: isoTimestamp(first.submittedAt, timeZone) };
}

export function submissionOf(party: Party, choice: Choice, timeZone: string | undefined): IncomingSubmission {
  const { submittedAt, notBefore, commit, by: sender } = choice.chosen[0] ?? {};
  // Feedback answers the upload that the LMS holds now.
  const sent = party.attempts.toSorted((a, b) => Number(!!a.recall) - Number(!!b.recall));
  const withAttempt = (member: Member): Member => {
    const { student, origin } = member;
    const own = sent.find(({ by }) => by === student) ?? sent.find(({ by }) => by === undefined);
    const upload = own?.upload;
    const time = submittedAt !== undefined && { submittedAt: isoTimestamp(submittedAt, timeZone) };
    const replaced = sender === student ? undefined : choice.earlier.findLast(({ by }) => by === student)?.submittedAt;
    return {
      ...member,
      origin: { ...origin, ...time, ...(commit && { commit }), ...(upload && { upload }) },
      ...(replaced !== undefined && { ownAttemptAt: isoTimestamp(replaced, timeZone) }),
    };
  };
  const [first, ...partners] = party.members;
  return {
    members: [withAttempt(first), ...partners.map(withAttempt)],
    markedLate: choice.chosen.every(({ markedLate }) => markedLate === true),
    ...(notBefore !== undefined && { notBefore: isoTimestamp(notBefore, timeZone) }),
    isPresent: true,
    read: (languages) => readInTurn(choice, languages, timeZone),
  };
}
