import { createHash } from "node:crypto";
import type { Files } from "./source.ts";

const HASH_DIGITS = 32;

/** A hash of some parts. Each goes in after its length, so that no two lists give the same bytes. */
export function hashOf(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest("hex").slice(0, HASH_DIGITS);
}

/** Names a submission by its files. The prefix keeps a spreadsheet from reading it as a number. */
export function hashOfFiles({ sources, binaries }: Files): string {
  const files = [...sources, ...binaries].toSorted((a, b) => (a.path < b.path ? -1 : 1));
  return `sha256-${hashOf(files.flatMap((file) => [file.path, "text" in file ? file.text : file.bytes]))}`;
}
