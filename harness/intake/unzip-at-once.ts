import { createRequire } from "node:module";
import path from "node:path";
import { InputError, messageOf } from "../result/errors.ts";
import type { BinaryFile } from "../result/source.ts";
import type { Allowance } from "./limits.ts";
import { isLitter } from "./litter.ts";

export function isZip({ path }: BinaryFile): boolean {
  return /\.zip$/i.test(path);
}

/** The folders and name of an entry. Steps up or from the root are dropped, so it cannot lead outside. */
function partsOf(name: string): string[] {
  return name.split(/[/\\]/).filter((part) => !["", ".", ".."].includes(part) && !part.includes("\0"));
}

/** The files of a zip, in memory, under a folder of the zip's own name. */
export function unzip(zip: BinaryFile, allowance: Allowance): BinaryFile[] {
  const { unzipSync }: typeof import("fflate") = createRequire(import.meta.url)("fflate");
  const pathOf = (name: string): string => path.posix.join(zip.path, ...partsOf(name));
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    const parts = partsOf(name);
    const isFile = !/[/\\]$/.test(name) && parts.length > 0;
    if (!isFile || parts.some((part, index) => isLitter(part, index < parts.length - 1))) return false;
    allowance.admit(pathOf(name), originalSize);
    return true;
  };
  try {
    const files = Object.entries(unzipSync(zip.bytes, { filter })).map(([name, bytes]) => ({
      path: pathOf(name),
      bytes,
    }));
    return files.sort((a, b) => (a.path < b.path ? -1 : 1));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`${zip.path} could not be unpacked: ${messageOf(error)}.`);
  }
}
