/** One run of a program that has a window, as its user would work it and see it. */
import type { Received } from "../languages/channel.ts";
import type { Drag, Point, Shape } from "../result/canvas.ts";
import { type Control, type MouseAction, type Question, readEvents, readQuestion, type WindowEvent } from "./events.ts";
import type { WindowFault } from "./fault.ts";
import type { DataFile, Folder } from "./folder.ts";
import type { WindowHost } from "./host.ts";
import { sizeOfPicture } from "./pictures.ts";

const MOST_QUESTIONS = 60;

/** Undefined cancels a file chooser. To any other question it is no answer, and the callback is abandoned. */
export type Answerer = (question: Question) => string | undefined | Promise<string | undefined>;

export interface WindowOptions {
  /** Laid over the spec's given files. Pass the same objects each time, and they are sent only once. */
  readonly files?: readonly DataFile[];
  /** Answers the questions of each step that has no answerer of its own. */
  readonly answer?: Answerer;
  /** How many turns the loops of one step may take. A program that never works through pictures needs far fewer than usual. */
  readonly mostTurns?: number;
  /** Hears of everything as it happens, for showing the window to a person. */
  readonly watch?: (events: readonly WindowEvent[], window: WindowSession) => void;
}

/** What came of one thing that the user did. */
export interface Step {
  /** Every draw call, with those that a later `clear` wiped out. */
  readonly drawn: readonly Shape[];
  readonly cleared: boolean;
  /** What went to the text pane and the status line. */
  readonly text: string;
  readonly questions: readonly Question[];
  /** The first, if the step called several listeners. */
  readonly fault?: WindowFault;
}

const NOTHING: Step = { drawn: [], cleared: false, text: "", questions: [] };

function joined(first: Step, second: Step): Step {
  const fault = first.fault ?? second.fault;
  return {
    drawn: [...first.drawn, ...second.drawn],
    cleared: first.cleared || second.cleared,
    text: first.text + second.text,
    questions: [...first.questions, ...second.questions],
    ...(fault && { fault }),
  };
}

function plainLabel(label: string): string {
  return label.trim().replaceAll(/\s+/g, " ").toLowerCase();
}

function wordedPoint({ x, y }: Point): string {
  return `(${Math.round(x)}, ${Math.round(y)})`;
}

/** One run of a program that has a window: what it shows, and what a user can do to it. */
export class WindowSession {
  /** What the program did as it started. */
  opening: Step = NOTHING;
  /** What the user has done so far, in words. */
  readonly log: string[] = [];
  /** The last step, if it was a drag or a click. */
  lastDrag: Drag | undefined;
  private canvas: Shape[] = [];
  private readonly controlsById = new Map<string, Control>();
  private readonly listening = new Set<string>();
  private readonly inMemory = new Map<string, Uint8Array>();
  private end: WindowFault | undefined;

  private constructor(
    private readonly host: WindowHost,
    /** The working folder as the program found it. */
    readonly folder: Folder,
    private readonly options: WindowOptions,
  ) {}

  /** @internal */
  static async start(host: WindowHost, options: WindowOptions): Promise<WindowSession> {
    const session = new WindowSession(host, await host.lay(options.files ?? []), options);
    session.opening = await session.run("start", "start", []);
    return session;
  }

  /** What has been drawn since the canvas was last cleared, back to front. Later steps do not change the array. */
  get shapes(): readonly Shape[] {
    return [...this.canvas];
  }

  get controls(): Control[] {
    return [...this.controlsById.values()];
  }

  /** The buttons' labels as they now read, in order. */
  get buttons(): string[] {
    return this.controls.filter(({ kind }) => kind === "button").map(({ label }) => label);
  }

  /** Whether the program has quit or hung. Every later step then has the same fault, and does nothing. */
  get isOver(): boolean {
    return this.end !== undefined;
  }

  listensTo(input: "keys" | "mouse"): boolean {
    return this.listening.has(input);
  }

  /** The label of the first button that reads `label`, in any case, or that matches it. */
  findButton(label: string | RegExp): string | undefined {
    return this.buttons.find((found) =>
      typeof label === "string" ? plainLabel(found) === plainLabel(label) : new RegExp(label.source, "i").test(found),
    );
  }

  /** There must be such a button: ask `findButton` first. One that the program has disabled does nothing. */
  press(label: string | RegExp, answer?: Answerer): Promise<Step> {
    const found = this.findButton(label);
    const button = this.controls.find((control) => control.kind === "button" && control.label === found);
    if (button === undefined) throw new Error(`the window has no button ${label}`);
    return this.operate(button.id, "", answer);
  }

  /** Works any control by its id. `value` is a text field's text or a slider's number. */
  async operate(id: string, value: string, answer?: Answerer): Promise<Step> {
    const control = this.controlsById.get(id);
    if (control === undefined) throw new Error(`the window has no control ${id}`);
    this.note(control.kind === "button" ? `press ${control.label}` : `set ${control.label} to ${value}`);
    return control.enabled ? this.run(id, "send", [id, value], answer) : NOTHING;
  }

  /** `key` is the typed character, or a name such as "Up" or "Space". */
  async key(key: string, answer?: Answerer): Promise<Step> {
    this.note(`type ${key}`);
    return this.listensTo("keys") ? this.run(`key ${key}`, "send", ["keys", key], answer) : NOTHING;
  }

  /** One event of the mouse alone. `drag` and `click` send what a real mouse would. */
  mouse(action: MouseAction, at: Point, answer?: Answerer): Promise<Step> {
    this.note(`mouse ${action} at ${wordedPoint(at)}`);
    return this.sendMouse(action, at, answer);
  }

  async drag(from: Point, to: Point, answer?: Answerer): Promise<Step> {
    const isClick = wordedPoint(from) === wordedPoint(to);
    this.note(isClick ? `click ${wordedPoint(to)}` : `drag ${wordedPoint(from)} to ${wordedPoint(to)}`);
    this.lastDrag = { from, to };
    const afterPress: MouseAction[] = isClick ? ["released", "clicked"] : ["dragged", "released"];
    let step = await this.sendMouse("pressed", from, answer);
    for (const action of afterPress) step = joined(step, await this.sendMouse(action, to, answer));
    return step;
  }

  click(at: Point, answer?: Answerer): Promise<Step> {
    return this.drag(at, at, answer);
  }

  /** The files that the program has made or changed in its working folder, by path. */
  written(): Promise<Map<string, Uint8Array>> {
    return this.host.written();
  }

  /** The bytes behind an image shape's `file`, unless the program has only just written it. */
  picture(file: string): Uint8Array | undefined {
    return this.inMemory.get(file) ?? this.folder.get(file);
  }

  private note(words: string): void {
    this.log.push(words);
    this.lastDrag = undefined;
  }

  private async sendMouse(action: MouseAction, { x, y }: Point, answer?: Answerer): Promise<Step> {
    const needs = action === "moved" || action === "dragged" ? "motion" : "mouse";
    if (!this.listening.has(needs)) return NOTHING;
    return this.run(`mouse ${action}`, "send", ["mouse", action, `${Math.round(x)}`, `${Math.round(y)}`], answer);
  }

  private async run(control: string, verb: "start" | "send", fields: string[], own?: Answerer): Promise<Step> {
    if (this.end !== undefined) return { ...NOTHING, fault: this.end };
    const answer = own ?? this.options.answer;
    let received = await this.host.begin(control, verb, fields, this.options.mostTurns);
    let step = this.absorb(received);
    let unanswered: WindowFault | undefined;
    while (received.ending === undefined && received.message.question !== undefined) {
      const question = readQuestion(received.message.question, step.text);
      const mayAnswer = unanswered === undefined && step.questions.length < MOST_QUESTIONS;
      const text = mayAnswer ? await answer?.(question) : undefined;
      const mayCancel = mayAnswer && (question.kind === "open" || question.kind === "save");
      if (text === undefined && !mayCancel) unanswered ??= { kind: "unanswered", question };
      if (text !== undefined) this.log.push(`answer ${JSON.stringify(text)}`);
      const reply = text === undefined ? [mayCancel ? "cancel" : "abandon"] : ["reply", text];
      received = await this.host.request(reply, control);
      step = joined({ ...step, questions: [...step.questions, question] }, this.absorb(received));
    }
    const concluded = this.host.conclude(control, received);
    if (concluded?.kind === "ended") this.end = concluded;
    const fault = unanswered ?? concluded;
    return { ...step, ...(fault && { fault }) };
  }

  private absorb(received: Received): Step {
    const reported = received.ending === undefined ? readEvents(received.message.events) : [];
    const events = reported.map((event) => this.apply(event));
    this.options.watch?.(events, this);
    const printed = events.flatMap((event) => (event.kind === "print" && event.pane !== "console" ? [event] : []));
    return {
      drawn: events.flatMap((event) => (event.kind === "draw" ? [event.shape] : [])),
      cleared: events.some(({ kind }) => kind === "clear"),
      text: printed.map(({ pane, text }) => (pane === "message" ? `${text}\n` : text)).join(""),
      questions: [],
    };
  }

  private apply(event: WindowEvent): WindowEvent {
    if (event.kind === "clear") this.canvas = [];
    if (event.kind === "control") this.controlsById.set(event.control.id, event.control);
    if (event.kind === "listen") {
      // A mouse listener of either kind replaces the one before.
      if (event.to === "mouse") this.listening.delete("motion");
      this.listening.add(event.to).add(event.to === "motion" ? "mouse" : event.to);
    }
    if (event.kind !== "draw") return event;
    const shape = this.completed(event.shape, event.png);
    this.canvas.push(shape);
    return { kind: "draw", shape };
  }

  /** Keeps a picture that came from memory, and gives its own size to one that was drawn without any. */
  private completed(shape: Shape, png: string | undefined): Shape {
    if (shape.kind !== "image") return shape;
    if (png !== undefined) this.inMemory.set(shape.file, Buffer.from(png, "base64"));
    const bytes = shape.width === 0 && shape.height === 0 ? this.picture(shape.file) : undefined;
    return bytes === undefined ? shape : { ...shape, ...sizeOfPicture(bytes) };
  }
}
