/** Draws canvas evidence: as an SVG for each scene, or as fixed-width text. */
import type { Box, CanvasEvidence, Drag, Pen, Point, Scene, Shape } from "../result/canvas.ts";
import { visible } from "./visible.ts";

const MOST_STEPS_SHOWN = 16;
const LABEL_WIDTH = 10;
const COLUMN_GAP = 4;
const WIDEST_TEXT = 60;
const MARGIN = 10;
const LEAST_SIZE = { width: 140, height: 60 };
/** What lies beyond this would be off the window too. */
const MOST_SIZE = { width: 1100, height: 900 };
/** Scenes that would make a wider row than this go one below the other. */
const WIDEST_ROW = 1240;
const DRAG_COLOUR = "#d6008f";
const ARROW_HEAD = 11;
const PICTURE_URI = /^data:image\/(png|gif|jpeg|bmp);base64,[A-Za-z0-9+/=]+$/;

type Attributes = Readonly<Record<string, string | number>>;
type Titled = readonly [title: string, scene: Scene];

function scenesOf({ before, expected, actual }: CanvasEvidence): Titled[] {
  const scenes = Object.entries({ before, expected, yours: actual });
  return scenes.flatMap(([title, scene]): Titled[] => (scene === undefined ? [] : [[title, scene]]));
}

/** What the user did, as lines of plain text. */
export function canvasSteps({ steps }: CanvasEvidence): string[] {
  const shown = steps.slice(-MOST_STEPS_SHOWN).map((step) => visible(step));
  if (steps.length > shown.length) shown.unshift(`(${steps.length - shown.length} earlier steps)`);
  return shown.length === 0 ? ["start the program"] : shown;
}

function labelled(label: string, lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === 0 ? label : "").padEnd(LABEL_WIDTH) + line);
}

/** The scenes stand side by side if they fit, and otherwise one below the other. */
export function canvasLines(evidence: CanvasEvidence): string[] {
  const steps = labelled("steps", canvasSteps(evidence));
  const scenes = scenesOf(evidence).filter(([, { rows }]) => rows.length > 0);
  const columns = scenes.map(([title, { rows }]) => [title, ...rows.map((row) => visible(row))]);
  const width = Math.max(0, ...columns.flat().map((line) => line.length)) + COLUMN_GAP;
  if (width * columns.length > WIDEST_TEXT) {
    return [...steps, ...columns.flatMap(([title = "", ...rows]) => labelled(title, rows))];
  }
  const height = Math.max(0, ...columns.map((column) => column.length));
  const lineAt = (row: number): string => columns.map((column) => (column[row] ?? "").padEnd(width)).join("");
  const lines = Array.from({ length: height }, (_, row) => lineAt(row).trimEnd());
  return [...steps, ...labelled("canvas", lines)];
}

function escaped(text: string | number): string {
  return visible(String(text)).replaceAll(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function element(name: string, attributes: Attributes, inner = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${written.join("")}>${inner}</${name}>`;
}

function painted({ paint, colour, lineWidth }: Pen, isLine = false): Attributes {
  const ink = paint === "erase" ? "#ffffff" : colour;
  const isOutline = isLine || paint === "outline" || paint === "invert";
  return isOutline ? { fill: "none", stroke: ink, "stroke-width": Math.max(lineWidth, 1) } : { fill: ink };
}

function listedPoints(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x},${y}`).join(" ");
}

function arcPoints({ x, y, width, height }: Box, start: number, extent: number): Point[] {
  const segments = 36;
  return Array.from({ length: segments + 1 }, (_, step) => {
    const angle = ((start + (extent * step) / segments) * Math.PI) / 180;
    return { x: x + (width / 2) * (1 + Math.cos(angle)), y: y + (height / 2) * (1 - Math.sin(angle)) };
  });
}

/** Made from the picture itself, so that two drawings on one page can share an id only if they share the picture. */
function idOf(uri: string): string {
  const hash = (multiplier: number): string =>
    ([...uri].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), multiplier), 1) >>> 0).toString(36);
  return `picture-${hash(16_777_619)}-${hash(2_654_435_761)}`;
}

/** Each picture is written once, one unit square, however often it is drawn. */
function pictureSvg(id: string, uri: string): string {
  return element("image", { id, width: 1, height: 1, href: uri, preserveAspectRatio: "none" });
}

function imageSvg({ x, y, width, height }: Box, id: string | undefined): string {
  if (id !== undefined)
    return element("use", { href: `#${id}`, transform: `matrix(${width} 0 0 ${height} ${x} ${y})` });
  const outline = `M${x} ${y}h${width}v${height}h${-width}z`;
  const cross = `l${width} ${height}m0 ${-height}l${-width} ${height}`;
  return element("path", { d: outline + cross, fill: "#ffffff", stroke: "#000000" });
}

function shapeSvg(shape: Shape, pictureIds: ReadonlyMap<string, string>): string {
  switch (shape.kind) {
    case "image":
      return imageSvg(shape, pictureIds.get(shape.file));
    case "rect":
      return element("rect", { x: shape.x, y: shape.y, width: shape.width, height: shape.height, ...painted(shape) });
    case "oval":
      return element("polygon", { points: listedPoints(arcPoints(shape, 0, 360)), ...painted(shape) });
    case "arc": {
      const centre = { x: shape.x + shape.width / 2, y: shape.y + shape.height / 2 };
      const points = [...arcPoints(shape, shape.start, shape.extent), ...(shape.paint === "outline" ? [] : [centre])];
      return element("polyline", { points: listedPoints(points), ...painted(shape) });
    }
    case "line":
      return element("polyline", { points: listedPoints(shape.points), ...painted(shape, true) });
    case "polygon":
      return element("polygon", { points: listedPoints(shape.points), ...painted(shape) });
    case "text": {
      const fill = shape.paint === "erase" ? "#ffffff" : shape.colour;
      return element("text", { x: shape.x, y: shape.y, "font-size": shape.size, fill }, escaped(shape.text));
    }
  }
}

/** A ring where the mouse was pressed, and an arrow to where it was released. */
function dragSvg({ from, to }: Drag): string {
  const pen = { fill: "none", stroke: DRAG_COLOUR, "stroke-width": 3 };
  const ring = element("circle", { cx: from.x, cy: from.y, r: 7, ...pen });
  if (from.x === to.x && from.y === to.y) return ring;
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const barb = (turn: number): Point => ({
    x: Math.round(to.x - ARROW_HEAD * Math.cos(heading + turn)),
    y: Math.round(to.y - ARROW_HEAD * Math.sin(heading + turn)),
  });
  const strokes = [
    [from, to],
    [barb(0.5), to, barb(-0.5)],
  ];
  return ring + strokes.map((points) => element("polyline", { points: listedPoints(points), ...pen })).join("");
}

function farCorners(shape: Shape): readonly Point[] {
  if ("points" in shape) return shape.points;
  if (shape.kind === "text") return [{ x: shape.x + (shape.text.length * shape.size) / 2, y: shape.y }];
  return [{ x: shape.x + shape.width, y: shape.y + shape.height }];
}

/** The part of the canvas that every scene shows. A release to the left of it or above it is taken in. */
function frameOf(scenes: readonly Titled[], drag: Drag | undefined): Box {
  const ends = drag === undefined ? [] : [drag.from, drag.to];
  const corners = [...scenes.flatMap(([, { shapes }]) => shapes.flatMap(farCorners)), ...ends];
  const start = (axis: keyof Point): number => Math.min(0, ...ends.map((end) => end[axis] - MARGIN));
  const reach = (axis: keyof Point, least: number, most: number): number =>
    Math.min(Math.max(least, ...corners.map((corner) => corner[axis] + MARGIN)), most) - start(axis);
  return {
    x: start("x"),
    y: start("y"),
    width: reach("x", LEAST_SIZE.width, MOST_SIZE.width),
    height: reach("y", LEAST_SIZE.height, MOST_SIZE.height),
  };
}

/** One scene, drawn. */
export interface Panel {
  readonly title: string;
  readonly svg: string;
  /** In the canvas's pixels. */
  readonly width: number;
  /** The scene in fixed-width text. */
  readonly text: readonly string[];
}

/** Scenes that stand side by side, and the frame that they share. */
interface Row {
  readonly scenes: readonly Titled[];
  readonly frame: Box;
}

/** Expected stays beside actual where it can, even if the scene before them needs a row of its own. */
function rowsOf(scenes: readonly Titled[], drag: Drag | undefined): Row[] {
  const rowOf = (some: readonly Titled[]): Row => ({ scenes: some, frame: frameOf(some, drag) });
  const fits = (row: Row): boolean => row.scenes.length * (row.frame.width + MARGIN) <= WIDEST_ROW;
  const [whole, compared] = [rowOf(scenes), rowOf(scenes.slice(-2))];
  if (fits(whole)) return [whole];
  if (fits(compared)) return [rowOf(scenes.slice(0, -2)), compared];
  // Long strips are best compared one above the other, in one frame.
  return scenes.map((scene) => ({ scenes: [scene], frame: whole.frame }));
}

/**
 * The scenes, in rows. They belong on one page, since the first holds the pictures for all. Everything in an `svg` that
 * came from a student's program is escaped.
 */
export function canvasPanels(evidence: CanvasEvidence): Panel[][] {
  const { drag } = evidence;
  const pictures = Object.entries(evidence.pictures).filter(([, uri]) => PICTURE_URI.test(uri));
  const pictureIds = new Map(pictures.map(([file, uri]) => [file, idOf(uri)]));
  const definitions = element("defs", {}, pictures.map(([, uri]) => pictureSvg(idOf(uri), uri)).join(""));
  const all = scenesOf(evidence);
  const panelOf = (scene: Titled, frame: Box): Panel => {
    const [title, { shapes, rows }] = scene;
    const { x, y, width, height } = frame;
    const paper = element("rect", { ...frame, fill: "#ffffff", stroke: "#888888" });
    const drawing = shapes.map((shape) => shapeSvg(shape, pictureIds)).join("") + (drag ? dragSvg(drag) : "");
    const root = { role: "img", "aria-label": `The canvas: ${title}`, "font-family": "sans-serif" };
    const inner = (scene === all[0] ? definitions : "") + paper + drawing;
    const svg = element("svg", { ...root, width, height, viewBox: `${x} ${y} ${width} ${height}` }, inner);
    return { title, svg, width, text: rows };
  };
  return rowsOf(all, drag).map(({ scenes, frame }) => scenes.map((scene) => panelOf(scene, frame)));
}
