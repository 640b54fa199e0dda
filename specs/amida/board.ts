/** How a student's board is built and seen, so that one mistake is charged once. */
import { type CallStep, contract, type Failure, type Fixture, type Look, type Rules, type Trial } from "fairmark";
import { CHECKS } from "./cases.ts";
import { drawFailure } from "./drawing.ts";
import {
  adding,
  type Board,
  canStartEdge,
  type Edge,
  edgesOn,
  edgeText,
  hasLine,
  operations,
  topDown,
  upTo,
} from "./model.ts";
import { boardInHeap, findOnlyOrder, storageOf } from "./storage.ts";

/** Operations that share an item of the rubric. */
export const OF_LINES = ["numLines", "addLine", "removeLine"];
export const READERS = ["numEdges", "getEdge"];
export const REMOVERS = ["removeEdge", "removeAll"];

/** Readers that are known to work are asked first. For what they cannot tell, the heap is the witness. */
const look: Look<Board> = async (run, board) => {
  const works = (operation: string): boolean => run.fixture.works(operation) === true;
  const questions = upTo(board.lines).flatMap((line): CallStep[] => {
    const count = edgesOn(board, line).length;
    const nums = line < board.lines && (count > 0 || !works("numEdges")) ? upTo(count + 1) : [];
    return [["numEdges", line], ...nums.map((num): CallStep => ["getEdge", line, num])];
  });
  const ask = (isAsked: (operation: string) => boolean): ReturnType<Look<Board>> => {
    const asked = [["numLines"] as const, ...questions].filter(([operation]) => isAsked(operation));
    return run.ask(asked, board);
  };
  const wrong = await ask(works);
  if (wrong !== undefined || (works("numLines") && works("getEdge"))) return wrong;

  const seen = await boardInHeap(board, run);
  const hasEdges = seen !== undefined && topDown(seen.edges).join(" ") === topDown(board.edges).join(" ");
  // A board may keep what no method shows, so one that answers rightly is right, whatever its heap holds.
  if (!(await ask((operation) => (operation === "numLines" ? seen?.lines !== board.lines : !hasEdges)))) return;
  return { message: seen ? "the board is not what it should be" : "a list runs in a circle" };
};

/** addEdge may rightly leave the distances to tooClose. If tooClose is wrong in the same way, that is the one mistake. */
async function echoesTooClose({ culprit, mismatches }: Failure<Board>, fixture: Fixture<Board>): Promise<boolean> {
  const { step, before, call } = culprit;
  const [operation, line, position] = step as [string, number, number];
  if (operation !== "addEdge" || mismatches[0].move?.call !== call || fixture.works("tooClose") !== false) return false;
  const isRefused = call.outcome.kind === "threw" && call.outcome.deliberate;
  if (!canStartEdge(before, line) || position < 0 || !(isRefused || call.outcome.kind === "returned")) return false;
  for (const near of [line - 1, line, line + 1].filter((other) => canStartEdge(before, other))) {
    const result = await fixture.play({ from: before, steps: [["tooClose", near, position]] }, "tooClose");
    if (result.kind === "failed" && result.culprit.value === isRefused) return true;
  }
  return false;
}

/** The trial without one of its edges, without its rightmost line, or without its leftmost. */
function smaller({ from, steps }: Trial<Board>, fewestLines: number): Trial<Board>[] {
  const { lines, edges } = from as Board;
  const narrower = (by: number): Trial<Board>[] => {
    const board = { lines: lines - 1, edges: edges.map(([line, at]): Edge => [line - by, at]) };
    const moved = steps.map((step) => (Number(step[1]) > 1 ? step.with(1, Number(step[1]) - by) : step) as CallStep);
    const fits =
      board.edges.every(([line]) => canStartEdge(board, line)) && !steps.some(([, line]) => by && line === 1);
    return fits && lines > fewestLines ? [{ from: board, steps: moved }] : [];
  };
  return [
    ...edges.map((_, at) => ({ from: { lines, edges: edges.toSpliced(at, 1) }, steps })),
    ...[0, 1].flatMap(narrower),
  ];
}

async function learn(_: unknown, plain: Fixture<Board>): Promise<Partial<Rules<Board, Board>>> {
  const { startingLines } = await storageOf(plain);
  // Lists that are not kept in order are charged to getEdge. The other operations then get lists that happen to be.
  const onlyOrder = await findOnlyOrder(plain);
  return {
    initial: { lines: startingLines, edges: [] },
    unreliable: onlyOrder ? ["addEdge"] : [],
    smaller: (trial) => smaller(trial, startingLines),
    build({ lines, edges }, fixture, operation = "") {
      const anyOrder = [edges, topDown(edges), topDown(edges).toReversed()];
      const orders = onlyOrder && operation !== "getEdge" ? [onlyOrder(edges)] : anyOrder;
      // Spare lines keep a trial away from the right-hand side, where a wrong count of lines would show again.
      const miscounts = fixture.works("numLines") === false && !OF_LINES.includes(operation);
      const spares = miscounts ? [2] : edges.length > 0 ? [0, 1] : [0];
      return spares.flatMap((spare) => orders.map((order) => adding(lines + spare - startingLines, order)));
    },
  };
}

export const board = contract<Board, Board>("AmidaBoard", {
  implements: "AmidaInterface",
  initial: { lines: 0, edges: [] },
  operations,
  checks: CHECKS.map(({ mistakes, ...check }) => check),
  learn,
  observers: [{ prepare: () => look }],
  open: async (script) => ({
    instance: await script.construct("AmidaBoard"),
    send: async ([id, ...edge]) =>
      id === "removeEdge" ? [await script.construct("Edge", ...(edge as number[]))] : undefined,
    async read(value) {
      const edge = script.as("Edge", value);
      const numbers = edge && (await Promise.all([edge.getStartLine?.(), edge.getVerticalPosition?.()]));
      return numbers && edgeText([Number(numbers[0]), Number(numbers[1])]);
    },
    inspect: boardInHeap,
  }),
  excuses: echoesTooClose,
  // What addEdge owes to tooClose, and anything to numLines, has been allowed for in the trials themselves.
  mayInherit: (operation, callee) =>
    ![OF_LINES, READERS, REMOVERS].some((item) => item.includes(operation) && item.includes(callee)) &&
    callee !== "numLines" &&
    !(operation === "addEdge" && callee === "tooClose"),
  // Code treats these places apart, so a failure in another is another mistake.
  symptom: ({ culprit: { step, before } }) =>
    step.length === 1 ? before.lines === 0 : [hasLine(before, Number(step[1])), step[1] === before.lines],
  draw: drawFailure,
});
