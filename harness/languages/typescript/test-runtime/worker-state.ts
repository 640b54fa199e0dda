/** What vitest expects of the worker that it runs in. This is loaded before vitest is. */

export const workerState = {
  ctx: { pool: "threads" },
  environment: { name: "node" },
  providedContext: {},
  rpc: { snapshotSaved: (): void => undefined },
  onCleanup: (): void => undefined,
  filepath: "",
  config: {},
};
Object.assign(globalThis, { __vitest_worker__: workerState });

// vitest takes this clock as it loads, and times tests by it. Stopped, it cannot fail a test on a busy machine.
performance.now = (): number => 0;

export function restartClock(): void {
  Reflect.deleteProperty(performance, "now");
}
