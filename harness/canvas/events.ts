/** Reads what a window's library reports. It comes from inside the sandbox, so nothing about its form is trusted. */
import type { Pen, Point, Shape } from "../result/canvas.ts";

export const MOUSE_ACTIONS = ["pressed", "released", "clicked", "moved", "dragged"] as const;
export type MouseAction = (typeof MOUSE_ACTIONS)[number];

/** A button, text field or slider in a window. */
export interface Control {
  readonly kind: "button" | "field" | "slider";
  /** The name that the library listens under. A second control with this id replaces the first. */
  readonly id: string;
  readonly label: string;
  readonly enabled: boolean;
  readonly range?: { readonly min: number; readonly max: number; readonly value: number };
}

/** `text` is the window's text pane, `message` its status line, and `console` a trace or standard output. */
export type Pane = "text" | "message" | "console";

export type WindowEvent =
  /** `png` is the Base64 of a picture that is drawn from memory. */
  | { readonly kind: "draw"; readonly shape: Shape; readonly png?: string }
  | { readonly kind: "clear" | "clear-text" }
  | { readonly kind: "print"; readonly pane: Pane; readonly text: string }
  | { readonly kind: "pause"; readonly ms: number }
  | { readonly kind: "control"; readonly control: Control }
  | { readonly kind: "listen"; readonly to: "keys" | "mouse" | "motion" }
  | { readonly kind: "size"; readonly width: number; readonly height: number };

/** A dialog, or a question in the text pane. The program waits until it is answered. */
export interface Question {
  /** `open` and `save` are file choosers, whose answer is a path from the working folder. */
  readonly kind: "open" | "save" | "text" | "number" | "boolean";
  readonly prompt: string;
  /** What the program has printed since the step began, which may hold the real question. */
  readonly printed: string;
}

type Fields = Readonly<Record<string, unknown>>;

const FARTHEST = 1_000_000;

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function numberOf(value: unknown): number {
  return Math.max(-FARTHEST, Math.min(typeof value === "number" ? value : 0, FARTHEST));
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

function oneOf<const T extends string>(value: unknown, usual: T, ...others: T[]): T {
  return others.find((choice) => choice === value) ?? usual;
}

function pointOf(value: unknown): Point {
  const { x, y } = fieldsOf(value);
  return { x: numberOf(x), y: numberOf(y) };
}

function penOf({ colour, lineWidth, paint }: Fields): Pen {
  return {
    colour: /^#[0-9a-f]{6}([0-9a-f]{2})?$/.exec(textOf(colour))?.[0] ?? "#000000",
    lineWidth: numberOf(lineWidth),
    paint: oneOf(paint, "outline", "fill", "erase", "invert"),
  };
}

function shapeOf(fields: Fields): Shape | undefined {
  const { shape: kind } = fields;
  const box = { ...pointOf(fields), width: numberOf(fields.width), height: numberOf(fields.height) };
  switch (kind) {
    case "image":
      return { kind, file: textOf(fields.file), ...box };
    case "rect":
    case "oval":
      return { kind, ...box, ...penOf(fields) };
    case "arc":
      return { kind, start: numberOf(fields.start), extent: numberOf(fields.extent), ...box, ...penOf(fields) };
    case "line":
    case "polygon":
      return { kind, points: Array.isArray(fields.points) ? fields.points.map(pointOf) : [], ...penOf(fields) };
    case "text":
      return { kind, text: textOf(fields.text), size: numberOf(fields.size), ...pointOf(fields), ...penOf(fields) };
    default:
      return undefined;
  }
}

function controlOf({ control, id, label, enabled, min, max, value }: Fields): Control {
  const kind = oneOf(control, "button", "field", "slider");
  const range = { min: numberOf(min), max: numberOf(max), value: numberOf(value) };
  return {
    kind,
    id: textOf(id),
    label: textOf(label),
    enabled: enabled !== false,
    ...(kind === "slider" && { range }),
  };
}

function eventOf(fields: Fields): WindowEvent | undefined {
  const { kind } = fields;
  switch (kind) {
    case "draw": {
      const shape = shapeOf(fields);
      return shape && { kind, shape, ...(typeof fields.png === "string" && { png: fields.png }) };
    }
    case "clear":
    case "clear-text":
      return { kind };
    case "print":
      return { kind, pane: oneOf(fields.pane, "text", "message", "console"), text: textOf(fields.text) };
    case "pause":
      return { kind, ms: numberOf(fields.ms) };
    case "control":
      return { kind, control: controlOf(fields) };
    case "listen":
      return { kind, to: oneOf(fields.to, "keys", "mouse", "motion") };
    case "size":
      return { kind, width: numberOf(fields.width), height: numberOf(fields.height) };
    default:
      return undefined;
  }
}

export function readEvents(value: unknown): WindowEvent[] {
  return Array.isArray(value) ? value.flatMap((event) => eventOf(fieldsOf(event)) ?? []) : [];
}

export function readQuestion(value: unknown, printed: string): Question {
  const { kind, prompt } = fieldsOf(value);
  return { kind: oneOf(kind, "text", "open", "save", "number", "boolean"), prompt: textOf(prompt), printed };
}
