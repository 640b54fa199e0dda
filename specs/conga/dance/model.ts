/** The dance's rules: what a correct program prints for any sequence of choices. */
import type { Exchange, Tolerance } from "fairmark";
import { textOf } from "../format.ts";
import { type Insert, inserted, type Names } from "../list.ts";

/** The course's own starter differs from the handout's trace in spacing, in blank lines and by a farewell. */
export const TOLERANCES: readonly Tolerance[] = ["spacing", "blank-lines", "chatter-before", "chatter-after"];

export const FIRST_DANCERS: Names = ["Ann", "Bob"];
export const NOT_DANCING = "is not dancing!";
export const NOT_A_CHOICE = "is not a valid choice!";
const ASK_NAME = "\nWhat is your name? ";
const MENU = `Conga, Conga, Con-GA!  Conga, Conga, Con-GA!

Please enter:
 1 to join the Conga line at the end
 2 to join the Conga line after a particular person
 3 to join the Conga line before a particular person
 4 to quit
--> `;
const CHOICES: Readonly<Record<string, Pick<Move, "kind" | "doing">>> = {
  "": { kind: "start", doing: "starting" },
  1: { kind: "append", doing: "joining at the end" },
  2: { kind: "insertAfter", doing: "joining after someone" },
  3: { kind: "insertBefore", doing: "joining before someone" },
  4: { kind: "quit", doing: "quitting" },
};

/** All that happens up to the next menu. What the program does not ask for is empty. */
export interface Move {
  readonly kind: "start" | "append" | Insert | "invalid" | "quit";
  /** Completes "On …, the program". */
  readonly doing: string;
  readonly choice: string;
  readonly name: string;
  readonly target: string;
}

/** An exchange, and the move that it is part of. */
export interface Cue extends Exchange {
  readonly move: Move;
  readonly endsMove: boolean;
}

/** The start, then moves that are written as "1 Cy, 2 Don Ann", and then quitting. */
export function movesIn(script: string): Move[] {
  return ["", ...script.split(", "), "4"].map((typed) => {
    const [choice = "", name = "", target = ""] = typed.split(" ");
    const { kind, doing } = CHOICES[choice] ?? { kind: "invalid", doing: "a choice that is not on the menu" };
    return { kind, doing, choice, name, target };
  });
}

export function afterMove(dancers: Names, { kind, name, target }: Move): Names {
  if (kind === "insertAfter" || kind === "insertBefore") return inserted(dancers, kind, dancers.indexOf(target), name);
  return kind === "append" ? [...dancers, name] : dancers;
}

/** What is printed after each line that the move types. */
function repliesTo(move: Move, dancers: Names, separator: string): string[] {
  const next = `\n ${textOf(afterMove(dancers, move), separator)}\n\n${MENU}`;
  const { kind, choice, target } = move;
  if (kind === "start") return [`Ann and Bob have started a Conga Line!\n${next}`];
  if (kind === "quit") return [""];
  if (kind === "invalid") return [`\n*** ${choice} ${NOT_A_CHOICE}\n\n${next}`];
  if (kind === "append") return [ASK_NAME, next];
  const complaint = dancers.includes(target) ? "" : `\n*** ${target} ${NOT_DANCING}\n`;
  return [ASK_NAME, `Who do you want to ${kind === "insertAfter" ? "follow" : "precede"}? `, complaint + next];
}

export function transcriptOf(moves: readonly Move[], separator: string): Cue[] {
  return moves.flatMap((move, place) => {
    const replies = repliesTo(move, moves.slice(0, place).reduce(afterMove, FIRST_DANCERS), separator);
    const inputs = move.kind === "start" ? [] : [move.choice, move.name, move.target];
    return replies.map((output, at) => ({ input: inputs[at], output, move, endsMove: at === replies.length - 1 }));
  });
}
