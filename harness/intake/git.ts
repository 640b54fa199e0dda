/**
 * Reads a clone's history. Its config and hooks are the student's and can name programs to run, so git gets only a copy
 * of the objects and refs, in the sandbox.
 */
import fs from "node:fs";
import path from "node:path";
import { describeEnding } from "../result/ending.ts";
import { InputError } from "../result/errors.ts";
import type { Isolation } from "../result/result.ts";
import { isOnSystemPath } from "../sandbox/confine.ts";
import { BUILD_LIMITS, type Limits } from "../sandbox/limits.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { writeFiles } from "../sandbox/scratch.ts";
import { untar } from "./archive.ts";
import { MEGABYTE, MOST_ARCHIVE_BYTES, MOST_ARCHIVE_ENTRIES } from "./limits.ts";
import { type FileNode, type FolderNode, isFolder, type TreeNode } from "./tree.ts";

const MOST_HISTORY_BYTES = 512 * MEGABYTE;
const MOST_REF_DEPTH = 12;
const GIT_LIMITS: Limits = { ...BUILD_LIMITS, cpuMs: 20_000, diskBytes: MOST_ARCHIVE_BYTES };
const NEEDED = /^(HEAD|packed-refs|shallow|refs(\/.*)?|objects(\/(pack|[\da-f]{2})(\/[^/]+)?)?)$/;
const OWN_FILES = [
  // A student's .gitattributes could otherwise leave files out of the export, or rewrite them.
  { path: "info/attributes", text: "* -export-ignore -export-subst -text -ident -filter -working-tree-encoding\n" },
  { path: "refs/.keep", text: "" },
  { path: "objects/.keep", text: "" },
];
/** Each commit comes after all of its parents. */
const LOG = ["log", "--topo-order", "--reverse", "--format=%H %ct %P", "--ignore-missing", "--end-of-options"];
const EXPORT = "export.tar";

export interface Commit {
  readonly hash: string;
  /** The committer's date, which the student's own clock set. In ms since 1970. */
  readonly dated: number;
  /** The latest date of it and all that it builds on, since it cannot have been made before them. */
  readonly time: number;
}

function gitFolderIn(clone: FolderNode): FolderNode | undefined {
  return clone
    .children()
    .filter(isFolder)
    .find(({ name }) => name === ".git");
}

export function isClone(node: TreeNode): boolean {
  try {
    return isFolder(node) && gitFolderIn(node) !== undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function neededIn(folder: FolderNode | undefined, steps: readonly string[] = []): { path: string; node: FileNode }[] {
  if (folder === undefined || steps.length > MOST_REF_DEPTH) return [];
  return folder.children().flatMap((node) => {
    const inner = [...steps, node.name];
    if (node.kind === "link" || !NEEDED.test(inner.join("/"))) return [];
    return isFolder(node) ? neededIn(node, inner) : [{ path: inner.join("/"), node }];
  });
}

async function copyHistory(clone: FolderNode, sandbox: Sandbox): Promise<string> {
  const files = neededIn(gitFolderIn(clone));
  const bytes = files.reduce((sum, { node }) => sum + node.size, 0);
  if (bytes > MOST_HISTORY_BYTES || files.length > MOST_ARCHIVE_ENTRIES) {
    const limit = `${MOST_HISTORY_BYTES / MEGABYTE} MB or ${MOST_ARCHIVE_ENTRIES} files`;
    throw new InputError(`The history of ${clone.name} is past the limit of ${limit}.`);
  }
  const folder = sandbox.scratch.folder({ sources: OWN_FILES });
  for (const { path, node } of files) {
    const binaries = [{ path, bytes: await node.read() }];
    try {
      writeFiles(folder, { binaries });
    } catch (error) {
      throw new InputError(`The history of ${clone.name} cannot be copied: ${(error as NodeJS.ErrnoException).code}.`);
    }
  }
  return folder;
}

async function runGit<T>(
  clone: FolderNode,
  isolation: Isolation,
  args: readonly string[],
  take: (output: string, folder: string) => T,
): Promise<T> {
  if (!isOnSystemPath("git")) throw new InputError("git is not installed, so no clone's history can be read.");
  const sandbox = new Sandbox(isolation);
  try {
    const folder = await copyHistory(clone, sandbox);
    const argv = ["git", "--git-dir=.", "--no-replace-objects", ...args];
    const env = { GIT_CONFIG_NOSYSTEM: "1" };
    const { ending, output } = await sandbox.run({ argv, workplace: { folder }, env, limits: GIT_LIMITS });
    if (ending.kind === "exit" && ending.code === 0) return take(output, folder);
    const cause = output.trim().split("\n", 1).join("") || `git ${describeEnding(ending)}`;
    throw new InputError(`The history of ${clone.name} cannot be read (${cause.slice(0, 200)}).`);
  } finally {
    await sandbox.dispose();
  }
}

/** The commits of the checked-out branch, newest first. A side branch counts from when it was merged. */
export function commitsOf(clone: FolderNode, isolation: Isolation): Promise<Commit[]> {
  return runGit(clone, isolation, [...LOG, "HEAD", "--"], branchIn);
}

/** A commit that the instructor named, by its hash or a tag. */
export async function commitNamed(clone: FolderNode, name: string, isolation: Isolation): Promise<Commit> {
  const [commit] = await runGit(clone, isolation, [...LOG, name, "--"], branchIn);
  if (commit === undefined) throw new InputError(`${clone.name} has no commit ${name}.`);
  return commit;
}

/** The last commit of a log, and then each first parent. */
function branchIn(log: string): Commit[] {
  const commits = new Map<string, Commit & { readonly parent: string }>();
  for (const [, hash = "", seconds, others = ""] of log.matchAll(/^([\da-f]{40}) (\d{1,11}) ([\da-f ]*)$/gm)) {
    const [dated, parents] = [Number(seconds) * 1000, others.split(" ")];
    const time = Math.max(dated, ...parents.map((parent) => commits.get(parent)?.time ?? 0));
    commits.set(hash, { hash, dated, time, parent: parents[0] ?? "" });
  }
  const branch: Commit[] = [];
  for (let commit = [...commits.values()].at(-1); commit; commit = commits.get(commit.parent)) branch.push(commit);
  return branch;
}

export async function filesAt(clone: FolderNode, { hash }: Commit, isolation: Isolation): Promise<TreeNode[]> {
  const args = ["archive", "--format=tar", `--output=${EXPORT}`, hash];
  const bytes = await runGit(clone, isolation, args, (_, folder) => fs.readFileSync(path.join(folder, EXPORT)));
  return untar(bytes, `Commit ${hash.slice(0, 7)} of ${clone.name}`);
}
