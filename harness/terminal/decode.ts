import { isUtf8 } from "node:buffer";

const LONGEST_CHARACTER = 4;

function characterLength(firstByte: number): number {
  if (firstByte < 0xc0) return 1;
  if (firstByte < 0xe0) return 2;
  return firstByte < 0xf0 ? 3 : LONGEST_CHARACTER;
}

/** Decodes UTF-8, and writes each byte that is not part of a character as `\xNN`. */
export function decodeEscaping(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  let text = "";
  let offset = 0;
  while (offset < bytes.length) {
    const firstByte = bytes.readUInt8(offset);
    const character = bytes.subarray(offset, offset + characterLength(firstByte));
    const isValid = isUtf8(character);
    text += isValid ? character.toString() : `\\x${firstByte.toString(16)}`;
    offset += isValid ? character.length : 1;
  }
  return text;
}
