/** Closes a prebuilt part to changes, and notices if it has been damaged since. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { isRoot } from "./user.ts";

const MANIFEST = ".manifest.json";

interface SealedFile {
  readonly name: string;
  readonly size: number;
  readonly mode: number;
  readonly mtimeMs: number;
  readonly digest: string;
}

function digestOf(file: string): string {
  return createHash("sha256").update(fs.readFileSync(file)).digest("hex");
}

/** Takes an entry back from the user that built it, so that student code can read it and never change it. */
function takeBack(entry: string): void {
  const found = fs.lstatSync(entry);
  if (isRoot) fs.lchownSync(entry, 0, 0);
  if (!found.isSymbolicLink()) fs.chmodSync(entry, found.mode & 0o100 ? 0o755 : 0o644);
}

export function seal(folder: string): void {
  takeBack(folder);
  const files: SealedFile[] = [];
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = path.join(folder, name);
    takeBack(file);
    const found = fs.lstatSync(file);
    const { size, mode, mtimeMs } = found;
    if (found.isFile()) files.push({ name, size, mode, mtimeMs, digest: digestOf(file) });
  }
  fs.writeFileSync(path.join(folder, MANIFEST), JSON.stringify(files));
  takeBack(path.join(folder, MANIFEST));
}

/** A precompiled header is too large to read on every run, so a file is read only if it has been written or copied. */
export function isIntact(folder: string): boolean {
  try {
    const files: SealedFile[] = JSON.parse(fs.readFileSync(path.join(folder, MANIFEST), "utf8"));
    return files.every(({ name, size, mode, mtimeMs, digest }) => {
      const file = path.join(folder, name);
      const found = fs.statSync(file);
      return found.size === size && found.mode === mode && (found.mtimeMs === mtimeMs || digestOf(file) === digest);
    });
  } catch {
    return false;
  }
}
