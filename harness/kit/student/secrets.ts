/** Which of a spec's files no student may have. */
import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { isWithin } from "../places.ts";

export const HIDDEN_FOLDER = "hidden";
/** By convention, beside the spec. A wrong answer is a right one but for a line. */
const ANSWER_FOLDERS = ["reference", "wrong"];

function realPath(file: string): string {
  return fs.existsSync(file) ? fs.realpathSync(file) : file;
}

/** A link is judged both by where it is and by where it leads. */
function liesIn(file: string, folder: string): boolean {
  return isWithin(file, folder) || isWithin(realPath(file), realPath(folder));
}

export function isAnswer({ bundle, languages }: Assignment, file: string): boolean {
  const references = Object.values(languages).flatMap(({ reference }) => reference ?? []);
  return [...ANSWER_FOLDERS, ...references].some((folder) => liesIn(file, path.resolve(bundle.folder, folder)));
}

/** A large spec may have a hidden/ folder for each of its parts. */
export function isHidden({ bundle }: Assignment, file: string): boolean {
  const ways = [path.relative(bundle.folder, file), path.relative(realPath(bundle.folder), realPath(file))];
  const isNested = ways.some((way) => path.dirname(way).split(path.sep).includes(HIDDEN_FOLDER));
  return isNested || liesIn(file, path.join(bundle.folder, HIDDEN_FOLDER));
}
