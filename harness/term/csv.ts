import { csvRow } from "../report/spreadsheet.ts";
import { visible } from "../report/visible.ts";
import type { Student } from "./student.ts";
import type { Term } from "./term.ts";
import { remarksOn, shownCells, standingOf } from "./wording.ts";

export function emailOf({ person, cells }: Student): string {
  return person?.email || (cells.map(({ entry }) => entry?.origin.ids.email).find(Boolean) ?? "");
}

function notesOn({ assignments }: Term, student: Student): string {
  const notes = shownCells(student).flatMap((cell, place) => {
    const words = cell === undefined ? [] : [...(cell.state === "marked" ? [] : [cell.state]), ...remarksOn(cell)];
    return words.length === 0 ? [] : `${assignments[place]?.name}: ${words.join(", ")}`;
  });
  return notes.join("; ");
}

/** A row for each student and a column for each assignment. A cell with no mark is empty, and `notes` says why. */
export function* renderTermCsv(term: Term): Generator<string> {
  const { assignments, students, settings } = term;
  const ifBudget = <T>(cell: T): T[] => (settings.lateDays ? [cell] : []);
  const totals = ["total", "possible", "percent", ...ifBudget("late days left"), "status", "notes"];
  yield csvRow(["student", "name", "email", ...assignments.map(({ name }) => visible(name)), ...totals]);
  for (const student of students) {
    const { id, name, cells, total, lateDays } = student;
    yield csvRow([
      ...[id, name, emailOf(student)].map(visible),
      ...cells.map(({ score }) => score ?? ""),
      ...[total?.score, total?.possible, total?.percent, ...ifBudget(lateDays?.left)].map((number) => number ?? ""),
      standingOf(student),
      visible(notesOn(term, student)),
    ]);
  }
}
