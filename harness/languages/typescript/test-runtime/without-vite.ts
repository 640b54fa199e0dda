/**
 * Runs a bundled test file on vitest's own runner, `expect` and `vi`, in this process. Only Vite is left out, and so
 * whatever needs its modules. See with-vite.ts, which costs far more for each fault.
 */
// biome-ignore assist/source/organizeImports: vitest reads the worker's state as it loads
import { restartClock, workerState } from "./worker-state.ts";
import fs from "node:fs";
import path from "node:path";
import * as vitest from "vitest";
import { setSafeTimers, startTests, Traces } from "vitest/internal/browser";
import { installVirtualClock } from "../runtime/clock.ts";
import { disconnectFromOutside, Interruption, loadBundle, requireWith } from "../runtime/load.ts";
import { ReportingRunner } from "./reporting-runner.ts";
import { serve, snapshotFileOf } from "./serve.ts";
import type { SuiteRequest } from "./settings.ts";

const withVitest = requireWith({ vitest });

function require(name: string): object {
  if (name === "node:test") throw new Interruption({ lacking: name });
  return withVitest(name);
}

/** Settles with `promise`, or rejects when nothing is left that could settle it. */
function unlessStuck(promise: unknown): Promise<unknown> {
  let onIdle = (): void => undefined;
  const stuck = new Promise((_, reject) => {
    onIdle = () => reject(new Interruption({ threw: "an error: it waits for something that never comes" }));
    process.once("beforeExit", onIdle);
  });
  return Promise.race([promise, stuck]).finally(() => process.off("beforeExit", onIdle));
}

function snapshotEnvironment(run: SuiteRequest): object {
  return {
    getVersion: () => "1",
    getHeader: () => "",
    resolvePath: () => snapshotFileOf(run),
    resolveRawPath: (_test: string, file: string) => path.resolve(path.dirname(run.suite), file),
    readSnapshotFile: (file: string) => (fs.existsSync(file) ? fs.readFileSync(file, "utf8") : null),
    saveSnapshotFile(file: string, text: string): void {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, text);
    },
    removeSnapshotFile: () => undefined,
  };
}

/** vitest's defaults, without its time limits. */
function configFor(run: SuiteRequest): vitest.TestRunner["config"] {
  const config: Partial<Record<keyof vitest.TestRunner["config"], unknown>> = {
    root: process.cwd(),
    allowOnly: true,
    passWithNoTests: true,
    testTimeout: 0,
    hookTimeout: 0,
    maxConcurrency: 1,
    sequence: { hooks: "stack" },
    expect: {},
    fakeTimers: { loopLimit: 10_000, shouldClearNativeTimers: true },
    snapshotOptions: { updateSnapshot: "new", snapshotEnvironment: snapshotEnvironment(run) },
    experimental: { importDurations: { limit: 0 } },
  };
  return config as vitest.TestRunner["config"];
}

class BundleRunner extends ReportingRunner {
  override importFile(file: string): Promise<unknown> {
    return unlessStuck(loadBundle(file, require).evaluated);
  }

  async runTask(test: vitest.RunnerTestCase): Promise<void> {
    await unlessStuck(vitest.TestRunner.getTestFn(test)());
  }
}

async function runSuite(run: SuiteRequest): Promise<void> {
  const config = configFor(run);
  Object.assign(workerState, { config, filepath: run.file });
  const runner = new BundleRunner(config, run, require);
  runner.__setTraces(new Traces({ enabled: false }));
  await startTests([run.file], runner);
  vitest.vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs();
}

restartClock();
disconnectFromOutside();
installVirtualClock(false);
setSafeTimers();
Object.assign(globalThis, vitest);
serve(runSuite);
