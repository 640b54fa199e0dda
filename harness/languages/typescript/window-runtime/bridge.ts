/** What a spec's stand-in for a graphics library calls, as `globalThis.fairmarkWindow`. */
import fs from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";
import { Interruption } from "../runtime/load.ts";
import { answer, readRequest } from "../runtime/wire.ts";

/** A step that draws more than this is taken to loop for ever. */
const MOST_EVENTS = 100_000;
const MOST_PRINTED = 65_536;
/** Enough to show what a callback that never came back was drawing. */
const EVENTS_OF_A_HANG = 2_000;

type Listener = (args: readonly string[]) => unknown;

/** Four bytes to a pixel, row by row: red, green, blue and opacity. */
interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export class Bridge {
  readonly listeners = new Map<string, Listener>();
  /** Why the step was cut short, as the host answers it. Catching what unwinds the code gains nothing. */
  stopped: Readonly<Record<string, unknown>> | undefined;
  private events: object[] = [];
  private printed = 0;
  private turns = 0;
  private budget = 0;

  /** harness/canvas/events.ts describes the events. */
  emit(event: object): void {
    if (this.events.length >= MOST_EVENTS) this.stop({ looping: MOST_EVENTS });
    this.events.push(event);
  }

  /** Text beyond the limit for one step is dropped, since a talkative search is no fault. */
  print(pane: string, text: string): void {
    if (this.printed >= MOST_PRINTED) return;
    this.emit({ kind: "print", pane, text: text.slice(0, MOST_PRINTED - this.printed) });
    this.printed += text.length + 1;
  }

  listen(id: string, listener: Listener): void {
    this.listeners.set(id, listener);
  }

  /** Waits for the user's answer. Null means Cancel. */
  ask(kind: string, prompt: string): string | null {
    answer({ events: this.events.splice(0), question: { kind, prompt } });
    const [verb, text = ""] = readRequest();
    if (verb === "abandon") throw new Interruption({});
    return verb === "reply" ? text : null;
  }

  quit(status = 0): never {
    this.stop({ exited: status });
  }

  absolute(file: string): string {
    return path.resolve(file);
  }

  relative(file: string): string {
    return path.relative(".", file);
  }

  readPng(file: string): Bitmap {
    return PNG.sync.read(fs.readFileSync(file));
  }

  writePng(file: string, { width, height, data }: Bitmap): void {
    fs.writeFileSync(file, PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) })));
  }

  /** Every loop in the bundle calls this once a turn. */
  turn(): void {
    if (++this.turns > this.budget) this.stop({ looping: this.budget });
  }

  stop(reason: Readonly<Record<string, unknown>>): never {
    this.stopped ??= reason;
    throw new Interruption(reason);
  }

  beginStep(budget: number): void {
    Object.assign(this, { budget, turns: 0, printed: 0, stopped: undefined });
  }

  endStep(): object {
    const events = this.events.splice(0);
    const shown = this.stopped?.looping === undefined ? events : events.slice(0, EVENTS_OF_A_HANG);
    return { events: shown, turns: this.turns, ...this.stopped };
  }
}
