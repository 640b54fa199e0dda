/** What an instructor has brought to `init --from`, and what is made of it. */
import fs from "node:fs";
import path from "node:path";
import type { JsonItem, JsonSpec } from "../../assignment/json/format.ts";
import { namesBelow } from "../../assignment/spec-files.ts";
import { isLitter } from "../../intake/litter.ts";
import { InputError } from "../../result/errors.ts";
import type { BinaryFile } from "../../result/source.ts";

/** A folder that holds what students must not see. */
export const PRIVATE_FOLDER = /(^|\/)[^/]*(hidden|private|secret)[^/]*(\/|$)/i;

/** One kind of test, as it was found among the material. */
export interface FoundTests {
  readonly items: readonly JsonItem[];
  /** By path in the new assignment. */
  readonly files: readonly BinaryFile[];
  /** The paths, among the material, of the files that these were made from. */
  readonly used: readonly string[];
  /** The spec's other keys, where the tests decide any. */
  readonly settings?: Partial<JsonSpec>;
  readonly found: readonly string[];
  readonly assumed: readonly string[];
}

function isWanted(name: string): boolean {
  const parts = name.split("/");
  return !parts.some((part, at) => isLitter(part, at < parts.length - 1) && !/^[^.].*\.out$/i.test(part));
}

/** Every file at or below each of `sources`. With several, a folder's files keep its name before their paths. */
export function readMaterial(sources: readonly string[]): BinaryFile[] {
  return sources.flatMap((source) => {
    const stats = fs.statSync(source, { throwIfNoEntry: false });
    if (stats === undefined) throw new InputError(`There is no file or folder ${source}.`);
    const base = path.basename(path.resolve(source));
    if (stats.isFile()) return [{ path: base, bytes: fs.readFileSync(source) }];
    return namesBelow(path.resolve(source))
      .filter(isWanted)
      .map((name) => ({
        path: sources.length > 1 ? `${base}/${name}` : name,
        bytes: fs.readFileSync(path.join(source, name)),
      }))
      .filter(({ bytes }) => bytes.toString("latin1", 0, 4) !== "\x7fELF");
  });
}
