/** Answers the requests that harness/languages/test-runner.ts describes. A cold vitest would cost 670 ms per fault. */
import { setImmediate } from "node:timers/promises";
import type { NamedOperation } from "../../api.ts";
import { installVirtualClock } from "./clock.ts";
import { type Body, Collector, type Group, type Test } from "./collect.ts";
import { assert, beginTest, expect, takeAssertionCount, vi } from "./expect.ts";
import type { FaultCode } from "./fault-code.ts";
import { installHooks, type StudentClass } from "./hooks.ts";
import { disconnectFromOutside, Interruption, loadBundle, requireWith } from "./load.ts";
import { PrivateFields } from "./private-fields.ts";
import { describeThrown } from "./thrown.ts";
import { absentExports, lackedBy, refuse, refusingOthers } from "./unsupported.ts";
import { answer, readRequest } from "./wire.ts";
import { type Method, type WrapField, wrapClass } from "./wrap.ts";

interface Settings {
  readonly suites: Readonly<Record<string, string>>;
  readonly operations: readonly NamedOperation[];
  readonly mended: readonly string[];
}

const settings: Settings = JSON.parse(process.argv[2] ?? "");
const RealWeakMap = WeakMap;
/** Taken before the virtual clock is installed. */
const nextTurn = setImmediate;
const MISSPELT_MATCHER = /^Error: Invalid Chai property/;
/** The failures of `resolves` and `rejects` that the running test did not await. */
const unawaited: unknown[] = [];

async function throwUnawaited(): Promise<void> {
  await nextTurn();
  if (unawaited.length > 0) throw unawaited[0];
}

/** Tests that draw random numbers must meet the same ones on correct code and on each fault. */
function seedRandom(): void {
  let state = 1;
  Math.random = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

function failureOf(error: unknown): { outcome: string; reason: string } {
  const lacked = lackedBy(error);
  if (lacked !== undefined) return { outcome: "unsupported", reason: lacked };
  if (error instanceof Interruption) {
    const { notCompiled, threw = "an error: it ended the program" } = error.answer;
    if (notCompiled !== undefined) answer({ notCompiled });
    return { outcome: "crashed", reason: notCompiled ? `${notCompiled} does not compile` : `it threw ${threw}` };
  }
  const { threw, deliberate } = describeThrown(error);
  return { outcome: deliberate && !MISSPELT_MATCHER.test(threw) ? "failed" : "crashed", reason: threw };
}

/** Settles with `promise`, or rejects when nothing is left that could settle it. */
function unlessStuck(promise: Promise<unknown>): Promise<unknown> {
  let onIdle = (): void => undefined;
  const stuck = new Promise((_, reject) => {
    onIdle = () => reject(new Interruption({ threw: "an error: it waits for something that never comes" }));
    process.once("beforeExit", onIdle);
  });
  return Promise.race([promise, stuck]).finally(() => process.off("beforeExit", onIdle));
}

function hasOnly(member: Group | Test): boolean {
  return member.only === true || ("members" in member && member.members.some(hasOnly));
}

class SuiteRun {
  private readonly called = new Set<string>();
  private readonly names = new Map<string, number>();
  private lastThrownByOperation: unknown;

  constructor(
    private readonly fault: string,
    private readonly skipped: readonly string[],
  ) {}

  async run(suite: string): Promise<void> {
    const collector = new Collector();
    seedRandom();
    try {
      await this.load(settings.suites[suite] ?? "", collector);
    } catch (error) {
      answer({ unit: suite, ...failureOf(error) });
    }
    await this.runGroup(collector.root, []);
    vi.restoreAllMocks();
  }

  private async load(bundle: string, collector: Collector): Promise<void> {
    const vitest = {
      ...absentExports,
      ...collector.exports,
      expect,
      assert,
      vi: refusingOthers("vi", vi),
      assertType: () => undefined,
      expectTypeOf: () => new Proxy({}, { get: () => () => true }),
    };
    const withVitest = requireWith({ vitest });
    const require = (name: string): object => (name === "node:test" ? refuse(name) : withVitest(name));
    const privateFields = new PrivateFields();
    let code: FaultCode = { wrappers: {}, mended: {} };
    const classes = new Map<string, StudentClass>();
    const fieldWrappers = new Map<string, WrapField>();
    const register = (name: string, Class: StudentClass): void => {
      classes.set(name, Class);
      const wrapField = wrapClass(Class, {
        code,
        operations: settings.operations.filter(({ className }) => className === name),
        mended: settings.mended,
        fault: this.fault,
        privateFields,
        construct: (className, ...args) => Reflect.construct(classes.get(className) as StudentClass, args),
        noteCall: (operation) => this.noteCall(operation),
        noteThrown: (error) => {
          this.lastThrownByOperation = error;
        },
        cannotJudge: () => answer({ unsure: true }),
      });
      fieldWrappers.set(name, wrapField);
    };
    const field = <Given>(className: string, object: object, name: string, method: Given): Given =>
      (fieldWrappers.get(className)?.(object, name, method as Method) ?? method) as Given;
    const useFaults = (given: unknown): void => {
      code = given as FaultCode;
    };
    const notCompiled = (name: string): never => {
      throw new Interruption({ notCompiled: name });
    };
    installHooks(globalThis, { notCompiled, register, field, useFaults }, require);
    Object.assign(globalThis, vitest, { WeakMap: privateFields.WeakMap });
    try {
      await unlessStuck(loadBundle(bundle, require).evaluated);
    } finally {
      globalThis.WeakMap = RealWeakMap;
    }
  }

  private noteCall(operation: string): void {
    const isOnCorrectCode = this.fault === "" || this.fault.startsWith("@");
    if (isOnCorrectCode && !this.called.has(operation)) answer({ called: operation });
    this.called.add(operation);
  }

  private async runGroup(group: Group, outer: readonly Group[]): Promise<void> {
    const groups = [...outer, group];
    const focused = group.members.filter(hasOnly);
    const failed = (error: unknown): number => group.hooks.beforeEach.unshift(() => Promise.reject(error));
    for (const hook of group.hooks.beforeAll) await this.call(hook).catch(failed);
    for (const member of focused.length > 0 ? focused : group.members) {
      if (member.skip) continue;
      await ("members" in member ? this.runGroup(member, groups) : this.runTest(member, groups));
    }
    for (const hook of group.hooks.afterAll) await this.call(hook).catch(() => undefined);
  }

  /** Two tests may have one title, and each must still count on its own. */
  private uniqueName(test: Test, groups: readonly Group[]): string {
    const name = [...groups.slice(1), test].map(({ title }) => title).join(" > ");
    const count = (this.names.get(name) ?? 0) + 1;
    this.names.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  }

  private async runTest(test: Test, groups: readonly Group[]): Promise<void> {
    const name = this.uniqueName(test, groups);
    if (this.skipped.includes(name)) return;
    answer({ enter: name, name });
    beginTest(name);
    takeAssertionCount();
    unawaited.length = 0;
    const context = { expect, task: { name: test.title } };
    let result = { outcome: "passed", reason: "" };
    let escaped = false;
    try {
      for (const hook of groups.flatMap(({ hooks }) => hooks.beforeEach)) await this.call(hook, context);
      await this.call(test.body, context);
      await throwUnawaited();
      for (const hook of groups.flatMap(({ hooks }) => hooks.afterEach).reverse()) await this.call(hook, context);
    } catch (error) {
      result = failureOf(error);
      escaped = error === this.lastThrownByOperation;
    }
    if (test.fails && result.outcome !== "unsupported") {
      result = { outcome: result.outcome === "passed" ? "failed" : "passed", reason: "it was meant to fail" };
    }
    answer({ unit: name, ...result, escaped, assertions: takeAssertionCount() });
    this.called.clear();
  }

  private async call(body: Body, context?: object): Promise<unknown> {
    const result = body(context);
    return result instanceof Promise ? unlessStuck(result) : result;
  }
}

async function serve(): Promise<void> {
  disconnectFromOutside();
  process.on("unhandledRejection", (error) => {
    if (describeThrown(error).types.includes("AssertionError")) unawaited.push(error);
  });
  installVirtualClock(false);
  for (;;) {
    const [verb, suite = "", fault = "", ...skipped] = readRequest();
    if (verb === "run") await new SuiteRun(fault, skipped).run(suite);
    answer(verb === "run" ? { done: true } : { suites: Object.keys(settings.suites) });
  }
}

serve();
