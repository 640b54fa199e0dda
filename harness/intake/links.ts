/** Which file of a hand-in needs which. It errs towards a link, since a file that nothing needs may go unmarked. */
import path from "node:path";
import { codeOnly } from "../languages/braces.ts";
import { baseName } from "../languages/files.ts";
import type { SourceFile } from "../result/source.ts";
import { declaredTypes, stemOf } from "./mentions.ts";

const C_FILE = /\.(c|cc|cpp|cxx|h|hh|hpp|tpp)$/i;
const C_UNIT = /\.(c|cc|cpp|cxx)$/i;
/** A function, or a variable that starts its line. */
const C_DEFINITION = /\b(\w+)\s*\([^;{}()]*\)\s*(?:const\s*)?\{|^\w[^\n(){};=]*\b(\w+)\s*[=;[]/gm;
const C_OWN_HEADER = /#\s*include\s*"(?:[^"\n]*\/)?([^"\n./]+)/g;
const C_DECLARATION = /\w[\s*&>]+(\w+)\s*\([^;{}()]*\)\s*;|\bextern\b[^\n;[]*\b(\w+)\s*[;[]/g;
const PYTHON_IMPORT = /(?:^|[:;])[ \t]*(?:from[ \t]+[\p{L}\w.]+[ \t]+)?import\b[ \t]*(?:\([^)]*\)|(?:\\\n|.)*)/gmu;
/** A path in an import or an include, and any file that is loaded or started by its name. */
const LOADED =
  /\b(?:from|import|include|require|import_module|__import__|run_module)\s*\(?\s*["'<`]([^"'>`\n]+)|([\p{L}\w./-]{1,200}\.(?:py|[cm]?[jt]s))["'`]/gu;
/** Not every student gives a class a capital. */
const JAVA_TYPE = /\b(?:new|extends|implements) +(\w+)(?![\w.])|\b([A-Z]\w*|\w+(?=\.\w))/g;
const WORD = /[\p{L}\w-]+/gu;

function captured(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, first, second]) => first ?? second ?? "");
}

/** The names by which `file` asks for other code, in lower case. */
export function namesWantedBy({ path: name, text }: SourceFile): string[] {
  const lowered = (names: readonly string[]): string[] => names.map((found) => found.toLowerCase());
  if (name.endsWith(".java")) {
    const code = codeOnly(text);
    const declared = declaredTypes(code);
    return lowered(captured(code, JAVA_TYPE).filter((word) => !declared.includes(word)));
  }
  const loaded = captured(text, LOADED).flatMap((target) => [...target.split(/[\\/.]/), stemOf({ path: target })]);
  const imported = name.endsWith(".py") ? (text.match(PYTHON_IMPORT)?.join(" ").match(WORD) ?? []) : [];
  const declared = C_FILE.test(name) ? captured(codeOnly(text), C_DECLARATION) : [];
  return lowered([...loaded, ...imported, ...declared]);
}

/** The names by which other code may ask for `file`, in lower case. */
function namesOfferedBy(file: SourceFile): string[] {
  const { dir, name } = path.posix.parse(file.path);
  const names = [name];
  if (name === "__init__" || name === "index") names.push(path.posix.basename(dir));
  if (file.path.endsWith(".java")) names.push(...declaredTypes(codeOnly(file.text)));
  if (C_UNIT.test(file.path)) {
    const code = codeOnly(file.text);
    // It may define what its headers declare. A file with a main of its own is never linked into another program.
    if (!/\bmain\s*\(/.test(code)) names.push(...captured(code, C_DEFINITION), ...captured(file.text, C_OWN_HEADER));
  }
  return names.map((found) => found.toLowerCase());
}

function sharedFolders(one: SourceFile, other: SourceFile): number {
  const [ours, theirs] = [one, other].map((file) => `${path.posix.dirname(file.path)}/`.split("/"));
  const index = ours?.findIndex((folder, depth) => folder !== theirs?.[depth]) ?? 0;
  return index < 0 ? Infinity : index;
}

/** The files that each file needs at first hand. Of several with one name, that is the nearest, unless it names a folder. */
export function linksAmong(code: readonly SourceFile[]): Map<SourceFile, SourceFile[]> {
  const offers = new Map<string, SourceFile[]>();
  for (const file of code) {
    for (const name of new Set(namesOfferedBy(file))) offers.set(name, [...(offers.get(name) ?? []), file]);
  }
  const neededBy = (user: SourceFile): SourceFile[] => {
    const wanted = new Set(namesWantedBy(user));
    const found = [...wanted].flatMap((name) => offers.get(name) ?? []);
    const isOutdone = (file: SourceFile): boolean =>
      !wanted.has(path.posix.basename(path.posix.dirname(file.path)).toLowerCase()) &&
      found.some(
        (other) => baseName(other) === baseName(file) && sharedFolders(user, other) > sharedFolders(user, file),
      );
    return [...new Set(found)].filter((file) => file !== user && !isOutdone(file));
  };
  return new Map(code.map((file) => [file, neededBy(file)]));
}
