/** Finds a game's controls: by label where there is a likely one, and otherwise by what each one does. */
import type { Control, Submission } from "fairmark";
import type { Command } from "./game.ts";
import { CROSS, HALL } from "./levels.ts";
import { type Play, play } from "./player.ts";
import type { Grid } from "./screen.ts";
import type { Input, Setup } from "./table.ts";
import { DIRECTIONS } from "./warehouse.ts";

const LABELS: Record<Command, RegExp> = {
  left: /^\W*(move |go )?left\b/i,
  up: /^\W*(move |go )?up\b/i,
  down: /^\W*(move |go )?down\b/i,
  right: /^\W*(move |go )?right\b/i,
  undo: /un-? ?do/i,
  redo: /re-? ?do/i,
  restart: /restart|reset|reload/i,
  newLevel: /(new|next) ?(level|game)/i,
};
const QUIT = /quit|exit/i;
const LIKELY_KEYS = { undo: ["u", "z", "e"], redo: ["r", "y"] };
const MOST_OTHER_BUTTONS = 6;
const ARROW_KEYS: Setup["inputs"] = {
  left: { key: "Left" },
  up: { key: "Up" },
  down: { key: "Down" },
  right: { key: "Right" },
};

export interface Controls {
  readonly setup: Setup;
  readonly canBeSteered: boolean;
  /** The same with the other way of steering, if the game has both keys and buttons. */
  readonly otherSteering?: Setup;
  /** The labels of the buttons whose purpose is not known. */
  readonly strangeButtons: readonly string[];
}

/** Shortest label first, so that "Undo" comes before "Undo all". */
function labelled(buttons: readonly Control[], pattern: RegExp): Input[] {
  const matching = buttons.filter(({ label }) => pattern.test(label));
  return matching.toSorted((a, b) => a.label.length - b.label.length).map(({ id }) => ({ button: id }));
}

function withInputs(setup: Setup, inputs: Setup["inputs"]): Setup {
  return { ...setup, inputs: { ...setup.inputs, ...inputs } };
}

async function passesAny(submission: Submission, setup: Setup, plays: readonly Play[]): Promise<boolean> {
  for (const trial of plays) if ((await play(submission, setup, trial)).failure === undefined) return true;
  return false;
}

/** A move and a push are tried, since either may be the one that works. */
function trialsOf(...ending: Command[]): Play[] {
  return [HALL, CROSS].map((level) => ({ level, commands: ["right", "right", ...ending] }));
}

/** The first of `setups` in which the commands work, or else `fallback`. */
async function firstWorking(
  submission: Submission,
  setups: readonly Setup[],
  plays: readonly Play[],
  fallback: Setup,
): Promise<Setup> {
  for (const setup of setups) if (await passesAny(submission, setup, plays)) return setup;
  return fallback;
}

export async function findControls(submission: Submission, grid: Grid, buttons: readonly Control[]): Promise<Controls> {
  const byLabel = Object.entries(LABELS).flatMap(([command, pattern]) =>
    labelled(buttons, pattern)
      .slice(0, 1)
      .map((input) => [command, input] as const),
  );
  const byButtons: Setup = { grid, inputs: { ...ARROW_KEYS, ...Object.fromEntries(byLabel) } };
  const byKeys = withInputs(byButtons, ARROW_KEYS);
  const steerings: Setup[] = [];
  for (const setup of [byButtons, byKeys]) {
    if (await passesAny(submission, setup, [{ level: HALL, commands: DIRECTIONS }])) steerings.push(setup);
  }

  const strange = buttons.filter(({ label }) => ![QUIT, ...Object.values(LABELS)].some((known) => known.test(label)));
  const candidates = (setup: Setup, command: "undo" | "redo"): Setup[] =>
    [
      ...labelled(buttons, LABELS[command]),
      ...strange.slice(0, MOST_OTHER_BUTTONS).map(({ id }) => ({ button: id })),
      ...LIKELY_KEYS[command].map((key) => ({ key })),
    ].map((input) => withInputs(setup, { [command]: input }));
  const undoing = steerings.flatMap((steering) => candidates(steering, "undo"));
  const withUndo = await firstWorking(submission, undoing, trialsOf("undo"), steerings[0] ?? byButtons);
  const redoing = withUndo.inputs.undo === undefined ? [] : candidates(withUndo, "redo");
  const setup = await firstWorking(submission, redoing, trialsOf("undo", "redo"), withUndo);

  const other = steerings.find(({ inputs }) => inputs.right !== setup.inputs.right);
  const { undo, redo } = setup.inputs;
  const used = [undo, redo].map((input) => input && "button" in input && input.button);
  return {
    setup,
    canBeSteered: steerings.length > 0,
    ...(other && { otherSteering: withInputs(other, { undo, redo }) }),
    strangeButtons: strange.filter(({ id }) => !used.includes(id)).map(({ label }) => label),
  };
}
