/** Findings about undo and redo that cost nothing unless a course prices them. */
import { fail, pass, type Submission, type Verdict } from "fairmark";
import type { Command } from "./game.ts";
import { HALL } from "./levels.ts";
import type { Playable } from "./survey.ts";
import { atTable } from "./table.ts";
import { isFree, keyOf } from "./warehouse.ts";

const COMMENTS = /\/\*[\s\S]*?\*\/|\/\/.*/g;
/** A Deque is Java's newer stack, and an array is TypeScript's only one. */
const STACK = /(Stack|Deque|LinkedList|\bArray)\s*<\s*ActionRecord\s*>|:\s*ActionRecord\s*\[\s*\]/;
const RAW_STACK = /\bStack\s+\w+\s*[=;]/;
const MAKES_RECORD = /\bnew\s+ActionRecord\s*\(/;

export function historyIsAStack({ code }: Submission): Verdict {
  const text = code.map((file) => file.text.replaceAll(COMMENTS, "")).join("\n");
  if (STACK.test(text) || (RAW_STACK.test(text) && MAKES_RECORD.test(text))) return pass();
  return fail({ mistake: "history-not-a-stack", message: "No field of Sokoban is a stack of ActionRecord." });
}

/** Leaves a step up on the redo stack, and the worker under a wall. */
const AFTER_FRESH_MOVES: Command[] = ["left", "up", "undo", "up", "up"];
const AFTER_RESTART: Command[] = ["left", "up", "undo", "restart"];

function staleRedoAfter(submission: Submission, { setup }: Playable, commands: readonly Command[]): Promise<Verdict> {
  return atTable(submission, setup, HALL, async (table) => {
    for (const command of commands) await table.give(command);
    const before = { ...table.start, worker: table.sight.worker ?? table.start.worker };
    const step = await table.give("redo");
    const { worker = before.worker } = table.sight;
    const isAfterLoad = commands.includes("restart");
    const hasMoved = keyOf(worker) !== keyOf(before.worker);
    if (!hasMoved || (!isAfterLoad && isFree(before, worker))) return pass();
    const harm = isAfterLoad ? "replays a step of the old game" : "takes the worker into a wall";
    const message = `After ${isAfterLoad ? "Restart" : "a fresh move"}, Redo ${harm}.`;
    return fail({ mistake: "stale-redo", message, evidence: table.evidence(step, before, before) });
  });
}

export async function noStaleRedo(submission: Submission, game: Playable): Promise<Verdict> {
  const verdict = await staleRedoAfter(submission, game, AFTER_FRESH_MOVES);
  const canRestart = game.setup.inputs.restart !== undefined;
  return verdict.status === "passed" && canRestart ? staleRedoAfter(submission, game, AFTER_RESTART) : verdict;
}
