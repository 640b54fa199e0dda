/** Builds and starts small programs for the project's own tests. */
import type { Build, Language, Work } from "../languages/language.ts";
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
