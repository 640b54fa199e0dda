/** Reads a JSON file that a person wrote, and says where in it something is wrong. */
import fs from "node:fs";
import { findNodeAtLocation, type JSONVisitor, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { decodeText } from "../result/decode-text.ts";
import { InputError, messageOf } from "../result/errors.ts";

const MEGABYTE = 1024 * 1024;
const LARGEST_FILE_BYTES = 4 * MEGABYTE;
const MOST_DEPTH = 64;
const LONGEST_EXCERPT = 30;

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

function lineOf(text: string, path: JsonPath): number | undefined {
  const root = parseTree(text);
  const node = root && path.length > 0 ? findNodeAtLocation(root, [...path]) : undefined;
  return node && lineAt(text, (node.parent?.type === "property" ? node.parent : node).offset);
}

/** The error for something that is wrong at `path`. `problem` has no full stop, but may end in a question. */
export function problemAt({ file, text }: JsonSource, path: JsonPath, problem: string): InputError {
  const line = text === undefined ? undefined : lineOf(text, path);
  const where = [file, line && `line ${line}`, path.length > 0 && `at ${describePath(path)}`].filter(Boolean);
  return new InputError(`${where.join(", ")}: ${problem}${/[.?]$/.test(problem) ? "" : "."}`);
}

/** `token` is the text at which the parser stopped. */
function likelyMend(error: ReturnType<typeof printParseErrorCode>, before: string, token: string): string {
  if (token === "") return "the file ends too soon; a closing quote, } or ] is missing";
  if (error === "UnexpectedEndOfString") return "a string cannot run over a line; close it, or write \\n";
  if (error === "InvalidCharacter") return "a string cannot hold a tab or a control character; write \\t for a tab";
  if (error === "InvalidEscapeCharacter" || error === "InvalidUnicode")
    return "a backslash in a string is written \\\\";
  if (/^[}\]]/.test(token) && before.trimEnd().endsWith(",")) return `remove the comma before this ${token}`;
  if (/^(\/[/*]|#)/.test(token)) return "JSON has no comments";
  if (/^['‘’“”„]/.test(token)) return 'JSON needs straight double quotes, "like these"';
  if (/^\s/.test(token)) return "this is not a plain space; type it again";
  if (error === "ColonExpected") return "a colon is missing before this";
  if (/^[}\]]/.test(token)) return "a value is missing, or the brackets do not pair up";
  if (error === "CommaExpected") return "a comma is missing before this";
  return 'keys and text go in double quotes, and a quote inside them is written \\"';
}

/** Throws at the first place that is not JSON, or that repeats a key: JSON.parse would drop the first without a word. */
function checkSyntax(text: string, file: string): void {
  const seen = new Set<string>();
  const refuseDepth = (pathTo: () => JsonPath): void => {
    if (pathTo().length >= MOST_DEPTH) throw new InputError(`${file} is nested more than ${MOST_DEPTH} deep.`);
  };
  const visitor: JSONVisitor = {
    onObjectBegin: (_offset, _length, _line, _column, pathTo) => refuseDepth(pathTo),
    onArrayBegin: (_offset, _length, _line, _column, pathTo) => refuseDepth(pathTo),
    onObjectProperty(key, _offset, _length, line, _column, pathTo) {
      const path = describePath([...pathTo(), key]);
      if (seen.has(path))
        throw new InputError(`${file}, line ${line + 1}, at ${path}: this key is given twice; keep one.`);
      seen.add(path);
    },
    onError(error, offset, length, line, column) {
      const excerpt = text.slice(offset, offset + LONGEST_EXCERPT).split(/\r?\n/)[0];
      const place = `line ${line + 1}, column ${column + 1}${excerpt ? `, at \`${excerpt}\`` : ""}`;
      const mend = likelyMend(printParseErrorCode(error), text.slice(0, offset), text.slice(offset, offset + length));
      throw new InputError(`${file}, ${place}: ${mend}.`);
    },
  };
  visit(text, visitor, { disallowComments: true });
}

export function parseJson(text: string, file: string): JsonSource {
  if (text.trim() === "") throw new InputError(`${file} is empty.`);
  checkSyntax(text, file);
  return { file, value: JSON.parse(text), text };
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
