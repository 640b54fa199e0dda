/** Answers the requests that harness/languages/driver.ts describes. Each script has a context of its own. */
import { setImmediate as nextTurn } from "node:timers/promises";
import vm from "node:vm";
import { Heap } from "./heap.ts";
import { installHooks, type StudentClass } from "./hooks.ts";
import { disconnectFromOutside, Interruption, loadBundle, requireWith } from "./load.ts";
import { PrivateFields } from "./private-fields.ts";
import { describeThrown } from "./thrown.ts";
import { answer, readRequest } from "./wire.ts";

/** Enough for a walk of a few hundred nodes inside another, and used up by an endless one in milliseconds. */
const READ_BUDGET = 1_000_000;
const MOST_RECORDED = 200_000;
const MOST_PRINTED = 4096;

const [bundle = ""] = process.argv.slice(2);
let printed = "";

function decodeArgument(field: string): string | number | boolean {
  const text = field.slice(1);
  if (field.startsWith("i")) return Number(text);
  return field.startsWith("b") ? text === "1" : text;
}

function encodeValue(value: unknown): unknown {
  if (value === undefined) return { opaque: "undefined" };
  if (typeof value === "number" && !Number.isFinite(value)) return { opaque: String(value) };
  const isPlain = value === null || ["string", "number", "boolean"].includes(typeof value);
  return isPlain ? value : { opaque: typeof value === "object" ? "an object" : `a ${typeof value}` };
}

/** Every object inherits a toString, which is not the student's. */
function ownMethod(object: object, name: string): ((...args: unknown[]) => unknown) | undefined {
  for (let owner = object; Object.getPrototypeOf(owner) !== null; owner = Object.getPrototypeOf(owner)) {
    if (!Object.hasOwn(owner, name)) continue;
    const member: unknown = Reflect.get(object, name);
    return typeof member === "function" ? member.bind(object) : undefined;
  }
  return undefined;
}

class Script {
  private readonly classes = new Map<string, StudentClass>();
  private readonly objects: object[] = [];
  private readonly privateFields = new PrivateFields();
  private readonly heap = new Heap(this.privateFields, (id) => this.noteRead(id));
  private touched: number[] = [];
  private reads = 0;
  private loadFailure: object | undefined;

  async load(): Promise<void> {
    const globals = Object.getOwnPropertyNames(globalThis).filter((name) =>
      /^(console|process|Buffer|URL|Text|set|clear|structuredClone|performance|queueMicrotask)/.test(name),
    );
    const context = vm.createContext(Object.fromEntries(globals.map((name) => [name, Reflect.get(globalThis, name)])));
    context.WeakMap = this.privateFields.WeakMap;
    const require = requireWith({});
    const notCompiled = (name: string): never => {
      throw new Interruption({ notCompiled: name });
    };
    installHooks(context, { notCompiled, register: (name, value) => this.classes.set(name, value) }, require);
    const { evaluated } = await loadBundle(bundle, require, context);
    // A failure matters only if it kept a class from being defined.
    evaluated.catch((error: unknown) => {
      this.loadFailure = error instanceof Interruption ? error.answer : describeThrown(error);
    });
    await nextTurn();
  }

  handle([verb, target = "", , name = "", role, ...args]: readonly string[]): object {
    if (verb === "new") return this.create(target);
    const object = this.objects[Number(target)] ?? {};
    if (verb === "snapshot") return { graph: this.heap.snapshot(object) };

    this.heap.watch(object);
    const method = ownMethod(object, name);
    if (method === undefined) return { missing: "" };
    const values = args.map(decodeArgument);
    const result = this.guarded(() => (role === "chained-text" ? `${method()}${values[0]}` : method(...values)));
    return verb === "count" ? { ...result, touched: this.touched } : result;
  }

  private create(className: string): object {
    const Class = this.classes.get(className);
    if (Class === undefined) return this.loadFailure ?? { missing: "" };
    return this.guarded(() => this.objects.push(new Class()));
  }

  private guarded(call: () => unknown): object {
    this.touched = [];
    this.reads = 0;
    printed = "";
    try {
      return { value: encodeValue(call()), printed };
    } catch (error) {
      return error instanceof Interruption ? error.answer : describeThrown(error);
    } finally {
      this.reads = 0;
    }
  }

  private noteRead(id: number): void {
    if (++this.reads > READ_BUDGET) throw new Interruption({ runaway: READ_BUDGET });
    if (this.touched.length < MOST_RECORDED && this.touched.at(-1) !== id) this.touched.push(id);
  }
}

async function serve(): Promise<void> {
  disconnectFromOutside();
  process.stdout.write = (text: string | Uint8Array): boolean => {
    if (printed.length < MOST_PRINTED) printed += text;
    return true;
  };
  for (;;) {
    readRequest();
    const script = new Script();
    await script.load().then(
      () => answer({}),
      (error: unknown) => answer(describeThrown(error)),
    );
    for (let request = readRequest(); request[0] !== "end"; request = readRequest()) answer(script.handle(request));
    answer({});
  }
}

serve();
