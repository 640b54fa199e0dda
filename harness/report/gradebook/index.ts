/** The file that an LMS's gradebook imports. */
import { stringify } from "csv-stringify/sync";
import { readTable, type Table } from "../../intake/spreadsheet.ts";
import { InputError } from "../../result/errors.ts";
import type { Result } from "../../result/result.ts";
import { listed } from "../../result/words.ts";
import { spreadsheetText } from "../spreadsheet.ts";
import { visible } from "../visible.ts";
import { blackboard } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import type { GradebookDialect, Person, Sheet, Wanted } from "./dialect.ts";
import type { Gradebook } from "./formats.ts";
import { everyone, labelOf, type Mark, markOf } from "./mark.ts";
import { type Matching, matchAll, nameKey, OWN_KEY_COLUMN } from "./match.ts";
import { moodle } from "./moodle.ts";

export { writeFeedbackZip } from "./feedback.ts";

export const DIALECTS: Readonly<Record<Gradebook, GradebookDialect>> = { canvas, moodle, blackboard, brightspace };
const HOW_TO_MATCH = `To say whose a result is, add a column "${OWN_KEY_COLUMN}" to the roster, with the result's key.`;
/** Moodle's sign for "never", which no spreadsheet runs. */
const DASH = "-";

export interface GradebookOptions {
  /** The path of the LMS's own export. */
  readonly roster?: string | undefined;
  /** The title of the assignment's column. */
  readonly column?: string | undefined;
}

export interface GradebookFile {
  readonly text: string;
  /** Whole sentences, safe to print. */
  readonly warnings: readonly string[];
}

function keyOf({ username, sid, number, email }: Person): string {
  return username || sid || number || email;
}

function personLabel(person: Person): string {
  return person.name ? `${person.name} (${keyOf(person)})` : keyOf(person);
}

function warningsOnMatching({ matches, doubts, unmatched }: Matching, people: readonly Person[]): string[] {
  const claimed = new Set([...matches, ...doubts].flatMap((match) => match.people));
  const absent = people.filter((person) => !claimed.has(person));
  const withGuess = (mark: Mark): string => {
    const name = nameKey(mark.origin.name ?? mark.student);
    const namesake = absent.find((person) => name !== "" && nameKey(person.name) === name);
    return namesake === undefined ? labelOf(mark) : `${labelOf(mark)} (perhaps row ${namesake.row.number})`;
  };
  const weaknesses = new Set(matches.flatMap(({ weakness }) => weakness ?? []));
  return [
    ...everyone("Handed in nothing, so their marks are left as they were", absent.map(personLabel)),
    ...everyone("Match nobody in the roster, so their marks are not in the file", unmatched.map(withGuess)),
    ...doubts.map(({ mark, people: rows }) => {
      const why = rows.length > 1 ? "" : ", and so does another result";
      return `${labelOf(mark)} fits ${listed(rows.map(personLabel))}${why}, so that mark is not in the file.`;
    }),
    ...(unmatched.length + doubts.length > 0 ? [HOW_TO_MATCH] : []),
    ...[...weaknesses].flatMap((weakness) =>
      everyone(
        `Matched ${weakness}`,
        matches.filter((match) => match.weakness === weakness).map(({ mark }) => labelOf(mark)),
      ),
    ),
  ];
}

export function warningsOnMaximum({ title }: GradebookDialect, { maximum }: Sheet, wanted: Wanted): string[] {
  if (maximum === undefined || maximum === wanted.possible) return [];
  const which = wanted.mayBeNew ? `"${wanted.title}"` : "this assignment";
  const difference = `${title} has ${which} out of ${maximum}, and the marks are out of ${wanted.possible}`;
  return [`${difference}. They were not scaled: change the maximum in ${title} before you upload.`];
}

export function gradebookFile(
  dialect: GradebookDialect,
  rows: readonly (readonly string[])[],
  warnings: readonly string[],
): GradebookFile {
  const safe = rows.map((cells) => cells.map((cell) => (cell === DASH ? cell : spreadsheetText(cell))));
  const quoted = dialect.quotesEverything === true;
  return { text: stringify(safe, { quoted, quoted_empty: quoted || undefined }), warnings: warnings.map(visible) };
}

function intoRoster(
  format: Gradebook,
  roster: Table,
  marks: readonly Mark[],
  wanted: Wanted,
  warnings: string[],
): (readonly string[])[] {
  const dialect = DIALECTS[format];
  const sheet = dialect.sheetOf(roster, wanted, warnings);
  const people = sheet.people.filter((person) => keyOf(person) !== "");
  if (people.length === 0) throw new InputError(`${roster.file} has no students under its header.`);
  const matching = matchAll(marks, people, format);
  const markFor = new Map(
    matching.matches.flatMap(({ mark, people }) => people.map((person) => [person, mark] as const)),
  );

  const locked = [...markFor.keys()].filter(({ isLocked }) => isLocked).map(personLabel);
  warnings.push(
    ...warningsOnMatching(matching, people),
    ...everyone(`Locked, so ${dialect.title} will pass over`, locked),
    ...warningsOnMaximum(dialect, sheet, wanted),
  );
  return [...sheet.top, ...people.map((person) => sheet.rowFor(person, markFor.get(person)))];
}

export function gradebookOf(
  format: Gradebook,
  results: Iterable<Result>,
  options: GradebookOptions = {},
): GradebookFile {
  const dialect = DIALECTS[format];
  const marks = Array.from(results, markOf);
  if (marks[0] === undefined) throw new InputError("There are no results to export. Run `fairmark grade` first.");
  const wanted = { ...marks[0], column: options.column };
  const whoIs = (state: Mark["state"]): string[] => marks.filter((mark) => mark.state === state).map(labelOf);
  const warnings = [
    ...everyone("No mark is written until a person settles their results", whoIs("unsettled")),
    ...everyone(
      `Excused and left blank, so excuse them in ${dialect.title} too`,
      dialect.excuses ? [] : whoIs("excused"),
    ),
  ];
  const rows =
    options.roster === undefined
      ? dialect.withoutRoster(marks, wanted, warnings)
      : intoRoster(format, readTable(options.roster, dialect.header), marks, wanted, warnings);
  return gradebookFile(dialect, rows, warnings);
}
