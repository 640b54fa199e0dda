import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Files } from "../result/source.ts";
import { handToStudent } from "./user.ts";

const undisposed = new Set<Scratch>();
process.on("exit", () => {
  for (const scratch of undisposed) scratch.dispose();
});

export function removeFolder(folder: string): void {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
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

/** A private temporary folder. Copies of a submission live here, so its own folder is never written to. */
export class Scratch {
  private readonly root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-")));
  private made = 0;

  constructor() {
    handToStudent(this.root);
    undisposed.add(this);
  }

  /** Makes a new folder that holds `files`. */
  folder(files: Partial<Files> = {}): string {
    // Names have one length, because a path's length moves a C++ program's stack and so what a stray pointer finds.
    const folder = path.join(this.root, String(this.made++).padStart(5, "0"));
    fs.mkdirSync(folder);
    handToStudent(folder);
    writeFiles(folder, files);
    return folder;
  }

  dispose(): void {
    undisposed.delete(this);
    removeFolder(this.root);
  }
}
