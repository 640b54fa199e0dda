/**
 * Calls student code, in any language. One long-lived driver per submission runs scripts, each with fresh state.
 * Every request gets one answer. The driver only reports what happened; verdicts are reached on this side.
 *
 *   begin    [path  text]…                   {}, or how loading the student's code failed. Where the language's
 *                                            `driverTakesEdits`, each text is loaded in place of that file.
 *   new      class  itemType  arg…           {value}, or a failure. The constructor is the one that the arguments fit.
 *   call     object  id  name  role  arg…    {value, printed}, or a failure
 *   count    the same                        the same, with {touched}: the graph ids of the objects read, in order
 *   apply    function  arg…                  {value, after, printed}, or a failure. `after`: the arguments, read back.
 *   snapshot object…                         {graph, ids}
 *   set      object  arg  field…             {}. Follows the fields, named as in a snapshot, and stores `arg` in the last.
 *   about    class                           {found, name, methods, interfaces, noArgConstructor}
 *   end                                      anything
 *
 * `class` is the name that the spec declares it under. The language finds the real one (see ClassDeclaration).
 * `role` is method, text, chained-text or static. With static, `object` is a `class`; otherwise it is a handle.
 * The method is the one called `name` that the arguments fit, whatever its access. Aliases are tried from this side.
 *
 * `function` is the name that the spec declares it under. The driver gives each argument the form that the student's
 * parameter asks for, such as an array or a List, and answers {missing} if there is none.
 *
 * A value travels in the same way in both directions: as a field that starts with a letter, and then the fields of its
 * parts. In an answer the fields are a JSON array. data.ts reads and writes them.
 *   n   b0 b1   i<digits>   f<float, NaN or Infinity>   s<text>
 *   l<count>  t<count>  e<count>    a list, a tuple or a set, and then its items
 *   d<count>                        a map, and then each key and its value
 *   r<count>:<class>                a record, and then each field's name and its value
 *   o<handle>:<class>:<words>       an object that stays in the driver. Handles count from 0 in each script, and one
 *                                   object always has the same one. `o<handle>` passes that very object back.
 *   x<words>                        anything else, and any value of more than 4,000,000 characters or 100 levels
 * `apply` gives values whole. The other requests open only an outermost list, as `l<count>:<words>`, and give any
 * other object by its handle.
 *
 * A failure is one of
 *   {threw, deliberate, stack, types}   `types`: the simple names of the thrown class and its ancestors, nearest first
 *   {missing}                           "" for the method or constructor asked for, or else the name of what is absent
 *   {notCompiled: name}, {runaway: the budget of reads}, {looping: the budget of loop turns}, {exited: code}
 *
 * `graph` holds all that can be reached from any of the objects, with the first as its root; `ids` gives the graph id of
 * each, in order. Library arrays and collections have `collection` set and their elements as fields "0", "1" and so on.
 * Other library objects have an id and no fields.
 *
 * `about` runs no student code. `name` is the class's real simple name, and `methods` the names of its instance methods,
 * inherited ones too. `interfaces` lists all that it implements, however indirectly, by simple names with their type
 * arguments: "Comparable<Item>", or "Comparable" if raw. What a language cannot tell, it leaves out.
 *
 * A language without reflection may stop at plain values: `new` with no arguments, answered by {} and numbered in turn;
 * `snapshot` of one object, with no `ids`; no `types`, static, `set` or `about`.
 */
import type { Call, CallOutcome, Diagnostic, Value } from "../result/calls.ts";
import { describeCall, describeOutcome } from "../result/calls.ts";
import type { HeapGraph } from "../result/heap.ts";
import type { SourceFile } from "../result/source.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { withoutOwnPaths } from "../sandbox/scratch.ts";
import { malformed, requireSoundAnswer, valuesIn } from "./answers.ts";
import { type Api, type ClassDeclaration, type ItemType, type Naming, operationName } from "./api.ts";
import { Channel, type Message, type Received } from "./channel.ts";
import { type Data, encode } from "./data.ts";
import type { Built, DriverParts } from "./language.ts";
import { Outbox } from "./outbox.ts";
import { plainName } from "./types.ts";
import { type Argument, type Handle, Handles, LONGEST_TEXT, shown } from "./values.ts";

/** Enough to save most of the waiting, and few enough that little is wasted after one has failed. */
const CALLS_AT_ONCE = 16;
const LOADING = "loading your code";

/** A call did not return. A check may catch this; if it does not, the check fails with these calls as its evidence. */
export class CallFailed extends Error {
  constructor(
    readonly call: Call,
    readonly calls: readonly Call[],
    /** If it threw: the name of the thrown class, and of each class that this extends. */
    readonly thrownTypes: readonly string[] = [],
  ) {
    super(`${describeCall(call)} ${describeOutcome(call)}.`);
  }
}

/** An object of the student's class. Each declared operation is a method that gives what the call returned. */
export type Instance<Class extends ClassDeclaration> = {
  readonly [Id in keyof Class["operations"]]: (...args: Argument[]) => Promise<Value>;
};

/** What a class says of itself. Whatever the language cannot tell is undefined. */
export interface ClassFacts {
  readonly name: string;
  readonly methods: readonly string[];
  readonly interfaces: readonly string[] | undefined;
  readonly noArgConstructor: boolean | undefined;
}

function strings(value: unknown): string[] | undefined {
  return Array.isArray(value) ? value.map(String) : undefined;
}

/** What a function did. A throw is an outcome like any other. */
export type Applied =
  | { readonly kind: "returned"; readonly value: Data; readonly after: readonly Data[]; readonly printed: string }
  | { readonly kind: "failed"; readonly outcome: CallOutcome; readonly thrownTypes: readonly string[] };

function resultIn(answer: Message): Data {
  return valuesIn(answer, "value")[0] ?? null;
}

function printedIn({ printed }: Message): string {
  return typeof printed === "string" ? printed.slice(0, LONGEST_TEXT) : "";
}

/** What a call is made on: an object or, with no number, a class. */
type Target = Partial<Pick<Handle, "number" | "className" | "itemType">>;

export class Script<Classes extends Api = Api> {
  /** Every call so far, with its outcome. */
  readonly calls: Call[] = [];
  /** What the last call returned. `calls` has a long string only in part. */
  lastResult: Value = null;
  private readonly handles = new Handles();
  /** Set once the script's process has gone, after which nothing more can be asked of it. */
  private fatal: unknown;
  private readonly outbox: Outbox;

  constructor(
    private readonly channel: Channel,
    private readonly driver: Driver<Classes>,
  ) {
    this.outbox = new Outbox(channel);
  }

  /** Whether its process is still there, waiting for `end`. */
  get isOpen(): boolean {
    return this.fatal === undefined;
  }

  /** `endsLast` first ends the script before. If that one's process has gone meanwhile, this one gets a new process. */
  async begin(endsLast: boolean, edited: readonly SourceFile[] = []): Promise<void> {
    const request = ["begin", ...edited.flatMap(({ path, text }) => [path, text])];
    const asking = [endsLast ? this.outbox.ask(["end"]) : undefined, this.exchange(request, LOADING)] as const;
    const [ended, begun] = await Promise.all(asking);
    this.answerIn(ended?.ending === undefined ? begun : await this.exchange(request, LOADING), LOADING, [], "");
  }

  async create<Name extends keyof Classes & string>(
    className: Name,
    itemType: ItemType = "string",
    args: readonly Argument[] = [],
  ): Promise<Instance<Classes[Name]>> {
    const request = ["new", className, itemType, ...args.flatMap((arg) => this.handles.encode(arg))];
    const answer = await this.step(request, `new ${className}`, args, `${className}<${itemType}>.new`);
    const handle = this.handles.named(resultIn(answer));
    handle.standIn.opaque = describeCall(this.callOf(`new ${className}`, args));
    return this.withOperations(handle, className, itemType);
  }

  /** Makes an object of a class that is not generic, from these arguments. */
  construct<Name extends keyof Classes & string>(
    className: Name,
    ...args: Argument[]
  ): Promise<Instance<Classes[Name]>> {
    return this.create(className, "string", args);
  }

  /** The same value, with a declared class's operations. Undefined if it is no object. */
  as<Name extends keyof Classes & string>(className: Name, value: Argument): Instance<Classes[Name]> | undefined {
    const handle = this.handles.find(value);
    return handle && this.withOperations(handle, className, handle.itemType ?? "string");
  }

  /** The class itself, for its static operations. */
  statics<Name extends keyof Classes & string>(className: Name): Instance<Classes[Name]> {
    return this.operationsOn({ className }) as Instance<Classes[Name]>;
  }

  /** The simple name of an object's class. */
  typeOf(value: Argument): string | undefined {
    return this.handles.find(value)?.type;
  }

  /** Sets the words that evidence shows for an object from now on. A plain value speaks for itself. */
  label(value: Argument, words: string): void {
    const handle = this.handles.find(value);
    if (handle !== undefined) handle.standIn.opaque = words;
  }

  /** Undefined if the submission has no such class. */
  async about(className: keyof Classes & string): Promise<ClassFacts | undefined> {
    const facts = await this.step(["about", className], `loading ${className}`, []);
    if (facts.found !== true) return undefined;
    return {
      name: String(facts.name),
      methods: strings(facts.methods) ?? [],
      interfaces: strings(facts.interfaces),
      noArgConstructor: typeof facts.noArgConstructor === "boolean" ? facts.noArgConstructor : undefined,
    };
  }

  /**
   * Calls one operation with each of `argumentLists` in turn, much faster than a loop does. The first failure is thrown,
   * but some of the later calls may have been made by then, so the object is of no more use.
   */
  async callEach(instance: object, operation: string, argumentLists: readonly (readonly Argument[])[]): Promise<void> {
    const target = this.handles.of(instance);
    for (let made = 0; made < argumentLists.length; made += CALLS_AT_ONCE) {
      const calls = argumentLists.slice(made, made + CALLS_AT_ONCE);
      const outcomes = await Promise.allSettled(calls.map((args) => this.invoke("call", target, operation, args)));
      const failure = outcomes.find((outcome) => outcome.status === "rejected");
      if (failure === undefined) continue;
      if (failure.reason instanceof CallFailed) this.calls.length = failure.reason.calls.length;
      throw failure.reason;
    }
  }

  /** Calls one of the spec's functions. */
  async apply(name: string, args: readonly Data[]): Promise<Applied> {
    try {
      const received = await this.exchange(["apply", name, ...args.flatMap(encode)], `apply ${name}`);
      const answer = this.answerIn(received, name, [], name);
      return {
        kind: "returned",
        value: resultIn(answer),
        after: valuesIn(answer, "after"),
        printed: printedIn(answer),
      };
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      return { kind: "failed", outcome: error.call.outcome, thrownTypes: error.thrownTypes };
    }
  }

  /** Makes one call, and gives the ids of the objects whose fields it read, in order. */
  async count(instance: object, operation: string, args: readonly Argument[]): Promise<number[]> {
    const { touched } = await this.invoke("count", this.handles.of(instance), operation, args);
    return Array.isArray(touched) ? touched.map(Number) : [];
  }

  /** Reads the objects that `instance` leads to, without running any student code. */
  async snapshot(instance: object): Promise<HeapGraph> {
    return (await this.snapshotWith(instance, [])).graph;
  }

  /** A snapshot that also holds `others`, linked to `instance` or not. `ids` has the id in the graph of each of them. */
  async snapshotWith(instance: object, others: readonly object[]): Promise<{ graph: HeapGraph; ids: number[] }> {
    const numbers = [instance, ...others].map((object) => String(this.handles.of(object).number));
    const { graph, ids } = await this.step(["snapshot", ...numbers], "reading the heap", []);
    if (graph === undefined) throw malformed("graph");
    return { graph: graph as HeapGraph, ids: Array.isArray(ids) ? ids.slice(1).map(Number) : [] };
  }

  /** Writes a number or null into a field that can take it, so that one method's slip need not spoil another's trial. */
  async set(instance: object, fields: readonly string[], value: number | null): Promise<void> {
    const request = ["set", String(this.handles.of(instance).number), ...this.handles.encode(value), ...fields];
    if (this.fatal !== undefined) throw this.fatal;
    this.outbox.postpone(request);
  }

  async end(): Promise<void> {
    if (this.isOpen) await this.outbox.ask(["end"]);
  }

  private withOperations<Made>(handle: Handle, className: string, itemType: ItemType): Made {
    Object.assign(handle, { className, itemType });
    return Object.assign(handle.standIn, this.operationsOn(handle)) as Made;
  }

  private operationsOn(target: Target): Instance<ClassDeclaration> {
    const ids = Object.keys(this.driver.api[target.className ?? ""]?.operations ?? {});
    const method =
      (id: string) =>
      async (...args: Argument[]): Promise<Value> =>
        this.handles.valueOf(resultIn(await this.invoke("call", target, id, args)));
    return Object.fromEntries(ids.map((id) => [id, method(id)]));
  }

  private async invoke(verb: string, target: Target, id: string, args: readonly Argument[]): Promise<Message> {
    const { number, className = "", itemType = "string" } = target;
    const operation = this.driver.api[className]?.operations[id];
    if (operation === undefined) throw new Error(`${className} has no declared operation ${id}`);
    const { naming } = this.driver;
    const [receiver, role] = operation.static ? [className, "static"] : [String(number), operation.role ?? "method"];
    const fields = args.flatMap((arg) => this.handles.encode(arg));
    const ask = (name: string): Promise<Received> =>
      this.exchange([verb, receiver, id, name, role, ...fields], `${verb} ${className}.${id}`);
    const isAbsent = (received: Received): boolean => received.ending === undefined && received.message.missing === "";

    let name = operationName(naming, id, operation);
    let received = await ask(name);
    for (const alias of (operation.aliases ?? []).map((other) => naming.methodName(other))) {
      if (!isAbsent(received)) break;
      const other = await ask(alias);
      if (!isAbsent(other)) [name, received] = [alias, other];
    }
    const answer = this.answerIn(received, name, args, `${className}<${itemType}>.${id}`);
    // Where no result is due, Python's None is none.
    const result = resultIn(answer);
    const isVoid = operation.returns === "void" && result === null;
    this.lastResult = this.handles.valueOf(result);
    const value = isVoid ? { opaque: "nothing" } : shown(this.lastResult);
    const outcome: CallOutcome = { kind: "returned", value };
    const printed = printedIn(answer);
    this.calls.push({ ...this.callOf(name, args), outcome, ...(printed !== "" && { printed }) });
    return answer;
  }

  private callOf(name: string, args: readonly Argument[]): Omit<Call, "outcome"> {
    const { notation } = this.driver.naming;
    return { name, args: args.map(shown), ...(notation && { notation }) };
  }

  private async step(request: readonly string[], name: string, args: readonly Argument[], key = ""): Promise<Message> {
    return this.answerIn(await this.exchange(request, name), name, args, key);
  }

  /** `work` names the code that the request runs, whatever its object and arguments. */
  private async exchange(request: readonly string[], work?: string): Promise<Received> {
    if (this.fatal !== undefined) throw this.fatal;
    try {
      const received = await this.outbox.ask(request, work);
      if (received.ending === undefined) requireSoundAnswer(received.message);
      return received;
    } catch (error) {
      // Requests and answers may now be out of step, so the next script gets a new process.
      this.fatal = error;
      await this.channel.close();
      throw error;
    }
  }

  private answerIn(received: Received, name: string, args: readonly Argument[], key: string): Message {
    // A request that travelled behind the one that ended the process was never made.
    if (received.ending !== undefined && this.fatal !== undefined) throw this.fatal;
    const failed = this.driver.failureIn(received, name, key);
    if (failed === undefined && received.ending === undefined) return received.message;

    const call: Call = {
      ...this.callOf(name, args),
      outcome: failed ?? { kind: "ended", ending: { kind: "stopped" } },
    };
    this.calls.push(call);
    const types = received.ending === undefined ? strings(received.message.types) : undefined;
    const failure = new CallFailed(call, [...this.calls], types);
    if (received.ending !== undefined) this.fatal ??= failure;
    throw failure;
  }
}

export class Driver<Classes extends Api = Api> {
  private readonly channel: Channel;
  private queue: Promise<unknown> = Promise.resolve();
  private owesEnd = false;

  constructor(
    sandbox: Sandbox,
    private readonly build: Built & DriverParts,
    readonly api: Classes,
    readonly naming: Naming,
  ) {
    this.channel = new Channel(sandbox, build.command, build.locateCrash);
  }

  /** Runs `steps` on freshly loaded student code. Scripts take turns, so one must not start another. */
  script<T>(steps: (script: Script<Classes>) => Promise<T>, edited?: readonly SourceFile[]): Promise<T> {
    const run = this.queue.then(async () => {
      const script = new Script(this.channel, this);
      try {
        await script.begin(this.owesEnd, edited);
        return await steps(script);
      } finally {
        this.owesEnd = this.build.isOneProcess === true && script.isOpen;
        if (!this.owesEnd) await script.end();
      }
    });
    this.queue = run.catch(() => undefined);
    return run;
  }

  /** Ends the process, once the scripts that are waiting have run. Another script starts it again. */
  async rest(): Promise<void> {
    this.queue = this.queue.then(() => {
      this.owesEnd = false;
      return this.channel.close();
    });
    await this.queue;
  }

  /** What went wrong in a step that called `name`, or undefined if it returned. */
  failureIn(received: Received, name: string, key: string): CallOutcome | undefined {
    if (received.ending !== undefined) return { kind: "ended", ending: received.ending };
    const { threw, deliberate, stack, missing, notCompiled, runaway, looping, exited } = received.message;
    if (typeof runaway === "number") {
      return { kind: "ended", ending: { kind: "limit", limit: "visits", amount: runaway } };
    }
    if (typeof looping === "number") {
      return { kind: "ended", ending: { kind: "limit", limit: "turns", amount: looping } };
    }
    if (typeof exited === "number") return { kind: "ended", ending: { kind: "exit", code: exited } };
    if (typeof notCompiled === "string") return this.notCompiled(notCompiled);
    if (typeof missing === "string") {
      const absent = missing || name;
      if (this.errorIn(absent) !== undefined) return this.notCompiled(absent);
      const diagnostic = this.build.refused?.get(key);
      return { kind: "missing", name: absent, ...(diagnostic && { diagnostic }) };
    }
    if (typeof threw !== "string") return undefined;
    const place = this.build.locate?.(String(stack));
    return {
      kind: "threw",
      message: withoutOwnPaths(threw).slice(0, LONGEST_TEXT),
      deliberate: deliberate === true,
      ...(place && { place }),
    };
  }

  private errorIn(name: string): Diagnostic | undefined {
    return this.build.repairs.find((repair) => plainName(repair.name ?? "") === plainName(name))?.diagnostic;
  }

  private notCompiled(name: string): CallOutcome {
    const diagnostic = this.errorIn(name);
    return { kind: "not-compiled", name, ...(diagnostic && { diagnostic }) };
  }
}
