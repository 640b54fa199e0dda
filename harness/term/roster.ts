/** The people of a course, from any LMS's export or from a list of the instructor's own. */
import { groupBy } from "../intake/layouts/layout.ts";
import { participantOf, WORKSHEET } from "../intake/moodle-worksheet.ts";
import { comparableKey, type HeaderRule, hasColumns, type Row, readTable, type Table } from "../intake/spreadsheet.ts";
import type { Person } from "../report/gradebook/dialect.ts";
import type { Gradebook } from "../report/gradebook/formats.ts";
import { OWN_KEY_COLUMN } from "../report/gradebook/match.ts";
import { InputError } from "../result/errors.ts";

const STUDENT = ["Student", "Identifier", "Roster identifier"];
const COLUMNS = {
  name: ["Name", "Student name", ...WORKSHEET.name],
  first: ["First name", "Given name", "First", "Vorname", "Prénom", "Nombre"],
  last: ["Last name", "Surname", "Family name", "Last", "Nachname", "Nom", "Apellidos"],
  username: ["SIS Login ID", ...WORKSHEET.username, "Login", "Login ID", "User", "NetID"],
  sid: ["SIS User ID", "Student ID", "OrgDefinedId", "SID", "Student number", ...WORKSHEET.sid],
  email: ["Email", ...WORKSHEET.email],
  github: ["GitHub username", "GitHub login", "GitHub"],
  canvas: ["Canvas ID", "Canvas user ID"],
  group: [...WORKSHEET.group, "Team", "Group name"],
} as const;
const { group: _, first: __, ...IDENTIFYING } = COLUMNS;
const HEADER: HeaderRule = {
  wanted: `"name", "email", "username" or "student id"`,
  matches: (cells) => hasColumns(cells, [[...STUDENT, "ID", ...Object.values(IDENTIFYING).flat()]]),
};
/** Rows of Canvas's export that are nobody. */
const NOT_A_STUDENT = /^(points possible|student, test|test student)$/i;

export interface RosterPerson extends Person {
  /** What the term's gradebook calls them. No other row has it. */
  readonly id: string;
  readonly github: string;
  /** Canvas's number for them, where the roster has it. */
  readonly canvas: string;
}

export interface Roster {
  readonly file: string;
  readonly table: Table;
  /** The LMS whose own numbers the people have. */
  readonly lms: Gradebook | undefined;
  readonly people: readonly RosterPerson[];
}

function lmsOf({ header, rows }: Table): Roster["lms"] {
  if (hasColumns(header, [["Student", "LastName"], "ID", ["SIS User ID", "SIS Login ID", "Section"]])) return "canvas";
  const isWorksheet = hasColumns(header, [WORKSHEET.identifier, WORKSHEET.grade]) && rows.every(participantOf);
  return isWorksheet ? "moodle" : undefined;
}

/** A column that is headed only "student" may hold addresses, names or usernames. */
function readingOf(student: string, lms: Roster["lms"]): Partial<Record<"name" | "email" | "username", string>> {
  if (lms !== undefined) return lms === "canvas" ? { name: student } : {};
  if (student.includes("@")) return { email: student };
  return /[\s,]/.test(student) ? { name: student } : { username: student };
}

function personIn(row: Row, lms: Roster["lms"]): RosterPerson {
  // Brightspace starts each key with "#", and a spreadsheet's user with "'", to keep it as text.
  const key = (column: readonly string[]): string => row.get(column).replace(/^[#']/, "");
  const loose = readingOf(row.get(STUDENT), lms);
  const name = row.get(COLUMNS.name) || `${row.get(COLUMNS.first)} ${row.get(COLUMNS.last)}`.trim() || loose.name || "";
  const username = key(COLUMNS.username) || loose.username || "";
  const email = key(COLUMNS.email) || loose.email || "";
  const sid = key(COLUMNS.sid) || (lms === undefined ? key(["ID"]) : "");
  const canvas = lms === "canvas" ? key(["ID"]) : key(COLUMNS.canvas);
  const number = lms === "moodle" ? (participantOf(row) ?? "") : canvas;
  const github = key(COLUMNS.github);
  const id = username || sid || email || canvas || github || name || number || row.get(OWN_KEY_COLUMN);
  return { row, id, name, username, email, sid, number, canvas, github, group: row.get(COLUMNS.group) };
}

/** A student of two sections has two rows, which agree on who they are. */
function onlyOne(file: string, [person, ...others]: readonly [RosterPerson, ...RosterPerson[]]): RosterPerson {
  const keysOf = ({ name, email, sid, canvas }: RosterPerson): string =>
    String([name, email, sid, canvas].map(comparableKey));
  const other = others.find((it) => person.id === person.name || keysOf(it) !== keysOf(person));
  if (other === undefined) return person;
  throw new InputError(
    `${file}: rows ${person.row.number} and ${other.row.number} are both "${person.id}". ` +
      "Remove one, or give each a username of its own.",
  );
}

export function readRoster(file: string): Roster {
  const table = readTable(file, HEADER);
  const lms = lmsOf(table);
  const rows = table.rows.map((row) => personIn(row, lms));
  const students = rows.filter(({ id, name }) => id !== "" && !(lms === "canvas" && NOT_A_STUDENT.test(name)));
  if (students.length === 0) throw new InputError(`${file} has no students under its header.`);
  const people = [...groupBy(students, ({ id }) => comparableKey(id)).values()].map((alike) => onlyOne(file, alike));
  return { file, table, lms, people };
}
