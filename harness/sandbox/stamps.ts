/** Tells, without starting a process, when something that is installed has changed. */
import fs from "node:fs";
import path from "node:path";
import { SYSTEM_PATH } from "./confine.ts";

/** Changes when the file, or the one that it links to, is replaced. A folder's changes when an entry of it is. */
export function stampOf(file: string): string {
  try {
    const { size, mtimeMs } = fs.statSync(file);
    return `${fs.realpathSync(file)} ${size} ${mtimeMs}`;
  } catch {
    return "";
  }
}

export function entriesOf(folder: string, pattern = /./): string[] {
  try {
    const names = fs.readdirSync(folder).filter((name) => pattern.test(name));
    return names.sort().map((name) => path.join(folder, name));
  } catch {
    return [];
  }
}

/** Every place where a program of one of these names could be. */
export function programsNamed(...names: string[]): string[] {
  return SYSTEM_PATH.split(":").flatMap((folder) => names.map((name) => path.join(folder, name)));
}
