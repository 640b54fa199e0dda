/** An assignment as one file, which a kit or an autograder carries and unpacks as it runs. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Assignment, SpecBundle } from "../assignment/assignment.ts";
import { reviveAssignment } from "../assignment/load.ts";
import type { Course } from "../course/course.ts";
import { InputError, messageOf } from "../result/errors.ts";
import type { BinaryFile } from "../result/source.ts";
import { hideFromStudents } from "../sandbox/hidden.ts";
import { SCRATCH_PREFIX } from "../sandbox/scratch.ts";
import { makeFolder } from "../store/make-folder.ts";

const MANIFEST = "manifest.json";
const FILES = "files";

export interface Manifest extends Pick<SpecBundle, "code" | "format" | "answers"> {
  /** The spec's own folder among the files. */
  readonly home: string;
  readonly languages: readonly string[];
  readonly course: Course;
}

export interface Unpacked {
  readonly assignment: Assignment;
  readonly course: Course;
}

/** The folders that a spec names, from its own. */
export function foldersNamedBy({ languages, given }: Assignment): string[] {
  const own = Object.values(languages).flatMap((it) => [it.reference, it.starter, it.faults, it.library]);
  return [...own, given].filter((folder) => folder !== undefined);
}

export function requirePortable(assignment: Assignment): void {
  const absolute = foldersNamedBy(assignment).find((folder) => path.isAbsolute(folder));
  if (absolute === undefined) return;
  throw new InputError(`The spec names ${absolute}, which other machines lack. Name it from the spec's folder.`);
}

export function packParcel(manifest: Manifest, files: readonly BinaryFile[]): Uint8Array {
  const entries = files.map((file) => [`${FILES}/${file.path}`, file.bytes]);
  return zipSync({ [MANIFEST]: strToU8(JSON.stringify(manifest)), ...Object.fromEntries(entries) });
}

export function writeInto(folder: string, files: readonly BinaryFile[]): void {
  for (const { path: name, bytes } of files) {
    makeFolder(path.dirname(path.join(folder, name)));
    fs.writeFileSync(path.join(folder, name), bytes);
  }
}

function readParcel(file: string): { manifest: Manifest; files: BinaryFile[] } {
  try {
    const { [MANIFEST]: manifest = new Uint8Array(), ...entries } = unzipSync(fs.readFileSync(file));
    const files = Object.entries(entries).map(([name, bytes]) => ({ path: name, bytes }));
    return { manifest: JSON.parse(strFromU8(manifest)), files };
  } catch (error) {
    throw new InputError(`${file} is damaged (${messageOf(error)}). Get a fresh copy of it.`);
  }
}

/** Its files lie in a private folder until the process ends. */
export async function unpackParcel(file: string): Promise<Unpacked> {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), SCRATCH_PREFIX));
  process.on("exit", () => fs.rmSync(root, { recursive: true, force: true }));
  return unpackParcelInto(file, root);
}

export async function unpackParcelInto(file: string, root: string): Promise<Unpacked> {
  const { manifest, files } = readParcel(file);
  const { code, format, answers, home, course } = manifest;
  hideFromStudents(root);
  writeInto(root, files);

  const whole = await reviveAssignment({ folder: path.join(root, FILES, home), code, format, answers });
  const languages = Object.entries(whole.languages).filter(([id]) => manifest.languages.includes(id));
  const assignment = { ...whole, languages: Object.fromEntries(languages) };
  // What was left out, such as a kit's references, is then an empty folder.
  for (const folder of foldersNamedBy(assignment)) {
    fs.mkdirSync(path.resolve(assignment.bundle.folder, folder), { recursive: true });
  }
  return { assignment, course };
}
