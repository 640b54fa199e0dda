/** marks.csv, and markers' files of the same shape. */
import { headingKey, parseNumber, type Row, readTable, type Table } from "../intake/spreadsheet.ts";
import { csvRow, FORMULA } from "../report/spreadsheet.ts";
import { InputError } from "../result/errors.ts";
import { counted } from "../result/words.ts";
import { type Markable, marksWithin } from "./markable.ts";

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
} as const;
/** Only a report's page writes this column. */
const WAS_COLUMN = "was";

export interface Mark {
  /** A student's key, or EVERYONE. */
  readonly student: string;
  readonly item: string;
  /** Left out of a row that only comments. */
  readonly marks?: number;
  readonly comment?: string;
  readonly marker?: string;
  /** The hash of the submission that the marker saw. */
  readonly submission?: string;
  /** In a file that a page saved: the person's mark that the page showed, or null if it showed none. */
  readonly was?: number | null;
  /** The cells of any columns that a person has added, by heading. */
  readonly others?: Readonly<Record<string, string>>;
  /** Where it was read, for messages. */
  readonly place: string;
}

export function keyOf({ student, item }: Pick<Mark, "student" | "item">): string {
  return `${item}/${student}`;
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
  const known: readonly string[] = [...Object.values(COLUMNS).flat(), WAS_COLUMN].map(headingKey);
  const all = header.map((heading, index) => [unguarded(heading), unguarded(cells[index] ?? "")] as const);
  return Object.fromEntries(all.filter(([heading, cell]) => cell !== "" && !known.includes(headingKey(heading))));
}

function markIn(table: Table, row: Row, markable: Markable): Mark | undefined {
  const [marks, comment] = [row.get(COLUMNS.marks), unguarded(commentIn(table, row))];
  if (marks === "" && comment === "") return undefined;
  const student = markable.studentCalled(unguarded(row.get(COLUMNS.student)));
  const items = markable.itemsCalled(student, row.get(COLUMNS.item));
  return {
    student,
    item: items[0].id,
    marks: marks === "" ? undefined : marksWithin(items, marks),
    comment: comment || undefined,
    marker: unguarded(row.get(COLUMNS.marker)) || undefined,
    submission: row.get(COLUMNS.submission).toLowerCase() || undefined,
    was: table.indexOf(WAS_COLUMN) === undefined ? undefined : (parseNumber(row.get(WAS_COLUMN)) ?? null),
    others: othersIn(table, row),
    place: row.place,
  };
}

export function refuseAll(problems: readonly string[]): never {
  const untold = problems.length - MOST_PROBLEMS_TOLD;
  const more = untold > 0 ? [`There are ${counted(untold, "more bad row")}.`] : [];
  throw new InputError([...problems.slice(0, MOST_PROBLEMS_TOLD), ...more, "Nothing was changed."].join(" "));
}

/** Every mark in a file, or a refusal that names each bad row. Rows with neither mark nor comment are passed over. */
export function readSheet(file: string, markable: Markable): Mark[] {
  const table = readTable(file, [COLUMNS.student, COLUMNS.item, COLUMNS.marks]);
  const problems: string[] = [];
  const marks = table.rows.flatMap((row) => {
    try {
      return markIn(table, row, markable) ?? [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(`${row.place}: ${error.message}`);
      return [];
    }
  });
  return problems.length === 0 ? marks : refuseAll(problems);
}

export function formatSheet(marks: readonly Mark[]): string {
  const added = [...new Set(marks.flatMap(({ others = {} }) => Object.keys(others)))];
  const rows = marks.map(({ student, item, marks = "", comment = "", marker = "", submission = "", others = {} }) => [
    ...[student, item, marks, comment, marker, submission],
    ...added.map((heading) => others[heading] ?? ""),
  ]);
  const text = [[...Object.keys(COLUMNS), ...added], ...rows].map(csvRow).join("");
  // Without the mark, Excel reads accented letters as another encoding's.
  return /^\p{ASCII}*$/u.test(text) ? text : BYTE_ORDER_MARK + text;
}
