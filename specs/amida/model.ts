/** What a correct board does. Where the handout can be read in two ways, both outcomes are allowed. */
import type { CallStep, ModelledOperation, Outcome } from "fairmark";

export type Edge = readonly [line: number, position: number];

export interface Board {
  readonly lines: number;
  /** In the order that they are added in. */
  readonly edges: readonly Edge[];
}

const TOO_CLOSE = 5;
const REFUSED: Outcome<Board>[] = [
  { throws: "AmidaException" },
  { throws: true, mistake: "wrong-exception", isMinor: true },
];

export const edgeText = ([line, position]: Edge): string => `[${line},${line + 1} @ ${position}]`;
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
export const times = (count: number, operation: string): CallStep[] => upTo(count).map(() => [operation]);
export const topDown = (edges: readonly Edge[]): Edge[] => edges.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
export const edgesOn = ({ edges }: Board, line: number): Edge[] => topDown(edges.filter(([start]) => start === line));
export const hasLine = ({ lines }: Board, line: number): boolean => line >= 1 && line <= lines;
export const canStartEdge = ({ lines }: Board, line: number): boolean => line >= 1 && line < lines;

/** The calls that add these lines and edges. */
export function adding(lines: number, edges: readonly Edge[] = []): CallStep[] {
  return [...times(lines, "addLine"), ...edges.map((edge): CallStep => ["addEdge", ...edge])];
}

/** Whether an edge that starts at most `reach` lines away leaves no room for this one. */
export function isCrowded(edges: readonly Edge[], [line, position]: Edge, reach: number): boolean {
  return edges.some(([start, at]) => Math.abs(start - line) <= reach && Math.abs(at - position) <= TOO_CLOSE);
}

function removeLine({ lines, edges }: Board): Outcome<Board> {
  if (lines === 0) return { returns: false };
  return { state: { lines: lines - 1, edges: edges.filter(([start]) => start < lines - 1) }, returns: true };
}

function addEdge(board: Board, line: number, position: number): Outcome<Board>[] {
  if (!canStartEdge(board, line) || position < 0 || isCrowded(board.edges, [line, position], 1)) return REFUSED;
  return [{ state: { ...board, edges: [...board.edges, [line, position]] } }];
}

function numEdges(board: Board, line: number): Outcome<Board>[] {
  return hasLine(board, line) ? [{ returns: edgesOn(board, line).length }] : REFUSED;
}

function getEdge(board: Board, line: number, num: number): Outcome<Board>[] {
  if (!canStartEdge(board, line)) return hasLine(board, line) ? [{ returns: null }, { throws: true }] : REFUSED;
  const found = edgesOn(board, line)[num - 1];
  return [{ returns: found === undefined ? null : edgeText(found) }];
}

/** The two numbers are those of the Edge that is passed. */
function removeEdge({ lines, edges }: Board, line: number, position: number): Outcome<Board> {
  const kept = edges.filter(([start, at]) => start !== line || at !== position);
  return { state: { lines, edges: kept }, returns: kept.length < edges.length };
}

function tooClose(board: Board, line: number, position: number): Outcome<Board>[] {
  if (!canStartEdge(board, line)) return [{ returns: false }, { returns: true }, { throws: true }];
  return [0, 1].map((reach) => ({ returns: isCrowded(board.edges, [line, position], reach) }));
}

function exitLine(board: Board, line: number): Outcome<Board>[] {
  const across = (at: number, [start]: Edge): number => (start === at ? at + 1 : start === at - 1 ? start : at);
  return hasLine(board, line) ? [{ returns: topDown(board.edges).reduce(across, line) }] : [];
}

export const operations = {
  numLines: { params: [], returns: "int", isQuery: true, model: ({ lines }) => ({ returns: lines }) },
  addLine: { params: [], returns: "void", model: ({ lines, edges }) => ({ state: { lines: lines + 1, edges } }) },
  removeLine: { params: [], returns: "boolean", model: removeLine },
  addEdge: { params: ["int", "int"], returns: "void", model: addEdge },
  numEdges: { params: ["int"], returns: "int", isQuery: true, model: numEdges },
  getEdge: { params: ["int", "int"], returns: "object", isQuery: true, model: getEdge },
  removeEdge: { params: ["object"], returns: "boolean", model: removeEdge },
  removeAll: { params: [], returns: "void", model: ({ lines }) => ({ state: { lines, edges: [] } }) },
  tooClose: { params: ["int", "int"], returns: "boolean", isQuery: true, model: tooClose },
  exitLine: { params: ["int"], returns: "int", isQuery: true, model: exitLine },
} satisfies Record<string, ModelledOperation<Board>>;

export type Operation = keyof typeof operations;
export const OPERATIONS = Object.keys(operations) as Operation[];
