/** The dance's rules: what a correct program prints for any sequence of choices. */
import type { Exchange, Tolerance, Transcript } from "fairmark";
import { type Insert, inserted } from "../api.ts";
import { HANDOUT_SEPARATOR, textOf } from "../format.ts";

/** The course's own starter differs from the handout's trace in spacing, in blank lines and by a farewell. */
export const TOLERANCES: readonly Tolerance[] = ["spacing", "blank-lines", "chatter-before", "chatter-after"];

export const FIRST_DANCERS: readonly string[] = ["Ann", "Bob"];
export const OPENING = "Ann and Bob have started a Conga Line!";
export const NOT_DANCING = "is not dancing!";
export const NOT_A_CHOICE = "is not a valid choice!";
const QUIT = "4";
const ASK_NAME = "\nWhat is your name? ";
const MENU = `Conga, Conga, Con-GA!  Conga, Conga, Con-GA!

Please enter:
 1 to join the Conga line at the end
 2 to join the Conga line after a particular person
 3 to join the Conga line before a particular person
 4 to quit
--> `;

export type Move =
  | { readonly kind: "append"; readonly name: string }
  | { readonly kind: Insert; readonly name: string; readonly target: string }
  | { readonly kind: "invalid"; readonly choice: string };

export function afterMove(dancers: readonly string[], move: Move): string[] {
  if (move.kind === "invalid") return [...dancers];
  if (move.kind === "append") return [...dancers, move.name];
  return inserted(dancers, move.kind, dancers.indexOf(move.target), move.name);
}

export function dancersLine(dancers: readonly string[], separator: string): string {
  return ` ${textOf(dancers, separator)}`;
}

function lineAndMenu(dancers: readonly string[], separator: string): string {
  return `\n${dancersLine(dancers, separator)}\n\n${MENU}`;
}

function exchangesOf(dancers: readonly string[], move: Move, separator: string): Exchange[] {
  const next = lineAndMenu(afterMove(dancers, move), separator);
  if (move.kind === "invalid") {
    return [{ input: move.choice, output: `\n*** ${move.choice} ${NOT_A_CHOICE}\n\n${next}` }];
  }
  if (move.kind === "append") {
    return [
      { input: "1", output: ASK_NAME },
      { input: move.name, output: next },
    ];
  }
  const isAfter = move.kind === "insertAfter";
  const complaint = dancers.includes(move.target) ? "" : `\n*** ${move.target} ${NOT_DANCING}\n`;
  return [
    { input: isAfter ? "2" : "3", output: ASK_NAME },
    { input: move.name, output: `Who do you want to ${isAfter ? "follow" : "precede"}? ` },
    { input: move.target, output: complaint + next },
  ];
}

export interface Dialogue {
  readonly moves: readonly Move[];
  readonly separator: string;
  readonly transcript: Transcript;
  /** For each exchange, the place of its move: -1 for the opening, and the number of moves for quitting. */
  readonly moveAt: readonly number[];
}

export function dialogueOf(moves: readonly Move[], separator: string): Dialogue {
  const opening = `${OPENING}\n${lineAndMenu(FIRST_DANCERS, separator)}`;
  const transcript: Exchange[] = [{ input: undefined, output: opening }];
  const moveAt = [-1];
  let dancers = FIRST_DANCERS;
  for (const [index, move] of moves.entries()) {
    const exchanges = exchangesOf(dancers, move, separator);
    transcript.push(...exchanges);
    moveAt.push(...exchanges.map(() => index));
    dancers = afterMove(dancers, move);
  }
  transcript.push({ input: QUIT, output: "" });
  return { moves, separator, transcript, moveAt: [...moveAt, moves.length] };
}

/** The handout's trace, as a course with this separator would print it. */
export function dialogueOfTrace(trace: Transcript, separator: string): Dialogue {
  const transcript = trace.map((exchange) => ({
    ...exchange,
    output: exchange.output.split(HANDOUT_SEPARATOR).join(separator),
  }));
  return { ...dialogueOf(movesIn(trace), separator), transcript };
}

/** The moves that a transcript's inputs make. */
export function movesIn(transcript: Transcript): Move[] {
  const inputs = transcript.flatMap(({ input }) => input ?? []);
  const next = (): string => inputs.shift() ?? QUIT;
  const moves: Move[] = [];
  for (let choice = next(); choice !== QUIT; choice = next()) {
    if (choice === "1") moves.push({ kind: "append", name: next() });
    else if (choice === "2") moves.push({ kind: "insertAfter", name: next(), target: next() });
    else if (choice === "3") moves.push({ kind: "insertBefore", name: next(), target: next() });
    else moves.push({ kind: "invalid", choice });
  }
  return moves;
}
