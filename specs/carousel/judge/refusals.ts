/** Judges what a carousel should turn down: a frame too many, and bad answers. */
import { counted } from "fairmark";
import { afterAdding, describeState, isSame, MAX_SIZE } from "../model.ts";
import type { AddStep } from "../player.ts";
import { MOST_FRAMES_TRIED, REFUSAL } from "../survey.ts";
import { judgeAdd, judgeUnchanged, type Ruling } from "./commands.ts";
import type { Hearing } from "./remark.ts";
import { readState } from "./state.ts";

export const FULL_MESSAGE = "You cannot add emojis! Carousel is Full.";

const lettersOf = (text: string): string => text.toLowerCase().replaceAll(/[^a-z]/g, "");

function judgeRefusal(hearing: Hearing): Ruling {
  const { before, turn } = hearing;
  const limitMessage = `The carousel is full at ${counted(before.length, "emoji")}, and should be full at ${MAX_SIZE}.`;
  hearing.require("capacity/limit", before.length === MAX_SIZE, limitMessage);
  const ruling = judgeUnchanged(hearing, "capacity/refusal", "on an ADD when it was full");
  const hasMessage = lettersOf(turn.text).includes(lettersOf(FULL_MESSAGE));
  const frame = turn.frames.findLast(({ until }) => until === "pause" || until === "clear");
  if (hasMessage || turn.outcome.kind === "menu" || turn.outcome.kind === "ended") {
    hearing.require("capacity/message", hasMessage, `A full carousel did not say "${FULL_MESSAGE}"`, { frame });
  }
  return ruling;
}

/** An ADD with good answers belongs to `capacity` if the carousel is full or has been, and otherwise to `add`. */
export function judgeAddOrRefusal(hearing: Hearing, step: AddStep): Ruling {
  const { before, game, history, turn } = hearing;
  if (game.limit !== undefined && before.length >= game.limit) return judgeRefusal(hearing);

  const wasFull = game.limit !== undefined && history.deletes > 0 && history.adds >= game.limit;
  const isTurnedDown = REFUSAL.test(turn.text) || !turn.moves.some(({ at }) => at === "name");
  const reading = readState(hearing, [
    ...afterAdding(before, turn.emoji.name, step.side).map(({ state }) => state),
    before,
  ]);
  const isUnchanged = turn.outcome.kind === "ended" || (reading.kind === "known" && isSame(reading.state, before));
  if (wasFull && isTurnedDown && isUnchanged) {
    const frame = turn.frames.findLast(({ until }) => until === "pause");
    const message = `After a delete the carousel holds ${counted(before.length, "frame")}, but it still refuses to add one.`;
    hearing.fault("capacity/room", message, { frame });
    return undefined;
  }
  const ruling = judgeAdd(hearing, step);
  // Whether the emoji then lands in the right place is a matter for other items.
  const isAccepted = !isTurnedDown && turn.outcome.kind === "menu";
  if (wasFull && (ruling !== undefined || isAccepted)) hearing.fine("capacity/room");
  if (game.limit === undefined && ruling?.state.length === MOST_FRAMES_TRIED) {
    hearing.fault("capacity/limit", `The carousel took ${MOST_FRAMES_TRIED} emojis without refusing one.`, {
      mistake: "no-limit",
    });
  }
  return ruling;
}

/** The program may go back to the menu, or ask again and take the good answer that follows. */
export function judgeBadAnswer(hearing: Hearing, step: AddStep): Ruling {
  const { before, turn } = hearing;
  const question = step.badName === undefined ? "side" : "name";
  const aspect = `bad-input/${question}` as const;
  const [bad, ...later] = turn.moves.filter(({ at }) => at === question);
  // The fault, if there is one, came before the bad answer, and other runs charge it.
  if (bad === undefined) return undefined;
  const when = bad.typed === "" ? `on an empty line for the ${question}` : `on "${bad.typed}" for the ${question}`;
  if (!hearing.cameBack(aspect, when)) return undefined;

  const withEmoji = afterAdding(before, turn.emoji.name, step.side).map(({ state }) => state);
  const reading = readState(hearing, later.length > 0 ? [...withEmoji, before] : [before, ...withEmoji]);
  const state = reading.kind === "known" ? reading.state : undefined;
  const hasEmoji = state !== undefined && isSame(state.toSorted(), [...before, turn.emoji.name].toSorted());
  // A spell checker may put a near miss right without asking.
  const isCorrected = question === "name" && bad.typed.includes(turn.emoji.name);
  if (state !== undefined && (isSame(state, before) || (hasEmoji && (later.length > 0 || isCorrected)))) {
    hearing.fine(aspect);
    if (question === "name" && later.length === 0 && bad.typed !== "" && !hasEmoji) {
      hearing.fault(aspect, "After an unknown name the program goes back to the menu.", {
        mistake: "no-second-chance",
      });
    }
    return { state, expected: state };
  }
  if (reading.kind === "unseen" || later.some(({ isGuess }) => isGuess)) {
    hearing.doubt(aspect, `The grader could not follow what the program did ${when}.`);
  } else {
    const actual = reading.kind === "known" ? `is ${describeState(reading.state)}` : `shows ${reading.names.join(" ")}`;
    hearing.fault(aspect, `The carousel changed ${when}: it was ${describeState(before)}, and now it ${actual}.`);
  }
  return undefined;
}
