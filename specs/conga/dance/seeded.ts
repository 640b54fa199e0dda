/** Dialogues that a program cannot have hard-coded. Each is short and about one thing, so a crash in one hides little. */
import { draw } from "fairmark";
import type { Insert } from "../api.ts";
import { afterMove, FIRST_DANCERS, type Move } from "./model.ts";

const SYLLABLES = ["ba", "di", "fo", "ka", "lu", "mi", "no", "ra", "su", "te", "vo", "za"];
/** Single digits, since the handout leaves open how a choice is read. */
const INVALID_CHOICES = ["6", "7", "8", "9"];
const MIXED_MOVES = 14;

/** Hands out names and numbers from a seed. */
class Dice {
  private named = 0;

  constructor(private readonly numbers: number[]) {}

  pick<T>(choices: readonly T[]): T {
    return choices[(this.numbers.pop() ?? 0) % choices.length] as T;
  }

  /** The first letter counts up, so no name comes twice. */
  name(): string {
    const initial = String.fromCharCode("C".charCodeAt(0) + this.named++);
    return `${initial}e${this.pick(SYLLABLES)}${this.pick(SYLLABLES)}`;
  }
}

function atTheEnd(dice: Dice): Move[] {
  const join = (): Move => ({ kind: "append", name: dice.name() });
  return [join(), { kind: "invalid", choice: dice.pick(INVALID_CHOICES) }, join(), join()];
}

/** Includes what the handout's trace never does: an append just after an insert at the last dancer. */
function joining(kind: Insert, dice: Dice): Move[] {
  const [first, second, third] = [dice.name(), dice.name(), dice.name()];
  return [
    { kind, name: first, target: "Bob" },
    { kind: "append", name: second },
    { kind, name: third, target: first },
    { kind, name: dice.name(), target: second },
    { kind, name: dice.name(), target: "Ann" },
    { kind: "append", name: dice.name() },
  ];
}

function strangers(dice: Dice): Move[] {
  const turnedAway = dice.name();
  return [
    { kind: "insertAfter", name: turnedAway, target: dice.name() },
    { kind: "insertAfter", name: dice.name(), target: "An" },
    { kind: "append", name: dice.name() },
    { kind: "insertBefore", name: dice.name(), target: turnedAway },
    { kind: "append", name: dice.name() },
  ];
}

function mixed(dice: Dice): Move[] {
  let dancers = FIRST_DANCERS;
  return Array.from({ length: MIXED_MOVES }, () => {
    const kind = dice.pick(["append", "insertAfter", "insertBefore"] as const);
    const move: Move =
      kind === "append" ? { kind, name: dice.name() } : { kind, name: dice.name(), target: dice.pick(dancers) };
    dancers = afterMove(dancers, move);
    return move;
  });
}

export const SEEDED_DIALOGUES = [
  { id: "joining-at-end", title: "lets people join at the end, and refuses other choices", moves: atTheEnd },
  { id: "joining-after", title: "lets people join after someone", moves: (dice: Dice) => joining("insertAfter", dice) },
  {
    id: "joining-before",
    title: "lets people join before someone",
    moves: (dice: Dice) => joining("insertBefore", dice),
  },
  { id: "strangers", title: "says when someone is not dancing", moves: strangers },
  { id: "mixed", title: "follows a long random dance", moves: mixed },
];

export async function diceFor(seed: number): Promise<Dice> {
  return new Dice(await draw(seed, 100, (fc) => fc.nat(1_000_000)));
}
