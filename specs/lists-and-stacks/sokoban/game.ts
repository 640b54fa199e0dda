/** The model of a game with undo and redo. */
import { type Action, type Direction, stepped, type Warehouse } from "./warehouse.ts";

export type Command = Direction | "undo" | "redo" | "restart" | "newLevel";

/**
 * Something that a program must get right for a command to work. One that is known to be broken is kept out of every
 * later play, so that one mistake is charged once. `far` is a second Undo or Redo, `first` the Undo of the first action,
 * and `order` an Undo that has different actions to choose from.
 */
export type Skill =
  | `${Action["kind"]} ${Direction}`
  | `${"undo" | "redo"} ${Action["kind"]} ${Direction}`
  | `${"undo" | "redo"} ${"far" | "nothing"}`
  | "undo first"
  | "undo order"
  | "undo redone"
  | "blocked";

interface Entry {
  readonly action: Action;
  readonly before: Warehouse;
  readonly after: Warehouse;
  readonly wasRedone: boolean;
}

export interface Turn {
  /** Undefined where the handout leaves open what happens. */
  readonly next: Game | undefined;
  readonly needs: readonly Skill[];
  /** The action that is made, undone or redone. */
  readonly action?: Action;
}

export interface Game {
  readonly start: Warehouse;
  readonly now: Warehouse;
  readonly history: readonly Entry[];
  readonly undone: readonly Entry[];
  /** Whether a program that keeps its redo stack after a fresh move has more on it than `undone`. */
  readonly mayHaveStaleRedo: boolean;
  readonly undos: number;
  readonly redos: number;
}

export function newGame(start: Warehouse): Game {
  return { start, now: start, history: [], undone: [], mayHaveStaleRedo: false, undos: 0, redos: 0 };
}

function withoutRedo(game: Game): Game {
  return { ...game, undone: [], mayHaveStaleRedo: game.mayHaveStaleRedo || game.undone.length > 0 };
}

function step(game: Game, direction: Direction): Turn {
  const { action, after } = stepped(game.now, direction) ?? {};
  if (action === undefined || after === undefined) return { next: withoutRedo(game), needs: ["blocked"] };
  const history = [...game.history, { action, before: game.now, after, wasRedone: false }];
  return { next: { ...withoutRedo(game), now: after, history }, needs: [`${action.kind} ${action.direction}`], action };
}

function isSameAction(a: Action, b: Action): boolean {
  return a.kind === b.kind && a.direction === b.direction;
}

function undo(game: Game): Turn {
  const entry = game.history.at(-1);
  const far: Skill[] = game.undos > 0 && !entry?.wasRedone ? ["undo far"] : [];
  if (entry === undefined) return { next: game, needs: ["undo nothing", ...far] };
  const { action, before: now } = entry;
  const first: Skill[] = game.history.length === 1 ? ["undo first"] : [];
  const redone: Skill[] = entry.wasRedone ? ["undo redone"] : [];
  const order: Skill[] = game.history.every((other) => isSameAction(other.action, action)) ? [] : ["undo order"];
  return {
    next: { ...game, now, history: game.history.slice(0, -1), undone: [...game.undone, entry], undos: game.undos + 1 },
    needs: [`undo ${action.kind} ${action.direction}`, ...far, ...first, ...redone, ...order],
    action,
  };
}

function redo(game: Game): Turn {
  const entry = game.undone.at(-1);
  const far: Skill[] = game.redos > 0 ? ["redo far"] : [];
  if (entry === undefined) return { next: game.mayHaveStaleRedo ? undefined : game, needs: ["redo nothing", ...far] };
  const { action, after: now } = entry;
  const history = [...game.history, { ...entry, wasRedone: true }];
  return {
    next: { ...game, now, history, undone: game.undone.slice(0, -1), redos: game.redos + 1 },
    needs: [`redo ${action.kind} ${action.direction}`, ...far],
    action,
  };
}

export function turnOf(game: Game, command: Command): Turn {
  if (command === "undo") return undo(game);
  if (command === "redo") return redo(game);
  if (command !== "restart" && command !== "newLevel") return step(game, command);
  return { next: { ...newGame(game.start), mayHaveStaleRedo: withoutRedo(game).mayHaveStaleRedo }, needs: [] };
}

/** The commands of `commands` that can be judged without relying on a `broken` skill. */
export function judgeable(start: Warehouse, commands: readonly Command[], broken: readonly Skill[]): Command[] {
  let game = newGame(start);
  return commands.filter((command) => {
    const { next, needs } = turnOf(game, command);
    if (next === undefined || needs.some((skill) => broken.includes(skill))) return false;
    game = next;
    return true;
  });
}
