/** Answers the requests that harness/languages/driver.ts describes. Each script has a context of its own. */
import { setImmediate as nextTurn } from "node:timers/promises";
import vm from "node:vm";
import { seededRandom } from "./chance.ts";
import { Heap } from "./heap.ts";
import { type Hooks, installHooks, type StudentClass } from "./hooks.ts";
import { disconnectFromOutside, Interruption, loadBundle, requireWith } from "./load.ts";
import { PrivateFields } from "./private-fields.ts";
import { Steps } from "./steps.ts";
import { describeThrown } from "./thrown.ts";
import { type Forms, Values } from "./values.ts";
import { answer, readRequest } from "./wire.ts";

/** Enough for a walk of a few hundred nodes inside another, and used up by an endless one in milliseconds. */
const READ_BUDGET = 1_000_000;
const MOST_RECORDED = 200_000;
const MOST_PRINTED = 4096;

const [bundle = ""] = process.argv.slice(2);
let printed = "";

/** Every object inherits a toString, which is not the student's. */
function ownMethod(object: object, name: string, mayBeGetter = false): ((...args: unknown[]) => unknown) | undefined {
  for (let owner = object; Object.getPrototypeOf(owner) !== null; owner = Object.getPrototypeOf(owner)) {
    if (!Object.hasOwn(owner, name)) continue;
    if (mayBeGetter && Object.getOwnPropertyDescriptor(owner, name)?.get) return () => Reflect.get(object, name);
    const member: unknown = Reflect.get(object, name);
    return typeof member === "function" ? member.bind(object) : undefined;
  }
  return undefined;
}

function methodNames(prototype: object): string[] {
  const parent: object | null = Object.getPrototypeOf(prototype);
  if (parent === null) return [];
  return [...Object.getOwnPropertyNames(prototype).filter((name) => name !== "constructor"), ...methodNames(parent)];
}

class Script {
  private readonly classes = new Map<string, StudentClass>();
  private readonly methodForms = new Map<string, Map<string, readonly Forms[]>>();
  private readonly functions = new Map<string, { find: () => unknown; forms: readonly Forms[] }>();
  private readonly values = new Values();
  private readonly privateFields = new PrivateFields();
  private readonly heap = new Heap(this.privateFields, (id) => this.noteRead(id));
  private touched: number[] = [];
  private reads = 0;
  private steps: Steps | undefined;
  private loadFailure: object | undefined;

  async load(): Promise<void> {
    const globals = Object.getOwnPropertyNames(globalThis).filter((name) =>
      /^(console|process|Buffer|URL|Text|set|clear|structuredClone|performance|queueMicrotask)/.test(name),
    );
    const context = vm.createContext(Object.fromEntries(globals.map((name) => [name, Reflect.get(globalThis, name)])));
    vm.runInContext("Math", context).random = seededRandom(0);
    context.WeakMap = this.privateFields.WeakMap;
    this.steps = new Steps(context);
    const require = requireWith({});
    const notCompiled = (name: string): never => {
      throw new Interruption({ notCompiled: name });
    };
    this.values.realm = vm.runInContext("({ Array, Map, Set, Object })", context);
    const hooks: Hooks = {
      notCompiled,
      register: (name, value, forms = []) => {
        this.classes.set(name, value);
        this.methodForms.set(name, new Map(forms));
      },
      offer: (name, find, forms) => this.functions.set(name, { find, forms }),
    };
    installHooks(context, hooks, require);
    const { evaluated } = loadBundle(bundle, require, context);
    // A failure matters only if it kept a class from being defined.
    evaluated.catch((error: unknown) => {
      this.loadFailure = error instanceof Interruption ? error.answer : describeThrown(error);
    });
    await nextTurn();
  }

  handle([verb, target = "", ...rest]: readonly string[]): object {
    if (verb === "apply") return this.apply(target, rest);
    if (verb === "new") return this.create(target, rest.slice(1));
    if (verb === "set") return this.set(target, rest);
    if (verb === "steps") return { steps: this.steps?.read() };
    if (verb === "about") return this.about(target);
    if (verb === "snapshot") return this.snapshot([target, ...rest]);

    const [, name = "", words = "", ...args] = rest;
    const [role, ...wanted] = words.split(" ");
    const object = role === "static" ? this.classes.get(target) : this.values.objectAt(target);
    if (object === undefined) return this.loadFailure ?? { missing: target };
    const values = this.values.decode(args, this.formsOf(object, name));
    for (const value of [object, ...values]) {
      if (typeof value !== "object" || value === null) continue;
      if (verb === "count") this.heap.watch(value);
      else this.heap.watchChanges(value);
    }
    const method = ownMethod(object, name, wanted.includes("getter"));
    if (method === undefined) return { missing: "" };
    const call = (): unknown => (role === "chained-text" ? `${method()}${values[0]}` : method(...values));
    const result = this.guarded(call, wanted.includes("whole"));
    if (verb === "count") return { ...result, touched: this.touched };
    return wanted.includes("after") ? this.withArguments(result, values) : result;
  }

  /** `receiver` is a declared class, or an object of one. */
  private formsOf(receiver: object, method: string): readonly Forms[] | undefined {
    const [className] = [...this.classes].find(([, Class]) => receiver === Class || receiver instanceof Class) ?? [];
    return this.methodForms.get(className ?? "")?.get(method);
  }

  private withArguments(result: object, args: readonly unknown[]): object {
    return { ...result, after: args.flatMap((arg) => this.values.encode(arg, true)) };
  }

  private apply(name: string, fields: readonly string[]): object {
    const { find, forms } = this.functions.get(name) ?? {};
    const args = this.values.decode(fields, forms);
    const result = this.guarded(() => {
      const found = find?.();
      if (typeof found !== "function") throw new Interruption({ ...(this.loadFailure ?? { missing: "" }) });
      return found(...args);
    }, true);
    return this.withArguments(result, args);
  }

  private create(className: string, args: readonly string[]): object {
    const Class = this.classes.get(className);
    if (Class === undefined) return this.loadFailure ?? { missing: "" };
    return this.guarded(() =>
      this.values.hold(new Class(...this.values.decode(args, this.formsOf(Class, "constructor")))),
    );
  }

  private set(target: string, [value = "", ...fields]: readonly string[]): object {
    this.heap.write(this.values.objectAt(target), fields, this.values.decode([value])[0]);
    return {};
  }

  private about(className: string): object {
    const Class = this.classes.get(className);
    if (Class === undefined) return this.loadFailure ?? { found: false };
    // A parameter that is marked optional still counts in `length`, so more than none proves nothing.
    const noArgConstructor = Class.length === 0 ? true : undefined;
    return { found: true, name: Class.name, methods: methodNames(Class.prototype), noArgConstructor };
  }

  private snapshot(numbers: readonly string[]): object {
    const graphs = numbers.map((number) => this.heap.snapshot(this.values.objectAt(number) ?? {}));
    const objects = new Map(graphs.flatMap((graph) => graph.objects).map((object) => [object.id, object]));
    return { graph: { ...graphs[0], objects: [...objects.values()] }, ids: graphs.map(({ root }) => root) };
  }

  private guarded(call: () => unknown, whole = false): object {
    this.touched = [];
    this.reads = 0;
    this.steps?.restart();
    printed = "";
    try {
      return { value: this.values.encode(call(), whole), printed };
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
