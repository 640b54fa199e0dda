/** Judges what the user is shown after a command: the menu, the drawing, and the clearing and pausing. */
import { counted, type Frame, listed, type Move } from "fairmark";
import { inView, isSame, MAX_SIZE, type State } from "../model.ts";
import { POINTER, showsTransition } from "../picture.ts";
import type { Command } from "../player.ts";
import type { Hearing } from "./remark.ts";
import { finalPicture } from "./state.ts";

/** "About a second", as widely as students read it. */
export const SHORTEST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 3500;
/** Enough blank lines to push the old screen out of sight do as well as a clear. */
const SCROLLS_AWAY = /\n{24}/;

const MENU: readonly { command: Command; key: string; framesNeeded: number }[] = [
  { command: "add", key: "ADD", framesNeeded: 0 },
  { command: "del", key: "DEL", framesNeeded: 1 },
  { command: "info", key: "INFO", framesNeeded: 1 },
  { command: "left", key: "L", framesNeeded: 2 },
  { command: "right", key: "R", framesNeeded: 2 },
  { command: "quit", key: "Q", framesNeeded: 0 },
];

export function isAvailable(command: Command, size: number): boolean {
  return MENU.some((entry) => entry.command === command && size >= entry.framesNeeded);
}

export function judgeMenu(hearing: Hearing, { length: size }: State): void {
  const { turn, game, history } = hearing;
  const { offered } = turn;
  if (offered === undefined) {
    if (history.steps === 0) hearing.doubt("menu/offers", "The grader could not find a menu on the first screen.");
    return;
  }
  // A full carousel may leave ADD out. If it stays out after a delete, that is charged to the capacity.
  const mayLackAdd = history.adds + Number(turn.step.command === "add") >= (game.limit ?? MAX_SIZE);
  const wrong = MENU.filter(({ command }) => offered.includes(command) !== isAvailable(command, size));
  const keys = (isOffered: boolean): string[] =>
    wrong
      .filter(({ command }) => offered.includes(command) === isOffered && !(command === "add" && mayLackAdd))
      .map(({ key }) => key);
  const [extra, lacking] = [keys(true), keys(false)];
  const start = `With ${counted(size, "frame")} the menu`;
  if (extra.length > 0) {
    hearing.fault("menu/offers", `${start} offers ${listed(extra)}.`, { mistake: "offered-too-soon" });
  }
  if (lacking.length > 0) {
    hearing.fault("menu/offers", `${start} does not offer ${listed(lacking)}.`, { mistake: "not-offered" });
  }
  if (size >= 2) hearing.fine("menu/offers");
}

function judgeEmptyArt(hearing: Hearing): void {
  const picture = finalPicture(hearing);
  // A title may be decorated with emojis, but it has no pointer.
  const isFigure = picture !== undefined && (picture.pointedAt !== undefined || picture.names.length === 0);
  if (isFigure) hearing.fault("art/frames", "An empty carousel is drawn with a frame.", { mistake: "frame-count" });
}

/** The drawing may follow either the ring or the model: where those two differ, another item has been charged. */
export function judgeArt(hearing: Hearing, state: State, expected: State): void {
  if (state.length === 0) {
    judgeEmptyArt(hearing);
    return;
  }
  const { picture } = hearing.turn;
  const wanted = inView(state);
  if (picture === undefined || picture.names.length === 0) {
    hearing.fault("art/frames", `No frames with emojis were drawn. They should show ${wanted.join(" ")}.`);
    return;
  }
  const { names, pointedAt, frame } = picture;
  const contrast = `The frames show ${names.join(" ")}, and should show ${wanted.join(" ")}.`;
  if (isSame(names, wanted) || isSame(names, inView(expected))) {
    hearing.fine("art/frames");
  } else if (names.length !== wanted.length) {
    hearing.fault("art/frames", contrast, { frame, mistake: "frame-count" });
  } else if (isSame(names.toReversed(), wanted)) {
    hearing.fault("art/frames", contrast, { frame, mistake: "neighbours-swapped" });
  } else {
    hearing.fault("art/frames", contrast, { frame });
  }

  const middle = names.length % 2 === 1 ? names[Math.floor(names.length / 2)] : state[0];
  const message = pointedAt === undefined ? `No ${POINTER} is drawn.` : `The ${POINTER} is not over the middle frame.`;
  hearing.require("art/pointer", pointedAt === middle, message, { frame });
}

/** The length of each pause from frame `from` on. A timer that runs out behind a prompt has held nothing up. */
export function pausesIn({ frames, text }: Move, from = 0): number[] {
  const screen = frames.at(-1)?.rows.join("\n");
  const lastChange = frames.findLastIndex(({ rows, until }) => until === "clear" || rows.join("\n") !== screen);
  const endsInPrompt = text !== "" && !text.endsWith("\n");
  return frames.slice(from, endsInPrompt ? lastChange + 1 : undefined).map(({ pauseMs }) => pauseMs);
}

/** A sentence to add where there would be a pause, if only the program waited for it. */
export function remarkOnTimer(frames: readonly Frame[], pausedMs: number): string {
  const isUnawaited = pausedMs === 0 && frames.some(({ pauseMs }) => pauseMs > 0);
  return isUnawaited ? " Its timer runs out only after the next prompt is shown: is it awaited?" : "";
}

export function judgePacing(hearing: Hearing): void {
  const { frames, moves, text } = hearing.turn;
  const clears = frames.some(({ until }) => until === "clear") || SCROLLS_AWAY.test(text);
  hearing.require("pacing/clears", clears, "The screen is not cleared between commands.");
  const pauses = moves.flatMap((move) => pausesIn(move));
  const longest = Math.max(0, ...pauses);
  const total = pauses.reduce((sum, ms) => sum + ms, 0);
  const message =
    total === 0
      ? "The program does not pause after its commands."
      : `The program pauses for ${Math.min(total, longest > LONGEST_PAUSE_MS ? longest : total) / 1000} s, and not about a second.`;
  const isFine = total >= SHORTEST_PAUSE_MS && longest <= LONGEST_PAUSE_MS;
  hearing.require("pacing/pauses", isFine, message + remarkOnTimer(frames, total));
  const noFigure = "No transition figure is shown while the carousel changes.";
  hearing.require("art/transitions", showsTransition(frames), noFigure, { mistake: "no-transitions" });
}
