import { CODE_EXTENSIONS, hasExtension } from "../languages/files.ts";
import { type DecodedText, decodeText } from "../result/decode-text.ts";
import type { BinaryFile, Files, SourceFile } from "../result/source.ts";

export { decodeText };

/** Files that may be code or data, and so are decoded. Any other is passed on byte for byte. */
const TEXT_FILE = /\.(json|txt|md|csv)$/i;
const UTF_16_MARKS = [
  [0xff, 0xfe],
  [0xfe, 0xff],
];
const LOOKS_LIKE_CODE = /[ -~\n\t]{8}/;
const SCRIPT_MAGIC = "#!";
const EXECUTABLE_MAGIC = "\x7fELF";

/** Code with zero bytes in it may be UTF-16 that lacks its mark, or have been padded by an interrupted save. */
function decodeDespiteZeros(file: BinaryFile, bytes: Buffer): DecodedText | undefined {
  if (!hasExtension(file, CODE_EXTENSIONS)) return undefined;
  const unpadded = bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1);
  const marked = UTF_16_MARKS.map((mark) => Buffer.concat([Buffer.from(mark), bytes]));
  const decodings = [unpadded, ...marked].flatMap((candidate) => decodeText(candidate) ?? []);
  return decodings.find(({ text }) => LOOKS_LIKE_CODE.test(text) && !text.includes("\0"));
}

/** Sorts files into text and the rest, and leaves out compiled programs. `notes` is told of each unusual encoding. */
export function decodeFiles(files: readonly BinaryFile[], notes: string[]): Files {
  const sources: SourceFile[] = [];
  const binaries: BinaryFile[] = [];
  for (const file of files) {
    const bytes = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
    if (bytes.toString("latin1", 0, EXECUTABLE_MAGIC.length) === EXECUTABLE_MAGIC) continue;
    const isScript = bytes.toString("latin1", 0, SCRIPT_MAGIC.length) === SCRIPT_MAGIC;
    const mayBeText = isScript || TEXT_FILE.test(file.path) || hasExtension(file, CODE_EXTENSIONS);
    const decoded = mayBeText ? (decodeText(bytes) ?? decodeDespiteZeros(file, bytes)) : undefined;
    if (decoded === undefined) binaries.push(file);
    else sources.push({ path: file.path, text: decoded.text });
    if (decoded?.encoding) notes.push(`${file.path} was saved as ${decoded.encoding}, and was read as that.`);
  }
  return { sources, binaries };
}
