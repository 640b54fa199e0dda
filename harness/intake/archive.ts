/** The archives that students hand in: zip and tar, opened in memory. */
import zlib from "node:zlib";
import type { ReadEntry } from "tar";
import { InputError, messageOf } from "../result/errors.ts";
import { type Allowance, MOST_ARCHIVE_BYTES, MOST_ARCHIVE_ENTRIES } from "./limits.ts";
import { type ArchiveEntry, type FileNode, TreeBuilder, type TreeNode } from "./tree.ts";
import { openZip } from "./zip.ts";

/** "lab.tar-1.gz" is what an LMS or a browser makes of a second "lab.tar.gz". */
export const ARCHIVE_ENDING = /\.(zip|7z|rar|tgz|tar|tar(-\d+| ?\(\d+\))?\.(gz|bz2|xz))$/i;
const TAR_FILE_TYPES = ["File", "OldFile", "ContiguousFile"];
const TAR_MAGIC_AT = 257;

export function isArchive(node: TreeNode): node is FileNode {
  return node.kind === "file" && ARCHIVE_ENDING.test(node.name);
}

const isGzip = (bytes: Buffer): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;
const isTar = (bytes: Buffer): boolean => bytes.toString("latin1", TAR_MAGIC_AT, TAR_MAGIC_AT + 5) === "ustar";

function entryOf(entry: ReadEntry): ArchiveEntry {
  const chunks: Buffer[] = [];
  entry.on("data", (chunk: Buffer) => chunks.push(chunk));
  if (!TAR_FILE_TYPES.includes(entry.type)) return { kind: entry.type === "Directory" ? "folder" : "link" };
  return { kind: "file", size: entry.size, read: async () => Buffer.concat(chunks) };
}

export async function untar(bytes: Buffer, label: string): Promise<TreeNode[]> {
  const { Parser } = await import("tar");
  const tree = new TreeBuilder(MOST_ARCHIVE_ENTRIES);
  const onReadEntry = (entry: ReadEntry): void => {
    try {
      tree.add(entry.path, entryOf(entry));
    } catch (error) {
      parser.abort(error as Error);
    }
  };
  const parser = new Parser({ strict: true, brotli: false, zstd: false, onReadEntry });
  try {
    await new Promise((resolve, reject) => parser.on("error", reject).on("end", resolve).end(bytes));
  } catch (error) {
    throw new InputError(`${label} could not be unpacked: ${messageOf(error).replace(/^TAR_\w+: /, "")}.`);
  }
  return tree.nodes();
}

function gunzip(bytes: Buffer, label: string, allowance: Allowance): Buffer {
  let plain: Buffer;
  try {
    plain = zlib.gunzipSync(bytes, { maxOutputLength: MOST_ARCHIVE_BYTES });
  } catch (error) {
    if (error instanceof RangeError) allowance.admitArchive(Number.POSITIVE_INFINITY);
    throw new InputError(`${label} could not be unpacked: ${messageOf(error)}.`);
  }
  allowance.admitArchive(plain.length);
  return plain;
}

/** What is in an archive. Its first bytes decide what kind it is, since students rename them. */
export async function openArchive(
  archive: FileNode,
  label: string,
  allowance: Allowance,
): Promise<readonly TreeNode[]> {
  allowance.admitArchive(archive.size);
  const packed = await archive.read();
  const bytes = isGzip(packed) ? gunzip(packed, label, allowance) : packed;
  if (isTar(bytes) && !isGzip(bytes)) return untar(bytes, label);
  if (/\.zip$/i.test(archive.name) || bytes.toString("latin1", 0, 2) === "PK") {
    return (await openZip(bytes, label, MOST_ARCHIVE_ENTRIES)).nodes;
  }
  throw new InputError(`${label} could not be unpacked: only zip, tar and tar.gz archives are read.`);
}
