/**
 * Calls student code, in any language. One long-lived driver per submission runs scripts, each with fresh state.
 * Every request gets one answer. The driver only reports what happened; verdicts are reached on this side.
 *
 *   begin                                    {}, or how loading the student's code failed
 *   new      class  itemType                 {}; objects are numbered from 0 in each script
 *   call     object  id  name  role  arg…    {value}, {threw, deliberate, stack}, {missing}, {notCompiled} or {runaway}
 *   count    the same                        the same, with {touched}: the objects read, in order
 *   snapshot object                          {graph}
 *   end                                      anything
 *
 * An argument is a letter for its type (s, i, b) followed by its text.
 */
import type { Call, CallOutcome, Diagnostic, Scalar, Value } from "../result/calls.ts";
import { describeCall, describeOutcome } from "../result/calls.ts";
import type { HeapGraph } from "../result/heap.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { type Api, type ClassDeclaration, type ItemType, type Naming, operationName } from "./api.ts";
import { Channel, type Message, type Received } from "./channel.ts";
import type { Built, DriverParts } from "./language.ts";

const LONGEST_TEXT = 2_000;

/** A call did not return. A check may catch this; if it does not, the check fails with these calls as its evidence. */
export class CallFailed extends Error {
  constructor(
    readonly call: Call,
    readonly calls: readonly Call[],
  ) {
    super(`${describeCall(call)} ${describeOutcome(call)}.`);
  }
}

/** An object of the student's class. Each declared operation is a method that gives what the call returned. */
export type Instance<Class extends ClassDeclaration> = {
  readonly [Id in keyof Class["operations"]]: (...args: Scalar[]) => Promise<Value>;
};

function encodeArgument(value: Scalar): string {
  if (typeof value === "number") return `i${value}`;
  return typeof value === "boolean" ? `b${Number(value)}` : `s${value}`;
}

function decodeValue(value: unknown): Value {
  if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
  if (value === null || typeof value === "number" || typeof value === "boolean") return value;
  return { opaque: String((value as Message | undefined)?.opaque ?? "nothing").slice(0, LONGEST_TEXT) };
}

interface Handle {
  readonly number: number;
  readonly className: string;
  readonly itemType: ItemType;
}

export class Script<Classes extends Api = Api> {
  /** Every call so far, with its outcome. */
  readonly calls: Call[] = [];
  private readonly handles = new Map<object, Handle>();
  /** Set once the script's process has gone, after which nothing more can be asked of it. */
  private fatal: CallFailed | undefined;

  constructor(
    private readonly channel: Channel,
    private readonly driver: Driver<Classes>,
  ) {}

  async begin(): Promise<void> {
    await this.step(["begin"], "loading your code", []);
  }

  async create<Name extends keyof Classes & string>(
    className: Name,
    itemType: ItemType = "string",
  ): Promise<Instance<Classes[Name]>> {
    await this.step(["new", className, itemType], `new ${className}`, [], `${className}<${itemType}>.new`);
    const instance: Record<string, (...args: Scalar[]) => Promise<Value>> = {};
    for (const id of Object.keys(this.driver.api[className]?.operations ?? {})) {
      instance[id] = async (...args) => decodeValue((await this.invoke("call", instance, id, args)).value);
    }
    this.handles.set(instance, { number: this.handles.size, className, itemType });
    return instance as Instance<Classes[Name]>;
  }

  /** Makes one call, and gives the ids of the objects whose fields it read, in order. */
  async count(instance: object, operation: string, args: readonly Scalar[]): Promise<number[]> {
    const { touched } = await this.invoke("count", instance, operation, args);
    return Array.isArray(touched) ? touched.map(Number) : [];
  }

  /** Reads the objects that `instance` leads to, without running any student code. */
  async snapshot(instance: object): Promise<HeapGraph> {
    const { graph } = await this.step(["snapshot", String(this.handleOf(instance).number)], "reading the heap", []);
    return graph as HeapGraph;
  }

  async end(): Promise<void> {
    if (this.fatal !== undefined) return;
    this.channel.send(["end"]);
    await this.channel.receive();
  }

  private handleOf(instance: object): Handle {
    const handle = this.handles.get(instance);
    if (handle === undefined) throw new Error("that object was not made by this script");
    return handle;
  }

  private async invoke(verb: string, instance: object, id: string, args: readonly Scalar[]): Promise<Message> {
    const { number, className, itemType } = this.handleOf(instance);
    const operation = this.driver.api[className]?.operations[id];
    if (operation === undefined) throw new Error(`${className} has no declared operation ${id}`);
    const name = operationName(this.driver.naming, id, operation);
    const request = [verb, String(number), id, name, operation.role ?? "method", ...args.map(encodeArgument)];
    const answer = await this.step(request, name, args, `${className}<${itemType}>.${id}`);
    const outcome: CallOutcome = { kind: "returned", value: decodeValue(answer.value) };
    const printed = typeof answer.printed === "string" ? answer.printed.slice(0, LONGEST_TEXT) : "";
    this.calls.push({ name, args, outcome, ...(printed !== "" && { printed }) });
    return answer;
  }

  private async step(request: readonly string[], name: string, args: readonly Scalar[], key = ""): Promise<Message> {
    if (this.fatal !== undefined) throw this.fatal;
    this.channel.send(request);
    const received = await this.channel.receive();
    const outcome = this.driver.failureIn(received, name, key);
    if (outcome === undefined && received.ending === undefined) return received.message;

    const call: Call = { name, args, outcome: outcome ?? { kind: "ended", ending: { kind: "stopped" } } };
    this.calls.push(call);
    const failure = new CallFailed(call, [...this.calls]);
    if (received.ending !== undefined) this.fatal = failure;
    throw failure;
  }
}

export class Driver<Classes extends Api = Api> {
  private readonly channel: Channel;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    sandbox: Sandbox,
    private readonly build: Built & DriverParts,
    readonly api: Classes,
    readonly naming: Naming,
  ) {
    this.channel = new Channel(sandbox, build.command);
  }

  /** Runs `steps` on freshly loaded student code. Scripts take turns, so one must not start another. */
  script<T>(steps: (script: Script<Classes>) => Promise<T>): Promise<T> {
    const run = this.queue.then(async () => {
      const script = new Script(this.channel, this);
      try {
        await script.begin();
        return await steps(script);
      } finally {
        await script.end();
      }
    });
    this.queue = run.catch(() => undefined);
    return run;
  }

  /** What went wrong in a step that called `name`, or undefined if it returned. */
  failureIn(received: Received, name: string, key: string): CallOutcome | undefined {
    if (received.ending !== undefined) return { kind: "ended", ending: received.ending };
    const { threw, deliberate, stack, missing, notCompiled, runaway, exited } = received.message;
    if (typeof runaway === "number")
      return { kind: "ended", ending: { kind: "limit", limit: "visits", amount: runaway } };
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
      message: threw.slice(0, LONGEST_TEXT),
      deliberate: deliberate === true,
      ...(place && { place }),
    };
  }

  private errorIn(name: string): Diagnostic | undefined {
    return this.build.repairs.find((repair) => repair.name === name)?.diagnostic;
  }

  private notCompiled(name: string): CallOutcome {
    const diagnostic = this.errorIn(name);
    return { kind: "not-compiled", name, ...(diagnostic && { diagnostic }) };
  }
}
