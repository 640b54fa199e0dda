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
  /** The place of the mark in each row. */
  readonly markAt: number;
  rowFor(person: Person, mark: Mark | undefined): string[];
}

/** The assignment, as the gradebook may know it. */
export interface Wanted extends Pick<Mark, "assignment" | "title" | "possible"> {
  /** What `--column` said. */
  readonly column: string | undefined;
  /** Set for one of a term's columns, which is a new one unless the roster has one like it. */
  readonly mayBeNew?: true;
}

/** What an LMS needs besides, if its file can take a whole term. */
export interface ManyColumns {
  itemsIn(roster: Table): ItemColumn[];
  /** A roster in this LMS's shape, header first. */
  rosterOf(people: readonly Pick<Person, "name" | "number" | "username" | "sid" | "email">[]): string[][];
  /** How many cells close each row, after the marks. */
  readonly closing: number;
}

export interface GradebookDialect {
  readonly title: string;
  readonly header: HeaderRule;
  readonly quotesEverything?: true;
  /** Whether the file can say that a student is excused. */
  readonly excuses?: true;
  readonly manyColumns?: ManyColumns;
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

function namesOf({ column, title, assignment }: Wanted): string[] {
  return column === undefined ? [title, assignment] : [column];
}

function exactColumn(columns: readonly ItemColumn[], wanted: Wanted): ItemColumn | undefined {
  const exact = columns.filter(({ heading, title, number = "" }) =>
    namesOf(wanted).some((name) => [heading, title, number].map(headingKey).includes(headingKey(name) || name)),
  );
  return exact.length === 1 ? exact[0] : undefined;
}

/** The one column that has the assignment's name, or else all whose titles hold it. */
export function columnsLike(columns: readonly ItemColumn[], wanted: Wanted): ItemColumn[] {
  const exact = exactColumn(columns, wanted);
  if (exact !== undefined) return [exact];
  return columns.filter(({ title }) => namesOf(wanted).some((name) => wordsOf(title).includes(wordsOf(name))));
}

/** The column for this assignment. Undefined if a new one is needed. */
export function columnFor(
  columns: readonly ItemColumn[],
  { file }: Table,
  wanted: Wanted,
  warnings: string[],
): ItemColumn | undefined {
  const [exact, similar] = [exactColumn(columns, wanted), columnsLike(columns, wanted)];
  if (exact !== undefined || columns.length === 0 || (wanted.mayBeNew && similar.length === 0)) return exact;
  const how = wanted.mayBeNew ? "`columns` in the term's settings" : "--column";
  const [likely, second] = similar.length > 0 || wanted.column !== undefined ? similar : columns;
  if (likely !== undefined && second === undefined) {
    const whose = wanted.mayBeNew ? ` for "${wanted.title}"` : "";
    warnings.push(
      `The marks${whose} are in the column "${likely.heading}". If that is not this assignment's, use ${how}.`,
    );
    return likely;
  }
  const headings = (similar.length > 0 ? similar : columns).map(({ heading }) => `"${heading}"`);
  throw new InputError(
    `${file} has no single column for "${titleOf(wanted)}". Name one with ${how}. It has ${listed(headings, 30)}.`,
  );
}

/** A student's name, from one column or from two. */
export function nameIn(row: Row): string {
  return row.get(["Student", "Name", "Full name"]) || `${row.get("First Name")} ${row.get("Last Name")}`.trim();
}
