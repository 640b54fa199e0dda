import fs from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../result/errors.ts";

/** Writes a file piece by piece, so that it need not fit in memory. It appears whole or not at all. */
export function writeWhole(file: string, pieces: Iterable<string | Uint8Array>): string {
  const attempt = <T>(write: () => T): T => {
    try {
      return write();
    } catch (error) {
      throw new InputError(`Cannot write ${file}: ${messageOf(error)}`);
    }
  };
  const draft = path.join(path.dirname(file), `.report-draft-${process.pid}`);
  attempt(() => fs.mkdirSync(path.dirname(file), { recursive: true }));
  const descriptor = attempt(() => fs.openSync(draft, "w"));
  try {
    for (const piece of pieces) attempt(() => fs.writeFileSync(descriptor, piece));
    attempt(() => fs.renameSync(draft, file));
  } finally {
    fs.closeSync(descriptor);
    fs.rmSync(draft, { force: true });
  }
  return file;
}
