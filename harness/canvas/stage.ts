/** Keeps one program's window open for a person, and turns each thing that they do into an update of the page. */
import type { Question, WindowEvent } from "./events.ts";
import { describeFault, type WindowFault } from "./fault.ts";
import type { WindowHost } from "./host.ts";
import type { Input, Request, Update } from "./page/protocol.ts";
import { dataUri } from "./pictures.ts";
import { type Step, WindowSession } from "./session.ts";

/** A program that is ready to start, or else only the reasons why it is not. */
export interface Prepared {
  readonly host?: WindowHost;
  readonly problems: readonly string[];
}

interface Waiting {
  readonly question: Question;
  readonly answer: (text: string | undefined) => void;
}

function problemsOf(fault: WindowFault | undefined): string[] {
  const hasQuit = fault?.kind === "ended" && fault.ending.kind === "exit" && fault.ending.code === 0;
  if (fault === undefined || fault.kind === "unanswered" || hasQuit) return [];
  const place = fault.kind === "not-compiled" ? fault.diagnostic?.place : "place" in fault ? fault.place : undefined;
  return [`The program ${describeFault(fault)}${place ? ` (${place.file}:${place.line})` : ""}.`];
}

export class Stage {
  private run = 0;
  private window: WindowSession | undefined;
  private events: WindowEvent[] = [];
  private readonly picturesSent = new Set<string>();
  private saved = new Map<string, Uint8Array>();
  /** The step that is under way. It outlasts a request when the program asks a question. */
  private step: Promise<Step | undefined> = Promise.resolve(undefined);
  private waiting: Waiting | undefined;
  private onQuestion: () => void = () => undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly prepare: (program: string) => Promise<Prepared>) {}

  /** Requests are served one at a time, in the order in which they came. */
  handle(request: Request): Promise<Update> {
    const update = this.queue.then(() => (request.kind === "start" ? this.start(request.program) : this.give(request)));
    this.queue = update.catch(() => undefined);
    return update;
  }

  savedFile(name: string): Uint8Array | undefined {
    return this.saved.get(name);
  }

  private async start(program: string): Promise<Update> {
    while (this.waiting !== undefined) await this.advance(() => this.reply(undefined));
    this.run++;
    this.window = undefined;
    this.events = [];
    this.picturesSent.clear();
    this.saved = new Map();
    const { host, problems } = await this.prepare(program);
    if (host === undefined) return { run: this.run, events: [], pictures: {}, problems, saved: [], isOver: true };
    const watch = (events: readonly WindowEvent[], window: WindowSession): void => {
      this.window = window;
      this.events = this.events.concat(events);
    };
    const update = await this.advance(() => {
      const started = WindowSession.start(host, { watch, answer: (question) => this.ask(question) });
      this.step = started.then(({ opening }) => opening);
    });
    return { ...update, problems: [...problems, ...update.problems] };
  }

  private give(input: Input & { readonly run: number }): Promise<Update> | Update {
    const { window, waiting } = this;
    const nothing = { run: input.run, events: [], pictures: {}, problems: [], isOver: false };
    if (input.run !== this.run || window === undefined) {
      return { ...nothing, problems: ["A program has been started in another tab."], isOver: true };
    }
    if ((input.kind === "answer") !== (waiting !== undefined)) return nothing;
    if (input.kind === "control" && !window.controls.some(({ id }) => id === input.id)) return nothing;
    return this.advance(() => {
      if (input.kind === "answer") this.reply(input.text);
      else if (input.kind === "key") this.step = window.key(input.key);
      else if (input.kind === "mouse") this.step = window.mouse(input.action, input);
      else this.step = window.operate(input.id, input.value);
    });
  }

  private ask(question: Question): Promise<string | undefined> {
    return new Promise((answer) => {
      this.waiting = { question, answer };
      this.onQuestion();
    });
  }

  private reply(text: string | undefined): void {
    this.waiting?.answer(text);
    this.waiting = undefined;
  }

  /** Sets the program going with `begin`, and reports when it has finished its step or has asked something. */
  private async advance(begin: () => void): Promise<Update> {
    const asked = new Promise<undefined>((resolve) => {
      this.onQuestion = () => resolve(undefined);
    });
    begin();
    const step = await Promise.race([this.step, asked]);
    const { window, waiting } = this;
    if (waiting === undefined && window !== undefined) this.saved = await window.written();
    const events = this.events.splice(0);
    const files = [...new Set([...(window?.folder.keys() ?? []), ...this.saved.keys()])];
    return {
      run: this.run,
      events,
      pictures: this.newPictures(events),
      ...(waiting && { question: { ...waiting.question, files } }),
      problems: problemsOf(step?.fault),
      saved: [...this.saved.keys()],
      isOver: window?.isOver ?? true,
    };
  }

  private newPictures(events: readonly WindowEvent[]): Record<string, string> {
    const pictures = new Map<string, string>();
    for (const event of events) {
      const file = event.kind === "draw" && event.shape.kind === "image" ? event.shape.file : undefined;
      if (file === undefined || pictures.has(file) || (this.picturesSent.has(file) && !this.saved.has(file))) continue;
      const bytes = this.saved.get(file) ?? this.window?.picture(file);
      const uri = bytes && dataUri(bytes);
      if (uri === undefined) continue;
      pictures.set(file, uri);
      this.picturesSent.add(file);
    }
    return Object.fromEntries(pictures);
  }
}
