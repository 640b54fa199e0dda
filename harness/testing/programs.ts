/** Builds and starts small programs for the project's own tests. */
import type { Build, Language, Work } from "../languages/language.ts";
import { TestRunner, type TestUnit } from "../languages/test-runner.ts";
import type { SourceFile } from "../result/source.ts";
import { Session } from "../terminal/session.ts";
import { testSandbox } from "./work.ts";

export function workWith(files: Record<string, string>, more: Partial<Work> = {}): Work {
  const sources = Object.entries(files).map(([path, text]) => ({ path, text }));
  const starter = { sources: [], binaries: [] };
  return { files: { sources, binaries: [] }, starter, api: {}, sandbox: testSandbox(), ...more };
}

export function buildOf(language: Language, work: Work): Promise<Build> {
  return language.program(work, { entry: "own", clock: "virtual" });
}

/** A session that ends with the test. */
export async function started(
  language: Language,
  files: Record<string, string>,
  more: Partial<Work> = {},
): Promise<Session> {
  const work = workWith(files, more);
  const build = await buildOf(language, work);
  if (build.kind !== "built") throw new Error(`the program did not build: ${JSON.stringify(build)}`);
  return Session.start(work.sandbox, build.command);
}

/** How each of a student's tests does, by its name, where there is no class to test. `faults` is code with no fault. */
export async function testUnitsOf(
  language: Language,
  files: Record<string, string>,
  faults: SourceFile,
): Promise<Record<string, TestUnit>> {
  const work = workWith(files);
  const build = await language.tests?.(work, { subject: { kind: "own", mended: [] }, faultCode: [faults] });
  if (build?.kind !== "built") throw new Error(`the tests did not build: ${JSON.stringify(build)}`);
  const runner = new TestRunner(work.sandbox, build.command);
  const units: TestUnit[] = [];
  for (const suite of (await runner.suites()) ?? []) units.push(...(await runner.runAll(suite)).units);
  return Object.fromEntries(units.map((unit) => [unit.name, unit]));
}

/** Each test's outcome, with its reason if it did not pass. */
export function outcomesOf(units: Record<string, TestUnit>): Record<string, string> {
  const told = ({ outcome, reason }: TestUnit): string => (outcome === "passed" ? outcome : `${outcome}: ${reason}`);
  return Object.fromEntries(Object.entries(units).map(([name, unit]) => [name, told(unit)]));
}
