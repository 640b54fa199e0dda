/** Runs test files on the whole of vitest, which is started once and makes a worker for each run. */
import { fileURLToPath } from "node:url";
import { createVitest } from "vitest/node";
import { answer } from "../runtime/wire.ts";
import { serve, snapshotFileOf } from "./serve.ts";
import type { SuiteRequest } from "./settings.ts";

declare module "vitest" {
  interface ProvidedContext {
    fairmarkRun: SuiteRequest;
  }
}

const runner = fileURLToPath(new URL("with-vite-worker.mjs", import.meta.url));
let current: SuiteRequest;

const vitest = await createVitest(
  "test",
  {
    // The student's folder may hold settings, and so is not the root.
    root: fileURLToPath(new URL(".", import.meta.url)),
    config: false,
    watch: false,
    cache: false,
    reporters: [{}],
    // A thread shares this process's descriptors.
    pool: "threads",
    runner,
    server: { deps: { external: [runner] } },
    globals: true,
    allowOnly: true,
    passWithNoTests: true,
    disableConsoleIntercept: true,
    testTimeout: 0,
    hookTimeout: 0,
    resolveSnapshotPath: () => snapshotFileOf(current),
  },
  // As in bundle.ts, this target makes #private fields visible. Without a host, Vite would look one up.
  { oxc: { target: "es2021" }, server: { host: "127.0.0.1" }, logLevel: "silent" },
);
await vitest.standalone();

await serve(async (run) => {
  current = run;
  vitest.provide("fairmarkRun", run);
  const specification = vitest.getRootProject().createSpecification(run.file);
  await vitest.runTestSpecifications([specification]);
  // Otherwise a worker that could not start would pass for a file with no tests.
  if (["passed", "failed", "skipped"].includes(specification.testModule?.state() ?? "")) return;
  answer({ unit: run.suite, outcome: "unsupported", reason: "a vitest that can run them to their end" });
});
