/** Runs small shell scripts as student code, for the tests of the sandbox. */
import { onTestFinished, vi } from "vitest";
import type { Isolation } from "../result/result.ts";
import type { Command } from "../sandbox/command.ts";
import { type Limits, RUN_LIMITS } from "../sandbox/limits.ts";
import { type Finished, Sandbox } from "../sandbox/sandbox.ts";

export function sandboxWith(isolation: Isolation): Sandbox {
  const sandbox = new Sandbox(isolation);
  onTestFinished(() => sandbox.dispose());
  return sandbox;
}

export function shellCommand(script: string, limits: Partial<Limits> = {}): Command {
  const workplace = { copyOf: { sources: [{ path: "notes/given.txt", text: "given" }] } };
  return { argv: ["bash", "-c", script], workplace, limits: { ...RUN_LIMITS, ...limits } };
}

export function shell(
  script: string,
  limits: Partial<Limits> = {},
  sandbox = sandboxWith("bubblewrap"),
): Promise<Finished> {
  return sandbox.run(shellCommand(script, limits));
}

/** Changes the grader's environment until the test ends. */
export function withEnv(settings: Readonly<Record<string, string>>): void {
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  onTestFinished(() => {
    vi.unstubAllEnvs();
  });
}
