/** A term: several output folders, as one gradebook. It only reads them. */
import { folded } from "../course/people.ts";
import { groupBy } from "../intake/layouts/layout.ts";
import { visible } from "../report/visible.ts";
import { cellsFor, Directory } from "./cells.ts";
import { addDoubts } from "./doubts.ts";
import { type Enrolled, enrol } from "./enrol.ts";
import { type GradedAssignment, readFolders, type TermEntry } from "./folder.ts";
import { spendLateDays } from "./late-days.ts";
import { type Roster, readRoster } from "./roster.ts";
import { type Assignment, settingsProblem, type TermSettings, withSettings } from "./settings.ts";
import type { Student } from "./student.ts";
import { withTotal } from "./total.ts";
import { warningsOnLateDays, warningsOnPeople } from "./warnings.ts";

const NATURAL_ORDER = new Intl.Collator("en", { numeric: true });

export interface TermOptions {
  /** In place of any that the settings name. */
  readonly roster?: Roster | undefined;
  readonly settings?: TermSettings | undefined;
  /** The time by which work is missing or not yet due, in milliseconds. */
  readonly now?: number;
  /** Lets settings that have no weights name assignments which are still to come. */
  readonly isUnderWay?: boolean;
}

export interface Term {
  readonly title: string;
  readonly settings: TermSettings;
  readonly roster: Roster | undefined;
  /** In the order of their deadlines. */
  readonly assignments: readonly Assignment[];
  readonly students: readonly Student[];
  /** For staff. Whole sentences, safe to print. */
  readonly warnings: readonly string[];
}

function without(ignored: ReadonlySet<string>, assignment: GradedAssignment): GradedAssignment {
  const isIgnored = ({ student }: TermEntry): boolean =>
    [student, `${assignment.name}/${student}`].some((key) => ignored.has(folded(key)));
  return { ...assignment, entries: assignment.entries.filter((entry) => !isIgnored(entry)) };
}

/** Without a roster, a person goes by the key that their results have, less any assignment's name. */
function keyOf({ person, entries }: Enrolled, isStray: boolean): string {
  const all = [...entries.values()];
  const [{ student = "" } = {}] = all;
  if (person) return person.id;
  if (isStray || (all.length > 1 && all.every((entry) => entry.student === student))) return student;
  const keys = all.map(({ origin: { ids }, bareKey }) => ids.username ?? ids.github ?? bareKey ?? ids.email);
  return keys.find(Boolean) ?? student;
}

function nameOf({ person, entries }: Enrolled): string {
  // Canvas runs a name together, so any other system's is better.
  const origins = [...entries.values()].map(({ origin }) => origin).filter(({ name }) => name);
  return person?.name || ((origins.find(({ layout }) => layout !== "canvas") ?? origins[0])?.name ?? "");
}

function idsOf(people: readonly Enrolled[], assignments: readonly Assignment[], hasRoster: boolean): string[] {
  const keyed = people.map((row) => ({ row, key: keyOf(row, hasRoster && !row.person) }));
  const alike = groupBy(keyed, ({ key }) => folded(key));
  return keyed.map(({ row, key }) => {
    const [[place, entry] = []] = row.entries;
    const isShared = !row.person && (alike.get(folded(key))?.length ?? 0) > 1;
    return isShared ? `${assignments[place ?? 0]?.name}/${entry?.student}` : key;
  });
}

function ownBudgets(settings: TermSettings, directory: Directory, warnings: string[]): Map<Enrolled, number> {
  const budgets = new Map<Enrolled, number>();
  for (const [name, days] of Object.entries(settings.lateDays?.students ?? {})) {
    const [row, second] = directory.called(name);
    if (second)
      throw settingsProblem(
        settings,
        ["lateDays", "students", name],
        "fits several people. Use a key that only one has.",
      );
    if (row) budgets.set(row, days);
    else warnings.push(`"${name}" has a budget of late days, and fits nobody in the term.`);
  }
  return budgets;
}

export function openTerm(folders: readonly string[], options: TermOptions = {}): Term {
  const { settings = {}, now = Date.now() } = options;
  const roster = options.roster ?? (settings.roster === undefined ? undefined : readRoster(settings.roster));
  const warnings: string[] = [];
  const ignored = new Set(settings.ignore?.map(folded));
  const assignments = withSettings(
    readFolders(folders).map((it) => without(ignored, it)),
    settings,
    warnings,
    options.isUnderWay,
  );
  const { people, weakMatches } = enrol(assignments, roster);
  addDoubts(people, assignments.length, roster !== undefined);

  const directory = new Directory(people);
  const columns = assignments.map((it, place) => cellsFor(it, place, { directory, roster, ignored, now, warnings }));
  const budgets = ownBudgets(settings, directory, warnings);
  const ids = idsOf(people, assignments, roster !== undefined);
  const students = people.map((row, index): Student => {
    const isStray = roster !== undefined && row.person === undefined;
    const who = { id: ids[index] as string, name: nameOf(row), person: row.person, isStray };
    const given = columns.map((cellOf) => cellOf(row));
    if (isStray) return { ...who, cells: given, lateDays: undefined, total: undefined };
    const rule = settings.lateDays && { ...settings.lateDays, budget: budgets.get(row) ?? settings.lateDays.budget };
    const { cells = given, lateDays } = (rule && spendLateDays(given, assignments, rule)) ?? {};
    return { ...who, lateDays, ...withTotal(cells, assignments, settings) };
  });
  if (roster === undefined) students.sort((a, b) => NATURAL_ORDER.compare(a.id, b.id));

  warnings.push(
    ...warningsOnLateDays(settings, assignments),
    ...warningsOnPeople(students, assignments, roster !== undefined, weakMatches),
  );
  return { title: settings.title ?? "Term", settings, roster, assignments, students, warnings: warnings.map(visible) };
}
