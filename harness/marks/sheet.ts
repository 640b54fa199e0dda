/** marks.csv, and markers' files of the same shape. */
import { type ColumnName, headingKey, type Row, readTable, type Table } from "../intake/spreadsheet.ts";
import { csvRow, FORMULA } from "../report/spreadsheet.ts";
import { InputError } from "../result/errors.ts";
import { parseNumber } from "../result/parse-number.ts";
import { counted } from "../result/words.ts";
import { type Markable, marksIn } from "./markable.ts";
import type { Share } from "./worth.ts";

export const MARKS_FILE = "marks.csv";

const MOST_PROBLEMS_TOLD = 10;
const BYTE_ORDER_MARK = "\uFEFF";
const COLUMNS = {
  student: ["student", "username", "student id"],
  item: ["item"],
  marks: ["marks", "mark", "score"],
  comment: ["comment", "comments"],
  marker: ["marker"],
  submission: ["submission"],
  outOf: ["out of"],
} as const;
/** Only a report's page writes these. */
const PAGE_COLUMNS = { was: "was", commentWas: "comment was", savedBefore: "saved before" } as const;

/** What the writer of a row knew its item to have. */
export interface Seen {
  readonly marks?: number;
  /** Left out where the file does not say. */
  readonly comment?: string;
}

export interface Mark extends Share {
  /** A student's key, or EVERYONE. */
  readonly student: string;
  readonly item: string;
  /** Left out of a row that only comments. */
  readonly marks?: number;
  /** Empty where the row's cell is, and left out where the file has no such column. */
  readonly comment?: string;
  readonly marker?: string;
  /** The hash of the submission that the marker saw, or NO_WORK. */
  readonly submission?: string;
  /** In a file that a page saved: what the page showed, and then what it had put in earlier files. */
  readonly seen?: readonly [Seen, ...Seen[]];
  /** The cells of any columns that a person has added, by heading. */
  readonly others?: Readonly<Record<string, string>>;
  /** Where it was read, for messages. */
  readonly place: string;
}

export function keyOf({ student, item }: Pick<Mark, "student" | "item">): string {
  return `${item}/${student}`;
}

export function byKey(marks: readonly Mark[]): Map<string, Mark> {
  return new Map(marks.map((mark) => [keyOf(mark), mark]));
}

function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** A typed comment may hold bare commas. A bare decimal comma would make a wrong mark, so it is refused. */
function commentIn(table: Table, row: Row): string {
  const comment = row.get(COLUMNS.comment);
  const overflow = row.cells.slice(table.header.length).filter((cell) => cell !== "");
  const isSplitNumber = table.separator === "," && /^\d{1,2}$/.test(comment) && /^-?\d+$/.test(row.get(COLUMNS.marks));
  const isTyped = table.indexOf(COLUMNS.submission) === undefined || row.cells.length > table.header.length;
  if (isSplitNumber && isTyped) {
    throw new InputError(`Is the mark ${row.get(COLUMNS.marks)}.${comment}? Write it with a point, or in quotes.`);
  }
  if (overflow.length === 0) return comment;
  if (table.indexOf(COLUMNS.comment) === table.header.length - 1)
    return [comment, ...overflow].join(`${table.separator} `);
  throw new InputError("It has more cells than the header. Put text that holds a separator in quotes.");
}

function othersIn({ header }: Table, { cells }: Row): Record<string, string> {
  const known: readonly string[] = [...Object.values({ ...COLUMNS, ...PAGE_COLUMNS }).flat()].map(headingKey);
  const all = header.map((heading, index) => [unguarded(heading), unguarded(cells[index] ?? "")] as const);
  return Object.fromEntries(all.filter(([heading, cell]) => cell !== "" && !known.includes(headingKey(heading))));
}

function savedBeforeIn(row: Row): Seen[] {
  try {
    const saved: [number | null, string][] = JSON.parse(row.get(PAGE_COLUMNS.savedBefore) || "[]");
    return saved.map(([marks, comment]) => ({ marks: marks ?? undefined, comment }));
  } catch {
    throw new InputError(`Its cell "${PAGE_COLUMNS.savedBefore}" is not as the page wrote it. Empty that cell.`);
  }
}

function seenIn(table: Table, row: Row): Mark["seen"] {
  const { was, commentWas } = PAGE_COLUMNS;
  if (table.indexOf(was) === undefined) return undefined;
  const comment = table.indexOf(commentWas) === undefined ? undefined : unguarded(row.get(commentWas));
  return [{ marks: parseNumber(row.get(was)), comment }, ...savedBeforeIn(row)];
}

function outOfIn(row: Row): number | undefined {
  const text = row.get(COLUMNS.outOf);
  const outOf = parseNumber(text);
  if (text === "" || (outOf !== undefined && outOf >= 0)) return outOf;
  throw new InputError(`"${text}" is not a number that a mark can be out of.`);
}

/** A stray quotation mark in a later row closes an unclosed one. That is sound CSV, so only the rows' sense shows it. */
function requireOwnLines(table: Table, row: Row, markable: Markable): void {
  const texts = row.cells.filter((cell) => cell.includes("\n"));
  const hasItsEnd = row.get(COLUMNS.submission) !== "" || row.get(COLUMNS.outOf) !== "";
  if (hasItsEnd && !texts.some((text) => text.includes(`${table.separator}sha256-`))) return;
  const swallowed = texts
    .flatMap((text) => text.split("\n").slice(1))
    .find((line) => {
      const cell = (column: ColumnName): string => line.split(table.separator)[table.indexOf(column) ?? -1] ?? "";
      const [student, item, marks] = [cell(COLUMNS.student), cell(COLUMNS.item), cell(COLUMNS.marks)];
      const signs = [
        markable.hasStudent(student.trim()),
        markable.hasItem(item.trim()),
        parseNumber(marks) !== undefined,
      ];
      return signs.filter(Boolean).length >= 2;
    });
  if (swallowed === undefined) return;
  throw new InputError(`A quotation mark is not closed in this row, so its text runs on into the row ${swallowed}.`);
}

function markIn(table: Table, row: Row, markable: Markable): Mark | undefined {
  requireOwnLines(table, row, markable);
  const [marks, comment] = [row.get(COLUMNS.marks), unguarded(commentIn(table, row))];
  const seen = seenIn(table, row);
  // A page writes an empty row to take a comment away.
  if (marks === "" && comment === "" && !seen?.some((each) => each.comment)) return undefined;
  const student = markable.studentCalled(unguarded(row.get(COLUMNS.student)));
  return {
    student,
    item: markable.itemsCalled(student, row.get(COLUMNS.item))[0].id,
    marks: marks === "" ? undefined : marksIn(marks),
    outOf: outOfIn(row),
    comment: table.indexOf(COLUMNS.comment) === undefined ? undefined : comment,
    marker: unguarded(row.get(COLUMNS.marker)) || undefined,
    submission: row.get(COLUMNS.submission).toLowerCase() || undefined,
    seen,
    others: othersIn(table, row),
    place: row.place,
  };
}

export function refuseAll(problems: readonly string[]): never {
  const untold = problems.length - MOST_PROBLEMS_TOLD;
  const more = untold > 0 ? [`There are ${counted(untold, "more bad row")}.`] : [];
  throw new InputError([...problems.slice(0, MOST_PROBLEMS_TOLD), ...more, "Nothing was changed."].join(" "));
}

export interface Sheet {
  readonly marks: readonly Mark[];
  /** A sentence for each bad row. */
  readonly problems: readonly string[];
  readonly isFromPage: boolean;
}

/**
 * Rows with neither mark nor comment are passed over. `complete` adds what a row leaves unsaid, and throws an
 * InputError for one that it cannot take.
 */
export function readSheet(file: string, markable: Markable, complete = (row: Mark): Mark => row): Sheet {
  const table = readTable(file, [COLUMNS.student, COLUMNS.item, COLUMNS.marks]);
  const problems: string[] = [];
  const marks = table.rows.flatMap((row) => {
    try {
      const mark = markIn(table, row, markable);
      return mark === undefined ? [] : complete(mark);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(`${row.place}: ${error.message}`);
      return [];
    }
  });
  return { marks, problems, isFromPage: table.indexOf(PAGE_COLUMNS.was) !== undefined };
}

export function formatSheet(marks: readonly Mark[]): string {
  const added = [...new Set(marks.flatMap(({ others = {} }) => Object.keys(others)))];
  const fields = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];
  const rows = marks.map((mark) => [
    ...fields.map((field) => mark[field] ?? ""),
    ...added.map((heading) => mark.others?.[heading] ?? ""),
  ]);
  const text = [[...fields.map((field) => COLUMNS[field][0]), ...added], ...rows].map(csvRow).join("");
  // Without the mark, Excel reads accented letters as another encoding's.
  return /^\p{ASCII}*$/u.test(text) ? text : BYTE_ORDER_MARK + text;
}
