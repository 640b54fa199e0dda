import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../result/errors.ts";
import { parseNumber } from "../result/parse-number.ts";
import { folderWith } from "../testing/work.ts";
import { parseTable, readTable } from "./spreadsheet.ts";
import { parseTimestamp, timestampColumn } from "./timestamps.ts";

const COLUMNS = [["student", "username"], "marks"];
const tableOf = (contents, columns = COLUMNS) => parseTable("a.csv", Buffer.from(contents), columns);

test.each([
  ["plainly", 'student,marks\n"Šimek, Zoë",1.5\n'],
  ["with semicolons", "student;marks\r\nŠimek, Zoë;1,5\r\n"],
  ["with a sep= line", "sep=|\nstudent|marks\nŠimek, Zoë|1,5"],
  ["as UTF-16 with tabs", Buffer.from("\uFEFFstudent\tmarks\r\nŠimek, Zoë\t1.5\r\n", "utf16le")],
  ["as Windows-1252", Buffer.from("student;marks\r\x8aimek, Zoë;1,5\r", "latin1")],
  ["with titles and gaps", '\uFEFFLab 2; autumn,,\n\n, User Name ,MARKS\n,,\n, "Šimek, Zoë", 1.50 \n,,\n'],
])("a table saved %s reads the same", (_, contents) => {
  const rows = tableOf(contents).rows.map((row) => [row.get(COLUMNS[0]), parseNumber(row.get("marks"))]);
  expect(rows).toEqual([["Šimek, Zoë", 1.5]]);
});

test("rows are numbered as a spreadsheet shows them, and an empty first cell keeps its place", () => {
  const { rows } = tableOf('Title\n\nstudent\tmarks\n"a\nb"\t1\n\n\t2\nc');
  expect(rows.map((row) => [row.number, ...row.cells])).toEqual([
    [4, "a\nb", "1"],
    [6, "", "2"],
    [7, "c", ""],
  ]);
});

test.each([
  ["name,score\nada,1", 'needs a header row with "student" and "marks". Its first row is: name,score'],
  ['student,marks\nada,1\n"bo,2\ncy,3', "row 3: a quotation mark is opened and never closed"],
  ['student,marks,note\nada,1,"good\nbo,2,"fine, but long"\n', "row 2: a quotation mark is opened and never closed"],
  ['student;marks;note\n\nada;1;"good\nbo;2;a 5" disk', "row 3: a quotation mark is opened and never closed"],
  ["student,marks,Marks\nada,1,2", 'two columns called "Marks"'],
  ["PK\x03\x04", "Save the sheet as CSV"],
  ["\n", "is empty"],
])("%j is refused with its cause", (contents, message) => {
  expect(() => tableOf(contents).rows[0].get("marks")).toThrow(message);
});

test("a huge file is refused unread", () => {
  const file = path.join(folderWith({ "a.csv": "" }), "a.csv");
  fs.truncateSync(file, 5 * 1024 ** 3);
  expect(() => readTable(file, COLUMNS)).toThrow("larger than 16 MB");
});

test("numbers", () => {
  const texts = ["-1,5", "−2", "(3.00)", "'4", ".5", "", "1.2.3", "0x10", "3 marks"];
  expect(texts.map(parseNumber)).toEqual([-1.5, -2, -3, 4, 0.5, undefined, undefined, undefined, undefined]);
});

const ZONE = "America/New_York";

test.each([
  "2026-02-13T21:07",
  "2026-02-14T02:07:00Z",
  "2026-02-14T03:07:00+01:00",
  "2026-02-13T21:07:00.000-0500",
  "2026-02-14 02:07:00.000000000 Z",
  "2026-02-14 02:07:00 UTC",
  "2026-02-13-21-07-00",
  "20260213T210700",
  "2026/02/13 21:07",
  "2/13/26 9:07 PM",
  "13/02/2026 21h07",
  "13.02.2026 21.07",
  "13-Feb-26 21:07",
  "Feb 13, 2026 907 PM",
  "Feb 13, 2026 9_07 PM",
  "February 13th, 2026 at 9:07\u202fp.m.",
  "Friday, 13 February 2026, 9:07 PM",
  "Friday, February 13, 2026 6:07:00 PM PST",
  "Saturday, 14 February 2026 02:07:00 o'clock GMT",
  "Freitag, 13. Februar 2026, 21:07 Uhr",
  "viernes, 13 de febrero de 2026, 21:07",
  "13 févr. 2026 2107",
  "Fri Feb 13 21:07:00 2026 -0500",
  "Fri Feb 13 21:07:00 EST 2026",
  "2026-02-14 03:07 Europe/Paris",
  "46066,8798611",
  "1771034820",
])("%s is read", (text) => {
  expect(new Date(parseTimestamp(text, ZONE)).toISOString()).toBe("2026-02-14T02:07:00.000Z");
});

test.each([
  ["03/02/2026 10:00", "could have the day or the month first"],
  ["2026-02-13", "has no time of day"],
  ["2026-02-30 10:00", "is not a date"],
  ["2026-02-13 10:00 XYZ", "is not a date"],
  ["Feb 13 10:00", "needs a day and a year"],
])("%s is refused", (text, message) => {
  expect(() => parseTimestamp(text, ZONE)).toThrow(message);
});

test("the rest of a column settles the order of day and month, unless it contradicts itself", () => {
  const firstOf = (others) => {
    const table = tableOf(`due\n03/02/2026\n${others}`, ["due"]);
    return new Date(timestampColumn(table, "due", "UTC", { bareDate: "end" })(table.rows[0])).toISOString();
  };
  expect(firstOf("13/02/2026")).toBe("2026-02-03T23:59:59.999Z");
  expect(firstOf("02/13/2026")).toBe("2026-03-02T23:59:59.999Z");
  expect(() => firstOf("02/13/2026\n13/02/2026")).toThrow("a.csv, row 2:");
});

function givesValueOrClearError(pieces, read) {
  const texts = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 2 })));
  const holds = (parts) => {
    try {
      return read(parts.join(""));
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(texts, holds), { seed: 8, numRuns: 500 });
}

test("any text gives a table or a clear error", () => {
  const pieces = ["student,marks\n", "student;marks", "sep=", ",", ";", "\t", '"', "\n", "\r", " ", "\0"];
  givesValueOrClearError(pieces, (text) => tableOf(text).rows.every((row) => row.cells.length >= 2));
});

test("any text gives a timestamp or a clear error", () => {
  const pieces = ["2026-02-13", "13/2/26", "Feb", " ", "9", "21:07", "99:99", "PM", "+99", "Z", "a/b", "46066"];
  givesValueOrClearError(pieces, (text) => Number.isFinite(parseTimestamp(text, ZONE)));
});
