/** Refuses a kit that would hold a copy of a reference. */
import path from "node:path";
import type { ResolvedSpec } from "../../assignment/json/format.ts";
import { decodeText } from "../../intake/text.ts";
import { CODE_EXTENSIONS, hasExtension } from "../../languages/files.ts";
import { InputError } from "../../result/errors.ts";
import type { BinaryFile } from "../../result/source.ts";
import { listed } from "../../result/words.ts";

const HASH_COMMENTED = [".py", ".sh", ".bash", ".rb", ".pl", ".r", ".awk"];
const HASH_COMMENT = /#.*/g;
const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;

/** A copy is still a copy with other comments, line ends or blank lines. */
function essenceOf({ bytes }: BinaryFile, extension: string): string {
  const text = decodeText(Buffer.from(bytes))?.text ?? "";
  const code = text.replaceAll(HASH_COMMENTED.includes(extension) ? HASH_COMMENT : SLASH_COMMENT, "");
  const lines = code.split("\n").map((line) => line.trimEnd());
  return lines.filter((line) => line !== "").join("\n");
}

/** The files that a spec.json's checks lay in the working folder. `code` is its bundle. */
export function filesGivenIn(code: string): BinaryFile[] {
  const { items }: ResolvedSpec = JSON.parse(code);
  const given = items.flatMap(({ checks }) =>
    checks.flatMap(({ trial }) => Object.entries({ ...trial.filesGiven, ...("suite" in trial && trial.suite) })),
  );
  return given.flatMap(([name, text]) => (typeof text === "string" ? { path: name, bytes: Buffer.from(text) } : []));
}

export function requireUnsolved(id: string, reference: readonly BinaryFile[], kit: readonly BinaryFile[]): void {
  const code = reference.filter((file) => hasExtension(file, CODE_EXTENSIONS));
  const copies = new Set<string>();
  for (const file of code.length > 0 ? code : reference) {
    const extension = path.extname(file.path);
    const essence = essenceOf(file, extension);
    if (essence === "") continue;
    const copy = kit.find((other) => essenceOf(other, extension) === essence);
    if (copy === undefined) return;
    copies.add(copy.path);
  }
  if (copies.size === 0) return;
  throw new InputError(`A kit would hold the whole ${id} reference, in ${listed([...copies])}. Take the answer out.`);
}
