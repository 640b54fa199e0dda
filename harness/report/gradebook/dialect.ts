/** What each LMS's file has to say for itself. Matching, warnings and writing are the same for all. */
import { type HeaderRule, headingKey, type Row, type Table } from "../../intake/spreadsheet.ts";
import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";
import type { Mark } from "./mark.ts";

/** One student of a roster. A key that the roster lacks is the empty string. */
export interface Person {
  readonly row: Row;
  readonly name: string;
  /** The LMS's own number, as its downloads have it. */
  readonly number: string;
  readonly username: string;
  readonly sid: string;
  readonly email: string;
  readonly group?: string;
  /** The LMS will ignore a new mark. */
  readonly isLocked?: boolean;
}

/** A roster, ready to take marks. */
export interface Sheet {
  /** The rows above the students'. */
  readonly top: readonly (readonly string[])[];
  readonly people: readonly Person[];
  readonly maximum: number | undefined;
  rowFor(person: Person, mark: Mark | undefined): string[];
}

/** The assignment, as the gradebook may know it. */
export interface Wanted extends Pick<Mark, "assignment" | "title" | "possible"> {
  /** What `--column` said. */
  readonly column: string | undefined;
}

export interface Dialect {
  readonly title: string;
  readonly header: HeaderRule;
  readonly quotesEverything?: true;
  /** Whether the file can say that a student is excused. */
  readonly excuses?: true;
  sheetOf(roster: Table, wanted: Wanted, warnings: string[]): Sheet;
  /** The whole file, header first, made from what the download said of each student. */
  withoutRoster(marks: readonly Mark[], wanted: Wanted, warnings: string[]): string[][];
}

/** A column of a roster that holds one assignment's marks. */
export interface ItemColumn {
  readonly index: number;
  readonly heading: string;
  /** The heading without what the LMS adds to it. */
  readonly title: string;
  readonly number?: string | undefined;
}

export function titleOf({ column, title }: Wanted): string {
  return column ?? title;
}

function wordsOf(text: string): string {
  return ` ${text
    .toLowerCase()
    .match(/\p{L}+|\p{N}+/gu)
    ?.join(" ")} `;
}

/** The column for this assignment. Undefined if the roster has no assignment's column at all. */
export function columnFor(
  columns: readonly ItemColumn[],
  { file }: Table,
  wanted: Wanted,
  warnings: string[],
): ItemColumn | undefined {
  if (columns.length === 0) return undefined;
  const names = wanted.column === undefined ? [wanted.title, wanted.assignment] : [wanted.column];
  const exact = columns.filter(({ heading, title, number = "" }) =>
    names.some((name) => [heading, title, number].map(headingKey).includes(headingKey(name) || name)),
  );
  if (exact.length === 1) return exact[0];

  const similar = columns.filter(({ title }) => names.some((name) => wordsOf(title).includes(wordsOf(name))));
  const [likely, second] = similar.length > 0 || wanted.column !== undefined ? similar : columns;
  if (likely !== undefined && second === undefined) {
    warnings.push(`The marks are in the column "${likely.heading}". If that is not this assignment's, use --column.`);
    return likely;
  }
  const headings = (similar.length > 0 ? similar : columns).map(({ heading }) => `"${heading}"`);
  throw new InputError(
    `${file} has no single column for "${names[0]}". Name one with --column. It has ${listed(headings, 30)}.`,
  );
}

/** A student's name, from one column or from two. */
export function nameIn(row: Row): string {
  return row.get(["Student", "Name", "Full name"]) || `${row.get("First Name")} ${row.get("Last Name")}`.trim();
}
