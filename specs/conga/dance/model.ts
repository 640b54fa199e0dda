/** The dance's rules: what a correct program prints for any sequence of choices. */
import type { Exchange, Tolerance, Transcript } from "fairmark";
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
const KINDS: Readonly<Partial<Record<string, "append" | Insert>>> = {
  1: "append",
  2: "insertAfter",
  3: "insertBefore",
};

/** `name` and `target` are empty where the program does not ask for them. */
export interface Move {
  readonly kind: "append" | Insert | "invalid";
  readonly choice: string;
  readonly name: string;
  readonly target: string;
}

export interface Dialogue {
  readonly moves: readonly Move[];
  readonly separator: string;
  readonly transcript: Transcript;
  /** For each exchange, the place of its move: -1 for the opening, and the number of moves for quitting. */
  readonly moveAt: readonly number[];
}

export function afterMove(dancers: Names, { kind, name, target }: Move): Names {
  if (kind === "invalid") return dancers;
  return kind === "append" ? [...dancers, name] : inserted(dancers, kind, dancers.indexOf(target), name);
}

function exchangesOf({ kind, choice, name, target }: Move, dancers: Names, next: string): Exchange[] {
  if (kind === "invalid") return [{ input: choice, output: `\n*** ${choice} ${NOT_A_CHOICE}\n\n${next}` }];
  const chosen = { input: choice, output: ASK_NAME };
  if (kind === "append") return [chosen, { input: name, output: next }];
  return [
    chosen,
    { input: name, output: `Who do you want to ${kind === "insertAfter" ? "follow" : "precede"}? ` },
    { input: target, output: (dancers.includes(target) ? "" : `\n*** ${target} ${NOT_DANCING}\n`) + next },
  ];
}

/** The dialogue in which `inputs` are typed, and then 4 if they do not end with it. */
export function dialogueOf(inputs: readonly string[], separator: string): Dialogue {
  const lineAndMenu = (dancers: Names): string => `\n ${textOf(dancers, separator)}\n\n${MENU}`;
  const opening = `Ann and Bob have started a Conga Line!\n${lineAndMenu(FIRST_DANCERS)}`;
  const transcript: Exchange[] = [{ input: undefined, output: opening }];
  const moves: Move[] = [];
  const moveAt = [-1];
  let dancers = FIRST_DANCERS;
  for (;;) {
    const [choice = "4", name = "", target = ""] = inputs.slice(transcript.length - 1);
    if (choice === "4") break;
    const kind = KINDS[choice] ?? "invalid";
    const move = {
      kind,
      choice,
      name: kind === "invalid" ? "" : name,
      target: kind.startsWith("insert") ? target : "",
    } as const;
    const exchanges = exchangesOf(move, dancers, lineAndMenu(afterMove(dancers, move)));
    transcript.push(...exchanges);
    moveAt.push(...exchanges.map(() => moves.length));
    moves.push(move);
    dancers = afterMove(dancers, move);
  }
  return {
    moves,
    separator,
    transcript: [...transcript, { input: "4", output: "" }],
    moveAt: [...moveAt, moves.length],
  };
}
