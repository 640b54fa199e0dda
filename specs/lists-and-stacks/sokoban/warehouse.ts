/** The rules of Sokoban, on plain values. */

export const DIRECTIONS = ["left", "up", "down", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Square {
  readonly row: number;
  readonly col: number;
}

/** The letters of a level's file, and B for a box on a shelf. The worker is not among them. */
export interface Warehouse {
  readonly cells: readonly string[];
  readonly worker: Square;
}

export interface Action {
  readonly kind: "move" | "push";
  readonly direction: Direction;
}

const OFFSETS: Record<Direction, Square> = {
  left: { row: 0, col: -1 },
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  right: { row: 0, col: 1 },
};

export function warehouseOf(level: readonly string[]): Warehouse {
  const row = level.findIndex((line) => line.includes("w"));
  return { cells: level.map((line) => line.replace("w", ".")), worker: { row, col: level[row]?.indexOf("w") ?? 0 } };
}

export function beside({ row, col }: Square, direction: Direction): Square {
  return { row: row + OFFSETS[direction].row, col: col + OFFSETS[direction].col };
}

export function keyOf({ row, col }: Square): string {
  return `${row},${col}`;
}

export function letterAt({ cells }: Warehouse, { row, col }: Square): string {
  return cells[row]?.[col] ?? "#";
}

export function isFree(warehouse: Warehouse, square: Square): boolean {
  return ".s".includes(letterAt(warehouse, square));
}

export function withLetter(cells: readonly string[], { row, col }: Square, letter: string): string[] {
  return cells.map((line, at) => (at === row ? line.slice(0, col) + letter + line.slice(col + 1) : line));
}

/** What a step in that direction does, or undefined if it is blocked. */
export function stepped(before: Warehouse, direction: Direction): { action: Action; after: Warehouse } | undefined {
  const worker = beside(before.worker, direction);
  const beyond = beside(worker, direction);
  if (isFree(before, worker)) return { action: { kind: "move", direction }, after: { ...before, worker } };
  if (letterAt(before, worker) === "#" || !isFree(before, beyond)) return undefined;
  const lifted = withLetter(before.cells, worker, letterAt(before, worker) === "B" ? "s" : ".");
  const cells = withLetter(lifted, beyond, letterAt(before, beyond) === "s" ? "B" : "b");
  return { action: { kind: "push", direction }, after: { cells, worker } };
}

/** The length of the shortest walk to each square that the worker can reach without a push, by `keyOf`. */
export function distancesIn(warehouse: Warehouse): Map<string, number> {
  const distances = new Map([[keyOf(warehouse.worker), 0]]);
  const frontier: [Square, number][] = [[warehouse.worker, 0]];
  for (const [square, distance] of frontier) {
    for (const next of DIRECTIONS.map((direction) => beside(square, direction))) {
      if (!isFree(warehouse, next) || distances.has(keyOf(next))) continue;
      distances.set(keyOf(next), distance + 1);
      frontier.push([next, distance + 1]);
    }
  }
  return distances;
}
