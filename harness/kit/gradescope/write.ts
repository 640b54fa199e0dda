import fs from "node:fs";
import path from "node:path";
import { unzipSync, type Zippable, zipSync } from "fflate";
import type { Assignment } from "../../assignment/assignment.ts";
import { runsTestsIn } from "../../assignment/needs.ts";
import { specFilesOf } from "../../assignment/spec-files.ts";
import type { Course } from "../../course/course.ts";
import { languageOf } from "../../grading/materials.ts";
import { JUNIT_JARS, requireRecentJUnit } from "../../languages/java/toolchain.ts";
import { requireNotUsers } from "../../report/own-files.ts";
import { writeWhole } from "../../report/write-whole.ts";
import type { BinaryFile } from "../../result/source.ts";
import { packParcel, requirePortable } from "../parcel.ts";
import { PARCEL_FILE } from "../places.ts";
import { debianPackagesFor, filledIn, inFolder, runtimeFiles } from "../runtime.ts";

const GRADESCOPE_MINUTES = 10;
/** Before Gradescope's own limit, which would leave no results. */
const SECONDS_TO_REPORT = 30;
const SECONDS_TO_GIVE_UP = 15;
const UNIX = 3;
const EXECUTABLE = { os: UNIX, attrs: 0o100755 * 0x10000 };

export interface AutograderOptions {
  readonly course?: Course;
  /** The default is all that the spec accepts. */
  readonly language?: string;
  /** The assignment's timeout on Gradescope. */
  readonly minutes?: number;
}

/** The JUnit of Gradescope's Ubuntu 22.04 is too old for students' tests, so this machine's goes along. */
function junitJars(): BinaryFile[] {
  requireRecentJUnit();
  return JUNIT_JARS.map((jar) => ({ path: path.basename(jar), bytes: fs.readFileSync(jar) }));
}

function isAutograder(file: string): boolean {
  try {
    const found = unzipSync(fs.readFileSync(file), { filter: ({ name }) => name === `grader/${PARCEL_FILE}` });
    return Object.keys(found).length > 0;
  } catch {
    return false;
  }
}

/** Writes the zip that Gradescope builds an autograder from. It holds the references and the hidden checks. */
export function writeAutograder(assignment: Assignment, file: string, options: AutograderOptions = {}): void {
  const { course = {}, language, minutes = GRADESCOPE_MINUTES } = options;
  requirePortable(assignment);
  if (!isAutograder(file)) requireNotUsers(file);
  const languages = language === undefined ? Object.keys(assignment.languages) : [languageOf(assignment, language).id];
  const { files, home } = specFilesOf(assignment, [file]);
  const { code, format } = assignment.bundle;
  const parcel = packParcel({ code, format, home, languages, course }, files);
  const marksTestsIn = (id: string): boolean => languages.includes(id) && runsTestsIn(assignment, id);
  const grader = inFolder("grader", [
    ...runtimeFiles(marksTestsIn("typescript")),
    { path: PARCEL_FILE, bytes: parcel },
  ]);
  const junit = marksTestsIn("java") ? inFolder("junit", junitJars()) : [];

  const values = {
    node: process.version,
    packages: `bubblewrap ${debianPackagesFor(assignment, languages)}`.trim(),
    checking: String(minutes * 60 - SECONDS_TO_REPORT),
    longest: String(minutes * 60 - SECONDS_TO_GIVE_UP),
  };
  const entries: Zippable = Object.fromEntries([...grader, ...junit].map((entry) => [entry.path, entry.bytes]));
  for (const name of ["setup.sh", "run_autograder"]) {
    entries[name] = [Buffer.from(filledIn(`gradescope/files/${name}`, values)), EXECUTABLE];
  }
  writeWhole(file, [zipSync(entries)]);
}
