/** The page of `fairmark play`. It sends one input at a time, and shows what comes back before it sends the next. */
import { byId, make } from "./dom.ts";
import { listenToKeys, listenToMouse } from "./input.ts";
import type { Input, Programme, Request, Update } from "./protocol.ts";
import { ask } from "./question.ts";
import { View } from "./view.ts";

/** One start of a program, with the inputs that it has yet to get. */
interface Launch {
  number: number;
  readonly inputs: Input[];
  isBusy: boolean;
}

const view = new View(send);
let current: Launch = { number: 0, inputs: [], isBusy: false };

async function post(request: Request): Promise<Update> {
  const response = await fetch("act", { method: "POST", body: JSON.stringify(request) }).catch(() => {
    throw new Error("fairmark play is no longer running.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function exchange(launch: Launch, request: Request): Promise<void> {
  const update = await post(request);
  if (launch !== current) return;
  launch.number = update.launch;
  if (request.kind === "start") view.print("message", "");
  await view.show(update, () => launch === current);
  if (update.isOver) launch.inputs.length = 0;
  if (update.question === undefined || launch !== current) return;
  await exchange(launch, { kind: "answer", launch: launch.number, text: await ask(update.question) });
}

async function work(launch: Launch, first: Request): Promise<void> {
  launch.isBusy = true;
  document.body.ariaBusy = "true";
  try {
    await exchange(launch, first);
    for (let input = launch.inputs.shift(); input && launch === current; input = launch.inputs.shift()) {
      await exchange(launch, { ...input, launch: launch.number });
    }
  } catch (error) {
    view.complain(error instanceof Error ? error.message : String(error));
  }
  launch.isBusy = false;
  if (launch === current) document.body.ariaBusy = "false";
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
  else work(current, { ...input, launch: current.number });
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
