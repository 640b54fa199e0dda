/** What `check` and `play` are about: the assignment that is named, or else a kit's. */
import path from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { loadAssignment } from "../assignment/load.ts";
import type { Course } from "../course/course.ts";
import { loadCourse } from "../course/load.ts";
import { kitAround, ownKit } from "../kit/places.ts";
import { InputError } from "../result/errors.ts";

export interface Names {
  readonly assignment: string | undefined;
  readonly folder: string | undefined;
  readonly course?: string | undefined;
}

export interface ChosenAssignment {
  readonly assignment: Assignment;
  readonly course: Course;
  /** The work that was named, or that a kit has. */
  readonly folder: string | undefined;
  /** A kit's word on what it cannot check. */
  readonly caveat?: string;
}

async function kitSubject(kit: string, names: Names): Promise<ChosenAssignment> {
  if (names.course !== undefined) throw new InputError("A kit has its course's settings already. Leave out --course.");
  const { openKit, workFolderIn } = await import("../kit/student/open.ts");
  const rubric = await openKit(kit);
  const { id } = rubric.assignment;
  if (names.folder !== undefined && names.assignment !== id) {
    throw new InputError(`This kit is for ${id}, and not for ${names.assignment}.`);
  }
  // The assignment goes without saying, so a lone argument is a folder.
  const named = names.assignment === id ? names.folder : names.assignment;
  return { ...rubric, folder: named ?? (path.relative(".", workFolderIn(kit, rubric.assignment)) || ".") };
}

/** A kit's checks are code. An installed fairmark that is given an assignment never runs those of a kit nearby. */
export async function subjectOf(names: Names): Promise<ChosenAssignment> {
  if (ownKit !== undefined) return kitSubject(ownKit, names);
  if (names.assignment === undefined) {
    const kit = kitAround(process.cwd());
    if (kit === undefined) throw new InputError("Name an assignment. Only inside a kit can it be left out.");
    return kitSubject(kit, names);
  }
  const assignment = await loadAssignment(names.assignment).catch((error: unknown) => {
    if (!(error instanceof InputError) || kitAround(process.cwd()) === undefined) throw error;
    throw new InputError(`${error.message} For this kit's assignment, name nothing, or use \`node fairmark.mjs\`.`);
  });
  return { assignment, course: await loadCourse(assignment, names.course), folder: names.folder };
}
