import { isUtf8 } from "node:buffer";
import type { BinaryFile, Files, SourceFile } from "../result/source.ts";

/** Files that may be code or data, and so are decoded. Any other is passed on byte for byte. */
const TEXT_FILE = /\.(cpp|cc|cxx|h|hh|hpp|tpp|[cm]?[jt]s|py|java|json|txt|md|csv)$/i;
const EXECUTABLE_MAGIC = "\x7fELF";

export interface DecodedText {
  readonly text: string;
  /** The encoding that it was saved in, unless that was UTF-8. */
  readonly encoding: string | undefined;
}

function encodingOf(bytes: Buffer): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (bytes.includes(0)) return undefined;
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** A file as an editor saved it, with plain line ends and no byte order mark. Undefined if it is not text. */
export function decodeText(bytes: Buffer): DecodedText | undefined {
  const encoding = encodingOf(bytes);
  if (encoding === undefined) return undefined;
  // Unless it streams, Node 20 reads windows-1252 as Latin-1, and loses €, š and curly quotes.
  const text = new TextDecoder(encoding).decode(bytes, { stream: true }).replaceAll(/\r\n?/g, "\n");
  return { text, encoding: encoding === "utf-8" ? undefined : encoding };
}

/** Sorts files into text and the rest, and leaves out compiled programs. `notes` is told of each unusual encoding. */
export function decodeFiles(files: readonly BinaryFile[], notes: string[]): Files {
  const sources: SourceFile[] = [];
  const binaries: BinaryFile[] = [];
  for (const file of files) {
    const bytes = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
    if (bytes.toString("latin1", 0, EXECUTABLE_MAGIC.length) === EXECUTABLE_MAGIC) continue;
    const decoded = TEXT_FILE.test(file.path) ? decodeText(bytes) : undefined;
    if (decoded === undefined) binaries.push(file);
    else sources.push({ path: file.path, text: decoded.text });
    if (decoded?.encoding) notes.push(`${file.path} was saved as ${decoded.encoding}, and was read as that.`);
  }
  return { sources, binaries };
}
