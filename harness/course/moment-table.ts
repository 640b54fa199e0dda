import { isoMoment, momentColumn } from "../intake/moments.ts";
import { type ColumnName, readTable } from "../intake/spreadsheet.ts";
import { InputError } from "../result/errors.ts";
import { folded } from "./people.ts";

const STUDENT = ["student", "username", "login", "id", "student id", "sid", "email", "name"];
const ANY_MOMENT = ["time", "date", "when"];
const MOMENT: Readonly<Record<"extensions" | "times", ColumnName>> = {
  extensions: ["due", "due date", "new due date", "extension", "deadline", "until", ...ANY_MOMENT],
  times: ["submitted", "submitted at", "submission time", "handed in", "timestamp", ...ANY_MOMENT],
};

/** A CSV of students and moments. A date alone is read in the student's favour. */
export function readMomentTable(
  file: string,
  kind: keyof typeof MOMENT,
  timeZone: string | undefined,
): Record<string, string> {
  const table = readTable(file, [STUDENT, MOMENT[kind]]);
  const momentIn = momentColumn(table, MOMENT[kind], timeZone, { bareDate: kind === "times" ? "start" : "end" });
  const moments = new Map<string, string>();
  for (const row of table.rows) {
    const [student, moment] = [folded(row.get(STUDENT)), momentIn(row)];
    if (moment === undefined) continue;
    if (student === "") throw new InputError(`${row.place} has a time and no student.`);
    const text = isoMoment(moment, timeZone);
    if ((moments.get(student) ?? text) !== text) {
      throw new InputError(`${row.place} gives ${student} a second, different time. Remove one.`);
    }
    moments.set(student, text);
  }
  return Object.fromEntries(moments);
}
