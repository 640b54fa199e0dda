/** Makes archives for tests, with whatever names their entries are given. */
import { type Zippable, type ZippableFile, zipSync } from "fflate";
import { Header } from "tar";

const TAR_BLOCK = 512;

export function zipOf(files: Record<string, string | ZippableFile>): Buffer {
  const entries = Object.entries(files).map(([name, file]) => [
    name,
    typeof file === "string" ? Buffer.from(file) : file,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries) as Zippable));
}

export function tarOf(files: Record<string, string | Uint8Array | { link: string }>): Buffer {
  const blocks = Object.entries(files).flatMap(([path, file]) => {
    const isLink = typeof file === "object" && "link" in file;
    const body = Buffer.from(isLink ? "" : file);
    const head = Buffer.alloc(TAR_BLOCK);
    const kind = isLink ? ({ type: "SymbolicLink", linkpath: file.link } as const) : ({ type: "File" } as const);
    new Header({ path, size: body.length, mode: 0o644, ...kind }).encode(head);
    return [head, body, Buffer.alloc((TAR_BLOCK - (body.length % TAR_BLOCK)) % TAR_BLOCK)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(2 * TAR_BLOCK)]);
}
