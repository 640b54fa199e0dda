/** Turns what a person does on the page into the events that a desktop window would get. */
import type { Point } from "../../result/canvas.ts";
import type { Control, MouseAction } from "../events.ts";
import { make } from "./dom.ts";
import type { Input } from "./protocol.ts";

type Send = (input: Input) => void;

const KEY_NAMES: Readonly<Record<string, string>> = { " ": "Space", PageUp: "Page Up", PageDown: "Page Down" };
/** These send nothing, or stay the browser's own. */
const PASSED_KEYS = /^(Shift|Control|Alt|AltGraph|Meta|Tab|F\d+)$/;

export function listenToMouse(canvas: HTMLCanvasElement, send: Send): void {
  let pressedAt: Point | undefined;
  const report = (action: MouseAction, { clientX, clientY }: PointerEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    const point = { x: Math.floor(clientX - left), y: Math.floor(clientY - top) };
    send({ kind: "mouse", action, ...point });
    return point;
  };
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    // A release outside the canvas is reported too.
    canvas.setPointerCapture(event.pointerId);
    pressedAt = report("pressed", event);
  };
  canvas.onpointermove = (event) => report(pressedAt ? "dragged" : "moved", event);
  canvas.onpointerup = (event) => {
    if (pressedAt === undefined) return;
    const { x, y } = report("released", event);
    if (x === pressedAt.x && y === pressedAt.y) report("clicked", event);
    pressedAt = undefined;
  };
}

/** `isWanted` says whether the program listens to keys. If it does not, they scroll the page as usual. */
export function listenToKeys(send: Send, isWanted: () => boolean): void {
  document.onkeydown = (event) => {
    const { key, target } = event;
    const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
    const worksThePage = isIn("input, dialog") || (isIn("button, a, summary") && (key === " " || key === "Enter"));
    if (!isWanted() || worksThePage || event.ctrlKey || event.metaKey || event.altKey || PASSED_KEYS.test(key)) return;
    event.preventDefault();
    send({ kind: "key", key: KEY_NAMES[key] ?? key.replace(/^Arrow/, "") });
  };
}

export function elementFor({ kind, id, label, enabled, range }: Control, send: Send): HTMLElement {
  if (kind === "button") {
    const onclick = (): void => send({ kind: "control", id, value: "" });
    return make("button", { type: "button", disabled: !enabled, onclick }, label);
  }
  const input = make("input", { onchange: () => send({ kind: "control", id, value: input.value }) });
  if (range !== undefined) Object.assign(input, { type: "range", ...range });
  return make("label", {}, label, input);
}
