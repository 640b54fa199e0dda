/** The page of `fairmark play`. It sends one input at a time, and shows what comes back before it sends the next. */
import { byId, make } from "./dom.ts";
import { listenToKeys, listenToMouse } from "./input.ts";
import type { Input, Programme, Request, Update } from "./protocol.ts";
import { ask } from "./question.ts";
import { View } from "./view.ts";

/** One start of a program, with the inputs that it has yet to get. */
interface WindowRun {
  number: number;
  readonly inputs: Input[];
  isBusy: boolean;
}

const view = new View(send);
let current: WindowRun = { number: 0, inputs: [], isBusy: false };

async function post(request: Request): Promise<Update> {
  const response = await fetch("act", { method: "POST", body: JSON.stringify(request) }).catch(() => {
    throw new Error("fairmark play is no longer running.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function exchange(run: WindowRun, request: Request): Promise<void> {
  const update = await post(request);
  if (run !== current) return;
  run.number = update.run;
  if (request.kind === "start") view.print("message", "");
  await view.show(update, () => run === current);
  if (update.isOver) run.inputs.length = 0;
  if (update.question === undefined || run !== current) return;
  await exchange(run, { kind: "answer", run: run.number, text: await ask(update.question) });
}

async function work(run: WindowRun, first: Request): Promise<void> {
  run.isBusy = true;
  document.body.ariaBusy = "true";
  try {
    await exchange(run, first);
    for (let input = run.inputs.shift(); input && run === current; input = run.inputs.shift()) {
      await exchange(run, { ...input, run: run.number });
    }
  } catch (error) {
    view.complain(error instanceof Error ? error.message : String(error));
  }
  run.isBusy = false;
  if (run === current) document.body.ariaBusy = "false";
}

function isMotion(input: Input | undefined): boolean {
  return input?.kind === "mouse" && (input.action === "moved" || input.action === "dragged");
}

function send(input: Input): void {
  const isHeard = view.listening.has("motion") || (!isMotion(input) && view.listening.has("mouse"));
  if (input.kind === "mouse" && !isHeard) return;
  // Of the movements that pile up behind a slow program, only the latest matters.
  if (isMotion(input) && isMotion(current.inputs.at(-1))) current.inputs.pop();
  if (current.isBusy) current.inputs.push(input);
  else work(current, { ...input, run: current.number });
}

function start({ title, programs }: Programme): void {
  const program = programs.find((name) => `#${encodeURIComponent(name)}` === location.hash) ?? programs[0] ?? "";
  const link = (name: string): HTMLElement =>
    make("a", { href: `#${encodeURIComponent(name)}`, ariaCurrent: name === program ? "page" : null }, name);
  byId("programs").replaceChildren(...programs.map(link));
  byId("title").textContent = title;
  document.title = `${program}: ${title}`;
  byId<HTMLDialogElement>("question").close();
  view.reset(`Starting ${program}…`);
  current = { number: 0, inputs: [], isBusy: false };
  work(current, { kind: "start", program });
}

async function open(): Promise<void> {
  const programme: Programme = await (await fetch("programme")).json();
  listenToMouse(byId<HTMLCanvasElement>("canvas"), send);
  listenToKeys(send, () => view.listening.has("keys"));
  byId("again").onclick = () => start(programme);
  window.onhashchange = () => start(programme);
  start(programme);
}

open();
