import { type ColumnName, readTable } from "../intake/spreadsheet.ts";
import { isoTimestamp, timestampColumn } from "../intake/timestamps.ts";
import { InputError } from "../result/errors.ts";
import { folded } from "./people.ts";

const STUDENT = ["student", "username", "login", "id", "student id", "sid", "email", "name"];
const ANY_TIMESTAMP = ["time", "date", "when"];
const TIMESTAMP: Readonly<Record<"extensions" | "times", ColumnName>> = {
  extensions: ["due", "due date", "new due date", "extension", "deadline", "until", ...ANY_TIMESTAMP],
  times: ["submitted", "submitted at", "submission time", "handed in", "timestamp", ...ANY_TIMESTAMP],
};

/** A CSV of students and timestamps. A date alone is read in the student's favour. */
export function readTimestampTable(
  file: string,
  kind: keyof typeof TIMESTAMP,
  timeZone: string | undefined,
): Record<string, string> {
  const table = readTable(file, [STUDENT, TIMESTAMP[kind]]);
  const timestampIn = timestampColumn(table, TIMESTAMP[kind], timeZone, {
    bareDate: kind === "times" ? "start" : "end",
  });
  const timestamps = new Map<string, string>();
  for (const row of table.rows) {
    const [student, timestamp] = [folded(row.get(STUDENT)), timestampIn(row)];
    if (timestamp === undefined) continue;
    if (student === "") throw new InputError(`${row.place} has a time and no student.`);
    const text = isoTimestamp(timestamp, timeZone);
    if ((timestamps.get(student) ?? text) !== text) {
      throw new InputError(`${row.place} gives ${student} a second, different time. Remove one.`);
    }
    timestamps.set(student, text);
  }
  return Object.fromEntries(timestamps);
}
