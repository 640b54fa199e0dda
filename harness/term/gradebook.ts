/** A whole term in the file that an LMS imports: each assignment's own sheet, side by side, and the total. */
import { hasColumns, type Table, tableOf } from "../intake/spreadsheet.ts";
import {
  columnsLike,
  type GradebookDialect,
  type ManyColumns,
  type Person,
  titleOf,
  type Wanted,
} from "../report/gradebook/dialect.ts";
import type { Gradebook } from "../report/gradebook/formats.ts";
import { DIALECTS, type GradebookFile, gradebookFile, warningsOnMaximum } from "../report/gradebook/index.ts";
import { everyone, type Mark } from "../report/gradebook/mark.ts";
import { InputError } from "../result/errors.ts";
import { listed } from "../result/words.ts";
import { wantedFor } from "./cells.ts";
import { emailOf } from "./csv.ts";
import { canvasNumber } from "./match-roster.ts";
import { type Cell, isHeldBack, type Student } from "./student.ts";
import type { Term } from "./term.ts";

/** It is a percentage, since the marks possible grow each week, and differ with excuses. */
const TOTAL: Wanted = {
  assignment: "Term total",
  title: "Term total",
  possible: 100,
  column: undefined,
  mayBeNew: true,
};

interface Rows {
  readonly table: Table;
  /** By the number of their row. */
  readonly students: ReadonlyMap<number, Student>;
}

function keysOf(student: Student): Pick<Person, "name" | "number" | "username" | "sid" | "email"> {
  const { id, name, person, cells } = student;
  const entries = cells.flatMap(({ entry }) => entry ?? []);
  const known = (kind: string): string | undefined => entries.map(({ origin }) => origin.ids[kind]).find(Boolean);
  const number = person?.canvas || (entries.map(canvasNumber).find(Boolean) ?? "");
  const [sid, email] = [person?.sid || (known("sid") ?? ""), emailOf(student)];
  const isPortable = !person && entries.some(({ bareKey }) => bareKey) && id !== sid;
  const username = person?.username || (known("username") ?? known("rosterId") ?? (isPortable ? id : ""));
  return { name, number, username, sid, email };
}

function isExportOf({ header: rule }: GradebookDialect, { header }: Table): boolean {
  return "matches" in rule ? rule.matches([...header]) : hasColumns(header, rule);
}

function rowsFor(term: Term, format: Gradebook, { rosterOf }: ManyColumns, warnings: string[]): Rows {
  const { roster } = term;
  const dialect = DIALECTS[format];
  const enrolled = term.students.filter(({ isStray }) => !isStray);
  if (roster && isExportOf(dialect, roster.table) && (format !== "canvas" || roster.lms === format)) {
    return { table: roster.table, students: new Map(enrolled.map((it) => [it.person?.row.number ?? 0, it])) };
  }
  warnings.push(
    `Without ${dialect.title}'s own export as the roster, students and columns go by what is known of them here.`,
  );
  // Canvas takes a blank over a score as a change, and here there is no score to put back.
  const waiting = new Set(format === "canvas" ? enrolled.filter(({ cells }) => cells.some(isHeldBack)) : []);
  warnings.push(
    ...everyone(
      "Have no row until all their marks are settled",
      [...waiting].map(({ id }) => id),
    ),
  );
  if (format === "canvas")
    warnings.push("Missing work is blank, which clears any mark that was given for it in Canvas.");
  const ready = enrolled.filter((student) => !waiting.has(student));
  const table = tableOf("the term", ",", rosterOf(ready.map(keysOf)), 0);
  // A spreadsheet numbers its rows from 1, and the first is the header.
  return { table, students: new Map(ready.map((student, index) => [index + 2, student])) };
}

/** Undefined leaves the cell as the roster had it. */
function markFor(
  { id }: Student,
  wanted: Wanted,
  { state, score = 0 }: Pick<Cell, "state" | "score">,
): Mark | undefined {
  if (state !== "marked" && state !== "excused") return undefined;
  const origin = { layout: "folders", ids: {} } as const;
  return {
    ...wanted,
    student: id,
    origin,
    score,
    state: state === "marked" ? "settled" : state,
    isByHand: false,
    comment: "",
  };
}

function requireOwnColumns(wanted: readonly Wanted[], headings: readonly string[]): void {
  const second = headings.findIndex((heading, place) => headings.indexOf(heading) !== place);
  if (second === -1) return;
  const both = wanted.filter((_, place) => headings[place] === headings[second]).map(({ title }) => `"${title}"`);
  throw new InputError(
    `${listed(both)} would share the column "${headings[second]}". Name each one's with \`columns\` in the term's settings.`,
  );
}

export function termGradebook(format: Gradebook, term: Term): GradebookFile {
  const dialect = DIALECTS[format];
  const { manyColumns, title } = dialect;
  if (manyColumns === undefined) {
    throw new InputError(
      `${title}'s grading worksheet holds one assignment. For a term, use --format csv, whose columns its gradebook's import lets you map.`,
    );
  }
  const warnings = [...term.warnings];
  const { table, students } = rowsFor(term, format, manyColumns, warnings);
  const wanted = [...term.assignments.map(wantedFor), TOTAL];
  const fresh = wanted.filter((it) => columnsLike(manyColumns.itemsIn(table), it).length === 0);
  const sheets = wanted.map((it) => dialect.sheetOf(table, it, fresh.includes(it) ? [] : warnings));
  requireOwnColumns(
    wanted,
    sheets.map(({ top, markAt }) => top[0]?.[markAt] ?? ""),
  );

  /** One row of each sheet, as one row. */
  const joined = (rows: readonly (readonly string[])[]): string[] => {
    const [first = []] = rows;
    const marks = sheets.map(({ markAt }, place) => rows[place]?.[markAt] ?? "");
    return [...first.slice(0, sheets[0]?.markAt), ...marks, ...first.slice(first.length - manyColumns.closing)];
  };
  const height = Math.min(...sheets.map(({ top }) => top.length));
  const top = Array.from({ length: height }, (_, row) => joined(sheets.map((sheet) => sheet.top[row] ?? [])));
  const written = new Set<Student>();
  const rows = (sheets[0]?.people ?? []).flatMap((person) => {
    const student = students.get(person.row.number);
    // Only Canvas falls back on a name.
    const key = person.username || person.sid || person.number || (format === "canvas" && person.name);
    if (student === undefined || !key) return [];
    written.add(student);
    const total = { state: student.total ? "marked" : "unsettled", score: student.total?.percent } as const;
    const marks = [...student.cells, total].map((cell, place) => markFor(student, wanted[place] as Wanted, cell));
    return [joined(sheets.map((sheet, place) => sheet.rowFor(person, marks[place])))];
  });

  const excused = [...written].filter(
    ({ cells }) => !dialect.excuses && cells.some(({ state }) => state === "excused"),
  );
  const nameless = [...students.values()].filter((student) => !written.has(student));
  warnings.push(
    ...everyone(
      `Have no key that ${title} knows, so they have no row`,
      nameless.map(({ id }) => id),
    ),
    ...everyone(
      `Excused from some work, which is left blank, so excuse them in ${title} too`,
      excused.map(({ id }) => id),
    ),
    ...sheets.flatMap((sheet, place) => warningsOnMaximum(dialect, sheet, wanted[place] as Wanted)),
    ...everyone(
      `New to ${title}, unless it has a column of just that title`,
      fresh.map((it) => `"${titleOf(it)}"`),
    ),
    `"${TOTAL.title}" is a percentage. Keep it out of ${title}'s own total, or the marks count twice.`,
  );
  return gradebookFile(dialect, [...top, ...rows], warnings);
}
