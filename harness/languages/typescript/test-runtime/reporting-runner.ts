/** vitest's runner, with the faults in place, sending the events of harness/languages/test-runner.ts. */
import { chai, expect, type RunnerTask, type RunnerTestCase, type RunnerTestFile, TestRunner } from "vitest";
import { Interruption } from "../runtime/load.ts";
import { answer } from "../runtime/wire.ts";
import { accountOf, outcomeOf, type SerialisedError } from "./failure.ts";
import { installFaults } from "./faults.ts";
import { noticeMissingMethods } from "./missing-method.ts";
import type { SuiteRequest } from "./settings.ts";

/** vitest counts the calls of `expect`, and not those of `assert`. Both come through chai. */
let chaiAssertions = 0;
const { assert } = chai.Assertion.prototype;
chai.Assertion.prototype.assert = function (...args: unknown[]): void {
  chaiAssertions++;
  Reflect.apply(assert, this, args);
};

function tasksIn(task: RunnerTask): RunnerTask[] {
  return task.type === "suite" ? [task, ...task.tasks.flatMap(tasksIn)] : [task];
}

/** The error of the nearest group round a test that has one, as from a `beforeAll`. */
function failureAround(task: RunnerTask): SerialisedError | undefined {
  const group = task.suite ?? task.file;
  return group === task ? undefined : (group.result?.errors?.[0] ?? failureAround(group));
}

export class ReportingRunner extends TestRunner {
  private readonly called = new Set<string>();
  /** The tests that are yet to be reported, with their names. */
  private readonly waiting = new Map<RunnerTask, string>();
  private lastThrownByOperation: unknown;
  private file: RunnerTestFile | undefined;
  private readonly removeFaults: () => void;

  constructor(
    config: TestRunner["config"],
    private readonly run: SuiteRequest,
    require: (name: string) => object,
  ) {
    super(config);
    if (run.isInstructors) noticeMissingMethods();
    const noteThrown = (error: unknown): void => {
      this.lastThrownByOperation = error;
    };
    this.removeFaults = installFaults(run, { noteCall: (operation) => this.noteCall(operation), noteThrown }, require);
  }

  onBeforeRunFiles([file]: RunnerTestFile[]): void {
    this.file = file;
    const counts = new Map<string, number>();
    for (const task of file === undefined ? [] : tasksIn(file)) {
      // Events are put down to the one test that is open.
      task.concurrent = false;
      if (task.type !== "test" || task.mode !== "run") continue;
      // Two tests may have one title, and each must still count on its own.
      const count = (counts.get(task.fullTestName) ?? 0) + 1;
      counts.set(task.fullTestName, count);
      const name = count === 1 ? task.fullTestName : `${task.fullTestName} (${count})`;
      if (this.run.skipped.includes(name)) task.mode = "skip";
      else this.waiting.set(task, name);
    }
  }

  override onBeforeRunTask(test: RunnerTestCase): Promise<void> {
    const name = this.waiting.get(test);
    if (name !== undefined) answer({ enter: name, name, test: { id: name, title: name } });
    Interruption.latest = undefined;
    chaiAssertions = 0;
    return super.onBeforeRunTask(test);
  }

  /** `onAfterRunTask` is not called for a test that skips itself. */
  onAfterRetryTask(test: RunnerTestCase): void {
    if (test.result?.state === "skip") this.report(test, undefined);
  }

  override onAfterRunTask(test: RunnerTestCase): void {
    this.report(test, test.result?.state === "fail" ? test.result.errors?.[0] : undefined);
    super.onAfterRunTask(test);
  }

  override onAfterRunFiles(): void {
    const failure = this.file?.tasks.length === 0 ? this.file.result?.errors?.[0] : undefined;
    if (failure !== undefined) answer({ unit: this.run.suite, ...this.outcomeOf(failure) });
    for (const test of this.waiting.keys()) this.report(test, failureAround(test));
    this.removeFaults();
    super.onAfterRunFiles();
  }

  private noteCall(operation: string): void {
    const isOnCorrectCode = this.run.fault === "" || this.run.fault.startsWith("@");
    if (isOnCorrectCode && !this.called.has(operation)) answer({ called: operation });
    this.called.add(operation);
  }

  private outcomeOf(failure: SerialisedError): object {
    return this.run.isInstructors ? accountOf(failure) : outcomeOf(failure);
  }

  private verdictOn(test: RunnerTask, failure: SerialisedError | undefined): object {
    const cause = (this.run.isInstructors && Interruption.latest) || failure;
    if (cause !== undefined) return this.outcomeOf(cause);
    const hasNotRun = this.run.isInstructors && test.result?.state !== "pass";
    return hasNotRun ? { outcome: "skipped", reason: "it was skipped" } : { outcome: "passed" };
  }

  private report(test: RunnerTask, failure: SerialisedError | undefined): void {
    const name = this.waiting.get(test);
    const thrown = this.lastThrownByOperation;
    answer({
      unit: name,
      test: { id: name, title: name },
      ...this.verdictOn(test, failure),
      escaped: thrown !== undefined && failure?.message === (thrown instanceof Error ? thrown.message : thrown),
      assertions: Math.max(chaiAssertions, expect.getState().assertionCalls),
    });
    this.waiting.delete(test);
    this.called.clear();
    this.lastThrownByOperation = undefined;
  }
}
