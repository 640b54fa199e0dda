/** The one reader of CSV files, however a spreadsheet or an LMS saved them. */
import fs from "node:fs";
import { createRequire } from "node:module";
import type { Options } from "csv-parse/sync";
import { decodeText } from "../result/decode-text.ts";
import { InputError, messageOf } from "../result/errors.ts";
import { listed } from "../result/words.ts";

const MOST_MEGABYTES = 16;
/** The header is looked for in this many rows, not counting empty lines. */
const MOST_TITLE_ROWS = 50;
const SEPARATORS = [",", ";", "\t"];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*\n/i;
/** How .xlsx, .ods and .numbers files start, and how .xls files do. */
const WORKBOOK_MAGIC = ["PK\x03\x04", "\xd0\xcf\x11\xe0"];

/** A column's heading, or several spellings of it with the preferred first. Case, spacing and punctuation do not count. */
export type ColumnName = string | readonly string[];

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  readonly number: number;
  /** "marks.csv, row 7", to start a message with. */
  readonly place: string;
  /** Trimmed, and at least as many as the header has. */
  readonly cells: readonly string[];
  /** The empty string if the cell is empty or the table lacks the column. */
  get(column: ColumnName): string;
}

export interface Table {
  readonly file: string;
  readonly separator: string;
  readonly header: readonly string[];
  /** The rows under the header, without the empty ones. */
  readonly rows: readonly Row[];
  indexOf(column: ColumnName): number | undefined;
}

/** The columns that the header row must have, or a test for that row and the words for what it wants. */
export type HeaderRule = readonly ColumnName[] | { readonly wanted: string; matches(cells: string[]): boolean };

export function headingKey(heading: string): string {
  return heading
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, "");
}

/** A student's key, without its letter case or the zeros that a spreadsheet drops from a number or adds to it. */
export function comparableKey(key: string): string {
  return key
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^0*(\d+?)(\.0+)?$/, "$1");
}

function spellingsOf(column: ColumnName): readonly string[] {
  return typeof column === "string" ? [column] : column;
}

function indicesOf(keys: readonly string[], column: ColumnName): number[] {
  const key = spellingsOf(column)
    .map(headingKey)
    .find((spelling) => keys.includes(spelling));
  return keys.flatMap((found, index) => (found === key ? [index] : []));
}

export function hasColumns(cells: readonly string[], columns: readonly ColumnName[]): boolean {
  const keys = cells.map(headingKey);
  return columns.every((column) => indicesOf(keys, column).length > 0);
}

interface RawRecord {
  readonly record: string[];
  readonly raw: string;
}

function parsed(text: string, options: Options): RawRecord[] {
  const { parse } = createRequire(import.meta.url)("csv-parse/sync");
  return parse(text, { relax_column_count: true, ltrim: true, record_delimiter: "\n", raw: true, ...options });
}

function recordsOf(text: string, delimiter: string, most?: number): RawRecord[] {
  const part = most === undefined ? {} : { to: most, skip_empty_lines: true, skip_records_with_error: true };
  const records = parsed(text, { delimiter, relax_quotes: true, ...part });
  return records.map(({ record, raw }) => ({ record: record.map((cell) => cell.trim()), raw }));
}

/** Stray quotation marks do no harm within a line. Over several, one may have been closed by a later row's. */
function overruns({ record, raw }: RawRecord, delimiter: string): boolean {
  if (!record.some((cell) => cell.includes("\n"))) return false;
  try {
    parsed(raw, { delimiter, rtrim: true });
    return false;
  } catch {
    return true;
  }
}

function textOf(file: string, bytes: Buffer): string {
  if (WORKBOOK_MAGIC.includes(bytes.toString("latin1", 0, 4))) {
    throw new InputError(`${file} is a workbook or an archive. Save the sheet as CSV.`);
  }
  const text = decodeText(bytes)?.text;
  if (text === undefined) throw new InputError(`${file} is not text. Save it as CSV.`);
  if (text.trim() === "") throw new InputError(`${file} is empty.`);
  return text;
}

function headerTest(rule: HeaderRule): Exclude<HeaderRule, readonly ColumnName[]> {
  if ("matches" in rule) return rule;
  const names = rule.map((column) => `"${spellingsOf(column)[0]}"`);
  return { wanted: listed(names), matches: (cells) => hasColumns(cells, rule) };
}

export function tableOf(file: string, separator: string, records: readonly string[][], headerAt: number): Table {
  const header = records[headerAt] ?? [];
  const keys = header.map(headingKey);
  const known = new Map<string, number | undefined>();
  const indexOf = (column: ColumnName): number | undefined => {
    const name = String(column);
    if (known.has(name)) return known.get(name);
    const [index, second] = indicesOf(keys, column);
    if (second !== undefined) throw new InputError(`${file} has two columns called "${header[second]}". Remove one.`);
    known.set(name, index);
    return index;
  };
  const rows = records.flatMap((found, index): Row[] => {
    if (index <= headerAt || found.every((cell) => cell === "")) return [];
    const cells = [...found, ...header.slice(found.length).fill("")];
    const get = (column: ColumnName): string => cells[indexOf(column) ?? -1] ?? "";
    return [{ number: index + 1, place: `${file}, row ${index + 1}`, cells, get }];
  });
  return { file, separator, header, rows, indexOf };
}

export function checkTableSize(file: string, bytes: number): void {
  if (bytes > MOST_MEGABYTES * 1024 * 1024) {
    throw new InputError(`${file} is larger than ${MOST_MEGABYTES} MB, the limit for a spreadsheet.`);
  }
}

function allRecordsOf(file: string, text: string, separator: string): string[][] {
  const unclosedIn = (row: number): InputError =>
    new InputError(`${file}, row ${row}: a quotation mark is opened and never closed. Close it, or take it out.`);
  let records: RawRecord[];
  try {
    records = recordsOf(text, separator);
  } catch (error) {
    const { code, records: before = 0 } = error as { code?: string; records?: number };
    if (code === "CSV_QUOTE_NOT_CLOSED") throw unclosedIn(before + 1);
    throw new InputError(`${file} cannot be read as CSV: ${messageOf(error)}`);
  }
  const overrun = records.findIndex((record) => overruns(record, separator));
  if (overrun !== -1) throw unclosedIn(overrun + 1);
  return records.map(({ record }) => record);
}

/** As `readTable`, for a file that is already in memory. `file` names it in messages. */
export function parseTable(file: string, bytes: Buffer, rule: HeaderRule): Table {
  checkTableSize(file, bytes.length);
  const whole = textOf(file, bytes);
  const declared = SEPARATOR_LINE.exec(whole)?.[1];
  const text = whole.replace(SEPARATOR_LINE, "");
  const { wanted, matches } = headerTest(rule);

  const candidates = (declared === undefined ? SEPARATORS : [declared]).map((separator) => {
    const header = recordsOf(text, separator, MOST_TITLE_ROWS).find(({ record }) => matches(record));
    return { separator, width: header?.record.length ?? 0 };
  });
  const [best] = candidates.toSorted((a, b) => b.width - a.width);
  const records = allRecordsOf(file, text, best?.separator ?? ",");
  const headerAt = records.findIndex(matches);
  if (best === undefined || headerAt === -1) {
    const firstLine = text.trim().split("\n", 1).join("").slice(0, 120);
    throw new InputError(`${file} needs a header row with ${wanted}. Its first row is: ${firstLine}`);
  }
  return tableOf(file, best.separator, records, headerAt);
}

/** Reads a CSV file. Rows above the first that `rule` accepts as the header are titles, and are passed over. */
export function readTable(file: string, rule: HeaderRule): Table {
  let bytes: Buffer;
  try {
    checkTableSize(file, fs.statSync(file).size);
    bytes = fs.readFileSync(file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new InputError(isMissing ? `There is no file ${file}.` : `Cannot read ${file}: ${messageOf(error)}`);
  }
  return parseTable(file, bytes, rule);
}
