/**
 * Plays one trial of one operation. The board is first built by whichever way in works, and a witness confirms it, so
 * what goes wrong after that is the doing of the operation on trial. Only operations already found right are asked
 * about the board. For the rest, the heap is the witness.
 */
import { type Call, CallFailed } from "fairmark";
import { type AmidaScript, type AmidaSubmission, ITEM_OF, type Operation, type StudentBoard } from "./api.ts";
import { perform, type Reply, repeat } from "./calls.ts";
import {
  type Answer,
  type Board,
  changesBoard,
  type Edge,
  edgesOn,
  expectationOf,
  haveSameEdges,
  lineNumbers,
  REFUSED,
  type Step,
  topDown,
} from "./model.ts";
import { boardIn, type Storage } from "./storage.ts";

/** A board, with its edges in the order that they are added in, and the calls to make on it. */
export interface Trial extends Board {
  readonly steps: readonly Step[];
}

/** What is known of a submission so far. */
export interface Bench {
  readonly submission: AmidaSubmission;
  readonly storage: Storage;
  /** By operation, whether its ordinary work is right. One that has not been tried yet is absent. */
  readonly isRight: ReadonlyMap<Operation, boolean>;
  /** Whether each board that has been tried came out as it should. Many trials start from the same one. */
  readonly canBuild: Map<string, boolean>;
  /** Set where the board's lists are in order only if the edges are added in this one. */
  readonly onlyOrder?: ((edges: readonly Edge[]) => readonly Edge[]) | undefined;
}

/** A call that gave the wrong answer. */
export interface WrongAnswer extends Reply {
  readonly step: Step;
  readonly expected: Answer;
}

export interface Failure {
  readonly kind: "failed";
  readonly trial: Trial;
  /** The calls that built and changed the board, and then the wrong one. */
  readonly calls: readonly Call[];
  /** The last call of the operation on trial, and the board that it was made on. */
  readonly culprit: { readonly step: Step; readonly call: Call; readonly before: Board };
  /** The culprit's own, or a later call's. Undefined if only the heap shows the fault. */
  readonly wrong: WrongAnswer | undefined;
  readonly expected: Board;
  readonly actual: Board | undefined;
}

export interface Success {
  readonly kind: "passed";
  /** A refusal that was right but for the type of its exception. */
  readonly otherException: Call | undefined;
}

export type Outcome = Success | Failure | { readonly kind: "unreachable" };

/** Each call that is stopped by the clock costs seconds. */
export function isCostly({ wrong }: Failure): boolean {
  const outcome = wrong?.call.outcome;
  return outcome?.kind === "ended" && outcome.ending.kind === "limit" && outcome.ending.limit !== "visits";
}

function readBack(board: Board): Step[] {
  const perLine = lineNumbers(board).flatMap((line): Step[] => {
    const nums = line < board.lines ? lineNumbers({ lines: edgesOn(board, line).length + 1 }) : [];
    return [["numEdges", line], ...nums.map((num): Step => ["getEdge", line, num])];
  });
  return [["numLines"], ...perLine];
}

/** One student's board beside the model. */
class Play {
  readonly calls: Call[] = [];
  model: Board;
  otherException: Call | undefined;
  private readonly mentioned: Edge[] = [];

  constructor(
    private readonly bench: Bench,
    private readonly script: AmidaScript,
    private readonly board: StudentBoard,
  ) {
    this.model = { lines: bench.storage.startingLines, edges: [] };
  }

  async take(step: Step): Promise<{ call: Call; wrong: WrongAnswer | undefined }> {
    const answers = this.follow(step);
    const reply = await perform(this.script, this.board, step);
    if (changesBoard(step[0])) this.calls.push(reply.call);
    if (reply.answer === undefined || !answers.includes(reply.answer)) {
      return { call: reply.call, wrong: { ...reply, step, expected: answers[0] ?? null } };
    }
    if (reply.threwOtherType && answers[0] === REFUSED) this.otherException ??= reply.call;
    return { call: reply.call, wrong: undefined };
  }

  async firstWrong(steps: readonly Step[]): Promise<WrongAnswer | undefined> {
    for (const step of steps) {
      const { wrong } = await this.take(step);
      if (wrong !== undefined) return wrong;
    }
    return undefined;
  }

  async inHeap(): Promise<Board | undefined> {
    try {
      return boardIn(await this.script.snapshot(this.board), this.bench.storage, this.model, this.mentioned);
    } catch (error) {
      if (error instanceof CallFailed) return undefined;
      throw error;
    }
  }

  /** How the board differs from the model, if it does. */
  async difference(): Promise<{ wrong: WrongAnswer | undefined } | undefined> {
    const isRight = (operation: Operation): boolean => this.bench.isRight.get(operation) === true;
    const questions = readBack(this.model);
    const isCounted = ([operation, line = 0, num = 0]: Step): boolean =>
      operation === "getEdge" && isRight("numEdges") && num === 1 && edgesOn(this.model, line).length === 0;
    const wrong = await this.firstWrong(questions.filter((step) => isRight(step[0]) && !isCounted(step)));
    if (wrong !== undefined) return { wrong };
    if (isRight("numLines") && isRight("getEdge")) return undefined;

    const seen = await this.inHeap();
    const doubted: Operation[] = [];
    if (seen?.lines !== this.model.lines) doubted.push("numLines");
    if (seen === undefined || !haveSameEdges(seen, this.model)) doubted.push("numEdges", "getEdge");
    // A board may keep what no method shows, so one that answers rightly is right, whatever its heap holds.
    const isConfirmed = !(await this.firstWrong(questions.filter(([operation]) => doubted.includes(operation))));
    return isConfirmed ? undefined : { wrong: undefined };
  }

  async build({ lines, edges }: Board): Promise<boolean> {
    const key = `${lines} ${edges.join(" ")}`;
    const known = this.bench.canBuild.get(key);
    if (known === false) return false;
    const addLines = Array.from({ length: lines - this.model.lines }, (): Step => ["addLine"]);
    const steps = [...addLines, ...edges.map((edge): Step => ["addEdge", ...edge])];
    const isBuilt = known ? await this.rebuild(steps) : !(await this.firstWrong(steps)) && !(await this.difference());
    this.bench.canBuild.set(key, isBuilt);
    return isBuilt;
  }

  private async rebuild(steps: readonly Step[]): Promise<boolean> {
    const calls = await repeat(this.script, this.board, steps);
    for (const step of steps) this.follow(step);
    this.calls.push(...(calls ?? []));
    return calls !== undefined;
  }

  /** Takes the step in the model, and gives the answers that are right. */
  private follow(step: Step): readonly Answer[] {
    const [operation, line = 0, position = 0] = step;
    const { answers, after } = expectationOf(this.model, step);
    this.model = after;
    if (operation === "addEdge") this.mentioned.push([line, position]);
    return answers;
  }
}

/** The boards that would do for a trial, best first. */
function waysIn({ isRight, onlyOrder }: Bench, operation: Operation, { lines, edges }: Trial): Board[] {
  const orders = onlyOrder ? [onlyOrder(edges)] : [edges, topDown(edges), topDown(edges).toReversed()];
  const distinct = [...new Map(orders.map((order) => [order.join(" "), order])).values()];
  // Spare lines keep a trial away from the right-hand side, where a wrong count of lines would show again.
  const miscounts = isRight.get("numLines") === false && ITEM_OF[operation] !== "lines";
  const spares = miscounts ? [2] : edges.length > 0 ? [0, 1] : [0];
  return spares.flatMap((spare) => distinct.map((order) => ({ lines: lines + spare, edges: order })));
}

/** Another operation's call is left out unless it is known to work, since its faults are not on trial. */
function isFair(bench: Bench, operation: Operation, model: Board, step: Step): boolean {
  const [other, line = 0] = step;
  if (other === "exitLine" && line > model.lines) return false;
  if (other === operation) return true;
  return bench.isRight.get(other) === true && !expectationOf(model, step).answers.includes(REFUSED);
}

type Looking = "after each change" | "at the end";

async function takeSteps(
  play: Play,
  bench: Bench,
  operation: Operation,
  trial: Trial,
  looking: Looking,
): Promise<Outcome> {
  let culprit: Failure["culprit"] | undefined;
  let fault: { wrong: WrongAnswer | undefined } | undefined;
  for (const step of trial.steps) {
    if (!isFair(bench, operation, play.model, step)) continue;
    const before = play.model;
    const { call, wrong } = await play.take(step);
    if (step[0] === operation) culprit = { step, call, before };
    if (wrong !== undefined) fault = { wrong };
    else if (looking === "after each change" && changesBoard(step[0])) fault = await play.difference();
    if (fault !== undefined) break;
  }
  if (culprit === undefined) return { kind: "unreachable" };
  // A question should leave the board alone, which is checked after each run of them.
  if (changesBoard(operation) || trial.steps.length > 1) fault ??= await play.difference();
  if (fault === undefined) return { kind: "passed", otherException: play.otherException };

  const shown = new Set([...play.calls, culprit.call, fault.wrong?.call ?? culprit.call]);
  const boards = { expected: play.model, actual: await play.inHeap() };
  return { kind: "failed", trial, calls: [...shown], culprit, ...fault, ...boards };
}

export async function playTrial(bench: Bench, operation: Operation, trial: Trial): Promise<Outcome> {
  for (const way of waysIn(bench, operation, trial)) {
    const playing = (looking: Looking): Promise<Outcome | undefined> =>
      bench.submission.script(async (script) => {
        const play = new Play(bench, script, await script.construct("AmidaBoard"));
        return (await play.build(way)) ? takeSteps(play, bench, operation, trial, looking) : undefined;
      });
    const outcome = await playing("at the end");
    if (outcome === undefined) continue;
    // Reading the board back is most of the work, so only a failure is played again to find where it begins.
    const hasSeveralChanges = trial.steps.filter(([called]) => changesBoard(called)).length > 1;
    return (outcome.kind === "failed" && hasSeveralChanges && (await playing("after each change"))) || outcome;
  }
  return { kind: "unreachable" };
}
