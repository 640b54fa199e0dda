import { baseName } from "../files.ts";
import { type Reach, reachOf } from "./imports.ts";
import { isNamedAsTest, type Module, stemOf } from "./modules.ts";

const USUAL_ENTRIES = ["main.py", "__main__.py"];
const LAUNCHER = /^(_*main_*|app|(run|start|launch|play)\w*)$/i;
const SIDE_SCRIPT = /scratch|demo|example|temp|tmp|backup|copy|^old|old$|^try|^setup$/i;
const READS_INPUT = /\b(input\s*\(|stdin\b|getch\b|getpass\b|cmdloop\b)/;

/** A program with this much of the chosen one's own code may as well be the one that is meant. */
const RIVAL_SHARE = 0.8;

export interface EntryPoint {
  readonly file: Module;
  /** The other programs that it was chosen over, by size alone. */
  readonly others: readonly Module[];
  /** One of those that is as likely. */
  readonly rival: Module | undefined;
}

/** `files` without those that fail `isWanted`, unless that would leave none. */
function preferring(files: readonly Module[], isWanted: (file: Module) => boolean): readonly Module[] {
  return files.some(isWanted) ? files.filter(isWanted) : files;
}

/** The read may be in a file that is missing, or that could not be parsed for its imports. */
function mayReadInput({ modules, missing }: Reach): boolean {
  return missing.length > 0 || modules.some(({ text, failure }) => READS_INPUT.test(text) || failure !== undefined);
}

/** The size of the code that `file` brings in, and `other` does not. */
function sizeApartFrom(file: Module, other: Module, modules: readonly Module[]): number {
  const shared = reachOf([other], modules).modules;
  const own = reachOf([file], modules).modules.filter((module) => !shared.includes(module));
  return own.reduce((sum, { text }) => sum + text.length, 0);
}

function isAnotherProgram(other: Module, chosen: Module, modules: readonly Module[]): boolean {
  return other.text !== chosen.text && sizeApartFrom(other, chosen, modules) > 0;
}

function isAsLikely(other: Module, chosen: Module, modules: readonly Module[]): boolean {
  // A long script that stands alone may be another week's work, beside the program that uses the rest.
  const standsAlone = (file: Module): boolean => reachOf([file], modules).modules.length === 1;
  if (standsAlone(chosen) && !standsAlone(other)) return true;
  return sizeApartFrom(other, chosen, modules) >= RIVAL_SHARE * sizeApartFrom(chosen, other, modules);
}

/**
 * The file that the student starts. A name alone does not settle it: main.py may be empty, or an editor's sample.
 * So it is a file that does something and leads to a read of input; then one with a `preferred` or usual name; then
 * the one that brings in the most code.
 */
export function findEntry(modules: readonly Module[], preferred: readonly string[]): EntryPoint | undefined {
  const reached = (file: Module): readonly Module[] => reachOf([file], modules).modules;
  const size = (file: Module): number => reached(file).reduce((sum, { text }) => sum + text.length, 0);
  const names = [...preferred, ...USUAL_ENTRIES].map((name) => name.toLowerCase());
  const isNamed = (file: Module): boolean => names.includes(baseName(file).toLowerCase());

  const code = modules.filter((file) => !isNamedAsTest(file) && file.text.trim() !== "");
  const startable = code.filter((file) => reached(file).some(({ runs }) => runs) && (file.runs || isNamed(file)));
  const serious = startable.filter((file) => isNamed(file) || !SIDE_SCRIPT.test(stemOf(file)));
  const pool = [serious, code.filter(isNamed), startable].find((files) => files.length > 0) ?? [];
  const candidates = preferring(pool, (file) => mayReadInput(reachOf([file], modules)));
  const [named] = names.flatMap((name) => candidates.filter((file) => baseName(file).toLowerCase() === name));
  const chosen = named ?? candidates.toSorted((a, b) => size(b) - size(a))[0];

  // A launcher may set up the path or the working folder for the file that it imports.
  const launches = (file: Module): boolean =>
    file !== chosen && file.runs && LAUNCHER.test(stemOf(file)) && reached(file).some((other) => other === chosen);
  const file = candidates.find(launches) ?? chosen;
  if (file === undefined) return undefined;
  const others = named === undefined ? candidates.filter((other) => isAnotherProgram(other, file, modules)) : [];
  return { file, others, rival: others.find((other) => isAsLikely(other, file, modules)) };
}
