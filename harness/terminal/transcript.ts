import stripAnsi from "strip-ansi";
import { InputError } from "../result/errors.ts";
import type { SessionEvent } from "../result/session.ts";

export const LONGEST_TRANSCRIPT_BYTES = 4 * 1024 * 1024;

/** One typed line, and what the program prints before it next waits. A transcript's first exchange has no input. */
export interface Exchange {
  readonly input: string | undefined;
  readonly output: string;
}

/** A dialogue as it should go. */
export type Transcript = readonly Exchange[];

const UNESCAPED_MARK = /(?<!\\)[«»]/;

function unescapeMarks(text: string): string {
  return text.replaceAll(/\\([«»])/g, "$1");
}

function escapeMarks(text: string): string {
  return text.replaceAll(/[«»]/g, "\\$&");
}

/** Undefined unless the line ends with one input. A prompt or an input may itself end with a backslash, as in C:\. */
function splitAtInput(line: string): { prompt: string; input: string } | undefined {
  const trimmed = line.trimEnd();
  const body = trimmed.slice(0, -1);
  const mark = body.search(UNESCAPED_MARK);
  const opening = mark === -1 ? body.lastIndexOf("«") : mark;
  const input = body.slice(opening + 1);
  const isSound = trimmed.endsWith("»") && body[opening] === "«" && !UNESCAPED_MARK.test(input);
  return isSound ? { prompt: body.slice(0, opening), input } : undefined;
}

/** Reads the plain-text form, in which typed input is marked «like this» and ends its line. */
export function parseTranscript(text: string, name = "the transcript"): Transcript {
  if (Buffer.byteLength(text) > LONGEST_TRANSCRIPT_BYTES) {
    throw new InputError(`${name} is longer than the limit of 4 MB.`);
  }
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
  const exchanges: Exchange[] = [];
  let input: string | undefined;
  let output: string[] = [];

  for (const [index, line] of lines.entries()) {
    if (!UNESCAPED_MARK.test(line)) {
      output.push(unescapeMarks(line));
      continue;
    }
    const parts = splitAtInput(line);
    if (parts === undefined) {
      throw new InputError(
        `${name}, line ${index + 1}: typed input goes between one « and one » at the end of its line. ` +
          "Write \\« or \\» where the program prints such a mark.",
      );
    }
    exchanges.push({ input, output: [...output, unescapeMarks(parts.prompt)].join("\n") });
    input = unescapeMarks(parts.input);
    output = [];
  }
  return [...exchanges, { input, output: output.join("\n") }];
}

export function formatTranscript(transcript: Transcript): string {
  const typed = (input: string | undefined): string => (input === undefined ? "" : `«${escapeMarks(input)}»\n`);
  return transcript.map(({ input, output }) => typed(input) + escapeMarks(output)).join("");
}

/** Some programs clear the screen with a full reset, or in BlueJ with a form feed, and strip-ansi leaves both. */
export function withoutEscapes(output: string): string {
  return stripAnsi(output.replaceAll("\x1bc", "")).replaceAll("\f", "");
}

function holdsInOrder(text: string, characters: string): boolean {
  let from = 0;
  return [...characters].every((character) => {
    from = text.indexOf(character, from) + 1;
    return from > 0;
  });
}

/**
 * The text in `events` without escape codes, carriage returns at line ends, or the echo of `input`. Where the input
 * `mayWrap` at the terminal's edge, a line editor pads or redraws its echo.
 */
export function plainReply(events: readonly SessionEvent[], input: string | undefined, mayWrap = false): string {
  const output = events.map((event) => (event.kind === "output" ? event.text : "")).join("");
  const lines = withoutEscapes(output).split("\n");
  const text = lines.map(withoutTrailingReturns).join("\n");
  const firstLine = text.slice(0, text.indexOf("\n") + 1);
  const isEcho = input !== undefined && (mayWrap ? holdsInOrder(firstLine, input) : firstLine === `${input}\n`);
  return isEcho ? text.slice(firstLine.length) : text;
}

function withoutTrailingReturns(line: string): string {
  let end = line.length;
  while (line[end - 1] === "\r") end--;
  return line.slice(0, end);
}
