/** The settings of a grading: those that it is given, and the output folder's own in place of any that it is not. */
import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import type { Course } from "../course/course.ts";
import { findCourseFile, readCourse } from "../course/load.ts";
import { folded } from "../course/people.ts";
import { InputError } from "../result/errors.ts";
import type { Similarity } from "../result/similarity.ts";
import { listed } from "../result/words.ts";
import { keepFile, keepSettings, keptSettings } from "../store/kept.ts";
import type { Remembered, SettingsFile, SettingsFlag } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { settingsInHistories } from "./older-folder.ts";
import { PRICES_FILE, readPrices, withPrices } from "./prices.ts";

const TIMESTAMP_TABLES = ["extensions", "times"] as const;
const TABLES = [...TIMESTAMP_TABLES, "groups"] as const;

/** The file that each flag names. `false` drops the one that the output folder remembers. */
export type SettingsFiles = Readonly<Partial<Record<SettingsFlag, string | false>>>;

export interface GivenSettings {
  /** All of the settings, in place of `files` and of any that are remembered. */
  readonly course?: Course;
  readonly files?: SettingsFiles;
  /** Earlier work to look for copies of. It is not graded. An empty list drops what is remembered. */
  readonly compareWith?: readonly string[];
}

export interface Settings {
  readonly course: Course;
  /** The same, without the prices that were set at the desk. */
  readonly own: Course;
  readonly compareWith: readonly string[];
  /** The paths of the files that were read. */
  readonly files: readonly string[];
  /** What was taken from the output folder, in words. */
  readonly recalled: readonly string[];
  /** Whole sentences for the instructor. */
  readonly remarks: readonly string[];
  /** Keeps copies, and gives what the folder is to remember. */
  keep(): Remembered;
}

function shown(file: string): string {
  const relative = path.relative(".", file);
  return relative.startsWith("../..") ? path.resolve(file) : relative || ".";
}

/** Keeps the settings as one file, which `--course` can be given wherever the output folder is moved. */
export function keepCourse(store: Store, course: Course): string {
  const groups = course.groups && path.basename(keepFile(store, "groups.csv", fs.readFileSync(course.groups)));
  return keepSettings(store, { ...course, groups });
}

/** The files that one flag brings in. */
class FlagFiles {
  /** The file that the flag names, or last named. */
  readonly file: string | undefined;
  /** Where each is read from, by where it belongs. */
  readonly read = new Map<string, string>();
  private readonly remembered: readonly SettingsFile[];

  constructor(
    private readonly store: Store,
    readonly flag: SettingsFlag,
    given: string | false | undefined,
  ) {
    this.remembered = (given === undefined && store.state.remembered?.files[flag]) || [];
    const [own] = this.remembered;
    this.file = given || (own && shown(path.resolve(store.folder, own.path)));
  }

  /** A remembered file that has changed may have been mended, or used again for another week, so the user must say. */
  locate(file: string): string {
    const { store, flag } = this;
    const kept = this.remembered.find((it) => path.resolve(store.folder, it.path) === path.resolve(file));
    const isThere = fs.existsSync(file) && fs.statSync(file).isFile();
    if (kept !== undefined && isThere && store.read(kept.copy)?.equals(fs.readFileSync(file)) === false) {
      const before = flag === "course" ? store.state.remembered?.whole : kept.copy;
      throw new InputError(
        `${shown(file)} has changed since ${store.folder} was graded with it. Pass --${flag} ${this.file} to apply ` +
          `the change, or --${flag} ${store.pathOf(before ?? kept.copy)} to keep things as they were.`,
      );
    }
    const place = kept === undefined || isThere ? file : store.pathOf(kept.copy);
    this.read.set(path.resolve(file), place);
    return place;
  }

  get recalled(): string[] {
    if (this.remembered.length === 0) return [];
    const isCopy = [...this.read].some(([file, place]) => file !== path.resolve(place));
    return [`--${this.flag} ${this.file}${isCopy ? " (from the copy that it kept)" : ""}`];
  }

  keep(): SettingsFile[] {
    return [...this.read].map(([file, place]) => ({
      path: path.relative(this.store.folder, file),
      copy: keepFile(this.store, `${this.flag}${path.extname(file)}`, fs.readFileSync(place)),
    }));
  }
}

/** The kept settings that stand in for `--course`, where it is not known which files they came from. */
function settingsWithoutFiles(store: Store): string[] {
  const { remembered } = store.state;
  return remembered === undefined ? settingsInHistories(store) : remembered.base === undefined ? [] : [remembered.base];
}

function onlyOne(store: Store, names: readonly string[]): string | undefined {
  const [name, other] = names;
  const wayOn = "Pass --course, with any --extensions, --times and --groups, or else --no-course.";
  if (other !== undefined) {
    const files = listed(names.map((it) => store.pathOf(it)));
    throw new InputError(`The results in ${store.folder} were made with different settings: ${files}. ${wayOn}`);
  }
  if (name !== undefined && store.has(name)) return name;
  if (!(store.state.hadSettings ?? name !== undefined)) return undefined;
  throw new InputError(`${store.folder} was graded with settings that it has no copy of. ${wayOn}`);
}

function droppedFrom(before: Course, course: Course, table: (typeof TABLES)[number]): string[] {
  const names = (settings: Course): string[] =>
    table === "groups" ? (settings.groups ? ["the class"] : []) : Object.keys(settings[table] ?? {}).map(folded);
  return names(before).filter((name) => !names(course).includes(name));
}

/** Names those who lose an extension or a time. A second file may be meant to add to the first, so that is refused. */
function remarksOnDropped(store: Store, course: Course, given: SettingsFiles): string[] {
  const { remembered } = store.state;
  const before = (remembered && keptSettings<Course>(store, remembered.whole)) ?? {};
  return TIMESTAMP_TABLES.flatMap((table) => {
    const dropped = droppedFrom(before, course, table);
    if (dropped.length === 0) return [];
    const [file, first] = [given[table], remembered?.files[table]?.[0]];
    const names = listed(dropped, dropped.length);
    if (file && first && path.resolve(file) !== path.resolve(store.folder, first.path)) {
      throw new InputError(
        `${file} would take the place of ${shown(path.resolve(store.folder, first.path))}, and lacks its ${table} for ` +
          `${names}. Put all the rows in one file, or first grade with --no-${table} to drop them.`,
      );
    }
    return `These settings drop the ${table} for ${names}.`;
  });
}

/** Nothing can show that a file has changed where the folder does not know which file it was. */
function remarksOnUnread(base: Course, given: SettingsFiles): string[] {
  return TIMESTAMP_TABLES.flatMap((table) => {
    const names = Object.keys(base[table] ?? {});
    if (names.length === 0 || given[table] !== undefined) return [];
    return `The ${table} for ${listed(names)} are a kept copy, and no file was read. If yours has changed, pass --${table} with it.`;
  });
}

/** Settings that came from no known file may have had a flag's table in them, which `--course` alone would drop. */
function requireNothingDropped(store: Store, before: Course, course: Course, given: SettingsFiles): void {
  for (const table of TABLES.filter((flag) => given[flag] === undefined)) {
    const dropped = droppedFrom(before, course, table);
    if (dropped.length === 0) continue;
    throw new InputError(
      `${store.folder} was graded with ${table} for ${listed(dropped)}, which these settings lack. ` +
        `Pass --${table} with its file, or --no-${table} to drop them.`,
    );
  }
}

/** The kept settings, less any table that is dropped. An older folder names its groups.csv as it was typed. */
async function baseIn(store: Store, name: string, assignment: Assignment, given: SettingsFiles): Promise<Course> {
  const course = await readCourse(assignment, store.pathOf(name), {});
  const typed = keptSettings<Course>(store, name)?.groups;
  const groups = [course.groups, typed].find((file) => file !== undefined && fs.existsSync(file));
  if (typed !== undefined && groups === undefined && given.groups === undefined) {
    throw new InputError(`${store.folder} was graded with ${typed}, which is not here. Pass --groups, or --no-groups.`);
  }
  const dropped = TABLES.filter((table) => given[table] === false).map((table) => [table, undefined]);
  return { ...course, groups, ...Object.fromEntries(dropped) };
}

function archivesOf(store: Store): string[] {
  const { remembered } = store.state;
  const wayOn = "Pass --compare-with, or --no-compare-with to drop it.";
  if (remembered === undefined && store.readJson<Similarity>("similarity.json", 1)?.pairs.some((it) => it.archived)) {
    throw new InputError(`${store.folder} was compared with earlier work, and does not say where that is. ${wayOn}`);
  }
  const folders = (remembered?.compareWith ?? []).map((folder) => shown(path.resolve(store.folder, folder)));
  const gone = folders.find((folder) => !fs.existsSync(folder));
  if (gone !== undefined) throw new InputError(`${store.folder} was compared with ${gone}, which is gone. ${wayOn}`);
  return folders;
}

interface Found {
  readonly course: Course;
  /** The part of it that came from no known file. */
  readonly base?: Course;
  readonly flags: readonly FlagFiles[];
  readonly recalled: readonly string[];
}

async function courseFrom(store: Store, assignment: Assignment, given: SettingsFiles): Promise<Found> {
  const own = new FlagFiles(store, "course", given.course && findCourseFile(assignment, given.course));
  const flags = [own, ...TABLES.map((flag) => new FlagFiles(store, flag, given[flag]))];
  const tables = Object.fromEntries(flags.slice(1).map((it) => [it.flag, it.file && it.locate(it.file)]));
  const earlier = settingsWithoutFiles(store);
  const name = given.course === undefined && own.file === undefined ? onlyOne(store, earlier) : undefined;
  if (name === undefined) {
    const course = await readCourse(assignment, own.file, tables, (file) => own.locate(file));
    for (const it of given.course ? earlier : []) {
      requireNothingDropped(store, keptSettings<Course>(store, it) ?? {}, course, given);
    }
    return { course, flags, recalled: flags.flatMap(({ recalled }) => recalled) };
  }
  const base = await baseIn(store, name, assignment, given);
  const added = await readCourse(assignment, store.pathOf(name), tables);
  const course = { ...base, ...Object.fromEntries(TABLES.flatMap((it) => (tables[it] ? [[it, added[it]]] : []))) };
  const isEmpty = JSON.stringify(base) === "{}";
  const recalled = [
    ...(isEmpty ? [] : [`the settings in ${store.pathOf(name)}`]),
    ...flags.flatMap((it) => it.recalled),
  ];
  return { course, base: isEmpty ? undefined : base, flags, recalled };
}

export async function settingsFor(store: Store, assignment: Assignment, given: GivenSettings): Promise<Settings> {
  const {
    course: own,
    base,
    flags,
    recalled,
  }: Found = given.course
    ? { course: given.course, base: given.course, flags: [], recalled: [] }
    : await courseFrom(store, assignment, given.files ?? {});
  const course = withPrices(own, readPrices(store));
  const priced = store.has(PRICES_FILE) ? [`the prices in ${store.pathOf(PRICES_FILE)}`] : [];
  const compareWith = given.compareWith ?? archivesOf(store);
  const archives = given.compareWith ? [] : compareWith.map((folder) => `--compare-with ${folder}`);
  const used = flags.filter(({ file }) => file !== undefined);
  const named = Object.fromEntries(used.map(({ flag, file }) => [flag, file]));
  const unread = base && !given.course ? remarksOnUnread(base, named) : [];
  return {
    course,
    own,
    remarks: [...remarksOnDropped(store, course, given.files ?? {}), ...unread],
    compareWith,
    files: used.flatMap(({ read }) => [...read.keys()]),
    recalled: [...recalled, ...priced, ...archives],
    keep: () => ({
      files: Object.fromEntries(used.map((it) => [it.flag, it.keep()])),
      base: base && keepCourse(store, base),
      whole: keepCourse(store, course),
      compareWith: compareWith.map((folder) => path.relative(store.folder, folder)),
    }),
  };
}
