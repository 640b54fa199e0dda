import fs from "node:fs";
import path from "node:path";
import { InputError } from "../../result/errors.ts";
import type { Files } from "../../result/source.ts";
import { isOnSystemPath, SYSTEM_PATH } from "../../sandbox/confine.ts";
import { BUILD_LIMITS, RUN_LIMITS } from "../../sandbox/limits.ts";
import { succeeded } from "../../sandbox/sandbox.ts";
import { filesIn, plainFilesIn } from "../../sandbox/scratch.ts";
import { hasExtension } from "../files.ts";
import { JVM_LIMITS } from "../java/build.ts";
import { EXTENSIONS as JAVA_EXTENSIONS } from "../java/units.ts";
import type { Build, FailedBuild, ProgramOptions, Work } from "../language.ts";
import { surrounded } from "../surroundings.ts";
import { arranged } from "./arrange.ts";
import { failureOfBuild } from "./build-error.ts";
import { repeatable } from "./repeatable.ts";

const SHELL_WORDS = ["cd", "exec", "export", "for", "if", "set", "while", "case", "ulimit", "command", "eval"];

/** A tool that this machine lacks is no fault of the student's, so it must not look like a wrong answer. */
function requireTool(commandLine: string): void {
  const tool = /^\s*(?:\w+=\S*\s+)*([\w/][\w.+/-]*)(?:\s|$)/.exec(commandLine)?.[1];
  if (tool === undefined || SHELL_WORDS.includes(tool)) return;
  const isThere = path.isAbsolute(tool) ? fs.existsSync(tool) : tool.includes("/") || isOnSystemPath(tool);
  if (isThere) return;
  throw new InputError(
    `The command \`${commandLine}\` needs ${tool}, which is not installed in ${SYSTEM_PATH.replaceAll(":", " or ")}.`,
  );
}

/** Zips and downloads lose the right to execute, so every file is given it. Arguments go behind the command. */
function shellArguments(commandLine: string): string[] {
  return ["sh", "-c", `chmod -R u+x . && eval "$0" \${1+'"$@"'}`, commandLine.trim()];
}

async function built(work: Work, files: Files, commandLine: string): Promise<Files | FailedBuild> {
  const { sandbox } = work;
  requireTool(commandLine);
  const folder = sandbox.scratch.folder(files);
  const finished = await sandbox.run({
    argv: shellArguments(commandLine),
    workplace: { folder },
    limits: BUILD_LIMITS,
  });
  if (!succeeded(finished)) return failureOfBuild(work, commandLine, finished);
  const bytes = plainFilesIn(folder).reduce((sum, name) => sum + fs.statSync(path.join(folder, name)).size, 0);
  if (bytes > RUN_LIMITS.diskBytes)
    return { kind: "unsupported", reason: "its build is too large for a working folder" };
  // Code stays text, so that the paths in it can be read.
  const left = filesIn(folder);
  const sources = files.sources.filter((file) =>
    left.some((other) => other.path === file.path && Buffer.from(file.text).equals(other.bytes)),
  );
  return { sources, binaries: left.filter((file) => !sources.some((source) => source.path === file.path)) };
}

export async function buildProgram(work: Work, { clock }: ProgramOptions): Promise<Build> {
  if (work.commands === undefined) throw new InputError("The spec gives no `run` command.");
  const { run, build } = work.commands;
  requireTool(run);
  const { files: own, notes } = arranged(work);
  const files = build === undefined ? own : await built(work, own, build);
  if ("kind" in files) return files;
  const limits = own.sources.some((file) => hasExtension(file, JAVA_EXTENSIONS)) ? JVM_LIMITS : RUN_LIMITS;
  const plain = await surrounded({ argv: shellArguments(run), workplace: { copyOf: files }, limits }, clock);
  const command = clock === "virtual" ? await repeatable(work.sandbox, plain, own) : plain;
  return { kind: "built", command, repairs: [], notes };
}
