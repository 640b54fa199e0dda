/** Where the starter draws things: reads a table from the canvas, and draws one as the starter would. */
import type { Box, ImageShape, Point, Scene, Shape } from "fairmark";
import { SHRED_SIZE } from "./documents/squares.ts";
import { FIRST_STRIP, nameOf, rowsOf, type Shred, type Table, TOP, WORKING } from "./table.ts";

const MARGIN = 20;
const ROW_PITCH = 45;
/** A highlighted shred may be lifted or enlarged a little. */
const LEEWAY = 10;
/** More rows than any check makes, so that a stray picture cannot make the table huge. */
const MOST_ROWS = 40;

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export function boxOf({ row, column }: Cell): Box {
  return { x: MARGIN + column * SHRED_SIZE, y: MARGIN + row * ROW_PITCH, width: SHRED_SIZE, height: SHRED_SIZE };
}

/** Just left of the centre, so that a program which drops into the nearest gap means the same place as the others. */
export function pointIn(cell: Cell): Point {
  const { x, y } = boxOf(cell);
  return { x: x + SHRED_SIZE / 2 - 2, y: y + SHRED_SIZE / 2 };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function columnAt(x: number): number {
  return Math.floor((x - MARGIN) / SHRED_SIZE);
}

/** The cell that a picture fills, if it fills one. */
export function cellOf(image: Box): Cell | undefined {
  const cell = { row: Math.round((image.y - MARGIN) / ROW_PITCH), column: columnAt(centreOf(image).x) };
  const box = boxOf(cell);
  const fits = (["x", "y", "width", "height"] as const).every((side) => Math.abs(box[side] - image[side]) <= LEEWAY);
  return fits && cell.row >= TOP && cell.row < MOST_ROWS && cell.column >= 0 ? cell : undefined;
}

function holds({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

interface Tile extends Cell {
  readonly shred: Shred;
}

/** The last shred that was drawn in each cell, unless it has been erased. */
function tilesIn(shapes: readonly Shape[], shredOf: (image: ImageShape) => Shred | undefined): Tile[] {
  const tiles = new Map<string, Tile>();
  for (const shape of shapes) {
    if (shape.kind === "image") {
      const [shred, cell] = [shredOf(shape), cellOf(shape)];
      if (shred !== undefined && cell !== undefined) tiles.set(`${cell.row} ${cell.column}`, { ...cell, shred });
    } else if (shape.kind === "rect" && wipes(shape)) {
      for (const [key, tile] of tiles) if (holds(shape, pointIn(tile))) tiles.delete(key);
    }
  }
  return [...tiles.values()].sort((one, other) => one.column - other.column);
}

function wipes({ paint, colour }: Extract<Shape, { kind: "rect" | "oval" }>): boolean {
  return paint === "erase" || (paint === "fill" && colour === "#ffffff");
}

/** A suggestion may be shown as a second copy of a loose shred. It then lies outside the strips' outlines. */
function withoutPreviews(tiles: readonly Tile[], shapes: readonly Shape[]): readonly Tile[] {
  const outlines = shapes.flatMap((shape) => (shape.kind === "rect" && shape.x === MARGIN - 1 ? [shape] : []));
  if (outlines.length === 0) return tiles;
  const loose = new Set(tiles.filter(({ row }) => row === TOP).map(({ shred }) => shred));
  return tiles.filter(
    (tile) => tile.row === TOP || !loose.has(tile.shred) || outlines.some((box) => holds(box, pointIn(tile))),
  );
}

export function readTable(shapes: readonly Shape[], shredOf: (image: ImageShape) => Shred | undefined): Table {
  const rows: Shred[][] = [];
  for (const { row, shred } of withoutPreviews(tilesIn(shapes, shredOf), shapes)) {
    rows[row] = [...(rows[row] ?? []), shred];
  }
  const [top = [], working = [], ...strips] = Array.from(rows, (row) => row ?? []);
  return { top, working, strips };
}

export function outline(box: Box, colour: string, lineWidth = 1): Shape {
  return { kind: "rect", ...box, colour, lineWidth, paint: "outline" };
}

function shapesOfRow(shreds: readonly Shred[], row: number): Shape[] {
  const images = shreds.map((file, column): ImageShape => ({ kind: "image", file, ...boxOf({ row, column }) }));
  if (row === TOP) return [...images, ...shreds.map((_, column) => outline(boxOf({ row, column }), "#000000"))];
  const { x, y } = boxOf({ row, column: 0 });
  const box = { x: x - 1, y: y - 1, width: shreds.length * SHRED_SIZE + 2, height: SHRED_SIZE + 2 };
  return [...images, outline(box, row === WORKING ? "#ff0000" : "#000000")];
}

const LABEL_WIDTH = 9;

/** The table as text, with a star on each of `starred` in the top row. */
export function textOf(table: Table, starred: readonly Shred[] = []): string[] {
  return rowsOf(table).map((shreds, row) => {
    const label = ["top", "working"][row] ?? `strip ${row - FIRST_STRIP + 1}`;
    const names = shreds.map((shred) => nameOf(shred) + (row === TOP && starred.includes(shred) ? "*" : ""));
    return label.padEnd(LABEL_WIDTH) + (names.join(" ") || "(empty)");
  });
}

export function sceneOf(table: Table): Scene {
  return { shapes: rowsOf(table).flatMap(shapesOfRow), rows: textOf(table) };
}
