/** Tells a student's tests from their code, and puts other code in the place of theirs. */
import path from "node:path";
import { baseName, hasExtension, nearestFirst, withFiles } from "../../languages/files.ts";
import type { Language } from "../../languages/language.ts";
import { outline } from "../../languages/syntax.ts";
import { plainName } from "../../languages/types.ts";
import type { Files, SourceFile } from "../../result/source.ts";

/** pytest takes it only from beside the tests. */
const FIXTURES_FILE = "conftest.py";

export interface Parted {
  readonly tests: readonly SourceFile[];
  readonly code: Files;
}

export function parted(language: Language, files: Files): Parted {
  const tests = files.sources.filter((file) => language.suite?.isIn(file));
  const fixtures = tests.length > 0 ? files.sources.filter((file) => baseName(file) === FIXTURES_FILE) : [];
  const sources = files.sources.filter((file) => !tests.includes(file) && !fixtures.includes(file));
  return { tests: [...tests, ...fixtures], code: { ...files, sources } };
}

async function definedIn(language: Language, file: SourceFile): Promise<string[]> {
  const functions = hasExtension(file, language.extensions) ? await outline(language.syntax, [file]) : [];
  return functions
    .filter(({ kind }) => kind === "function")
    .map(({ owner = "", name }) => plainName(`${owner}.${name}`));
}

/** Those of `files` that define something which `model` does, the likest first. */
export async function counterpartsOf(
  language: Language,
  model: Files,
  files: readonly SourceFile[],
): Promise<SourceFile[]> {
  const names = new Set((await Promise.all(model.sources.map((file) => definedIn(language, file)))).flat());
  const counted = await Promise.all(
    nearestFirst(files).map(async (file) => {
      const shared = (await definedIn(language, file)).filter((name) => names.has(name));
      // Any file may have a main, and so that alone makes no file the one that is tested.
      return { file, shared: shared.filter((name) => !name.endsWith(".main")).length };
    }),
  );
  return counted
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)
    .map(({ file }) => file);
}

/** The student's helpers and data, with `model` where their tests expect their own code. */
export async function inPlaceOf(language: Language, own: Files, model: Files): Promise<Files> {
  const replaced = await counterpartsOf(language, model, own.sources);
  // A file that no other refers to can take any name.
  const isAlone = model.sources.filter((file) => hasExtension(file, language.extensions)).length === 1;
  const placed = model.sources.map((file) => {
    const namesake = nearestFirst(own.sources).find(
      (it) => baseName(it).toLowerCase() === baseName(file).toLowerCase(),
    );
    const counterpart = replaced.find((it) => isAlone && path.extname(it.path) === path.extname(file.path));
    return { ...file, path: (namesake ?? counterpart ?? file).path };
  });
  const kept = own.sources.filter((file) => !replaced.includes(file));
  const data = own.binaries.filter((file) => !model.binaries.some((it) => it.path === file.path));
  return { sources: withFiles(kept, placed), binaries: [...data, ...model.binaries] };
}
