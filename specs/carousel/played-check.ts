/** A check whose verdict comes from the remarks on the runs. */
import { type Api, blocked, type Check, fail, judge, type Observation, pass, review, type Verdict } from "fairmark";
import type { Aspect, Remark } from "./judge/remark.ts";
import { isFree } from "./mistakes.ts";
import { remarksOn } from "./runs.ts";
import { playable, type Survey } from "./survey.ts";

export type CarouselCheck = Check<Api, Survey>;
type Complaint = Exclude<Remark, { kind: "fine" }>;

interface Options {
  readonly weight?: number;
  /** The check passes if at least this share of its turns are fine. Without it, all must be. */
  readonly enough?: number;
}

/** What stops a run before it gets to other checks, the likeliest cause first. */
const PREREQUISITES: readonly Aspect[] = ["add/first", "add/later", "info/details", "art/frames", "delete/removes"];

function complaints(remarks: readonly Remark[], kind: Complaint["kind"]): Complaint[] {
  const matching = remarks.filter((remark): remark is Complaint => remark.kind === kind);
  return matching.toSorted((a, b) => a.steps - b.steps);
}

/** The shortest example of each mistake. */
function examples(faults: readonly Complaint[]): Observation[] {
  const observations = faults.map(({ observation }) => observation);
  const firstOf = ({ mistake }: Observation) => observations.find((other) => other.mistake === mistake);
  return observations.filter((observation) => firstOf(observation) === observation);
}

function unreached(aspect: Aspect, all: readonly Remark[]): Verdict {
  const isSameItem = (other: Aspect): boolean => other.split("/")[0] === aspect.split("/")[0];
  const stoppers = [...complaints(all, "doubt"), ...complaints(all, "fault")].filter(
    ({ observation }) => !isFree(observation),
  );
  const cause =
    stoppers.find((remark) => isSameItem(remark.aspect) && remark.kind === "fault") ??
    PREREQUISITES.flatMap((needed) => stoppers.filter((remark) => remark.aspect === needed))[0] ??
    stoppers.find((remark) => remark.aspect === "structure/ring");
  if (cause === undefined) return review("The grader never got the program far enough to check this.");
  const message = `This could not be tried. ${cause.observation.message}`;
  return cause.kind === "doubt" ? review(message, cause.observation.evidence) : blocked(message);
}

function verdictOn(aspect: Aspect, all: readonly Remark[], enough: number | undefined): Verdict {
  const remarks = all.filter((remark) => remark.aspect === aspect);
  const fine = remarks.filter(({ kind }) => kind === "fine").length;
  if (enough !== undefined && fine > 0 && fine >= enough * remarks.length) return pass();

  // A command that never once moves the carousel is not a matter of wrapping round.
  const faults = examples(complaints(remarks, "fault")).map((fault) =>
    fault.mistake === "does-not-move" && fine === 0 ? { ...fault, mistake: undefined } : fault,
  );
  if (!faults.every(isFree)) return fail(...faults);
  const [doubt] = complaints(remarks, "doubt");
  if (doubt !== undefined) return review(doubt.observation.message, doubt.observation.evidence);
  return remarks.length > 0 ? judge(faults) : unreached(aspect, all);
}

export function playedCheck(aspect: Aspect, title: string, { weight, enough }: Options = {}): CarouselCheck {
  return {
    id: aspect.slice(aspect.indexOf("/") + 1),
    title,
    ...(weight !== undefined && { weight }),
    run: async (_, survey) => verdictOn(aspect, await remarksOn(playable(survey)), enough),
  };
}
