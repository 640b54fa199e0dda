import { isUtf8 } from "node:buffer";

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
