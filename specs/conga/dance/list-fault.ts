/** Makes a dialogue's calls on the list alone, to tell a fault of the list's from one of the dance's. */
import { type CallStep, type Ending, type Run, type Submission, unlessFailed } from "fairmark";
import { separatorOf, textOf } from "../format.ts";
import { type Assigned, list, type Names } from "../list.ts";
import { observeRepeating, ownText, showing } from "../output-checks.ts";
import { afterMove, FIRST_DANCERS, type Move } from "./model.ts";

export interface ListFault {
  readonly operation: Assigned;
  /** From the first at which the list itself goes wrong. */
  readonly moves: readonly Move[];
}

/** A wrong size is no fault here, unless the text counts its way along the list and so shows it. */
export async function findListFault(submission: Submission, moves: readonly Move[]): Promise<ListFault | undefined> {
  const survey = await list.surveyIfBuilt(submission);
  if (survey === undefined) return undefined;
  const { fixture, condition } = survey;
  const hasText = condition("output") !== "idle";
  if (hasText && (await observeRepeating(fixture))) return { operation: "output", moves: moves.slice(1) };
  if (condition("insertAfter") === "sound" && condition("insertBefore") === "sound") return undefined;
  const lines = moves.map((_, place) => moves.slice(0, place + 1).reduce(afterMove, FIRST_DANCERS));
  const texts = await Promise.all(lines.map((line) => (hasText ? ownText(fixture, line) : undefined)));
  const agrees = async (run: Run<Names>, step: CallStep, place: number): Promise<boolean> => {
    const [before = [], after = []] = lines.slice(place - 1);
    if (await run.ask([step], before)) return false;
    const nodes = await run.view(after);
    if (nodes !== undefined && (nodes.defect !== undefined || nodes.items.join() !== after.join())) return false;
    return !texts[place] || (await run.call([["output"]]))[0]?.value === texts[place];
  };
  return fixture.at(FIRST_DANCERS, async (run) => {
    // An append that goes wrong is the doing of the faulty insert before it.
    let suspect: Assigned | undefined;
    for (const [place, { kind, name, target }] of moves.entries()) {
      if (kind === "start" || kind === "invalid" || kind === "quit") continue;
      if (kind !== "append" && condition(kind) !== "sound") suspect = kind;
      const step: CallStep = kind === "append" ? [kind, name] : [kind, target, name];
      if (await unlessFailed(agrees(run, step, place))) continue;
      return suspect && { operation: suspect, moves: moves.slice(place) };
    }
    return undefined;
  });
}

/** What the list's own output shows, where that is wrong. Text that only goes to the wrong stream looks right here. */
export async function wrongText(submission: Submission, dancers: Names): Promise<string | undefined> {
  const survey = await list.surveyIfBuilt(submission);
  const answer = survey?.condition("output") === "faulty" ? await showing(survey.fixture, dancers) : undefined;
  if (answer?.call.outcome.kind !== "returned") return undefined;
  const text = (answer.call.printed ?? "") + (typeof answer.value === "string" ? answer.value : "");
  return text === textOf(dancers, separatorOf(submission)) ? undefined : text;
}

/** Whether the list's own output, on these dancers, crashes as the program did. The starter's stub is no crash. */
export async function outputEndsAlike(submission: Submission, dancers: Names, ending: Ending): Promise<boolean> {
  const survey = await list.surveyIfBuilt(submission);
  if (survey === undefined || survey.condition("output") === "sound") return false;
  const outcome = (await showing(survey.fixture, dancers))?.call.outcome;
  const crash = outcome?.kind === "threw" ? outcome : outcome?.kind === "ended" && outcome.ending;
  if (!crash || ("message" in crash && crash.message.includes("not written yet"))) return false;
  const [alone, inDance] = [crash, ending].map((end) => "place" in end && end.place?.file);
  return !alone || !inDance || alone === inDance;
}
