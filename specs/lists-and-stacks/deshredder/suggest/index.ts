/** Finds how a program suggests neighbours, and measures its suggestions against the true ones. */
import type { Button } from "../controls.ts";
import type { Launcher } from "../launcher.ts";
import { LINES } from "../libraries.ts";
import { nameOf, type Row } from "../table.ts";
import { crash, type Failure, RIGHT, type ScenarioResult, UNTRIED } from "../trial.ts";
import { type Sample, sampleSuggestions, type Way } from "./samples.ts";

const FEWEST_SAMPLES = 4;
/** The share of true neighbours that must be highlighted. */
const LEAST_FOUND = 0.5;
/** By how much that share must beat the share of all shreds that are highlighted, which is what guessing finds. */
const CLEAR_LEAD = 0.3;
/** A lead between this and a clear one is for a person to judge. */
const DOUBTFUL_LEAD = 0.2;
const NEARLY_ALL = 0.9;
/** More styles than this are a ranking, in which the grader cannot tell good from bad. */
const MOST_STYLES = 3;

const NOTHING_TO_FOLLOW: Failure = {
  kind: "unclear",
  message: "Suggestions seem to have been attempted, but could not be tried: shreds cannot be dragged into place.",
  evidence: [],
};

interface Score {
  readonly found: number;
  readonly marked: number;
}

function mean(samples: readonly Sample[], measure: (sample: Sample) => number): number {
  return samples.reduce((sum, sample) => sum + measure(sample), 0) / samples.length;
}

function scoreOf(samples: readonly Sample[]): Score {
  return {
    found: mean(samples, ({ isFound }) => Number(isFound)),
    marked: mean(samples, ({ marks, candidates }) => marks.columns.length / candidates),
  };
}

function isGood({ found, marked }: Score): boolean {
  return found >= LEAST_FOUND && found - marked >= CLEAR_LEAD;
}

function judgeMarks(samples: readonly Sample[], example: Sample): Failure {
  const { found, marked } = scoreOf(samples);
  const count = mean(samples, ({ marks }) => marks.columns.length).toFixed(1);
  const message =
    `After ${samples.length} different shreds, the true neighbour was highlighted ` +
    `${samples.filter(({ isFound }) => isFound).length} times, with ${count} shreds highlighted on average. ` +
    `Here shred ${nameOf(example.neighbour)} follows shred ${nameOf(example.last)}.`;
  const mayDim = samples.some(({ marks }) => marks.areCovered) && isGood({ found: 1 - found, marked: 1 - marked });
  const mayRank = samples.some(({ marks }) => marks.styles > MOST_STYLES);
  const isDoubtful = found - marked >= DOUBTFUL_LEAD || (found >= NEARLY_ALL && marked < NEARLY_ALL);
  return { kind: mayDim || mayRank || isDoubtful ? "unclear" : "wrong", message, evidence: example.evidence };
}

/** Undefined if this way showed no sign of suggesting. */
export function judgeSamples(samples: readonly Sample[]): ScenarioResult | undefined {
  const example = samples.find(({ isFound }) => !isFound) ?? samples[0];
  if (example === undefined || samples.length < FEWEST_SAMPLES) return UNTRIED;
  const broken = samples.find(({ step }) => step.fault !== undefined);
  if (isGood(scoreOf(samples))) return RIGHT;
  if (broken?.step.fault !== undefined) return crash("Suggesting neighbours", broken.step.fault, broken.evidence);
  return samples.some(({ marks }) => marks.columns.length > 0) ? judgeMarks(samples, example) : undefined;
}

/** Whether a button's answer depends on the shred, though it highlights none. */
function answersOtherwise(samples: readonly Sample[]): boolean {
  const isRedraw = ({ step }: Sample): boolean => step.cleared;
  const answers = samples.map((sample) => JSON.stringify([sample.step.text, isRedraw(sample) || sample.step.drawn]));
  return new Set(answers).size > 1 || samples.some(({ isChanged }) => isChanged);
}

function waysToTry(buttons: readonly Button[]): Way[] {
  const waysOf = (role: Button["role"]): Way[] =>
    buttons.filter((button) => button.role === role).flatMap((button) => [{ button }, { button, isSwitch: true }]);
  return [...waysOf("suggest"), {}, ...waysOf("other")];
}

export async function surveySuggest(
  launcher: Launcher,
  solution: readonly Row[],
  buttons: readonly Button[],
  isAttempted: boolean,
): Promise<ScenarioResult> {
  const hasButton = buttons.some(({ role }) => role === "suggest");
  const failures: Failure[] = [];
  let first: readonly Sample[] | undefined;
  for (const way of waysToTry(buttons)) {
    const samples = await sampleSuggestions(launcher, LINES.folder, solution, way);
    first ??= samples;
    const outcome = judgeSamples(samples);
    if (outcome === undefined) continue;
    // A button of another kind may clear the table or throw, and so may a drag, which says nothing about suggestions.
    const isStranger = way.button?.role !== "suggest" || way.isSwitch;
    if (outcome.kind === "right") return outcome;
    if (outcome.kind === "untried" && samples === first && (isAttempted || hasButton)) {
      return isAttempted ? NOTHING_TO_FOLLOW : outcome;
    }
    if ("message" in outcome && (!isStranger || outcome.kind !== "crashed")) failures.push(outcome);
  }
  const outcome = failures.find(({ kind }) => kind === "unclear") ?? failures[0];
  return outcome ?? nothingHighlighted(first ?? [], hasButton, isAttempted);
}

function nothingHighlighted(samples: readonly Sample[], hasButton: boolean, isAttempted: boolean): Failure {
  const evidence = samples[0]?.evidence ?? [];
  if (hasButton ? answersOtherwise(samples) : isAttempted) {
    const message = "Suggestions seem to have been attempted, but the grader saw no shred highlighted.";
    return { kind: "unclear", message, evidence };
  }
  return { kind: "ignored", message: "No shred is ever highlighted as a likely neighbour.", evidence };
}
