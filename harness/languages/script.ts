/** One conversation with a driver, on freshly loaded student code. driver.ts describes the requests. */
import { type Call, type CallOutcome, describeCall, type Value } from "../result/calls.ts";
import type { HeapGraph } from "../result/heap.ts";
import type { SourceFile } from "../result/source.ts";
import { type Applied, malformed, printedIn, requireSoundAnswer, resultIn, returned, strings } from "./answers.ts";
import { type Api, type ClassDeclaration, type ItemType, type Naming, operationName, typeOf } from "./api.ts";
import { CallFailed } from "./call-failed.ts";
import type { Channel, Message, Received } from "./channel.ts";
import { type Data, encode } from "./data.ts";
import type { MemoryParts, ReadMemory } from "./language.ts";
import { Outbox } from "./outbox.ts";
import { showConstructor } from "./show.ts";
import { ANY, isScalar, type WrittenRecords } from "./types.ts";
import { type Argument, type Handle, Handles } from "./values.ts";

/** Enough to save most of the waiting, and few enough that little is wasted after one has failed. */
const CALLS_AT_ONCE = 16;
export const NOTHING: Value = { opaque: "nothing" };
const LOADING = "loading your code";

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

/** What a method did. `touched` is filled only if the call was counted. */
export type MethodResult = Applied & { readonly call: Call; readonly touched: readonly number[] };

/** What a script needs of its driver. */
interface Host<Classes extends Api> {
  readonly memoryParts: Partial<MemoryParts>;
  readonly api: Classes;
  readonly naming: Naming;
  readonly records: WrittenRecords;
  failureIn(received: Received, name: string, key: string): CallOutcome | undefined;
}

/** What a call is made on: an object or, with no number, a class. */
type Receiver = Partial<Pick<Handle, "number" | "className" | "itemType">>;

/** Calls on one fresh copy of the student's code. */
export class Script<Classes extends Api = Api> {
  /** Every call so far, with its outcome. */
  readonly calls: Call[] = [];
  /** @internal */
  readonly handles: Handles;
  /** Set once the script's process has gone, after which nothing more can be asked of it. */
  private fatal: unknown;
  private hasEnded = false;
  private readonly outbox: Outbox;
  /** The last snapshot, where it came as bytes. */
  private memory: ReadMemory | undefined;

  /** @internal */
  constructor(
    private readonly channel: Channel,
    private readonly driver: Host<Classes>,
  ) {
    this.outbox = new Outbox(channel);
    this.handles = new Handles(driver.naming);
  }

  /** Whether its process is still there, waiting for `end`. */
  get isOpen(): boolean {
    return this.fatal === undefined && !this.hasEnded;
  }

  /** @internal `endsLast` first ends the script before. If that one's process has gone meanwhile, this one gets a new process. */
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
    const given = this.dataOf(args, this.driver.api[className]?.constructorParams ?? [], itemType);
    const request = ["new", className, itemType, ...given.flatMap(encode)];
    const key = `${className}<${itemType}>.${args.length === 0 ? "new" : "new(…)"}`;
    const name = showConstructor(className, this.driver.naming);
    const answer = await this.step(request, name, given, key);
    const handle = this.handles.named(resultIn(answer));
    handle.standIn.opaque = describeCall(this.callOf(name, given));
    return this.withOperations(handle, className, itemType);
  }

  /** Makes an object of a class that is not generic, from these arguments. */
  construct<Name extends keyof Classes & string>(
    className: Name,
    ...args: Argument[]
  ): Promise<Instance<Classes[Name]>> {
    return this.create(className, "string", args);
  }

  /** @internal A call of the constructor, as evidence shows it. */
  construction(className: keyof Classes & string, args: readonly Argument[]): Call {
    const given = this.dataOf(args, this.driver.api[className]?.constructorParams ?? [], "string");
    const name = showConstructor(className, this.driver.naming);
    return { ...this.callOf(name, given), outcome: { kind: "returned", value: NOTHING } };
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

  /** What an attempt returned, in the form that an operation gives it. */
  resultOf({ value }: MethodResult & { kind: "returned" }): Value {
    return this.handles.valueOf(value);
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

  /** @internal Calls one of the spec's functions. If that `isLast`, the script's end travels with it. */
  async apply(name: string, args: readonly Data[], isLast = false): Promise<Applied> {
    try {
      const applying = this.exchange(["apply", name, ...args.flatMap(encode)], `apply ${name}`);
      const [received] = await Promise.all([applying, isLast && this.end()]);
      return returned(this.answerIn(received, name, [], name));
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      return { kind: "failed", outcome: error.call.outcome, thrownTypes: error.thrownTypes };
    }
  }

  /** Calls a method. Attempts that are made together travel together. */
  async attempt(
    instance: object,
    operation: string,
    args: readonly Argument[],
    verb: "call" | "count" = "call",
  ): Promise<MethodResult> {
    try {
      const { answer, call } = await this.invoke(verb, this.handles.of(instance), operation, args);
      return { ...returned(answer), call, touched: this.touchedIn(answer) };
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      return {
        kind: "failed",
        outcome: error.call.outcome,
        thrownTypes: error.thrownTypes,
        call: error.call,
        touched: [],
      };
    }
  }

  /** Makes one call, and gives the ids of the objects whose fields it read, in order. */
  async count(instance: object, operation: string, args: readonly Argument[]): Promise<number[]> {
    return this.touchedIn((await this.invoke("count", this.handles.of(instance), operation, args)).answer);
  }

  /**
   * The work that the last call did, in a unit of the language's own. Only calls after the first use of this are counted,
   * and only in a script that `countsSteps`.
   * @internal
   */
  async steps(): Promise<number> {
    return Number((await this.step(["steps"], "counting steps", [])).steps);
  }

  /** Reads the objects that `instance` leads to, without running any student code. */
  async snapshot(instance: object): Promise<HeapGraph> {
    return (await this.snapshotWith(instance, [])).graph;
  }

  /** A snapshot that also holds `others`, linked to `instance` or not. `ids` has the id in the graph of each of them. */
  async snapshotWith(instance: object, others: readonly object[]): Promise<{ graph: HeapGraph; ids: number[] }> {
    const numbers = [instance, ...others].map((object) => String(this.handles.of(object).number));
    const { memory, ids, ...answer } = await this.step(["snapshot", ...numbers], "reading the heap", []);
    if (memory !== undefined) this.memory = await this.driver.memoryParts.readMemory?.(memory);
    const graph = this.memory?.graph ?? answer.graph;
    if (graph === undefined) throw malformed("graph");
    return { graph: graph as HeapGraph, ids: Array.isArray(ids) ? ids.slice(1).map(Number) : [] };
  }

  /** Writes a number or null into a field that can take it, so that one method's slip need not spoil another's trial. */
  async set(instance: object, fields: readonly string[], value: number | null): Promise<void> {
    if (this.fatal !== undefined) throw this.fatal;
    const { number, className, itemType } = this.handles.of(instance);
    const { bytesOfField } = this.driver.memoryParts;
    const bytes = bytesOfField?.(`${className}<${itemType}>`, fields);
    if (bytesOfField === undefined) {
      this.outbox.postpone(["set", String(number), ...encode(this.handles.dataOf(value, ANY)), ...fields]);
    } else if (bytes !== undefined) {
      this.outbox.postpone(["set", ...[number, value ?? 0, bytes.offset, bytes.size].map(String)]);
    }
  }

  /** @internal */
  async end(): Promise<void> {
    if (!this.isOpen) return;
    this.hasEnded = true;
    await this.outbox.ask(["end"]);
  }

  private touchedIn({ touched }: Message): number[] {
    const ids = (Array.isArray(touched) ? touched : []).flatMap((read) => {
      const [id, offset = 0] = String(read).split("+").map(Number) as [number, number?];
      return this.memory?.objectsAt(id, offset) ?? id;
    });
    return ids.filter((id, at) => id !== ids[at - 1]);
  }

  private withOperations<Made>(handle: Handle, className: string, itemType: ItemType): Made {
    Object.assign(handle, { className, itemType });
    return Object.assign(handle.standIn, this.operationsOn(handle)) as Made;
  }

  private operationsOn(target: Receiver): Instance<ClassDeclaration> {
    const ids = Object.keys(this.driver.api[target.className ?? ""]?.operations ?? {});
    const method =
      (id: string) =>
      async (...args: Argument[]): Promise<Value> =>
        this.handles.valueOf(resultIn((await this.invoke("call", target, id, args)).answer));
    return Object.fromEntries(ids.map((id) => [id, method(id)]));
  }

  private dataOf(args: readonly Argument[], params: readonly string[], itemType: ItemType): Data[] {
    return args.map((arg, at) => this.handles.dataOf(arg, typeOf(params[at], itemType, this.driver.records) ?? ANY));
  }

  private async invoke(
    verb: string,
    target: Receiver,
    id: string,
    given: readonly Argument[],
  ): Promise<{ answer: Message; call: Call }> {
    const { number, className = "", itemType = "string" } = target;
    const operation = this.driver.api[className]?.operations[id];
    if (operation === undefined) throw new Error(`${className} has no declared operation ${id}`);
    const { naming, records } = this.driver;
    const hasParts = (written: string): boolean => {
      const type = typeOf(written, itemType, records);
      return type !== undefined && !isScalar(type);
    };
    const [receiver, kind] = operation.static ? [className, "static"] : [String(number), operation.role ?? "method"];
    const wanted = [
      hasParts(operation.returns) && "whole",
      operation.params.some(hasParts) && "after",
      operation.mayBeGetter && "getter",
    ];
    const role = [kind, ...wanted.filter(Boolean)].join(" ");
    const args = this.dataOf(given, operation.params, itemType);
    const fields = args.flatMap(encode);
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
    const isVoid = result === null && typeOf(operation.returns, itemType, records)?.kind === "none";
    const outcome: CallOutcome = { kind: "returned", value: isVoid ? NOTHING : this.handles.shown(result) };
    const printed = printedIn(answer);
    const call = { ...this.callOf(name, args), outcome, ...(printed !== "" && { printed }) };
    this.calls.push(call);
    return { answer, call };
  }

  private callOf(name: string, args: readonly Data[]): Omit<Call, "outcome"> {
    const { notation } = this.driver.naming;
    return { name, args: args.map((arg) => this.handles.shown(arg)), ...(notation && { notation }) };
  }

  private async step(request: readonly string[], name: string, args: readonly Data[], key = ""): Promise<Message> {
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

  private answerIn(received: Received, name: string, args: readonly Data[], key: string): Message {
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
