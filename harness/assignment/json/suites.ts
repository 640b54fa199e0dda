/** The `suite` of a spec.json: each test that it selects becomes a check. */
import fs from "node:fs";
import path from "node:path";
import { command } from "../../languages/command/index.ts";
import type { Language } from "../../languages/language.ts";
import { languageById } from "../../languages/registry.ts";
import { listTests, type Models } from "../../probes/suite/list.ts";
import { selected } from "../../probes/suite/select.ts";
import { languageOfSuite } from "../../probes/suite/suite.ts";
import { decodeText } from "../../result/decode-text.ts";
import { InputError } from "../../result/errors.ts";
import type { Files } from "../../result/source.ts";
import { listed } from "../../result/words.ts";
import { conventionalFolders } from "../folders.ts";
import { type JsonPath, problemAt } from "../schema-errors.ts";
import { namesBelow } from "../spec-files.ts";
import { filesOf, suiteOf } from "./compile.ts";
import type { Context } from "./context.ts";
import type { InlinedContents, JsonCheck, JsonSpec, Part, ResolvedSpec, Settings, SuiteAction } from "./format.ts";
import { innerPath } from "./named-files.ts";

type Items = ResolvedSpec["items"];

/** A folder stands for all that is in it. */
function filesNamed({ source, files }: Context, check: JsonCheck, place: JsonPath): Record<string, InlinedContents> {
  const names = [check.suite ?? []].flat().flatMap((written) => {
    const name = innerPath(source, place, written, "the spec's folder").replace(/\/$/, "");
    const found = files.find(name);
    return found && fs.statSync(found).isDirectory() ? namesBelow(found).map((it) => `${name}/${it}`) : [name];
  });
  return Object.fromEntries(names.map((name) => [name, files.read(place, name, check.audience === "staff")]));
}

function filesIn(root: string, folders: readonly (string | undefined)[]): Files {
  const entries = folders.flatMap((folder) =>
    (folder === undefined ? [] : namesBelow(path.join(root, folder))).map((name) => {
      const bytes = fs.readFileSync(path.join(root, folder ?? "", name));
      return [name, decodeText(bytes)?.text ?? { base64: bytes.toString("base64") }];
    }),
  );
  return filesOf(Object.fromEntries(entries));
}

function modelsFor({ source, spec }: Context, language: Language): Models {
  const root = path.dirname(source.file);
  const { reference, starter } = conventionalFolders(root, [language])[language.id] ?? {};
  const given = spec.given !== undefined && fs.existsSync(path.join(root, spec.given)) ? spec.given : undefined;
  return {
    language,
    libraries: spec.libraries?.[language.id] ?? [],
    flags: spec.flags?.[language.id],
    reference: reference === undefined ? undefined : filesIn(root, [given, reference]),
    starter: filesIn(root, [given, starter]),
    ...(spec.build && { commands: { run: spec.run ?? "", build: spec.build } }),
  };
}

function languageFor({ spec }: Context, check: JsonCheck, files: Files): Language {
  if (check.command !== undefined) return languageById(spec.languages?.[0] ?? "") ?? command;
  const language = languageOfSuite(files);
  if (language === undefined) {
    const names = listed([check.suite ?? []].flat());
    throw new InputError(
      `found no pytest, unittest, JUnit, Catch2 or vitest tests in ${names}; any other framework needs a \`command\``,
    );
  }
  if (spec.run !== undefined) throw new InputError("in a spec with `run`, a suite needs a `command` that runs it");
  if (spec.languages?.some((id) => id !== language.id)) {
    throw new InputError(`this suite tests ${language.title} alone; write "languages": ["${language.id}"]`);
  }
  return language;
}

/** As on Gradescope, where any test states a weight, one that states none is worth nothing. */
export async function suiteParts(
  context: Context,
  check: JsonCheck,
  place: JsonPath,
  settings: Settings,
): Promise<Part[]> {
  const { command: line, report, select } = check;
  const action = { suite: filesNamed(context, check, [...place, "suite"]), command: line, report };
  const suite = suiteOf({ ...action, ...settings });
  let key = "suite";
  try {
    const all = await listTests(suite, modelsFor(context, languageFor(context, check, suite.files)));
    key = "select";
    const tests = selected(all, select);
    const isWeighted = tests.some(({ weight }) => Number(weight) > 0);
    return tests.map(({ weight, isHidden, ...test }) => ({
      name: test.title,
      action: { ...action, test },
      share: isWeighted ? Math.max(Number(weight) || 0, 0) : 1,
      isHidden,
    }));
  } catch (error) {
    throw error instanceof InputError ? problemAt(context.source, [...place, key], error.message) : error;
  }
}

export function suitesIn(items: Items, isWanted = (_audience?: string): boolean => true): (SuiteAction & Settings)[] {
  const checks = items.flatMap((item) => item.checks).filter(({ audience }) => isWanted(audience));
  return checks.flatMap(({ trial }) => ("suite" in trial ? [trial] : []));
}

/** A spec that does not say how work is run takes that from its suites. */
export function impliedBySuites({ languages, run }: JsonSpec, items: Items): Pick<JsonSpec, "languages" | "run"> {
  const [first] = suitesIn(items);
  if (first === undefined || (languages ?? run) !== undefined) return {};
  const language = first.command === undefined ? languageOfSuite(filesOf(first.suite)) : undefined;
  return language === undefined ? { run: first.command } : { languages: [language.id] };
}
