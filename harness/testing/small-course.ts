/** A small assignment and its class, for tests of everything that happens around the checks. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { onTestFailed, onTestFinished } from "vitest";
import { loadCourse } from "../course/load.ts";
import { type ClassOptions, type ClassOutcome, gradeClass } from "../grading/grade-class.ts";
import { loadAssignment, readResults } from "../index.ts";
import { hashOf } from "../result/hash.ts";
import type { ItemResult, Result } from "../result/result.ts";
import { FAIRMARK, fairmark, folderWith, type Tree } from "./work.ts";

export function greeterSpec(farewell = "Bye"): string {
  const item = (id: string, marks: number, transcript: string): object => ({
    id,
    title: `The ${id} item`,
    marks,
    checks: [{ id: "one", title: "one name", transcript }],
  });
  const items = [
    item("greets", 6, "Name? «Ada»\nHello, Ada!\nAgain? «no»\n{{*}}\n"),
    item("leaves", 2, `Name? «Ada»\n{{*}}\nAgain? «no»\n${farewell}\n`),
    { id: "design", title: "Design", marks: 2, manual: true },
  ];
  return JSON.stringify({ id: "greeter", title: "Greeter", items });
}

export function greeter(greeting = "Hello", comment = ""): string {
  return `# ${comment}\nprint("${greeting}, " + input("Name? ") + "!")\ninput("Again? ")\nprint("Bye")\n`;
}

export interface Started {
  readonly child: ChildProcess;
  /** Everything that it has written so far, on either stream. */
  output(): string;
  /** Resolves once it has written this. */
  said(pattern: RegExp): Promise<void>;
  readonly status: Promise<number | null>;
}

/** Starts a program that is killed, if need be, when the test ends. */
export function start(program: string, args: readonly string[], cwd: string, env?: NodeJS.ProcessEnv): Started {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  // A test that timed out would otherwise leave no sign of what it was waiting for.
  onTestFailed(() => console.error(`${program} ${args.join(" ")} wrote:\n${output}`));
  const hear = (text: Buffer): void => {
    output += text;
    child.emit("heard");
  };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", hear);
  const status = once(child, "close").then(([code]) => code as number | null);
  const said = async (pattern: RegExp): Promise<void> => {
    while (!pattern.test(output)) {
      const hasEnded = await Promise.race([once(child, "heard").then(() => false), status.then(() => true)]);
      if (hasEnded && !pattern.test(output)) throw new Error(`It ended before it said ${pattern}:\n${output}`);
    }
  };
  return { child, output: () => output, said, status };
}

/** `ada` is right, and `bo` greets wrongly. Results go to `out`. */
export class SmallCourse {
  readonly folder: string;
  readonly out: string;
  readonly remarks: string[] = [];

  constructor(more: Tree = {}) {
    const usual = { "class/ada/main.py": greeter(), "class/bo/main.py": greeter("Hullo") };
    this.folder = folderWith({ "greeter/spec.json": greeterSpec(), ...usual, ...more });
    this.out = this.pathOf("out");
  }

  pathOf(name: string): string {
    return path.join(this.folder, name);
  }

  write(name: string, contents: string | Uint8Array): void {
    fs.mkdirSync(path.dirname(this.pathOf(name)), { recursive: true });
    fs.writeFileSync(this.pathOf(name), contents);
  }

  read(name: string): string {
    return fs.readFileSync(this.pathOf(name), "utf8");
  }

  /** Grades through the library, which spares the command's start. */
  async grade(settings?: object, options: Partial<ClassOptions> = {}, source = "class"): Promise<ClassOutcome> {
    const assignment = await loadAssignment(this.pathOf("greeter"));
    if (settings !== undefined) this.write("course.json", JSON.stringify(settings));
    const course = settings && (await loadCourse(assignment, this.pathOf("course.json")));
    const onRemark = (remark: string): number => this.remarks.push(remark);
    return gradeClass(assignment, this.pathOf(source), { out: this.out, course, jobs: 1, onRemark, ...options });
  }

  run(...args: string[]): ReturnType<typeof fairmark> {
    return fairmark(args, { cwd: this.folder });
  }

  start(args: readonly string[], env?: NodeJS.ProcessEnv): Started {
    return start(process.execPath, [FAIRMARK, ...args], this.folder, env);
  }

  resultOf(student: string, out = "out"): Result {
    return JSON.parse(this.read(`${out}/results/${student}.json`));
  }

  /** The score of everyone who has a result. */
  scores(): Record<string, number> {
    return Object.fromEntries(Array.from(readResults(this.out), ({ student, score }) => [student, score]));
  }

  /** Every file in the output folder, to show that a refusal changed none. */
  snapshot(): Record<string, string> {
    const names = fs.readdirSync(this.out, { recursive: true, encoding: "utf8" });
    const files = names.filter((name) => fs.statSync(path.join(this.out, name)).isFile());
    return Object.fromEntries(files.map((name) => [name, hashOf([fs.readFileSync(path.join(this.out, name))])]));
  }

  itemOf(student: string, item: string): ItemResult | undefined {
    return this.resultOf(student).items.find(({ id }) => id === item);
  }
}
