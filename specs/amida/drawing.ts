/** Draws the board that was expected beside the student's, with edges of the same position on the same row. */
import type { Evidence, Failure } from "fairmark";
import { type Board, canStartEdge, upTo } from "./model.ts";

const MOST_LINES = 12;
const MOST_ROWS = 20;
const WIDTH = 4;

export function drawFailure({ mismatches: [{ move }], expected, actual }: Failure<Board, Board>): Evidence[] {
  const [operation, line = 0, position = 0] = (move?.step ?? []) as [string?, number?, number?];
  const isSpot = operation === "tooClose" && canStartEdge(expected, line);
  const isMarked = (result: unknown): boolean =>
    isSpot ? typeof result === "boolean" : operation === "exitLine" && typeof result === "number";
  const yours = isMarked(move?.value) ? expected : actual;
  const positions = [...expected.edges, ...(yours?.edges ?? [])].map(([, at]) => at);
  const rows = [...new Set(isSpot ? [position, ...positions] : positions)].sort((a, b) => a - b);

  const draw = ({ lines, edges }: Board, result: unknown): string[] => {
    const across = (cell: (at: number) => string): string =>
      upTo(Math.min(lines, MOST_LINES)).reduce((row, at) => row + cell(at).padEnd(WIDTH), "");
    const end = (to: unknown): string => across((at) => (!isSpot && isMarked(result) && at === to ? "▼" : "│"));
    const cell = (at: number, row: number): string => {
      const [left, right] = [at - 1, at].map((start) => edges.some((edge) => edge[0] === start && edge[1] === row));
      const text = right ? (left ? "┼" : "├").padEnd(WIDTH, "─") : (left ? "┤" : "│").padEnd(WIDTH);
      const isAsked = isSpot && isMarked(result) && at === line && row === position;
      return isAsked ? `${text.slice(0, 2)}${result ? "✗" : "○"}${text.slice(3)}` : text;
    };
    const numbers = across(String) + (lines > MOST_LINES ? `… ${lines}` : "");
    const body = rows.slice(0, MOST_ROWS).map((row) => across((at) => cell(at, row)));
    return lines < 1 ? ["(empty)"] : [numbers, end(line), ...body, end(result)];
  };
  const notes = [
    ...(rows.length > MOST_ROWS ? [`(${rows.length - MOST_ROWS} more rows)`] : []),
    ...(isSpot ? ["The place asked about: ○ there is room, ✗ too close."] : []),
  ];
  const labels = ["", "", ...rows.slice(0, MOST_ROWS).map(String)];
  const drawn = {
    expected: draw(expected, move?.expected.returns),
    ...(yours && { actual: draw(yours, move?.value) }),
  };
  return [{ kind: "diagram", labels, ...drawn, notes }];
}
