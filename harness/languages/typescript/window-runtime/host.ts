/** Answers the requests that harness/canvas/host.ts describes. Each start evaluates the whole bundle afresh. */
import path from "node:path";
import { pathToFileURL } from "node:url";
import { installHooks } from "../runtime/hooks.ts";
import { disconnectFromOutside, Interruption, loadBundle, requireWith } from "../runtime/load.ts";
import { describeThrown } from "../runtime/thrown.ts";
import { answer, readRequest } from "../runtime/wire.ts";
import { Bridge } from "./bridge.ts";
import { WorkingFolder } from "./folder.ts";
import { Timers } from "./timers.ts";

const [bundle = "", home = "."] = process.argv.slice(2);
const root = process.cwd();
const bridge = new Bridge();
const folder = new WorkingFolder();
const timers = new Timers();
const load = requireWith({});
let firstThrown: object | undefined;

function noteThrown(error: unknown): void {
  if (!(error instanceof Interruption)) firstThrown ??= describeThrown(error);
}

function attempt(callback: () => unknown): void {
  try {
    callback();
  } catch (error) {
    noteThrown(error);
  }
  if (bridge.stopped !== undefined) timers.cancelAll();
}

async function step(budget: string, callback: () => unknown): Promise<object> {
  firstThrown = undefined;
  bridge.beginStep(Number(budget));
  attempt(callback);
  await timers.settle((fire, ms) =>
    attempt(() => {
      bridge.emit({ kind: "pause", ms });
      fire();
    }),
  );
  return { ...(bridge.stopped === undefined ? firstThrown : {}), ...bridge.endStep() };
}

/** The same numbers at every start, from a linear congruential generator. */
function seededRandom(): () => number {
  let state = 20_240_229;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/** The working folder stands for the program's own, so a module finds its data beside itself. */
function locate(file: string): object {
  const filename = path.join(root, path.relative(home, file));
  return { url: pathToFileURL(filename).href, filename, dirname: path.dirname(filename) };
}

function prepareProcess(): void {
  disconnectFromOutside();
  process.exit = (code): never => bridge.quit(Number(code ?? 0));
  process.on("unhandledRejection", noteThrown).on("uncaughtException", noteThrown);
  process.stdout.write = (text: string | Uint8Array): boolean => {
    bridge.print("console", String(text));
    return true;
  };
  timers.install();
  const hooks = { locate, notCompiled: (name: string): never => bridge.stop({ notCompiled: name }) };
  installHooks(globalThis, hooks, load);
  Object.assign(globalThis, { fairmarkWindow: bridge });
}

function start(budget: string, usualGlobals: ReadonlySet<string>): Promise<object> {
  for (const name of Object.keys(globalThis)) if (!usualGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  Math.random = seededRandom();
  folder.restore();
  bridge.listeners.clear();
  return step(budget, () => loadBundle(bundle, load).evaluated.catch(noteThrown));
}

async function serve(): Promise<void> {
  prepareProcess();
  const usualGlobals = new Set(Object.keys(globalThis));
  for (;;) {
    const [verb, ...fields] = readRequest();
    const [budget = "", listener = "", ...args] = fields;
    if (verb === "lay") {
      folder.lay(fields);
      answer({});
    } else if (verb === "written") answer({ files: folder.written() });
    else if (verb === "start") answer(await start(budget, usualGlobals));
    else answer(await step(budget, () => bridge.listeners.get(listener)?.(args)));
  }
}

serve();
