/**
 * Suggestions that come unasked run inside every drag, so an exception in them looks like a broken drag. It is told
 * apart by its coming after the shred has moved, or while the window is being redrawn.
 */
import type { Findings } from "./findings.ts";
import { type Failure, isFailure, RIGHT, type ScenarioResult } from "./trial.ts";

const OTHER_TRIALS = ["rotate", "shuffle", "complete", "into", "within", "back", "reorder", "reopen"] as const;

/** Moves such an exception to shred-suggest. What it hides from the grader goes to a person. */
export function blameUnaskedSuggestions(found: Findings): Findings {
  const culprit = found.into.filter(isFailure).find(({ leaves }) => leaves !== undefined);
  if (culprit === undefined || found.buttons.some(({ role }) => role === "suggest")) return found;
  const message = `${culprit.message} The suggestions may be the cause, and the table cannot be read after it.`;
  const hidden: Failure = { ...culprit, kind: "unclear", message };
  const { leaves, ...thrown } = culprit;
  const blamed = { ...thrown, message: `${thrown.message} Suggestions are worked out at that point.` };
  const isBlind = leaves === "unreadable";
  const excuse = (outcome: ScenarioResult): ScenarioResult => {
    if (!isFailure(outcome)) return outcome.kind === "untried" && isBlind ? hidden : outcome;
    if (outcome.fault !== culprit.fault) return outcome;
    return outcome.leaves === "right" ? RIGHT : hidden;
  };
  const { save, suggest } = found;
  return {
    ...found,
    ...Object.fromEntries(OTHER_TRIALS.map((trials) => [trials, found[trials].map(excuse)])),
    save: { ...save, even: save.even.map(excuse), uneven: save.uneven.map(excuse) },
    // If they work all the same, the exception is left to shred-robust.
    suggest: suggest.kind === "right" ? suggest : blamed,
    ...(isBlind && { blindedBy: hidden }),
  };
}
