/** Chooses the spec's files for a kit. A file goes in only for a reason, since anything may lie beside a spec. */
import path from "node:path";
import type { Assignment, LanguageFolders } from "../../assignment/assignment.ts";
import { isAnswer, isHidden } from "../../assignment/secrets.ts";
import { isWithin, specFilesOf } from "../../assignment/spec-files.ts";
import type { BinaryFile } from "../../result/source.ts";
import { isBackup } from "./backups.ts";
import { filesGivenIn, requireUnsolved } from "./leaks.ts";

const TYPESCRIPT_OR_JAVASCRIPT = /\.[cm]?[jt]s$/;

export interface FileChoice {
  readonly languages: readonly string[];
  readonly withFaults: boolean;
  /** The public checks' code, whose data files go in. */
  readonly code: string;
}

export interface PublicFiles {
  /** As in `SpecFiles`. */
  readonly files: readonly BinaryFile[];
  readonly home: string;
  /** The paths, from the spec's folder, of those that are there because a check names them. */
  readonly data: readonly string[];
  /** The paths, from the spec's folder, of the backups that were left out. */
  readonly backups: readonly string[];
  /** Those in a folder that the spec names, with their paths from it. */
  within(folder: string | undefined): BinaryFile[];
}

/** Whether a string in `code` is the path of the file or of a folder above it, or builds a path in such a folder. */
function isNamedIn(code: string, name: string): boolean {
  const parts = name.split("/");
  return parts.some((_, index) => {
    const start = parts.slice(0, index + 1).join("/");
    const literal = start.replaceAll(/[.*+?^${}()|[\]\\]/g, "\\$&");
    return new RegExp(`["'\`](\\./)?${literal}(/?["'\`]|/[^"'\`/]*\\$\\{)`).test(code);
  });
}

export function publicFiles(assignment: Assignment, { languages, withFaults, code }: FileChoice): PublicFiles {
  const { files: all, home } = specFilesOf(assignment);
  const { folder: specFolder, format } = assignment.bundle;
  const fromSpec = (file: BinaryFile): string => path.posix.relative(`/${home}`, `/${file.path}`);
  const onDisk = (file: BinaryFile): string => path.resolve(specFolder, fromSpec(file));
  const liesIn = (file: BinaryFile, folder: string | undefined): boolean =>
    folder !== undefined && isWithin(onDisk(file), path.resolve(specFolder, folder));
  const among = (files: readonly BinaryFile[], folder: string | undefined): BinaryFile[] =>
    files.filter((file) => liesIn(file, folder));

  const chosen = Object.entries(assignment.languages).filter(([id]) => languages.includes(id));

  const foldersOf = ({ starter, library, faults }: LanguageFolders, hasFaults: boolean): (string | undefined)[] => [
    starter,
    library,
    hasFaults ? faults : undefined,
  ];
  const wanted = [assignment.given, ...chosen.flatMap(([, folders]) => foldersOf(folders, withFaults))];
  const named = [assignment.given, ...Object.values(assignment.languages).flatMap((it) => foldersOf(it, true))];
  const isData = (file: BinaryFile): boolean =>
    format !== "json" &&
    !named.some((folder) => liesIn(file, folder)) &&
    // The spec's own sources have gone into `code`, where a folder's name may also be an item's.
    (!TYPESCRIPT_OR_JAVASCRIPT.test(file.path) || code.includes(`"${fromSpec(file)}"`)) &&
    isNamedIn(code, fromSpec(file));

  const open = all.filter((file) => !isAnswer(assignment, onDisk(file)) && !isHidden(assignment, onDisk(file)));
  const pathFrom = (folder: string | undefined, file: BinaryFile): string =>
    path.posix.relative(path.posix.join("/", home, folder ?? ""), `/${file.path}`);
  const homeOf = (file: BinaryFile): string | undefined => wanted.find((folder) => liesIn(file, folder));
  const candidates = open.filter((file) => homeOf(file) !== undefined || isData(file));
  // A check that gives a file's whole path means that file, whatever it is called.
  const backups = candidates.filter(
    (file) => isBackup(pathFrom(homeOf(file), file)) && !code.includes(`"${fromSpec(file)}"`),
  );
  const files = candidates.filter((file) => !backups.includes(file));
  const handedOut = [...files, ...(format === "json" ? filesGivenIn(code) : [])];
  for (const [id, { reference }] of Object.entries(assignment.languages)) {
    requireUnsolved(id, among(all, reference), handedOut);
  }
  const within = (folder: string | undefined): BinaryFile[] =>
    among(files, folder).map((file) => ({ ...file, path: pathFrom(folder, file) }));
  return { files, home, data: files.filter(isData).map(fromSpec), backups: backups.map(fromSpec), within };
}
