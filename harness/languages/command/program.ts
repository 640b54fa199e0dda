import fs from "node:fs";
import path from "node:path";
import { describeEnding } from "../../result/ending.ts";
import { InputError } from "../../result/errors.ts";
import type { Files } from "../../result/source.ts";
import { isOnSystemPath, SYSTEM_PATH } from "../../sandbox/confine.ts";
import { BUILD_LIMITS, RUN_LIMITS } from "../../sandbox/limits.ts";
import type { Build, FailedBuild, Work } from "../language.ts";

const SHELL_WORDS = ["cd", "exec", "export", "for", "if", "set", "while", "case", "ulimit", "command", "eval"];
const MOST_MESSAGE_LINES = 6;
const LONGEST_MESSAGE = 600;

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

/** The plain files below `root`. A link is never followed, since this runs outside the sandbox. */
function plainFilesIn(root: string, folder = ""): string[] {
  return fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const relative = path.posix.join(folder, entry.name);
    if (entry.isDirectory()) return plainFilesIn(root, relative);
    return entry.isFile() ? [relative] : [];
  });
}

async function built({ sandbox, files }: Work, commandLine: string): Promise<Files | FailedBuild> {
  requireTool(commandLine);
  const folder = sandbox.scratch.folder(files);
  const argv = shellArguments(commandLine);
  const { ending, output } = await sandbox.run({ argv, workplace: { folder }, limits: BUILD_LIMITS });
  if (ending.kind !== "exit" || ending.code !== 0) {
    const lines = output.trim().split("\n");
    const said = lines.find((line) => /\berror\b/i.test(line)) ?? lines.slice(0, MOST_MESSAGE_LINES).join(" ");
    const message = `\`${commandLine}\` ${describeEnding(ending)}. ${said.slice(0, LONGEST_MESSAGE)}`.trim();
    return { kind: "broken", diagnostic: { message } };
  }
  const names = plainFilesIn(folder);
  const bytes = names.reduce((sum, name) => sum + fs.statSync(path.join(folder, name)).size, 0);
  if (bytes > RUN_LIMITS.diskBytes)
    return { kind: "unsupported", reason: "its build is too large for a working folder" };
  return {
    sources: [],
    binaries: names.map((name) => ({ path: name, bytes: fs.readFileSync(path.join(folder, name)) })),
  };
}

export async function buildProgram(work: Work): Promise<Build> {
  if (work.commands === undefined) throw new InputError("The spec gives no `run` command.");
  const { run, build } = work.commands;
  requireTool(run);
  const files = build === undefined ? work.files : await built(work, build);
  if ("kind" in files) return files;
  const command = { argv: shellArguments(run), workplace: { copyOf: files }, limits: RUN_LIMITS };
  return { kind: "built", command, repairs: [], notes: [] };
}
