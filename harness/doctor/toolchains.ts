/** Tries each language as a submission would use it: builds a small program, and talks to it on a terminal. */
import fs from "node:fs";
import type { Language } from "../languages/language.ts";
import type { Packages, Toolchain } from "../languages/toolchain.ts";
import { describeEnding } from "../result/ending.ts";
import { InputError, messageOf } from "../result/errors.ts";
import { listed } from "../result/words.ts";
import { bestIsolation } from "../sandbox/confine.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { Session } from "../terminal/session.ts";
import type { Diagnosis, Mend } from "./diagnosis.ts";

function mendOf({ packages, onMac }: Pick<Toolchain, "packages" | "onMac">): Mend {
  return process.platform === "darwin" ? { command: onMac } : { packages: Object.keys(packages) };
}

async function inSandbox<T>(use: (sandbox: Sandbox) => Promise<T>): Promise<T> {
  const sandbox = new Sandbox(bestIsolation());
  return use(sandbox).finally(() => sandbox.dispose());
}

async function greet(language: Language, sandbox: Sandbox): Promise<void> {
  const { sample } = language.toolchain;
  const files = { sources: sample ? [sample] : [], binaries: [] };
  const work = { files, starter: { sources: [], binaries: [] }, api: {}, sandbox };
  const build = await language.program(work, { entry: "own", clock: "virtual" });
  if (build.kind !== "built") {
    throw new Error(`a sample program does not build${build.kind === "broken" ? `: ${build.diagnostic.message}` : ""}`);
  }
  const session = await Session.start(sandbox, build.command);
  const { text, ending } = session.reply.ending === undefined ? await session.type("Ada") : session.reply;
  if (text.includes("Hello, Ada!")) return;
  throw new Error(`a sample program ${ending ? describeEnding(ending) : "went on waiting"}: ${text.trim()}`);
}

export async function examineLanguage(language: Language): Promise<Diagnosis> {
  const { title: part, toolchain } = language;
  try {
    const detail = await inSandbox(async (sandbox) => {
      const version = await toolchain.version(sandbox);
      await greet(language, sandbox);
      return version;
    });
    return { part, state: "works", detail };
  } catch (error) {
    const detail = messageOf(error);
    const isMissing = error instanceof InputError && detail.includes("apt-get install");
    // The message's own advice gives way to the one command at the end.
    if (!isMissing) return { part, state: "broken", detail };
    return { part, state: "broken", detail: detail.replace(/\. (Run:|Install it) .*/, ""), mend: mendOf(toolchain) };
  }
}

export async function examineFramework(framework: NonNullable<Toolchain["framework"]>): Promise<Diagnosis> {
  const part = framework.title;
  try {
    return { part, state: "works", detail: await inSandbox(framework.describe) };
  } catch (error) {
    const detail = `${messageOf(error)}, so tests that use it cannot be checked`;
    return { part, state: "broken", detail, mend: mendOf(framework) };
  }
}

export function examineNeeds(needs: Packages): Diagnosis {
  const part = "The spec's needs";
  const missing = Object.entries(needs).filter(([, file]) => !fs.existsSync(file));
  if (missing.length === 0) return { part, state: "works", detail: listed(Object.keys(needs), 20) || "nothing more" };
  const detail = `there is no ${listed(missing.map(([, file]) => file))}`;
  return { part, state: "broken", detail, mend: mendOf({ packages: Object.fromEntries(missing) }) };
}
