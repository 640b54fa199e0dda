/** Finds the work where a student saved it under a name of their own, and left the file that it replaces. */
import path from "node:path";
import { baseName } from "../languages/files.ts";
import { InputError } from "../result/errors.ts";
import type { SourceFile } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { isTestFile, stemOf, uses } from "./mentions.ts";
import { rivalFolders } from "./names.ts";
import { workAmong } from "./other-work.ts";
import type { Signs } from "./signs.ts";
import { leftOutAsStarter, type Starter } from "./starter.ts";

const LATER_MARK = /[ _.-](v[2-9]|final|new|fixed|done|latest|updated|corrected)$/i;
const DEFINITION = /(?:\b(?:def|class|function|struct|interface) +|::(?=\w+\())(\w+)/g;
/** Such a file includes the header that has its own stem. */
const HAS_HEADER = /\.(cpp|cc|cxx|c)$/;

export function eitherCouldBeMeant(places: readonly string[]): string {
  return `${listed(places)} hold different versions of the work, and either could be meant.`;
}

/** Code that nothing else names. A version of a file is like that, and a helper is not. */
function isLoose(file: SourceFile, code: readonly SourceFile[]): boolean {
  const others = code.filter((other) => other !== file);
  return file.text.trim() !== "" && !isTestFile(file) && !uses(others, [file]);
}

/** As in pile_done.py or ada-pile.py for pile.py. A file that uses the other is a client of it, and no version. */
function isNamedAfter(file: SourceFile, original: SourceFile): boolean {
  const [stem, plain] = [stemOf(file).toLowerCase(), stemOf(original).toLowerCase()];
  const isExtended = [..."_-. "].some((mark) => stem.startsWith(plain + mark) || stem.endsWith(mark + plain));
  const isSameKind = path.posix.extname(file.path) === path.posix.extname(original.path);
  const isClient = !HAS_HEADER.test(file.path) && uses([file], [original]);
  return isExtended && isSameKind && !isClient;
}

/** Notes or a scratch file may borrow a file's name, but do not define what it does. */
function definesMostOf(file: SourceFile, original: SourceFile): boolean {
  const definedIn = ({ text }: SourceFile): string[] => [...text.matchAll(DEFINITION)].map(([, name = ""]) => name);
  const [defined, wanted] = [new Set(definedIn(file)), definedIn(original)];
  return 2 * wanted.filter((name) => defined.has(name)).length >= wanted.length;
}

function withVersionsInPlace(code: readonly SourceFile[], starter: Starter, notes: string[]): SourceFile[] {
  const own = code.filter((file) => !starter.matches(file.text) && !starter.names.has(baseName(file)));
  const loose = own.filter((file) => isLoose(file, code));
  let files = [...code];
  for (const original of code.filter((file) => starter.matches(file.text))) {
    const versions = loose.filter(
      (file) => files.includes(file) && isNamedAfter(file, original) && definesMostOf(file, original),
    );
    const [version] = versions;
    if (version === undefined) continue;
    if (versions.some(({ text }) => text !== version.text)) {
      throw new InputError(eitherCouldBeMeant(versions.map((file) => file.path)));
    }
    notes.push(leftOutAsStarter([original]), `${version.path} was read as ${original.path}.`);
    const others = files.filter((file) => file !== original && !versions.includes(file));
    files = [...others, { path: original.path, text: version.text }];
  }
  return files;
}

/** Nothing tells whether main_v2.py is the mended main.py, or an experiment that was given up. */
function requireNoLaterVersion(code: readonly SourceFile[], work: readonly SourceFile[]): void {
  const marked = code.filter((file) => LATER_MARK.test(stemOf(file)));
  for (const file of marked.filter((candidate) => isLoose(candidate, code))) {
    const plainName = stemOf(file).replace(LATER_MARK, "") + path.posix.extname(file.path);
    const rivals = work.includes(file) ? code : work;
    const plain = rivals.find((other) => baseName(other) === plainName && isNamedAfter(file, other));
    if (plain !== undefined && plain.text.trim() !== file.text.trim()) {
      throw new InputError(eitherCouldBeMeant([plain.path, file.path]));
    }
  }
}

/** Where the student began afresh under other names, the starter's program would be run in place of theirs. */
function withoutUnusedStarter(code: readonly SourceFile[], starter: Starter, notes: string[]): SourceFile[] {
  const untouched = code.filter((file) => starter.matches(file.text));
  const own = code.filter((file) => !untouched.includes(file) && file.text.trim() !== "");
  const isAfresh = own.some((file) => !isTestFile(file)) && own.every((file) => !starter.names.has(baseName(file)));
  if (untouched.length === 0 || !isAfresh || uses(own, untouched) || uses(untouched, own)) return [...code];
  notes.push(leftOutAsStarter(untouched));
  return code.filter((file) => !untouched.includes(file));
}

/** The code with each version in its place. Throws where two versions of the work are as likely as each other. */
export function intendedCode(
  code: readonly SourceFile[],
  signs: Signs,
  starter: Starter,
  notes: string[],
): SourceFile[] {
  const placed = withVersionsInPlace(code, starter, notes);
  const intended = withoutUnusedStarter(placed, starter, notes);
  const hasNamesakes = new Set(intended.map(baseName)).size < intended.length;
  if (!hasNamesakes && !intended.some((file) => LATER_MARK.test(stemOf(file)))) return intended;
  const work = workAmong(intended, signs, starter);
  requireNoLaterVersion(intended, work);
  const rivals = rivalFolders(work);
  if (rivals !== undefined) throw new InputError(eitherCouldBeMeant(rivals));
  return intended;
}
