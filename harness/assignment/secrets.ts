/** Which of a spec's files no student may have. */
import fs from "node:fs";
import path from "node:path";
import { InputError } from "../result/errors.ts";
import type { Assignment, Check, Item } from "./assignment.ts";
import { isWithin, WRONG_FOLDER } from "./spec-files.ts";

export const HIDDEN_FOLDER = "hidden";
/** By convention, beside the spec. A wrong answer is a right one but for a line. */
const ANSWER_FOLDERS = ["reference", WRONG_FOLDER];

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

export function has(value: unknown, key: string): boolean {
  return typeof value === "object" && value !== null && key in value;
}

function checksIn(value: unknown): Check[] {
  if (has(value, "run")) return [value as Check];
  if (has(value, "checks")) return checksIn((value as Item).checks);
  return Array.isArray(value) ? value.flatMap(checksIn) : [];
}

/** `exported` is what a file in hidden/ exports. Its place alone would keep a check out of kits, but not out of reports. */
export function requireMarkedHidden({ items, bundle }: Assignment, file: string, exported: object): void {
  const shown = items.flatMap(({ checks }) => checks).filter(({ audience }) => audience !== "staff");
  const exposed = checksIn(Object.values(exported)).find(
    (check) => check.audience !== "staff" && shown.some(({ id, title }) => id === check.id && title === check.title),
  );
  if (exposed === undefined) return;
  throw new InputError(
    `Students would see the check \`${exposed.id}\` of ${path.relative(bundle.folder, file)}. ` +
      `Give it audience: "staff", or move it out of ${HIDDEN_FOLDER}/.`,
  );
}
