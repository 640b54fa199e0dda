/** Judges INFO, and the pause before its prompt. */
import { type Frame, listed } from "fairmark";
import type { Emoji } from "../emojis.ts";
import { hasWords, POINTER } from "../picture.ts";
import { judgeUnchanged, type Ruling } from "./commands.ts";
import { pausesIn, remarkOnTimer, SHORTEST_PAUSE_MS } from "./presentation.ts";
import type { Hearing } from "./remark.ts";

const FIELDS = ["name", "symbol", "class"] as const;

/** The name, symbol and class as they may be printed. "animals" may have become "Animal". */
function detailsOf({ name, symbol, category }: Emoji): string[] {
  return [name, symbol, category.toLowerCase().replace(/s$/, "")];
}

function textOf({ fresh }: Frame): string {
  // The symbol in the carousel's own frame is not part of the information.
  const top = fresh.findIndex((row) => row.includes(POINTER));
  const below = fresh.findIndex((row, index) => index > top && hasWords(row));
  const lines = top < 0 ? fresh : fresh.toSpliced(top, (below < 0 ? fresh.length : below) - top);
  return lines.join("\n").toLowerCase();
}

function isInOrder(text: string, parts: readonly string[]): boolean {
  let from = 0;
  for (const part of parts) {
    const index = text.indexOf(part, from);
    if (index < 0) return false;
    from = index + part.length;
  }
  return true;
}

export function judgeInfo(hearing: Hearing): Ruling {
  const { before, game, turn } = hearing;
  const ruling = judgeUnchanged(hearing, "info/details", `on ${hearing.typed}`);
  const emoji = game.catalogue.all.find(({ name }) => name === before[0]);
  if (ruling === undefined || emoji === undefined) return ruling;

  const details = detailsOf(emoji);
  const frames = turn.moves[0]?.frames ?? [];
  const countIn = (frame: Frame): number => details.filter((detail) => textOf(frame).includes(detail)).length;
  const frame = frames.toSorted((a, b) => countIn(b) - countIn(a))[0];
  if (frame === undefined || countIn(frame) === 0) {
    hearing.fault("info/details", `INFO did not describe the current frame, ${emoji.name}.`, { frame });
  } else {
    judgeDetails(hearing, frame, emoji);
  }

  const waits = turn.moves.some(({ at }) => at === "continue");
  hearing.require("info/waits", waits, "After INFO the program did not wait for a key.", { frame });
  const from = frame === undefined || countIn(frame) === 0 ? 0 : frames.indexOf(frame);
  const pauses = turn.moves.slice(0, 1).flatMap((move) => pausesIn(move, from));
  const pausedMs = pauses.reduce((sum, ms) => sum + ms, 0);
  // Where there is no prompt, that is the one mistake.
  const message = `There is no pause between INFO's information and its prompt.${remarkOnTimer(frames.slice(from), pausedMs)}`;
  hearing.require("pacing/info-pause", !waits || pausedMs >= SHORTEST_PAUSE_MS, message, { frame: frames.at(-1) });
  return ruling;
}

function judgeDetails(hearing: Hearing, frame: Frame, emoji: Emoji): void {
  const details = detailsOf(emoji);
  const text = textOf(frame);
  const wanted = `${emoji.name}, ${emoji.symbol} and ${emoji.category}`;
  const missing = FIELDS.filter((_, index) => !text.includes(details[index] ?? ""));
  if (missing.length > 0) {
    const message = `INFO did not give the current frame's ${listed(missing)}. It should show ${wanted}.`;
    hearing.fault("info/details", message, { frame, mistake: "info-incomplete" });
  } else if (!isInOrder(text, details)) {
    hearing.fault("info/details", `INFO should show ${wanted}, in that order.`, { frame, mistake: "info-order" });
  }
}
