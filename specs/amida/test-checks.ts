import { type Check, type ContractSurvey, type Failure, type Fault, judge, judgeTests } from "fairmark";
import { board } from "./board.ts";
import { type Board, OPERATIONS, type Operation } from "./model.ts";

/** Each costs a mark when it gets through, unless it is `subtle`: one that a thorough test class may still miss. */
type FaultRow = readonly [id: `${Operation}/${string}`, sentence: string, subtle?: "subtle"];

const FAULT_ROWS: readonly FaultRow[] = [
  ["numLines/one-too-many", "counts one line too many"],
  ["addLine/adds-two", "adds two lines"],
  ["addLine/wipes-edges", "loses the edges that were on the board", "subtle"],
  ["removeLine/keeps-line", "returns true and leaves the line"],
  ["removeLine/always-false", "returns false after removing a line"],
  ["removeLine/true-when-empty", "returns true on a board with no lines"],
  ["removeLine/keeps-edges", "leaves the edges that reached the removed line"],
  ["addEdge/drops-edge", "does not keep the edge"],
  ["addEdge/allows-absent-line", "does not refuse a line that does not exist"],
  ["addEdge/allows-rightmost", "does not refuse the rightmost line"],
  ["addEdge/allows-negative", "does not refuse a negative position"],
  ["addEdge/ignores-own-line", "allows an edge that is too close to one on the same line"],
  ["addEdge/ignores-left", "allows an edge that is too close to one on the line to the left"],
  ["addEdge/ignores-right", "allows an edge that is too close to one on the line to the right"],
  ["addEdge/allows-five", "allows an edge exactly 5 from another"],
  ["addEdge/refuses-six", "refuses an edge exactly 6 from another", "subtle"],
  ["addEdge/refuses-far-lines", "refuses an edge that is level with one two lines away", "subtle"],
  ["numEdges/one-short", "counts one edge too few"],
  ["numEdges/allows-absent-line", "returns 0 for a line that does not exist"],
  ["getEdge/from-zero", "counts the edges from 0"],
  ["getEdge/order-of-adding", "numbers the edges in the order that they were added"],
  ["getEdge/never-null", "returns an edge when there is none with that number"],
  ["getEdge/allows-absent-line", "returns null for a line that does not exist", "subtle"],
  ["removeEdge/keeps-edge", "returns true and leaves the edge"],
  ["removeEdge/always-false", "returns false after removing the edge"],
  ["removeEdge/true-when-absent", "returns true for an edge that is not on the board"],
  ["removeEdge/misses-top", "cannot remove the top edge of a line"],
  ["removeEdge/clears-line", "removes the line's other edges too", "subtle"],
  ["removeAll/keeps-edges", "leaves the edges"],
  ["removeAll/removes-lines", "removes the lines too"],
  ["removeAll/first-line-only", "clears only the first line", "subtle"],
  ["tooClose/never", "always returns false"],
  ["tooClose/always", "always returns true"],
  ["tooClose/allows-five", "returns false at a distance of exactly 5"],
  ["tooClose/only-looks-down", "overlooks the edges above the position", "subtle"],
  ["exitLine/straight-down", "ignores the edges"],
  ["exitLine/never-left", "never takes an edge to the left"],
  ["exitLine/one-edge", "stops after the first edge"],
  ["exitLine/prefers-right", "takes an edge to the right though one to the left is nearer"],
];

export const faults: Fault[] = FAULT_ROWS.map(([id, sentence, subtle]) => {
  return { id, operation: id.replace(/\/.*/, ""), mistake: subtle ? "subtle-fault-missed" : "fault-missed", sentence };
});

/** The readings that faults/typescript/faults.ts describes. The student's own comes first. */
function readingsFor(startingLines: number): string[] {
  const choices = ["narrow quiet", "wide throws", "wide quiet", "narrow throws"];
  return ["", ...[...new Set([0, startingLines])].flatMap((lines) => choices.map((choice) => `${lines} ${choice}`))];
}

function isUnsafe({ mismatches: [{ move }], actual }: Failure<Board>): boolean {
  const kind = move?.call.outcome.kind ?? "returned";
  return actual === undefined || (kind !== "returned" && kind !== "threw");
}

/** The student's methods that must not be called beside the stand-in: they hang, are not there, or would mislead it. */
function unusable({ reports }: ContractSurvey<Board>): string[] {
  const found = reports.filter(
    ({ check, failed }) => failed && (check.operation === "numLines" || isUnsafe(failed.failure)),
  );
  return [...new Set(found.map(({ check }) => check.operation))];
}

export const testChecks: Check[] = OPERATIONS.map((operation) => ({
  id: operation.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
  title: `catch the faults of ${operation}`,
  weight: faults.filter((fault) => fault.operation === operation && fault.mistake === "fault-missed").length,
  async run(submission) {
    const survey = await board.surveyIfBuilt(submission);
    const verdict = await judgeTests(submission, {
      operation,
      named: new RegExp(operation.replace(/[A-Z]/, ".?$&"), "i"),
      mended: survey ? unusable(survey) : OPERATIONS,
      readings: readingsFor(survey?.fixture.rules.initial.lines ?? 0),
      ownFirst: true,
      refusalsAreCrashes: true,
    });
    if (verdict.status !== "failed") return verdict;
    // A test of a node runs the student's own code. Where that has a bug, the test may be right to fail.
    const hasBug = !survey || survey.reports.some(({ failed }) => failed !== undefined);
    const observations = verdict.observations.filter(({ mistake }) => !hasBug || mistake !== "some-tests-are-wrong");
    // It may have been the board's other methods, and not a test, that called the operation.
    const message = `Your tests pass however wrong ${operation} is.`;
    return judge(observations.map((seen) => (seen.mistake === "tests-assert-nothing" ? { ...seen, message } : seen)));
  },
}));
