/** Turns seeded random moves into trials. Any list of moves makes a valid one, so a failure can be shrunk. */
import { checkAgainstModel } from "fairmark";
import type { Operation } from "./api.ts";
import { type Board, changesBoard, expectationOf, lineNumbers, REFUSED, type Step } from "./model.ts";
import type { Bench, Failure, Outcome, Trial } from "./trial.ts";

interface Move {
  /** `edge` adds an edge, `own` calls the operation on trial, and `other` makes another kind of call. */
  readonly kind: "edge" | "own" | "other";
  readonly line: number;
  readonly position: number;
}

const RUNS = 12;
const MOST_MOVES = 16;
const KINDS: readonly Move["kind"][] = ["edge", "edge", "edge", "own", "other"];
const OTHERS: readonly Operation[] = ["addLine", "exitLine", "tooClose", "removeLine"];

function stepOf(operation: Operation, board: Board, { line, position }: Move): Step {
  switch (operation) {
    case "addEdge":
    case "tooClose":
      return [operation, line, position];
    case "numEdges":
    case "exitLine":
      return [operation, line];
    case "getEdge":
      return [operation, line, 1 + (position % 3)];
    case "removeEdge":
      return [operation, ...(board.edges[position % board.edges.length] ?? [line, position])];
    default:
      return [operation];
  }
}

function trialOf(operation: Operation, startingLines: number, moves: readonly Move[]): Trial {
  const lines = Math.max(startingLines, ...moves.map(({ line }) => line + 1));
  let board: Board = { lines, edges: [] };
  let built = board;
  const steps: Step[] = [];
  // A question is asked of the finished board. A change is made in its turn, with other calls after it.
  const questions = changesBoard(operation) ? [] : moves.filter(({ kind }) => kind !== "edge");
  for (const move of [...moves.filter((made) => !questions.includes(made)), ...questions]) {
    const other = changesBoard(operation) ? OTHERS[move.position % OTHERS.length] : operation;
    const called = { edge: "addEdge" as const, own: operation, other: other ?? operation }[move.kind];
    const step = stepOf(called, board, move);
    const { answers, after } = expectationOf(board, step);
    const isBuilding = steps.length === 0 && called !== operation;
    // Refusals have situations of their own.
    if (answers.includes(REFUSED) || (isBuilding && called !== "addEdge")) continue;
    board = after;
    if (isBuilding) built = board;
    else steps.push(step);
  }
  const everyExit = lineNumbers(built).map((line): Step => ["exitLine", line]);
  return { ...built, steps: operation === "exitLine" ? everyExit : steps };
}

/** The shortest failure that random trials of an operation find, if they find one. */
export async function tryAtRandom(
  { submission, storage }: Bench,
  operation: Operation,
  play: (trial: Trial) => Promise<Outcome>,
): Promise<Failure | undefined> {
  let shortest: { moves: readonly Move[]; failure: Failure } | undefined;
  const fails = async (moves: readonly Move[]): Promise<boolean> => {
    const outcome = await play(trialOf(operation, storage.startingLines, moves));
    if (outcome.kind === "failed") shortest = { moves, failure: outcome };
    return outcome.kind === "failed";
  };
  await checkAgainstModel<Move>({
    seed: submission.seed,
    runs: RUNS,
    mostSteps: MOST_MOVES,
    step: (fc) =>
      fc.record({
        kind: fc.constantFrom(...KINDS),
        line: fc.noBias(fc.integer({ min: 1, max: 4 })),
        position: fc.noBias(fc.integer({ min: 40, max: 140 })),
      }),
    play: async (moves) => ((await fails(moves)) ? [{ message: "It differs from the model." }] : []),
  });
  // Shrinking may use up its budget on the numbers while a needless move is still there.
  for (let at = (shortest?.moves.length ?? 0) - 1; shortest !== undefined && at >= 0; at--) {
    await fails(shortest.moves.toSpliced(at, 1));
  }
  return shortest?.failure;
}
