/** Brings back the files that a program wrote. hand-back.sh prints them after the program's own output. */
import fs from "node:fs";
import path from "node:path";
import type { Command } from "../../sandbox/command.ts";
import { packageRoot } from "../../sandbox/package-root.ts";

const SCRIPT = path.join(packageRoot, "harness", "probes", "transcript", "hand-back.sh");
const MARKER = "<fairmark:file-written>";
export const LARGEST_WRITTEN_BYTES = 4 * 1024 * 1024;
/** Base64 with its line ends is less than this many times as long as its bytes. */
const ENCODED_GROWTH = 1.5;

export function handingBack(command: Command, names: readonly string[]): Command {
  if (names.length === 0) return command;
  // One byte more than the limit shows that a file was too large.
  const settings = [MARKER, String(LARGEST_WRITTEN_BYTES + 1), names.join("\n")];
  const outputBytes = command.limits.outputBytes + names.length * LARGEST_WRITTEN_BYTES * ENCODED_GROWTH;
  return {
    ...command,
    argv: ["sh", "-c", fs.readFileSync(SCRIPT, "utf8"), "sh", ...settings, ...command.argv],
    limits: { ...command.limits, outputBytes },
  };
}

export interface HandedBack {
  /** What the program itself printed. */
  readonly output: string;
  /** In the order of the names. Undefined for a file that is not there. */
  readonly files: readonly (Buffer | undefined)[];
}

export function handedBack(text: string, names: readonly string[]): HandedBack {
  const pieces = text.split(MARKER);
  const encoded = pieces.splice(Math.max(1, pieces.length - names.length));
  return {
    output: pieces.join(MARKER),
    files: encoded.map((piece) => (piece.startsWith("+") ? Buffer.from(piece.slice(1), "base64") : undefined)),
  };
}
