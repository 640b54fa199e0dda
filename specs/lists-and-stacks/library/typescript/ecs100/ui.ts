import { controls } from "./controls.ts";
import { host } from "./host.ts";
import { keyboard } from "./keyboard.ts";
import { pen } from "./pen.ts";
import { textPane } from "./text.ts";

let size = { width: 800, height: 600 };

/** The window: a column of controls, a text pane and a canvas. Every method returns when its work is done. */
export const UI = {
  ...controls,
  ...pen,
  ...textPane,
  ...keyboard,

  setWindowSize(width: number, height: number): void {
    size = { width, height };
    host.emit({ kind: "size", ...size });
  },
  clearPanes(): void {
    textPane.clearText();
    pen.clearGraphics();
  },
  getCanvasWidth: (): number => size.width,
  getCanvasHeight: (): number => size.height,
  sleep: (ms: number): void => host.emit({ kind: "pause", ms }),
  quit: (): void => host.quit(),
  version: (): string => "headless",

  // These arrange a real window, and there is none.
  initialise: (): void => undefined,
  setDivider: (_fraction: number): void => undefined,
  setImmediateRepaint: (_isImmediate: boolean): void => undefined,
  repaintGraphics: (): void => undefined,
  repaintAllGraphics: (): void => undefined,
};
