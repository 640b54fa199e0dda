/** Dialogues that a program cannot have hard-coded. Each is short and about one thing, so a crash in one hides little. */
import { draw } from "fairmark";

const INITIALS = [..."CDEFGHIJKLMNOP"];
const SYLLABLES = ["ba", "di", "fo", "ka", "lu", "mi", "no", "ra", "su", "te", "vo", "za"];
/** Single digits, since the handout leaves open how a choice is read. */
const INVALID_CHOICES = ["6", "7", "8", "9"];

type Pick = (choices: readonly string[]) => string;

/** Includes what the handout's trace never does: an append just after an insert at the last dancer. */
const joining = (choice: number) => () => `${choice} C Bob, 1 D, ${choice} E C, ${choice} F D, ${choice} G Ann, 1 H`;

function mixed(pick: Pick): string {
  const moves = INITIALS.map((name, at) => {
    const choice = pick(["1", "2", "3"]);
    return choice === "1" ? `1 ${name}` : `${choice} ${name} ${pick(["Ann", "Bob", ...INITIALS.slice(0, at)])}`;
  });
  return moves.join(", ");
}

/** What is typed. A capital letter stands for a name that starts with it. */
export const SEEDED_DIALOGUES: readonly { id: string; title: string; script(pick: Pick): string }[] = [
  {
    id: "joining-at-end",
    title: "lets people join at the end, and refuses other choices",
    script: (pick) => `1 C, ${pick(INVALID_CHOICES)}, 1 D, 1 E`,
  },
  { id: "joining-after", title: "lets people join after someone", script: joining(2) },
  { id: "joining-before", title: "lets people join before someone", script: joining(3) },
  { id: "strangers", title: "says when someone is not dancing", script: () => "2 C D, 2 E An, 1 F, 3 G C, 1 H" },
  { id: "mixed", title: "follows a long random dance", script: mixed },
];

export async function inputsOf(script: (pick: Pick) => string, seed: number): Promise<string[]> {
  const numbers = await draw(seed, 100, (fc) => fc.nat(1_000_000));
  const pick: Pick = (choices) => choices[(numbers.pop() ?? 0) % choices.length] ?? "";
  const names = new Map(INITIALS.map((initial) => [initial, `${initial}e${pick(SYLLABLES)}${pick(SYLLABLES)}`]));
  return script(pick)
    .split(/,? /)
    .map((word) => names.get(word) ?? word);
}
