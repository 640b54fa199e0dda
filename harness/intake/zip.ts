import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import zlib from "node:zlib";
import type { Entry, ZipFile } from "yauzl";
import { InputError, messageOf } from "../result/errors.ts";
import { type ArchiveEntry, TreeBuilder, type TreeNode } from "./tree.ts";

const FILE_TYPE_BITS = 0o170000;
const LINK_TYPE = 0o120000;
/** Names are decoded here, since yauzl would refuse a whole zip over one that leads outside. */
const OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false };

export interface OpenZip {
  readonly nodes: readonly TreeNode[];
  close(): void;
}

async function contentsOf(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Error("it needs a password");
  // The stream fails as soon as it gives more than the size that the entry declares.
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (zlib.crc32(bytes) !== entry.crc32) throw new Error("it is damaged");
  return bytes;
}

function entryOf(zip: ZipFile, entry: Entry, name: string, label: string): ArchiveEntry {
  if (/[/\\]$/.test(name)) return { kind: "folder" };
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === LINK_TYPE) return { kind: "link" };
  const read = (): Promise<Buffer> =>
    contentsOf(zip, entry).catch((error: unknown) => {
      throw new InputError(`${name} in ${label} could not be unpacked: ${messageOf(error)}.`);
    });
  return { kind: "file", size: entry.uncompressedSize, read };
}

/** Lists a zip, given its path or its bytes. An entry is unpacked only when it is read. */
export async function openZip(source: string | Buffer, label: string, mostEntries: number): Promise<OpenZip> {
  const { default: yauzl } = await import("yauzl");
  let zip: ZipFile | undefined;
  try {
    zip = await (typeof source === "string"
      ? yauzl.openPromise(source, OPTIONS)
      : yauzl.fromBufferPromise(source, OPTIONS));
    if (zip.entryCount > mostEntries) throw new Error(`it has more than ${mostEntries} entries, the limit`);
    const tree = new TreeBuilder(mostEntries);
    for await (const entry of zip.eachEntry()) {
      const { generalPurposeBitFlag, fileNameRaw, extraFields } = entry;
      // macOS writes UTF-8 without saying so.
      const name = isUtf8(fileNameRaw)
        ? fileNameRaw.toString()
        : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
      tree.add(name, entryOf(zip, entry, name, label));
    }
    return { nodes: tree.nodes(), close: () => zip?.close() };
  } catch (error) {
    zip?.close();
    const isCut = /central directory record signature not found/i.test(messageOf(error));
    const cause = isCut ? "it is cut short, or is not a zip" : messageOf(error);
    throw new InputError(`${label} could not be unpacked: ${cause}.`);
  }
}
