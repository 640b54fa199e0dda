import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { namesBelow } from "../assignment/spec-files.ts";
import type { Materials } from "../assignment/submission.ts";
import { readFolder } from "../intake/folder.ts";
import type { Accepted } from "../intake/starter.ts";
import { decodeText } from "../intake/text.ts";
import { classNameIn } from "../languages/api.ts";
import { baseName, isCodeFile, lackingIn, nearestFirst } from "../languages/files.ts";
import type { Language } from "../languages/language.ts";
import { languageById } from "../languages/registry.ts";
import { InputError } from "../result/errors.ts";
import type { Files } from "../result/source.ts";

function specFiles({ bundle }: Assignment, folder: string | undefined): Files {
  return folder === undefined ? { sources: [], binaries: [] } : readFolder(path.resolve(bundle.folder, folder)).files;
}

export function languagesOf(assignment: Assignment): Language[] {
  return Object.keys(assignment.languages).flatMap((id) => languageById(id) ?? []);
}

function namesIn({ languages, api, windows = [] }: Assignment, language: Language): string[] {
  const { entries = [], commands } = languages[language.id] ?? {};
  const commanded = Object.values(commands ?? {}).flatMap((line) => line.match(/[\w-]+\.\w+/g) ?? []);
  const classes = Object.entries(api).map(([id, declaration]) => classNameIn(language, id, declaration));
  return [...[...entries, ...commanded].map((file) => path.parse(file).name), ...classes, ...windows];
}

/** The languages, each with its starter and reference, as intake needs them. */
export function acceptedBy(assignment: Assignment): Accepted[] {
  return languagesOf(assignment).map((language) => ({
    ...language,
    starter: specFiles(assignment, assignment.languages[language.id]?.starter),
    reference: specFiles(assignment, assignment.languages[language.id]?.reference),
    names: namesIn(assignment, language),
  }));
}

export function languageOf(assignment: Assignment, id: string): Language {
  const language = languagesOf(assignment).find((candidate) => candidate.id === id);
  if (language !== undefined) return language;
  throw new InputError(
    `${assignment.id} is graded in ${Object.keys(assignment.languages).join(", ")}, and not in ${id}.`,
  );
}

export function materialsFor(assignment: Assignment, language: Language): Materials {
  const folders = assignment.languages[language.id];
  return {
    reference: specFiles(assignment, folders?.reference),
    starter: specFiles(assignment, folders?.starter),
    faultCode: specFiles(assignment, folders?.faults).sources,
    library: specFiles(assignment, folders?.library).sources,
    folder: (folder) => {
      const exists = fs.existsSync(path.resolve(assignment.bundle.folder, folder));
      return specFiles(assignment, exists ? folder : undefined);
    },
    namesIn: (folder) => namesBelow(path.resolve(assignment.bundle.folder, folder)),
    text: (file) => decodeText(fs.readFileSync(path.resolve(assignment.bundle.folder, file)))?.text ?? "",
  };
}

/**
 * The student's files, and each of the spec's given files that they have no copy of. Their own copy of a data file
 * is also put where the spec's would lie, since the program starts at the top, and the work may be in a folder.
 */
export function withGivenFiles(assignment: Assignment, files: Files): Files {
  // A program that has a window gets its own working folder, and the given files are laid there.
  if (assignment.windows !== undefined) return files;
  const given = specFiles(assignment, assignment.given);
  const own = [...files.sources, ...files.binaries];
  const completed = <File extends { readonly path: string }>(
    sent: readonly File[],
    supplied: readonly File[],
  ): File[] => {
    const misplaced = supplied.filter((file) => !isCodeFile(file) && !own.some((other) => other.path === file.path));
    const copies = misplaced.flatMap((file) => {
      const copy = nearestFirst(sent).find((other) => baseName(other) === baseName(file));
      return copy === undefined ? [] : [{ ...copy, path: file.path }];
    });
    return [...sent, ...copies, ...lackingIn(own, supplied)];
  };
  return { sources: completed(files.sources, given.sources), binaries: completed(files.binaries, given.binaries) };
}
