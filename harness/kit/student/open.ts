/** A kit, as its student uses it. */
import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { isWithin } from "../../assignment/spec-files.ts";
import { languageOf, materialsFor } from "../../grading/materials.ts";
import { readFolder } from "../../intake/folder.ts";
import { unpackParcel } from "../parcel.ts";
import { parcelIn, WORK_FOLDER } from "../places.ts";
import { type PublicRubric, publicRubric } from "./public-rubric.ts";

export async function openKit(kit: string): Promise<PublicRubric> {
  return publicRubric(await unpackParcel(parcelIn(kit)));
}

/** When a source file that is not as the starter has it was last saved, or 0 if there is none. */
function lastEdited(assignment: Assignment, id: string, folder: string): number {
  const language = languageOf(assignment, id);
  const { sources: starter } = materialsFor(assignment, language).starter;
  const edited = readFolder(folder).files.sources.filter(
    (file) => language.extensions.includes(path.extname(file.path)) && !starter.some(({ text }) => text === file.text),
  );
  return Math.max(0, ...edited.map((file) => fs.statSync(path.join(folder, file.path)).mtimeMs));
}

/** Where a kit has a folder for each language, it is the one that the student is in, or else has last worked in. */
export function workFolderIn(kit: string, assignment: Assignment, from = process.cwd()): string {
  const work = path.join(kit, WORK_FOLDER);
  const choices = Object.keys(assignment.languages)
    .map((id) => ({ id, folder: path.join(work, id) }))
    .filter(({ folder }) => fs.existsSync(folder));
  const current = choices.find(({ folder }) => isWithin(from, folder));
  if (current !== undefined) return current.folder;
  const timed = choices.map(({ id, folder }) => ({ folder, time: lastEdited(assignment, id, folder) }));
  return timed.toSorted((a, b) => b.time - a.time)[0]?.folder ?? work;
}
