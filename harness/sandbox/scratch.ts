import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { InputError } from "../result/errors.ts";
import type { BinaryFile, Files } from "../result/source.ts";
import { cacheFolder } from "./cache-folder.ts";
import { isAbandoned, OWNER_TAG } from "./owner.ts";
import { endMarkedProcesses } from "./strays.ts";
import { handToStudent, isRoot, STUDENT_ID } from "./user.ts";

const SCRATCH_NAME = /^fairmark-[0-9a-f]{6}-\d{7}-\w{6}$/;

/** A folder whose name starts so is removed by a later run, if this process is killed. */
export const SCRATCH_PREFIX = `fairmark-${OWNER_TAG}-`;

/** Where a sandbox that starts empty gets its copies of scratch folders. */
export const BUILT_FOLDER = "/tmp/fairmark-built";

const undisposed = new Set<Scratch>();
let hasSwept = false;

process.on("exit", () => {
  for (const scratch of undisposed) scratch.dispose();
  sweepAbandonedScratch();
});

export function folderName(number: number): string {
  return String(number).padStart(5, "0");
}

/** Student code may have taken away the right to list or empty a folder of its own. */
function reopen(folder: string): void {
  fs.chmodSync(folder, 0o700);
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) reopen(path.join(folder, entry.name));
  }
}

export function removeFolder(folder: string): void {
  const remove = (): void => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    reopen(folder);
    remove();
  }
}

function isOwnFolder(folder: string): boolean {
  const found = fs.lstatSync(folder);
  return found.isDirectory() && (found.uid === process.getuid?.() || (isRoot && found.uid === STUDENT_ID));
}

/** Ends the processes, and removes the folders, that a killed grader or worker has left. */
export function sweepAbandonedScratch(): void {
  hasSwept = true;
  try {
    for (const name of fs.readdirSync(os.tmpdir())) {
      const folder = path.join(os.tmpdir(), name);
      if (!SCRATCH_NAME.test(name) || !isAbandoned(name) || !isOwnFolder(folder)) continue;
      endMarkedProcesses(name);
      removeFolder(folder);
    }
  } catch {
    // Another process is sweeping too. What both of them miss, the next will find.
  }
}

/** Leaves out the names of scratch folders and of the cache, which differ from run to run and mean nothing to a reader. */
export function withoutOwnPaths(text: string): string {
  if (!text.includes("/fairmark") && !text.includes(cacheFolder())) return text;
  let plain = text.replaceAll(`${cacheFolder()}/`, "fairmark/");
  for (const root of [BUILT_FOLDER, ...[...undisposed].map((scratch) => scratch.root)]) {
    const [before = "", ...afters] = plain.split(`${root}/`);
    plain = before + afters.map((after) => after.replace(/^\d{5}\/?/, "")).join("");
  }
  return plain;
}

/**
 * A file that a run has left in its folder, or undefined if there is none of at most `mostBytes`. A link is never
 * followed out of the folder. The run must have ended.
 */
export function readLeftFile(folder: string, name: string, mostBytes: number): Buffer | undefined {
  try {
    const file = fs.realpathSync(path.join(folder, name));
    const found = fs.statSync(file);
    const isReadable = file.startsWith(`${folder}/`) && found.isFile() && found.size <= mostBytes;
    return isReadable ? fs.readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}

/** The plain files below `root`. A link is never followed, since this runs outside the sandbox. */
export function plainFilesIn(root: string, folder = ""): string[] {
  return fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const relative = path.posix.join(folder, entry.name);
    if (entry.isDirectory()) return plainFilesIn(root, relative);
    return entry.isFile() ? [relative] : [];
  });
}

/** The same, with their contents. */
export function filesIn(root: string): BinaryFile[] {
  return plainFilesIn(root).map((name) => ({ path: name, bytes: fs.readFileSync(path.join(root, name)) }));
}

/** Writes files below `folder`, in a way that student code can read, whatever the grader's umask. */
export function writeFiles(folder: string, { sources = [], binaries = [] }: Partial<Files>): void {
  for (const file of [...sources, ...binaries]) {
    let parent = folder;
    for (const name of path.posix.dirname(file.path).split("/")) {
      parent = path.join(parent, name);
      if (fs.mkdirSync(parent, { recursive: true }) !== undefined) handToStudent(parent);
    }
    const target = path.join(folder, file.path);
    fs.writeFileSync(target, "text" in file ? file.text : file.bytes);
    handToStudent(target);
  }
}

function inScratchSpace<T>(write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (!["ENOSPC", "EDQUOT"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    throw new InputError(`The disk that holds ${os.tmpdir()} is full. Free some space, and grade again.`);
  }
}

/** A private temporary folder. Copies of a submission live here, so its own folder is never written to. */
export class Scratch {
  readonly root: string;
  private made = 0;

  constructor() {
    if (!hasSwept) sweepAbandonedScratch();
    this.root = inScratchSpace(() => fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), SCRATCH_PREFIX))));
    handToStudent(this.root);
    undisposed.add(this);
  }

  /** Makes a new folder that holds `files`. */
  folder(files: Partial<Files> = {}): string {
    const folder = path.join(this.root, folderName(this.made++));
    inScratchSpace(() => {
      fs.mkdirSync(folder);
      handToStudent(folder);
      writeFiles(folder, files);
    });
    return folder;
  }

  dispose(): void {
    undisposed.delete(this);
    removeFolder(this.root);
  }
}
