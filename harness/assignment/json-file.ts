/** Reads a JSON file that a person wrote, and says where in it something is wrong. */
import fs from "node:fs";
import { decodeText } from "../result/decode-text.ts";
import { InputError, messageOf } from "../result/errors.ts";

const MEGABYTE = 1024 * 1024;
const LARGEST_FILE_BYTES = 4 * MEGABYTE;
const MOST_DEPTH = 64;
const LONGEST_EXCERPT = 30;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]|[^\s{}[\],:]+/g;

/** The keys and indexes that lead to a value. */
export type JsonPath = readonly (string | number)[];

/** A value and where it came from. Without `text`, errors give no line. */
export interface JsonSource {
  readonly file: string;
  readonly value: unknown;
  readonly text?: string;
}

/** `items[0].marks` */
export function describePath(path: JsonPath): string {
  const steps = path.map((step) => {
    if (typeof step === "number") return `[${step}]`;
    return /^[\w$-]+$/.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
  });
  return steps.join("").replace(/^\./, "");
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

/** Each key, and each member of a list, in a text that is known to be JSON. `path` is only good until the next. */
function* placesIn(text: string): Generator<{ path: JsonPath; offset: number }> {
  const path: (string | number)[] = [];
  let startsMember = false;
  for (const { 0: token, index: offset } of text.matchAll(TOKEN)) {
    if (token === "}" || token === "]") {
      path.pop();
    } else if (startsMember) {
      const last = path.pop();
      path.push(typeof last === "number" ? last + 1 : (JSON.parse(token) as string));
      yield { path, offset };
    }
    if (token === "{") path.push("");
    if (token === "[") path.push(-1);
    startsMember = token === "{" || token === "[" || token === ",";
  }
}

function lineOf(text: string, wanted: JsonPath): number | undefined {
  for (const { path, offset } of placesIn(text)) {
    if (path.length === wanted.length && path.every((step, index) => step === wanted[index])) {
      return lineAt(text, offset);
    }
  }
  return undefined;
}

/** The error for something that is wrong at `path`. `problem` has no full stop, but may end in a question. */
export function problemAt({ file, text }: JsonSource, path: JsonPath, problem: string): InputError {
  const line = text === undefined ? undefined : lineOf(text, path);
  const where = [file, line && `line ${line}`, path.length > 0 && `at ${describePath(path)}`].filter(Boolean);
  return new InputError(`${where.join(", ")}: ${problem}${/[.?]$/.test(problem) ? "" : "."}`);
}

/** Whether more text could still make JSON of this. */
function couldBeginJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    const message = messageOf(error);
    const position = /JSON at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(message)?.[1];
    return message.startsWith("Unexpected end") || Number(position) >= text.length;
  }
}

/** Node's message often has no position, so the first character that cannot be JSON is searched for. */
function offsetOfFault(text: string): number {
  let [good, bad] = [0, text.length + 1];
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (couldBeginJson(text.slice(0, middle))) good = middle;
    else bad = middle;
  }
  return good;
}

function likelyMend(before: string, rest: string): string {
  const previous = before.trimEnd().at(-1) ?? "";
  const isInString = couldBeginJson(`${before}~`);
  if (rest === "") return "the file ends too soon; a closing quote, } or ] is missing";
  if (isInString && rest.startsWith("\n")) return "a string cannot run over a line; close it, or write \\n";
  if (isInString) return "a string cannot hold a tab or a control character; write \\t for a tab";
  if (before.endsWith("\\")) return "a backslash in a string is written \\\\";
  if (/^[}\]]/.test(rest) && previous === ",") return `remove the comma before this ${rest[0]}`;
  if (/^(\/[/*]|#)/.test(rest)) return "JSON has no comments";
  if (/^['‘’“”„]/.test(rest)) return 'JSON needs straight double quotes, "like these"';
  if (/^\s/.test(rest) && !/\w$/.test(before)) return "this is not a plain space; type it again";
  if (couldBeginJson(`${before}:`)) return "a colon is missing before this";
  if (/^["{[]/.test(rest) && couldBeginJson(`${before},`)) return "a comma is missing before this";
  if (/^[}\]]/.test(rest)) return "a value is missing, or the brackets do not pair up";
  return 'keys and text go in double quotes, and a quote inside them is written \\"';
}

function syntaxError(file: string, text: string): InputError {
  if (text.trim() === "") return new InputError(`${file} is empty.`);
  const offset = offsetOfFault(text);
  const [before, rest] = [text.slice(0, offset), text.slice(offset)];
  const place = `line ${lineAt(text, offset)}, column ${offset - before.lastIndexOf("\n")}`;
  const excerpt = rest.slice(0, LONGEST_EXCERPT).split("\n")[0];
  return new InputError(`${file}, ${place}${excerpt ? `, at \`${excerpt}\`` : ""}: ${likelyMend(before, rest)}.`);
}

/** JSON.parse keeps only the last of two equal keys, which would lose the first without a word. */
function refuseRepeatedKeys(file: string, text: string): void {
  const seen = new Set<string>();
  for (const { path, offset } of placesIn(text)) {
    if (path.length > MOST_DEPTH) throw new InputError(`${file} is nested more than ${MOST_DEPTH} deep.`);
    if (typeof path.at(-1) === "number") continue;
    const key = JSON.stringify(path);
    if (seen.has(key)) {
      throw new InputError(
        `${file}, line ${lineAt(text, offset)}, at ${describePath(path)}: this key is given twice; keep one.`,
      );
    }
    seen.add(key);
  }
}

export function parseJson(text: string, file: string): JsonSource {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw syntaxError(file, text);
  }
  refuseRepeatedKeys(file, text);
  return { file, value, text };
}

/** Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
export function readJsonFile(file: string, mostBytes = LARGEST_FILE_BYTES): JsonSource {
  let bytes: Buffer | undefined;
  try {
    if (fs.statSync(file).size <= mostBytes) bytes = fs.readFileSync(file);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new InputError(isMissing ? `There is no file ${file}.` : `Cannot read ${file}: ${messageOf(error)}`);
  }
  if (bytes === undefined) throw new InputError(`${file} is larger than the limit of ${mostBytes / MEGABYTE} MB.`);
  const text = decodeText(bytes)?.text;
  if (text === undefined) throw new InputError(`${file} is not text. Save it as UTF-8.`);
  return parseJson(text, file);
}
