/** Says where each person stands on one assignment: by their result, the course's settings, and the roster's own marks. */
import { deadlineOf } from "../course/lateness.ts";
import { folded, People } from "../course/people.ts";
import { columnsLike, type Wanted } from "../report/gradebook/dialect.ts";
import { DIALECTS } from "../report/gradebook/index.ts";
import { parseNumber } from "../result/parse-number.ts";
import { listed } from "../result/words.ts";
import type { Enrolled } from "./enrol.ts";
import type { Roster } from "./roster.ts";
import type { Assignment } from "./settings.ts";
import type { Cell } from "./student.ts";

export function wantedFor({ id, name, title, possible, column }: Assignment): Wanted {
  // Two assignments that share an id are not known to the LMS by it.
  return { assignment: name === id ? id : title, title, possible, column, mayBeNew: true };
}

/** Finds people by any key or name that the roster or one of their results has. */
export class Directory {
  private readonly people: People;

  constructor(private readonly rows: readonly Enrolled[]) {
    const known = rows.flatMap(({ person, entries }, index) => {
      const student = `\0${index}`;
      const { id = "", username, sid, email, number, github, name } = person ?? {};
      const keys = [...entries.values()].flatMap(({ student, bareKey, origin }) => [
        student,
        bareKey,
        ...Object.values(origin.ids),
      ]);
      const ids = Object.fromEntries(
        [id, username, sid, email, number, github, ...keys].flatMap((key) => (key ? [[key, key]] : [])),
      );
      const names = [name, ...[...entries.values()].map(({ origin }) => origin.name)];
      return names.map((it) => ({ student, origin: { layout: "folders" as const, name: it || undefined, ids } }));
    });
    this.people = new People(known);
  }

  called(name: string): Enrolled[] {
    return this.people.called(name).flatMap((student) => this.rows[Number(student.slice(1))] ?? []);
  }
}

export interface Setting {
  readonly directory: Directory;
  readonly roster: Roster | undefined;
  /** Folded. */
  readonly ignored: ReadonlySet<string>;
  readonly now: number;
  readonly warnings: string[];
}

/** The grading has applied each excuse and extension that fits a result. The others are for those who handed nothing in. */
function absenteesCalled(
  name: string,
  { entries }: Assignment,
  graded: People,
  setting: Setting,
): Enrolled[] | undefined {
  if (graded.called(name).length + graded.inGroup(name).length > 0 || setting.ignored.has(folded(name)))
    return undefined;
  const [{ student = "", bareKey = student } = {}] = entries;
  // It may be the name that their folder would have had.
  const [start = "", end = ""] = bareKey === "" ? [] : student.split(bareKey);
  const isAffixed = name.startsWith(start) && name.endsWith(end);
  const bare = isAffixed ? name.slice(start.length, name.length - end.length) : name;
  return [name, bare].map((it) => setting.directory.called(it)).find(({ length }) => length > 0) ?? [];
}

function markInRoster(assignment: Assignment, roster: Roster | undefined): (row: Enrolled) => string {
  const items = Object.values(DIALECTS).flatMap(
    ({ manyColumns }) => (roster && manyColumns?.itemsIn(roster.table)) ?? [],
  );
  const [column, second] = columnsLike(items, wantedFor(assignment));
  return ({ person }) => (column && !second && person?.row.cells[column.index]) || "";
}

export function cellsFor(assignment: Assignment, place: number, setting: Setting): (row: Enrolled) => Cell {
  const { course, entries } = assignment;
  const graded = new People(entries);
  const excuses = (course.excused ?? []).map((name) => ({
    name,
    rows: absenteesCalled(name, assignment, graded, setting),
  }));
  const unknown = excuses.filter(({ rows }) => rows?.length === 0).map(({ name }) => `"${name}"`);
  if (unknown.length > 0)
    setting.warnings.push(`${assignment.name} excuses ${listed(unknown)}, which fits nobody in the term.`);
  const extensions = Object.entries(course.extensions ?? {}).map(([name, until]) => ({
    until,
    rows: absenteesCalled(name, assignment, graded, setting),
  }));
  const givenTo = markInRoster(assignment, setting.roster);

  return (row) => {
    const [entry, doubt, given] = [row.entries.get(place), row.doubts.get(place), givenTo(row)];
    const own = entry && doubt === undefined ? { entry, key: entry.student } : {};
    const excuse = excuses.find(({ rows }) => rows?.includes(row));
    if (entry?.state === "excused" || excuse?.rows?.length === 1 || /^(ex|exempt)$/i.test(given)) {
      return { state: "excused", ...own };
    }
    if (doubt !== undefined) return { state: "in doubt", why: doubt };
    if (entry)
      return entry.state === "settled"
        ? { state: "marked", score: entry.score, ...own }
        : { state: "unsettled", ...own };

    const until = extensions.find(({ rows }) => rows?.includes(row))?.until;
    if (setting.now <= (deadlineOf(course, until)?.toMillis() ?? 0)) return { state: "not due" };
    if (excuse) return { state: "in doubt", why: `the excuse for "${excuse.name}" fits several people` };
    if (setting.roster && unknown.length > 0)
      return { state: "in doubt", why: `the excuse for ${unknown[0]} may be theirs` };
    if (parseNumber(given))
      return { state: "in doubt", why: `they have no result, and the roster has a mark of ${given}` };
    return { state: "missing" };
  };
}
