import fs from "node:fs";
import path from "node:path";
import { InputError } from "../../result/errors.ts";
import type { Files, SourceFile } from "../../result/source.ts";
import { isOnSystemPath, SYSTEM_PATH } from "../../sandbox/confine.ts";
import { BUILD_LIMITS, RUN_LIMITS } from "../../sandbox/limits.ts";
import { type Finished, succeeded } from "../../sandbox/sandbox.ts";
import { filesIn, plainFilesIn } from "../../sandbox/scratch.ts";
import { cRuntime, WINDOWS_FOLDER } from "../c/runtime.ts";
import { allowanceFor, inStandardForm } from "../cpp/other-compilers.ts";
import { UNIT_EXTENSIONS } from "../cpp/sources.ts";
import { hasExtension } from "../files.ts";
import { JVM_LIMITS } from "../java/build.ts";
import { EXTENSIONS as JAVA_EXTENSIONS } from "../java/units.ts";
import type { Build, FailedBuild, ProgramOptions, Work } from "../language.ts";
import { surrounded } from "../surroundings.ts";
import { type Arranged, arranged } from "./arrange.ts";
import { failureOfBuild, firstErrorIn } from "./build-error.ts";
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

/**
 * Zips and downloads lose the right to execute, so every file is given it. Arguments go behind the command. A lone
 * command takes the shell's place, which would otherwise print its own word on a crash.
 */
function shellArguments(commandLine: string): string[] {
  const line = commandLine.trim();
  const isLone = !/[;&|\n(){}]|^\S*=|^\.\s/.test(line) && !SHELL_WORDS.includes(line.split(/\s/)[0] ?? "");
  return [
    "sh",
    "-c",
    `line=$1; shift; chmod -R u+x . && eval ${isLone ? "exec " : ""}"$line" \${1+'"$@"'}`,
    "sh",
    line,
  ];
}

/** As the grader's own builds of C and C++ do, it is given what another compiler would have supplied. */
function withHeaders(file: SourceFile, headers: readonly string[]): SourceFile {
  if (!hasExtension(file, [".c", ...UNIT_EXTENSIONS])) return file;
  const includes = headers.map((header) => `#include <${header}>\n`).join("");
  return { ...file, text: `${includes && `${includes}#line 1\n`}${inStandardForm(file).text}` };
}

async function runBuild(work: Work, files: Files, commandLine: string): Promise<Finished & { folder: string }> {
  const { sandbox } = work;
  const isC = files.sources.some((file) => hasExtension(file, [".c", ...UNIT_EXTENSIONS]));
  const runtime = isC && isOnSystemPath("gcc") ? await cRuntime(sandbox) : undefined;
  const windows = runtime && path.join(runtime, WINDOWS_FOLDER);
  const folder = sandbox.scratch.folder(files);
  const finished = await sandbox.run({
    argv: shellArguments(commandLine),
    workplace: { folder },
    ...(runtime && windows && { readable: [runtime], env: { C_INCLUDE_PATH: windows, CPLUS_INCLUDE_PATH: windows } }),
    limits: BUILD_LIMITS,
  });
  return { ...finished, folder };
}

async function built(work: Work, own: Arranged, commandLine: string): Promise<Files | FailedBuild> {
  requireTool(commandLine);
  const headers: string[] = [];
  let { files } = own;
  let finished = await runBuild(work, files, commandLine);
  while (!succeeded(finished)) {
    const message = firstErrorIn(finished.output, files)?.message ?? "";
    const [flag, header] = allowanceFor(message)?.flags ?? [];
    const isHeader = flag === "-include" && header !== undefined && !headers.includes(header);
    if (isHeader) headers.push(header);
    const sources = own.files.sources.map((file) => withHeaders(file, headers));
    if (sources.every((file, at) => file.text === files.sources[at]?.text))
      return failureOfBuild(work, own, commandLine, finished);
    files = { ...files, sources };
    finished = await runBuild(work, files, commandLine);
  }
  const { folder } = finished;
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
  const arrangement = arranged(work);
  const { files: own, notes } = arrangement;
  const files = build === undefined ? own : await built(work, arrangement, build);
  if ("kind" in files) return files;
  const limits = own.sources.some((file) => hasExtension(file, JAVA_EXTENSIONS)) ? JVM_LIMITS : RUN_LIMITS;
  // Python finds our runtime by this variable, and without it a crash would pass for an exit.
  const line = run.replaceAll(/\bPYTHONPATH=/g, () => `PYTHONPATH=\${PYTHONPATH:+$PYTHONPATH:}`);
  const plain = await surrounded({ argv: shellArguments(line), workplace: { copyOf: files }, limits }, clock);
  const command = clock === "virtual" ? await repeatable(work.sandbox, plain, own) : plain;
  return { kind: "built", command, repairs: [], notes };
}
