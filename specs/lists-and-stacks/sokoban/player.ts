/** Plays commands on the student's game beside the model, and words the first difference. */
import { describeFault, type Observation, type Submission, type WindowFault } from "fairmark";
import { type Command, newGame, type Skill, type Turn, turnOf } from "./game.ts";
import type { Level } from "./levels.ts";
import { compare } from "./screen.ts";
import { atTable, type Setup } from "./table.ts";

export interface Play {
  readonly level: Level;
  readonly commands: readonly Command[];
  /** Judge by the warehouse alone, since the exception is charged elsewhere. */
  readonly mayThrow?: boolean;
}

export interface Failure extends Observation {
  readonly command: Command;
  readonly fault?: WindowFault;
  /** Set where a step went wrong by itself, before any Undo, Redo or load. */
  readonly breaks?: Skill;
}

export interface PlayResult {
  readonly failure?: Failure;
  /** The first time that an old picture of the worker was left on the screen. The play goes on after it. */
  readonly ghost?: Failure;
}

const NAMES: Partial<Record<Command, string>> = {
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  newLevel: "New Level",
};

function describeTurn(command: Command, { action }: Turn, earlier: readonly Command[]): string {
  const name = NAMES[command];
  if (name === undefined) {
    const cause = earlier.findLast((found) => NAMES[found] !== undefined);
    return `${cause === undefined ? "A" : `After ${NAMES[cause]}, a`} ${action?.kind === "push" ? "push" : "step"} ${command}`;
  }
  if (action !== undefined) return `${name} of a ${action.kind} ${action.direction}`;
  if (command !== "undo" && command !== "redo") return name;
  const last = earlier.at(-1);
  return last === "restart" || last === "newLevel"
    ? `${name} straight after ${NAMES[last]}`
    : `${name} with nothing to ${command}`;
}

export function play(submission: Submission, setup: Setup, { level, commands, mayThrow }: Play): Promise<PlayResult> {
  return atTable(submission, setup, level, async (table) => {
    let game = newGame(table.start);
    let ghost: Failure | undefined;
    let wasBlocked = false;
    for (const [at, command] of commands.entries()) {
      const turn = turnOf(game, command);
      if (turn.next === undefined) throw new Error(`the handout does not say what ${command} does here`);
      const seenBefore = table.sight.rows.join();
      const step = await table.give(command);
      const difference = compare(table.sight, turn.next.now);
      const setting = wasBlocked && command === "undo" ? ", after a step that was blocked," : "";
      const subject = describeTurn(command, turn, commands.slice(0, at)) + setting;
      const fault = mayThrow && step.fault?.kind === "threw" ? undefined : step.fault;
      if (fault !== undefined || difference === "worker" || difference === "boxes") {
        const misplaced = difference === "worker" ? "the worker" : "a box";
        const wrong =
          table.sight.rows.join() === seenBefore ? "changes nothing" : `leaves ${misplaced} in the wrong place`;
        const message = `${subject} ${fault === undefined ? wrong : describeFault(fault)}.`;
        const evidence = table.evidence(step, game.now, turn.next.now);
        const isPlain = commands.slice(0, at + 1).every((given) => NAMES[given] === undefined);
        const [breaks] = isPlain ? turn.needs : [];
        return {
          failure: { command, message, evidence, ...(fault && { fault }), ...(breaks && { breaks }) },
          ...(ghost && { ghost }),
        };
      }
      if (difference === "ghost") {
        const message = `${subject} leaves the worker's old picture on the screen.`;
        ghost ??= { command, message, evidence: table.evidence(step, game.now, turn.next.now) };
      }
      game = turn.next;
      wasBlocked ||= turn.needs.includes("blocked");
    }
    return ghost === undefined ? {} : { ghost };
  });
}
