/** All but the last are seeded, so a program cannot have hard-coded them. Each is about one thing, so a crash hides little. */
import { draw } from "fairmark";
import { type Move, movesIn } from "./model.ts";

const INITIALS = [..."CDEFGHIJKLMNOP"];
const SYLLABLES = ["ba", "di", "fo", "ka", "lu", "mi", "no", "ra", "su", "te", "vo", "za"];
/** Single digits, since the handout leaves open how a choice is read. */
const INVALID_CHOICES = ["6", "7", "8", "9"];
export const HANDOUT_TRACE =
  "1 Chris, 2 Don Ann, 2 Eve Bob, 2 Fred Chris, 3 Gwen Ann, 3 Hal9000 Eve, 3 Ivy Fred, 2 Joe Bilbo, 3 Jon Frodo, 0, 5";

type Pick = (choices: readonly string[]) => string;

/** `script` gives what is typed. A capital letter stands for a name that starts with it. */
export type Dialogue = readonly [id: string, title: string, script: (pick: Pick) => string];

/** Includes what the handout's trace never does: an append just after an insert at the last dancer. */
const joining = (choice: number) => () => `${choice} C Bob, 1 D, ${choice} E C, ${choice} F D, ${choice} G Ann, 1 H`;
const appending = (pick: Pick): string => `1 C, ${pick(INVALID_CHOICES)}, 1 D, 1 E`;

function mixed(pick: Pick): string {
  const moves = INITIALS.map((name, at) => {
    const choice = pick(["1", "2", "3"]);
    return choice === "1" ? `1 ${name}` : `${choice} ${name} ${pick(["Ann", "Bob", ...INITIALS.slice(0, at)])}`;
  });
  return moves.join(", ");
}

/** The shorter come first, since a mistake is shown with the first that meets it. */
export const DIALOGUES: readonly [Dialogue, ...Dialogue[]] = [
  ["joining-at-end", "lets people join at the end, and refuses other choices", appending],
  ["joining-after", "lets people join after someone", joining(2)],
  ["joining-before", "lets people join before someone", joining(3)],
  ["strangers", "says when someone is not dancing", () => "2 C D, 2 E An, 1 F, 3 G C, 1 H"],
  ["mixed", "follows a long random dance", mixed],
  ["handout-trace", "follows the handout's trace", () => HANDOUT_TRACE],
];

export async function drawMoves([, , script]: Dialogue, seed: number): Promise<Move[]> {
  const numbers = await draw(seed, 100, (fc) => fc.nat(1_000_000));
  const pick: Pick = (choices) => choices[(numbers.pop() ?? 0) % choices.length] ?? "";
  const names = new Map(INITIALS.map((initial) => [initial, `${initial}e${pick(SYLLABLES)}${pick(SYLLABLES)}`]));
  return movesIn(script(pick).replaceAll(/\w+/g, (word) => names.get(word) ?? word));
}
