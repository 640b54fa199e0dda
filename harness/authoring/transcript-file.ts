/** Where a recording is saved. */
import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { builtInAssignments } from "../assignment/load.ts";
import { InputError, messageOf } from "../result/errors.ts";
import { makeFolder } from "../store/make-folder.ts";

/** A new name in the spec's transcripts/. A built-in spec's folder is not the user's, so there it is the current one. */
export function freshTranscriptFile({ bundle }: Assignment, name: string): string {
  const folder = builtInAssignments().includes(name) ? "." : path.join(bundle.folder, "transcripts");
  for (let number = 1; ; number++) {
    const file = path.relative(".", path.join(folder, `session-${number}.txt`));
    if (!fs.existsSync(file)) return file;
  }
}

/** To be called before anything is typed, so that nobody types a session that cannot be kept. */
export function requireWritable(file: string, mayReplace: boolean): void {
  const isThere = fs.existsSync(file);
  if (isThere && fs.statSync(file).isDirectory()) throw new InputError(`${file} is a folder. Name a file to write.`);
  if (isThere && !mayReplace) throw new InputError(`${file} already exists. Add --force to replace it.`);
  try {
    makeFolder(path.dirname(file));
    fs.accessSync(isThere ? file : path.dirname(file), fs.constants.W_OK);
  } catch (error) {
    throw new InputError(`Cannot write ${file}: ${messageOf(error)}`);
  }
}
