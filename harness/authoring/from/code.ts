/** Tells the model answer from the starter, among the files that are not tests. */
import path from "node:path";
import { hasExtension } from "../../languages/files.ts";
import type { Language } from "../../languages/language.ts";
import { LANGUAGES } from "../../languages/registry.ts";
import { InputError } from "../../result/errors.ts";
import type { BinaryFile } from "../../result/source.ts";
import { listed } from "../../result/words.ts";

const STARTER = /(^|[/_.-])(start(er|ing)?|skeleton|template|stubs?|handout|scaffold)(?![a-z])/i;
const ANSWER = /(^|[/_.-])(sol(ution|n)?s?|ref(erence)?s?|answers?|model|example|exemplar)(?![a-z])/i;
const HEADERS = [".h", ".hpp"];
const MAIN = /\bmain\s*\([^()]*\)[^;{}]*\{/;

export interface FoundCode {
  readonly language: Language | undefined;
  readonly reference: readonly BinaryFile[];
  readonly starter: readonly BinaryFile[];
}

/** The files, without the folders that they all lie in. A package of Python's keeps its own. */
export function withoutSharedFolder(files: readonly BinaryFile[]): BinaryFile[] {
  const folder = /^[^/]+\//.exec(files[0]?.path ?? "")?.[0];
  if (folder === undefined || !files.every((file) => file.path.startsWith(folder))) return [...files];
  if (files.some((file) => file.path === `${folder}__init__.py`) && !ANSWER.test(folder) && !STARTER.test(folder))
    return [...files];
  return withoutSharedFolder(files.map((file) => ({ ...file, path: file.path.slice(folder.length) })));
}

function requireOneProgram(files: readonly BinaryFile[]): void {
  const programs = files.filter(
    (file) => path.extname(file.path) !== ".py" && MAIN.test(Buffer.from(file.bytes).toString()),
  );
  if (programs.length < 2) return;
  const names = listed(
    programs.map((file) => file.path),
    4,
  );
  throw new InputError(`${names} could each be the model answer. Put the one that is in a folder called solution.`);
}

/** `language` is the one to look for, if that is known. */
export function codeIn(files: readonly BinaryFile[], chosen: Language | undefined): FoundCode {
  const inLanguage = (language: Language, among: readonly BinaryFile[]): BinaryFile[] =>
    among.filter((file) => hasExtension(file, language.extensions));
  const all = files.filter((file) =>
    (chosen ? [chosen] : LANGUAGES).some(({ extensions }) => hasExtension(file, extensions)),
  );
  const starter = all.filter((file) => STARTER.test(file.path));
  const rest = all.filter((file) => !starter.includes(file));
  const named = rest.filter((file) => ANSWER.test(path.posix.dirname(file.path)));
  const alone = rest.filter((file) => ANSWER.test(file.path));
  const hasHelpers = rest.some((file) => hasExtension(file, HEADERS));
  // An empty __init__.py is no answer.
  const answer =
    [named, hasHelpers ? [] : alone, rest].find((some) =>
      some.some(({ bytes }) => Buffer.from(bytes).toString().trim() !== ""),
    ) ?? [];

  const sample = answer.length > 0 ? answer : starter;
  const whole = LANGUAGES.filter((language) => inLanguage(language, sample).length === sample.length);
  const language = chosen ?? (sample.length > 0 ? whole.at(-1) : undefined);
  if (language === undefined && sample.length > 0) {
    throw new InputError(
      `${listed(
        sample.map((file) => file.path),
        4,
      )} are in several languages. Choose one with --language.`,
    );
  }
  requireOneProgram(answer);
  return { language, reference: withoutSharedFolder(answer), starter: withoutSharedFolder(starter) };
}

/** The starter's files that students have no need to change, and so may not hand in. */
export function givenIn({ reference, starter }: FoundCode): BinaryFile[] {
  const isHeader = (file: BinaryFile): boolean => hasExtension(file, HEADERS);
  if (reference.length === 0) return starter.filter(isHeader);
  const bare = ({ bytes }: BinaryFile): string => Buffer.from(bytes).toString().replaceAll(/\s/g, "");
  const isUnchanged = (file: BinaryFile): boolean =>
    reference.some((it) => it.path === file.path && bare(it) === bare(file));
  return starter.filter(isUnchanged);
}
