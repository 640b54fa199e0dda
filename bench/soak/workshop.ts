/** Lays out classes, runs the command on them, and reads what it wrote. */
import { type ChildProcess, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Result } from "../../harness/result/result.ts";
import { packageRoot } from "../../harness/sandbox/package-root.ts";
import { Scratch } from "../../harness/sandbox/scratch.ts";
import { kill } from "../../harness/sandbox/strays.ts";

const FAIRMARK = path.join(packageRoot, "bin", "fairmark.mjs");

export interface Claim {
  readonly holds: boolean;
  readonly counts: string;
}

export interface Grading {
  readonly child: ChildProcess;
  readonly pid: number;
  readonly status: Promise<number | null>;
}

export interface Setting {
  readonly env?: Readonly<Record<string, string>>;
  /** A command that prepares the process, and then runs the rest of its arguments. */
  readonly wrapper?: readonly string[];
}

export type Results = ReadonlyMap<string, Result>;

export class Workshop {
  private readonly scratch = new Scratch();
  private readonly children = new Set<ChildProcess>();
  private draws = 0;

  constructor(private readonly seed: number) {
    process.prependListener("exit", () => {
      for (const { pid } of this.children) if (pid !== undefined) kill(-pid);
    });
  }

  /** A seeded number from 0 to 1. */
  random(): number {
    return (
      createHash("sha256")
        .update(`${this.seed} ${this.draws++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    );
  }

  folder(files: Readonly<Record<string, string>> = {}): string {
    return this.scratch.folder({ sources: Object.entries(files).map(([path, text]) => ({ path, text })) });
  }

  /** A spec with one mark for each of `checks` greetings. */
  greeter(checks: number): string {
    const items = Array.from({ length: checks }, (_, index) => ({
      id: `greets-${index}`,
      title: `Greets guest ${index}`,
      marks: 1,
      checks: [{ title: "by name", transcript: `Name? «Guest ${index}»\nHello, Guest ${index}!\n` }],
    }));
    return this.folder({ "spec.json": JSON.stringify({ id: "greeter", title: "Greeter", items }) });
  }

  /** Python greeters, no two alike. Every third is wrong, so that a mixed-up result shows. */
  greeters(size: number): string {
    const program = (index: number): string =>
      `name = input("Name? ")  # ${index}\nprint("${index % 3 === 0 ? `Hi ${index}` : "Hello"}, " + name + "!")\n`;
    const files = Array.from({ length: size }, (_, index) => [`student-${index}/main.py`, program(index)]);
    return this.folder(Object.fromEntries(files));
  }

  /** Starts a process in a group of its own, which ends with the soak at the latest. */
  start([file = "", ...args]: readonly string[], env: Setting["env"] = {}): Grading {
    const child = spawn(file, args, { env: { ...process.env, ...env }, stdio: "ignore", detached: true });
    if (child.pid === undefined) throw new Error(`could not start ${file}`);
    this.children.add(child);
    const status = once(child, "exit").then(() => {
      this.children.delete(child);
      return child.exitCode;
    });
    return { child, pid: child.pid, status };
  }

  grade(args: readonly string[], { env, wrapper = [] }: Setting = {}): Grading {
    return this.start([...wrapper, process.execPath, FAIRMARK, "grade", ...args], env);
  }

  /** Grades into a new folder. */
  async resultsOf(args: readonly string[], setting: Setting = {}): Promise<Results> {
    const out = this.folder();
    await this.grade([...args, "--out", out], setting).status;
    const results = resultsIn(out);
    fs.rmSync(out, { recursive: true });
    return results;
  }
}

/** Throws if a result is half written. */
export function resultsIn(out: string): Results {
  const folder = path.join(out, "results");
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  const results = names.map((name): Result => JSON.parse(fs.readFileSync(path.join(folder, name), "utf8")));
  return new Map(results.map((result) => [result.student, result]));
}

export function hasError({ items }: Result): boolean {
  return items.some(({ status }) => status === "error");
}

/** The students of `expected` whose marks or findings, evidence included, are not the same in `actual`. */
export function differing(expected: Results, actual: Results): string[] {
  const gradeOf = (result: Result | undefined): unknown => result && [result.score, result.items, result.findings];
  return [...expected.keys()].filter(
    (name) => !isDeepStrictEqual(gradeOf(expected.get(name)), gradeOf(actual.get(name))),
  );
}
