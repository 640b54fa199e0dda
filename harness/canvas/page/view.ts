/** Shows each update from the server. */
import type { Pane, WindowEvent } from "../events.ts";
import { byId, make } from "./dom.ts";
import { elementFor } from "./input.ts";
import { Painter } from "./painter.ts";
import type { Input, Update } from "./protocol.ts";

const LONGEST_PAUSE_MS = 2_000;
const MOST_CHARACTERS_KEPT = 50_000;
const MOST_PROBLEMS_KEPT = 5;

export class View {
  readonly listening = new Set<string>();
  private readonly painter = new Painter(byId<HTMLCanvasElement>("canvas"));
  private readonly controls = new Map<string, HTMLElement>();

  constructor(private readonly send: (input: Input) => void) {}

  reset(status: string): void {
    this.painter.reset();
    this.listening.clear();
    this.controls.clear();
    for (const id of ["controls", "saved", "problems", "text", "console"]) byId(id).replaceChildren();
    this.print("message", status);
  }

  /** `isCurrent` ends an animation whose program has been left. */
  async show({ events, pictures, problems, saved, isOver }: Update, isCurrent: () => boolean): Promise<void> {
    await this.painter.learn(pictures);
    for (const event of events) {
      if (!isCurrent()) return;
      if (event.kind !== "pause") this.apply(event);
      else await new Promise((resolve) => setTimeout(resolve, Math.min(event.ms, LONGEST_PAUSE_MS)));
    }
    if (!isCurrent()) return;
    for (const problem of problems) this.complain(problem);
    if (saved !== undefined) this.offer(saved);
    byId<HTMLFieldSetElement>("controls").disabled = isOver;
    if (isOver) {
      this.listening.clear();
      this.print("message", "The program is not running.");
    }
  }

  complain(problem: string): void {
    const list = byId("problems");
    list.append(make("li", {}, problem));
    if (list.children.length > MOST_PROBLEMS_KEPT) list.firstElementChild?.remove();
  }

  print(pane: Pane, text: string): void {
    const element = byId(pane === "message" ? "status" : pane);
    element.textContent = pane === "message" ? text : `${element.textContent}${text}`.slice(-MOST_CHARACTERS_KEPT);
    if (pane === "text") element.scrollTop = element.scrollHeight;
  }

  private offer(files: readonly string[]): void {
    const link = (file: string): HTMLElement =>
      make("a", { href: `saved/${encodeURIComponent(file)}`, download: file.replace(/^.*\//, "") }, file);
    byId("saved").replaceChildren(...files.map((file) => make("li", {}, "Saved ", link(file))));
  }

  private apply(event: WindowEvent): void {
    if (event.kind === "draw") this.painter.draw(event.shape);
    if (event.kind === "clear") this.painter.clear();
    if (event.kind === "size") this.painter.resize(event);
    if (event.kind === "print") this.print(event.pane, event.text);
    if (event.kind === "clear-text") byId("text").replaceChildren();
    if (event.kind === "listen") this.listening.add(event.to);
    if (event.kind !== "control") return;
    const element = elementFor(event.control, this.send);
    const old = this.controls.get(event.control.id);
    if (old === undefined) byId("controls").append(element);
    else old.replaceWith(element);
    this.controls.set(event.control.id, element);
  }
}
