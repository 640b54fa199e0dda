import { spawn } from "node:child_process";
import { once } from "node:events";
import { SYSTEM_PATH } from "../../harness/sandbox/confine.ts";

/** Both sides get only this. A variable such as NODE_EXTRA_CA_CERTS would add more to a start than some rows allow. */
export const CLEAN_ENV = {
  PATH: SYSTEM_PATH,
  LANG: "C.UTF-8",
  HOME: process.env.HOME,
  XDG_CACHE_HOME: process.env.XDG_CACHE_HOME,
  FAIRMARK_CACHE: process.env.FAIRMARK_CACHE,
};
const LONGEST_QUOTED = 2000;

export interface RunOptions {
  readonly cwd?: string;
  readonly input?: string;
  onStart?(pid: number): void;
}

/** Runs a command by the wall clock. One that fails has measured nothing, and so throws. */
export async function timed(
  [file = "", ...args]: readonly string[],
  { cwd, input = "", onStart }: RunOptions = {},
): Promise<{ ms: number; output: string }> {
  const start = performance.now();
  const child = spawn(file, args, { cwd, env: CLEAN_ENV });
  if (child.pid !== undefined) onStart?.(child.pid);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output += text;
    });
  }
  child.stdin.on("error", () => undefined).end(input);
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`${file} ${args[0]} ended with status ${status}: ${output.slice(-LONGEST_QUOTED)}`);
  return { ms: performance.now() - start, output };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}
