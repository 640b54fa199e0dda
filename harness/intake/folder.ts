import fs from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../result/errors.ts";
import type { BinaryFile, Files } from "../result/source.ts";
import { Allowance } from "./limits.ts";
import { isLitter } from "./litter.ts";
import { decodeFiles } from "./text.ts";

function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new InputError(`There is no folder ${folder}.`);
    if (code === "ENOTDIR") throw new InputError(`${folder} is a file, and a folder is needed. Unpack it first.`);
    throw new InputError(`Cannot read ${folder}: ${messageOf(error)}`);
  }
}

function readFile(root: string, relative: string, allowance: Allowance): BinaryFile {
  const file = path.join(root, relative);
  try {
    allowance.admit(relative, fs.statSync(file).size);
    return { path: relative, bytes: fs.readFileSync(file) };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

/** Every file under `root` but litter, byte for byte. Links are never followed, and `notes` is told of each. */
function readBytes(root: string, allowance: Allowance, notes: string[], folder = ""): BinaryFile[] {
  allowance.admitFolder(folder);
  return entriesOf(path.join(root, folder)).flatMap((entry) => {
    const relative = path.posix.join(folder, entry.name);
    if (isLitter(entry.name, entry.isDirectory())) return [];
    if (entry.isDirectory()) return readBytes(root, allowance, notes, relative);
    if (entry.isFile()) return [readFile(root, relative, allowance)];
    notes.push(`${relative} is a link or a device, and was not followed.`);
    return [];
  });
}

/** Reads a folder of the spec's into memory, as it is. A student's folder goes through work.ts, to be repaired. */
export function readFolder(root: string): { files: Files; notes: string[] } {
  const notes: string[] = [];
  return { files: decodeFiles(readBytes(root, new Allowance(root), notes), notes), notes };
}
