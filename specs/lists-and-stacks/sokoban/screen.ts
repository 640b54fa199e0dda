/** Reads the warehouse from the pictures that a program has drawn, and draws the one that was expected. */
import type { ImageShape, Point, Scene, Shape } from "fairmark";
import { keyOf, type Square, type Warehouse, withLetter } from "./warehouse.ts";

const TILES: Readonly<Record<string, string>> = { "#": "wall", ".": "empty", b: "box", s: "shelf", B: "boxOnShelf" };
const UNKNOWN = "?";

/** Where the cells are on the canvas. It is learnt from the walls, since a student may have changed it. */
export interface Grid extends Point {
  readonly size: number;
}

export interface Sight {
  /** The last picture in each cell, as a letter. */
  readonly rows: readonly string[];
  /** Where the worker was drawn last, unless that has been painted over. */
  readonly worker: Square | undefined;
}

function letterOf({ file }: ImageShape): string | undefined {
  const stem = file.replace(/^.*\//, "").replace(/\.\w+$/, "");
  return stem.startsWith("worker") ? "w" : Object.keys(TILES).find((letter) => TILES[letter] === stem);
}

function tilesIn(shapes: readonly Shape[], grid: Grid): { square: Square; letter: string }[] {
  return shapes.flatMap((shape) => {
    const letter = shape.kind === "image" ? letterOf(shape) : undefined;
    if (shape.kind !== "image" || letter === undefined) return [];
    const row = Math.floor((shape.y + shape.height / 2 - grid.y) / grid.size);
    const col = Math.floor((shape.x + shape.width / 2 - grid.x) / grid.size);
    return [{ square: { row, col }, letter }];
  });
}

export function learnGrid(shapes: readonly Shape[]): Grid | undefined {
  const walls = shapes.filter((shape) => shape.kind === "image").filter((shape) => letterOf(shape) === "#");
  const [x, nextX] = [...new Set(walls.map((wall) => wall.x))].sort((a, b) => a - b);
  if (x === undefined || nextX === undefined) return undefined;
  return { x, y: Math.min(...walls.map((wall) => wall.y)), size: nextX - x };
}

export function centreOf({ row, col }: Square, { x, y, size }: Grid): Point {
  return { x: Math.floor(x + (col + 0.5) * size), y: Math.floor(y + (row + 0.5) * size) };
}

/** The squares that the worker was drawn in, in order. */
export function trailOf(shapes: readonly Shape[], grid: Grid): Square[] {
  const squares = tilesIn(shapes, grid).flatMap(({ square, letter }) => (letter === "w" ? [square] : []));
  return squares.filter((square, at) => at === 0 || keyOf(square) !== keyOf(squares[at - 1] ?? square));
}

export function look(shapes: readonly Shape[], grid: Grid, { cells }: Warehouse): Sight {
  const letters = new Map(tilesIn(shapes, grid).map(({ square, letter }) => [keyOf(square), letter]));
  const rows = cells.map((line, row) =>
    [...line].map((_, col) => letters.get(keyOf({ row, col })) ?? UNKNOWN).join(""),
  );
  const last = trailOf(shapes, grid).at(-1);
  return { rows, worker: last && letters.get(keyOf(last)) === "w" ? last : undefined };
}

function rowsOf({ cells, worker }: Warehouse): string[] {
  return withLetter(cells, worker, "w");
}

/** `ghost`: all is right, but an old picture of the worker was left standing. Which way the worker faces is free. */
export function compare(sight: Sight, expected: Warehouse): "same" | "ghost" | "worker" | "boxes" {
  if (sight.worker === undefined || keyOf(sight.worker) !== keyOf(expected.worker)) return "worker";
  const wanted = rowsOf(expected).join("");
  const strays = [...sight.rows.join("")].filter((letter, at) => letter !== wanted[at]);
  if (strays.length === 0) return "same";
  return strays.every((letter) => letter === "w") ? "ghost" : "boxes";
}

export function sceneOf(warehouse: Warehouse, { x, y, size }: Grid): Scene {
  const tile = (name: string, { row, col }: Square): Shape => ({
    kind: "image",
    file: `${name}.gif`,
    ...{ x: x + col * size, y: y + row * size, width: size, height: size },
  });
  const cells = warehouse.cells.flatMap((line, row) =>
    [...line].map((letter, col) => tile(TILES[letter] ?? "empty", { row, col })),
  );
  return { shapes: [...cells, tile("worker-down", warehouse.worker)], rows: rowsOf(warehouse) };
}
