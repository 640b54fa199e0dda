/** Reports each shape that is drawn. As in the Java library, coordinates are cut down to whole pixels. */
import type { Color } from "./color.ts";
import { host } from "./host.ts";

type Paint = "outline" | "fill" | "erase" | "invert";
type DrawBox = (x: number, y: number, width: number, height: number) => void;
type DrawArc = (x: number, y: number, width: number, height: number, start: number, extent: number) => void;
type DrawPolygon = (xs: readonly number[], ys: readonly number[], count?: number) => void;
type DrawLine = (x1: number, y1: number, x2: number, y2: number) => void;
type DrawString = (text: string, x: number, y: number) => void;

const USUAL_LINE_WIDTH = 1;
const USUAL_FONT_SIZE = 12;

const OPAQUE = 255;

let colour = "#000000";
let lineWidth = USUAL_LINE_WIDTH;
let fontSize = USUAL_FONT_SIZE;

function pointOf(x: number, y: number): object {
  return { x: Math.trunc(x), y: Math.trunc(y) };
}

function boxOf(x: number, y: number, width: number, height: number): object {
  return { ...pointOf(x, y), width: Math.trunc(width), height: Math.trunc(height) };
}

function draw(shape: string, paint: Paint, details: object): void {
  host.emit({ kind: "draw", shape, paint, colour, lineWidth, ...details });
}

function box(shape: "rect" | "oval", paint: Paint): DrawBox {
  return (x, y, width, height) => draw(shape, paint, boxOf(x, y, width, height));
}

function arc(paint: Paint): DrawArc {
  return (x, y, width, height, start, extent) => draw("arc", paint, { ...boxOf(x, y, width, height), start, extent });
}

function polygon(paint: Paint): DrawPolygon {
  return (xs, ys, count = xs.length) =>
    draw("polygon", paint, { points: xs.slice(0, count).map((x, at) => pointOf(x, ys[at] ?? 0)) });
}

function line(paint: Paint): DrawLine {
  return (x1, y1, x2, y2) => draw("line", paint, { points: [pointOf(x1, y1), pointOf(x2, y2)] });
}

function lettering(paint: Paint): DrawString {
  return (text, x, y) => draw("text", paint, { ...pointOf(x, y), text: String(text), size: fontSize });
}

function setColor(chosen: Color): void {
  colour = `#${(chosen.getRGB() & 0xffffff).toString(16).padStart(6, "0")}`;
  if (chosen.getAlpha() < OPAQUE) colour += chosen.getAlpha().toString(16).padStart(2, "0");
}

function setLineWidth(width: number): void {
  lineWidth = width;
}

function setFontSize(size: number): void {
  fontSize = size;
}

export const pen = {
  clearGraphics: (): void => host.emit({ kind: "clear" }),
  setColor,
  setForeGround: setColor,
  setLineWidth,
  resetLineWidth: (): void => setLineWidth(USUAL_LINE_WIDTH),
  setFontSize,
  resetFontSize: (): void => setFontSize(USUAL_FONT_SIZE),

  drawRect: box("rect", "outline"),
  fillRect: box("rect", "fill"),
  eraseRect: box("rect", "erase"),
  invertRect: box("rect", "invert"),
  drawOval: box("oval", "outline"),
  fillOval: box("oval", "fill"),
  eraseOval: box("oval", "erase"),
  invertOval: box("oval", "invert"),
  drawArc: arc("outline"),
  fillArc: arc("fill"),
  eraseArc: arc("erase"),
  invertArc: arc("invert"),
  drawPolygon: polygon("outline"),
  fillPolygon: polygon("fill"),
  erasePolygon: polygon("erase"),
  invertPolygon: polygon("invert"),
  drawLine: line("outline"),
  eraseLine: line("erase"),
  invertLine: line("invert"),
  drawString: lettering("outline"),
  eraseString: lettering("erase"),
  invertString: lettering("invert"),

  /** Without a size, the picture is drawn at its own. A file that cannot be read is drawn as a crossed box. */
  drawImage(file: string, x: number, y: number, width = 0, height = 0): void {
    host.emit({ kind: "draw", shape: "image", file: host.relative(String(file)), ...boxOf(x, y, width, height) });
  },
  eraseImage(file: string, x: number, y: number): void {
    const { width, height } = host.readPng(file);
    draw("rect", "erase", boxOf(x, y, width, height));
  },
};
