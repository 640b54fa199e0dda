/** Judges ADD, L, R and DEL. Each is measured from the state that the program was really in, so one slip costs once. */
import { matchOutcome } from "fairmark";
import type { MistakeId } from "../mistakes.ts";
import {
  afterAdding,
  afterDeleting,
  afterMoving,
  describeState,
  isSame,
  type Possibility,
  type Side,
  type State,
} from "../model.ts";
import type { AddStep } from "../player.ts";
import type { Aspect, Hearing } from "./remark.ts";
import { readState } from "./state.ts";

/** The state to go on from, and the one that there should have been. Undefined where the run cannot go on. */
export type Ruling = { readonly state: State; readonly expected: State } | undefined;

const SUMMARIES: Partial<Record<MistakeId, string>> = {
  "wrong-side": "The new frame went in at the wrong place.",
  "new-frame-not-current": "The new frame did not become the current one.",
  "moves-backwards": "The carousel turned the wrong way.",
  "does-not-move": "The carousel did not move.",
  "wrong-current": "The frame on the left of the deleted one did not become current.",
};

/** `action` says what was done: "L", "adding taco on the left". */
export function judgeChange(
  hearing: Hearing,
  aspect: Aspect,
  action: string,
  possible: readonly Possibility[],
): Ruling {
  const { before } = hearing;
  const from = before.length === 0 ? "an empty carousel" : describeState(before);
  if (!hearing.cameBack(aspect, `on ${action}, starting from ${from}`)) return undefined;
  const expected = possible[0]?.state ?? [];
  const reading = readState(hearing, [...possible.map(({ state }) => state), before]);
  if (reading.kind === "unseen") {
    hearing.doubt(aspect, `After ${action} the grader found neither a drawing nor a ring to read.`);
    return undefined;
  }
  const match = matchOutcome(possible, ({ state }) => reading.kind === "known" && isSame(state, reading.state));
  if (match !== undefined && match.mistake === undefined) {
    hearing.fine(aspect);
    return { state: expected, expected };
  }
  const actual = reading.kind === "known" ? `is ${describeState(reading.state)}` : `shows ${reading.names.join(" ")}`;
  const contrast = `Starting from ${from}, ${action} should leave it ${describeState(expected)}, but it ${actual}.`;
  const mistake = match?.mistake;
  const summary = mistake && SUMMARIES[mistake];
  const subject = mistake === "does-not-move" ? aspect : undefined;
  hearing.fault(aspect, summary ? `${summary} ${contrast}` : contrast, { mistake, subject });
  return match && { state: match.state, expected };
}

function aspectOfAdd({ before, history }: Hearing, step: AddStep): Aspect {
  if (step.emoji !== undefined) return "add/by-name";
  if (before.length > 0) return "add/later";
  // The same ADD worked at the start of this run, so the delete must have left something behind.
  return history.deletes > 0 ? "delete/last" : "add/first";
}

export function judgeAdd(hearing: Hearing, step: AddStep, aspect = aspectOfAdd(hearing, step)): Ruling {
  const { before, turn } = hearing;
  const { name } = turn.emoji;
  const wasAsked = (question: string): boolean => turn.moves.some(({ at }) => at === question);
  if (turn.outcome.kind === "menu" && !wasAsked("name")) {
    const frame = turn.frames.find(({ until }) => until === "pause");
    if (turn.isPlainlyAtMenu) {
      hearing.fault(aspect, "ADD went back to the menu without asking for an emoji.", { frame });
    } else {
      hearing.doubt(aspect, "After ADD the grader saw no question about which emoji to add.");
    }
    return undefined;
  }
  if (before.length === 0 && wasAsked("side") && aspect === "add/first") {
    hearing.fault(aspect, "The program asked for a side when the carousel was empty.", { mistake: "first-asks-side" });
  }
  if (before.length > 1 && turn.outcome.kind === "menu" && !wasAsked("side") && aspect === "add/later") {
    hearing.fault(aspect, "The program did not ask on which side to add.", { mistake: "wrong-side" });
  }
  const action = before.length === 0 ? `adding ${name}` : `adding ${name} on the ${step.side}`;
  return judgeChange(hearing, aspect, action, afterAdding(before, name, step.side));
}

export function judgeMove(hearing: Hearing, side: Side): Ruling {
  return judgeChange(hearing, `navigate/${side}`, hearing.typed, afterMoving(hearing.before, side));
}

export function judgeDelete(hearing: Hearing): Ruling {
  const { before } = hearing;
  return judgeChange(
    hearing,
    before.length === 1 ? "delete/last" : "delete/removes",
    hearing.typed,
    afterDeleting(before),
  );
}

/** For a turn that must change nothing. `when` completes "The carousel changed …". */
export function judgeUnchanged(hearing: Hearing, aspect: Aspect, when: string): Ruling {
  const { before } = hearing;
  if (!hearing.cameBack(aspect, when)) return undefined;
  const reading = readState(hearing, [before]);
  if (reading.kind === "unseen" || (reading.kind === "known" && isSame(reading.state, before))) {
    hearing.fine(aspect);
    return { state: before, expected: before };
  }
  const actual = reading.kind === "known" ? `is ${describeState(reading.state)}` : `shows ${reading.names.join(" ")}`;
  hearing.fault(aspect, `The carousel changed ${when}: it was ${describeState(before)}, and now it ${actual}.`);
  return undefined;
}

export function judgeQuit(hearing: Hearing): Ruling {
  const { outcome, text } = hearing.turn;
  const when = `on ${hearing.typed} with ${hearing.before.length === 0 ? "no frames" : describeState(hearing.before)}`;
  if (outcome.kind === "ended" && outcome.ending.kind === "exit") {
    const isClean = outcome.ending.code === 0 || !/Error\b|Exception\b|does not compile/.test(text);
    hearing.require("menu/quit", isClean, `The program ended with an error ${when}.`);
  } else if (outcome.kind === "ended" || (outcome.kind === "lost" && text.includes("?"))) {
    hearing.cameBack("menu/quit", when);
  } else {
    hearing.fault("menu/quit", `The program did not end ${when}.`);
  }
  return undefined;
}
