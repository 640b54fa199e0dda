/** The same work without fairmark. Each gives the milliseconds for one submission's folder. */
import fs from "node:fs";
import path from "node:path";
import { packageRoot } from "../../harness/sandbox/package-root.ts";
import { timed } from "./timing.ts";

const NECKLACE_INPUT = "add 1 20\nfirst 2 30\nlast 3 40\nremove 2\nquit\n";

async function inTurn(cwd: string, input: string, commands: readonly (readonly string[])[]): Promise<number> {
  let total = 0;
  for (const command of commands) total += (await timed(command, { cwd, input })).ms;
  return total;
}

function filesIn(folder: string, extension: string): string[] {
  return fs.readdirSync(folder).filter((name) => name.endsWith(extension));
}

/** Timed inside one Python process, so that its own start is not counted. */
export async function dialogueTimes(way: "pexpect" | "piped", folders: readonly string[]): Promise<number[]> {
  const script = path.join(packageRoot, "bench", "dialogue", "baselines.py");
  const programs = folders.map((folder) => path.join(folder, "main.py"));
  const { output } = await timed(["/usr/bin/python3", script, way, ...programs]);
  return output.trim().split("\n").map(Number);
}

export function plainGpp(folder: string): Promise<number> {
  const handout = fs.readFileSync(path.join(packageRoot, "specs/conga/transcripts/handout.txt"), "utf8");
  const input = [...handout.matchAll(/«(.*)»/g)].map(([, line]) => `${line}\n`).join("");
  return inTurn(folder, input, [
    ["g++", "main.cpp", "CongaLine.cpp", "-o", "conga"],
    ["./conga"],
    ["g++", "-I/usr/include/catch2", "tests.cpp", "-o", "tests"],
    ["./tests"],
  ]);
}

export function shellLoop(folder: string): Promise<number> {
  const loop =
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the shell's
    'set -e; gcc main.c -o main; for input in "$0"/*.in; do ./main <"$input" | diff - "${input%in}out"; done';
  return inTurn(folder, "", [["sh", "-c", loop, path.join(packageRoot, "bench", "piped", "tests")]]);
}

export function coldJava(folder: string): Promise<number> {
  const sources = filesIn(folder, ".java").filter((name) => !name.endsWith("Test.java"));
  return inTurn(folder, NECKLACE_INPUT, [
    ["javac", ...sources],
    ["java", "Tester"],
  ]);
}

export function coldPytest(folder: string): Promise<number> {
  fs.copyFileSync(path.join(packageRoot, "bench", "suite", "test_scores.py"), path.join(folder, "test_scores.py"));
  return inTurn(folder, "", [["/usr/bin/python3", "-m", "pytest"]]);
}

/** Each of the spec's calls becomes a test. */
export function callsInPytest(folder: string): Promise<number> {
  const spec = JSON.parse(fs.readFileSync(path.join(packageRoot, "bench", "functions", "spec.json"), "utf8"));
  const checks: { call: string; returns: string }[] = spec.items[0].checks;
  const tests = checks.map(({ call, returns }, at) => `def test_${at}():\n    assert ${call} == ${returns}\n`);
  fs.writeFileSync(path.join(folder, "test_readings.py"), ["from readings import *\n", ...tests].join("\n"));
  return inTurn(folder, "", [["/usr/bin/python3", "-m", "pytest", "-q"]]);
}

export function coldVitest(folder: string): Promise<number> {
  const vitest = path.join(packageRoot, "node_modules", "vitest");
  fs.mkdirSync(path.join(folder, "node_modules"));
  fs.symlinkSync(vitest, path.join(folder, "node_modules", "vitest"));
  return inTurn(folder, "", [[process.execPath, path.join(vitest, "vitest.mjs"), "run"]]);
}
