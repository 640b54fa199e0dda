/** Finds the shreds of the top row that are drawn differently from the rest. */
import type { Box, Shape } from "fairmark";
import { SHRED_SIZE } from "../documents/squares.ts";
import { boxOf, centreOf, columnAt, sceneOf } from "../layout.ts";
import { EMPTY_TABLE, TOP, WORKING } from "../table.ts";

/** A wider shape belongs to no one shred. */
const WIDEST_MARK = 1.5 * SHRED_SIZE;

/** Everything that is drawn on or beside one shred, in a form that is the same wherever the shred lies. */
export type Look = readonly string[];

function boundsOf(shape: Shape): Box {
  if (shape.kind === "text") return { x: shape.x, y: shape.y, width: 0, height: 0 };
  if (!("points" in shape)) return shape;
  const [xs, ys] = [shape.points.map(({ x }) => x), shape.points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export function looksIn(shapes: readonly Shape[], count: number): Look[] {
  const looks = Array.from({ length: count }, (): string[] => []);
  const lowest = boxOf({ row: WORKING, column: 0 }).y;
  for (const shape of shapes) {
    const box = boundsOf(shape);
    const centre = centreOf(box);
    if (box.width > WIDEST_MARK || centre.y > lowest) continue;
    const column = columnAt(centre.x);
    const place = [box.x - boxOf({ row: TOP, column }).x, box.y, box.width, box.height];
    const pen = shape.kind === "image" ? [] : [shape.paint, shape.colour, shape.lineWidth];
    looks[column]?.push([shape.kind, ...place, ...pen].join(" "));
  }
  return looks;
}

/** What is drawn twice looks the same. */
const seen = (look: Look): string => [...new Set(look)].sort().join("; ");

const STARTER_LOOK = looksIn(sceneOf({ ...EMPTY_TABLE, top: ["1.png"] }).shapes, 1)[0] ?? [];

export interface Marks {
  readonly columns: readonly number[];
  /** In how many different ways they are drawn. */
  readonly styles: number;
  /** Whether they are painted over, which may dim them just as well as pick them out. */
  readonly areCovered: boolean;
}

/** `resting` is how a shred looked before there was anything to suggest. */
export function marksIn(looks: readonly Look[], resting: Look): Marks {
  const plain = [STARTER_LOOK, resting].map(seen).find((known) => looks.some((look) => seen(look) === known));
  // A pen that was left green changes every border. Those that are then drawn once more are still the suggestions.
  const keys = looks.map((look) => (plain === undefined ? look.join("; ") : seen(look)));
  const countOf = (key: string): number => keys.filter((other) => other === key).length;
  const commonest = new Set(keys).size > 1 ? keys.toSorted((a, b) => countOf(b) - countOf(a))[0] : undefined;
  const columns = keys.flatMap((key, column) => (key === (plain ?? commonest) ? [] : [column]));
  const marked = columns.map((column) => keys[column] ?? "");
  return { columns, styles: new Set(marked).size, areCovered: marked.some((key) => key.includes(" fill ")) };
}
