import fs from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../result/errors.ts";
import { Draft } from "../store/draft.ts";
import { makeFolder } from "../store/make-folder.ts";

type Pieces = Iterable<string | Uint8Array>;

function attempt<T>(file: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new InputError(`Cannot write ${file}: ${messageOf(error)}`);
  }
}

function writePieces(file: string, target: string, pieces: Pieces): void {
  const descriptor = attempt(file, () => fs.openSync(target, "w"));
  try {
    for (const piece of pieces) attempt(file, () => fs.writeFileSync(descriptor, piece));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Writes a file piece by piece, so that it need not fit in memory. It appears whole or not at all. */
export function writeWhole(file: string, pieces: Pieces): string {
  attempt(file, () => makeFolder(path.dirname(file)));
  // Renaming would put a plain file in the place of a pipe, a device or a link.
  if (attempt(file, () => fs.lstatSync(file, { throwIfNoEntry: false }))?.isFile() === false) {
    writePieces(file, file, pieces);
    return file;
  }
  const draft = new Draft(file);
  try {
    writePieces(file, draft.path, pieces);
    attempt(file, () => draft.finish());
  } finally {
    draft.discard();
  }
  return file;
}
