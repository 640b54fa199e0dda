import { type Zippable, zipSync } from "fflate";
import type { Assignment } from "../../assignment/assignment.ts";
import { specFilesOf } from "../../assignment/spec-files.ts";
import type { Course } from "../../course/course.ts";
import { languageOf } from "../../grading/materials.ts";
import { writeWhole } from "../../report/write-whole.ts";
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

/** Writes the zip that Gradescope builds an autograder from. It holds the references and the hidden checks. */
export function writeAutograder(assignment: Assignment, file: string, options: AutograderOptions = {}): void {
  const { course = {}, language, minutes = GRADESCOPE_MINUTES } = options;
  requirePortable(assignment);
  const languages = language === undefined ? Object.keys(assignment.languages) : [languageOf(assignment, language).id];
  const { files, home } = specFilesOf(assignment, [file]);
  const { code, format } = assignment.bundle;
  const parcel = packParcel({ code, format, home, languages, course }, files);
  const grader = inFolder("grader", [...runtimeFiles(), { path: PARCEL_FILE, bytes: parcel }]);

  const values = {
    node: process.version,
    packages: ["bubblewrap", ...debianPackagesFor(languages)].join(" "),
    checking: String(minutes * 60 - SECONDS_TO_REPORT),
    longest: String(minutes * 60 - SECONDS_TO_GIVE_UP),
  };
  const entries: Zippable = Object.fromEntries(grader.map(({ path, bytes }) => [path, bytes]));
  for (const name of ["setup.sh", "run_autograder"]) {
    entries[name] = [Buffer.from(filledIn(`gradescope/files/${name}`, values)), EXECUTABLE];
  }
  writeWhole(file, [zipSync(entries)]);
}
