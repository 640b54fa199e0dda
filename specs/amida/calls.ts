/** Makes the calls that steps describe, and puts what came back in the model's terms. */
import { type Call, CallFailed, isNothing, type Value } from "fairmark";
import type { AmidaScript, StudentBoard } from "./api.ts";
import { api } from "./api.ts";
import { type Answer, DONE, edgeText, REFUSED, type Step } from "./model.ts";

export interface Reply {
  /** Undefined if the call crashed, never returned, or could not be made. */
  readonly answer: Answer | undefined;
  readonly call: Call;
  /** It refused on purpose, but with something other than an AmidaException. */
  readonly threwOtherType?: boolean;
}

async function readEdge(script: AmidaScript, value: Value): Promise<Answer> {
  if (isNothing(value)) return null;
  const edge = script.as("Edge", value);
  if (edge === undefined) return `${value}`;
  try {
    const [line, position] = await Promise.all([edge.getStartLine(), edge.getVerticalPosition()]);
    return edgeText([Number(line), Number(position)]);
  } catch (error) {
    if (error instanceof CallFailed) return "something that is not an Edge";
    throw error;
  }
}

async function callAndRead(script: AmidaScript, board: StudentBoard, [operation, ...numbers]: Step): Promise<Reply> {
  const args = operation === "removeEdge" ? [await script.construct("Edge", ...numbers)] : numbers;
  const value = await board[operation](...args);
  const call = script.calls.at(-1) as Call;
  const showing = (answer: Answer): Reply => ({
    answer,
    call: { ...call, outcome: { kind: "returned", value: shown(answer) } },
  });
  if (api.AmidaBoard.operations[operation].returns === "void") return showing(DONE);
  if (operation === "getEdge") return showing(await readEdge(script, value));
  return { answer: typeof value === "number" || typeof value === "boolean" ? value : "another type", call };
}

/** An answer as evidence shows it. */
export function shown(answer: Answer): Value {
  return typeof answer === "string" ? { opaque: answer } : answer;
}

export async function perform(script: AmidaScript, board: StudentBoard, step: Step): Promise<Reply> {
  try {
    return await callAndRead(script, board, step);
  } catch (error) {
    if (!(error instanceof CallFailed)) throw error;
    const { call, thrownTypes } = error;
    if (thrownTypes.includes("AmidaException")) return { answer: REFUSED, call };
    const isDeliberate = call.outcome.kind === "threw" && call.outcome.deliberate;
    return isDeliberate ? { answer: REFUSED, call, threwOtherType: true } : { answer: undefined, call };
  }
}

/** Repeats calls that return nothing and have worked before. They travel together. Undefined if one fails this time. */
export async function repeat(
  script: AmidaScript,
  board: StudentBoard,
  steps: readonly Step[],
): Promise<Call[] | undefined> {
  const madeBefore = script.calls.length;
  const outcomes = await Promise.allSettled(steps.map(([operation, ...numbers]) => board[operation](...numbers)));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure?.reason instanceof CallFailed) return undefined;
  if (failure !== undefined) throw failure.reason;
  return script.calls.slice(madeBefore).map((call) => ({ ...call, outcome: { kind: "returned", value: shown(DONE) } }));
}
