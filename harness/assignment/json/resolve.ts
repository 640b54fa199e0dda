/** Reads a spec.json, refuses whatever is wrong with it, and folds in the files that it names. */
import { LANGUAGES } from "../../languages/registry.ts";
import {
  checkSchema,
  type JsonPath,
  type JsonSource,
  problemAt,
  readJsonFile,
  type Synonyms,
  suggestion,
} from "../schema-errors.ts";
import { slugOf } from "../slug.ts";
import { at, type Context } from "./context.ts";
import { isLeftOut, requireSoundClasses } from "./drawn.ts";
import type { JsonCheck, JsonItem, JsonSettings, JsonSpec, ResolvedCheck, ResolvedSpec, Settings } from "./format.ts";
import { functionsOf } from "./functions.ts";
import { withoutHiddenTests } from "./hidden-tests.ts";
import { partsOfCheck, requireSoundWildcards } from "./kinds.ts";
import { innerPath, NamedFiles } from "./named-files.ts";
import schema from "./spec-json.schema.json" with { type: "json" };
import { impliedBySuites } from "./suites.ts";

const SYNONYMS: Synonyms = {
  points: ["marks", "weight", "total"],
  score: ["marks", "weight"],
  marks: ["weight", "total"],
  name: ["title"],
  description: ["title"],
  tests: ["cases", "checks", "items"],
  checks: ["items"],
  hidden: ["audience"],
  command: ["run"],
  compile: ["build"],
  stdin: ["input"],
  stdout: ["output"],
  expected: ["output", "returns"],
  raises: ["throws"],
  file: ["transcriptFile"],
  files: ["filesGiven"],
  exit: ["exitStatus"],
  exitCode: ["exitStatus"],
  timeout: ["limits", "cpuSeconds"],
  cpu: ["cpuSeconds"],
  memory: ["memoryMB"],
  seed: ["seeds"],
  date: ["clock"],
  time: ["clock"],
  strict: ["exact"],
};

function inlined(
  { source, files }: Context,
  named: JsonSettings["filesGiven"] = {},
  place: JsonPath,
  isHidden: boolean,
): Settings["filesGiven"] {
  const entries = Object.entries(named).map(([name, contents]) => [
    innerPath(source, [...place, name], name, "the program's working folder"),
    typeof contents === "string" ? contents : files.read([...place, name, "file"], contents.file, isHidden),
  ]);
  return Object.fromEntries(entries);
}

function clockOf({ source }: Context, { clock }: JsonSettings, place: JsonPath): string | undefined {
  const day = clock?.slice(0, "0000-00-00".length);
  if (clock === undefined || (Date.parse(clock) >= 0 && new Date(day ?? "").toISOString().startsWith(day ?? ""))) {
    return clock;
  }
  throw problemAt(source, [...place, "clock"], `"${clock}" is no date or time since 1970`);
}

function settingsOf(context: Context, check: JsonCheck, place: JsonPath, givenToAll: Settings["filesGiven"]): Settings {
  const { source, spec } = context;
  const isHidden = check.audience === "staff";
  const clash = (["exitStatus", "filesExpected"] as const).find((key) => check.stillWaiting && key in check);
  if (clash !== undefined) {
    throw problemAt(source, [...place, clash], "this needs a program that has ended; remove it or `stillWaiting`");
  }
  if (check.memory !== undefined && spec.run !== undefined) {
    throw problemAt(
      source,
      [...place, "memory"],
      'this needs the grader\'s own build; use "languages" in place of `run`',
    );
  }
  const filesExpected = inlined(context, check.filesExpected, [...place, "filesExpected"], isHidden);
  for (const [name, contents] of Object.entries(filesExpected)) {
    if (typeof contents !== "string") continue;
    at(context, [...place, "filesExpected"], () => requireSoundWildcards(contents, name));
  }
  return {
    memory: check.memory,
    args: check.args,
    tolerances: check.tolerances ?? spec.tolerances,
    numberTolerance: check.numberTolerance ?? spec.numberTolerance,
    exact: check.exact ?? spec.exact,
    seeds: check.seeds ?? spec.seeds,
    clock: clockOf(context, check, place) ?? spec.clock,
    exitStatus: check.exitStatus ?? spec.exitStatus,
    stillWaiting: check.stillWaiting,
    limits: { ...spec.limits, ...check.limits },
    filesGiven: { ...givenToAll, ...inlined(context, check.filesGiven, [...place, "filesGiven"], isHidden) },
    filesExpected,
  };
}

async function checksOf(
  context: Context,
  item: JsonItem,
  place: JsonPath,
  givenToAll: Settings["filesGiven"],
): Promise<ResolvedCheck[]> {
  const { checks = [], manual = false } = item;
  if (manual === checks.length > 0) {
    const problem = manual
      ? "a manual item has no checks; put them in an item of their own"
      : 'an item needs `checks`, or "manual": true if a person marks it';
    throw problemAt(context.source, place, problem);
  }
  const taken = new Set(checks.map(({ id }) => id));
  const freshId = (title: string): string => {
    const stem = slugOf(title) || "check";
    let id = stem;
    for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
    taken.add(id);
    return id;
  };
  const resolved: ResolvedCheck[] = [];
  for (const [index, check] of checks.entries()) {
    const { title, id = freshId(title), weight, audience, hint = item.hint, transcriptFile } = check;
    const where = [...place, "checks", index];
    const settings = settingsOf(context, check, where, givenToAll);
    const parts = await partsOfCheck(context, check, where, settings);
    if (await isLeftOut(context, check, where)) continue;
    const whole = parts.reduce((sum, { share = 1 }) => sum + share, 0);
    for (const { name, action, share = 1, isHidden } of parts) {
      const isPiped = "input" in action || "format" in action;
      const trial = { ...action, ...settings, ...(isPiped && { prompts: context.spec.prompts }) };
      context.files.admit(where, JSON.stringify(trial).length);
      const own = name && {
        id: freshId(`${id} ${name}`),
        title: `${title}: ${name}`,
        weight: ((weight ?? 1) * share) / whole,
        ...(isHidden && { audience: "staff" as const }),
      };
      resolved.push({ id, title, weight, audience, hint, transcriptFile, trial, ...own });
    }
  }
  return resolved;
}

function requireOneWayToRun({ source, spec }: Context): void {
  if (spec.build !== undefined && spec.run === undefined) {
    throw problemAt(source, ["build"], "`build` needs a `run` command that starts what it built");
  }
  if (spec.run !== undefined && spec.flags !== undefined) {
    throw problemAt(source, ["flags"], "a spec with a `run` command gives its flags in `build`");
  }
  const known = LANGUAGES.map(({ id }) => id);
  for (const [index, id] of (spec.languages ?? []).entries()) {
    if (!known.includes(id))
      throw problemAt(source, ["languages", index], `unknown language \`${id}\`${suggestion(id, known)}`);
  }
  if (spec.run !== undefined && spec.languages !== undefined) {
    throw problemAt(
      source,
      ["languages"],
      "a spec with a `run` command takes work in any language; remove `languages`",
    );
  }
}

export async function resolveJsonSpec(
  file: string,
  allowUnrecorded: boolean,
): Promise<{ source: JsonSource; resolved: ResolvedSpec }> {
  const source = readJsonFile(file);
  const spec = await checkSchema<JsonSpec>(schema, source, SYNONYMS);
  const written = { source, spec, files: new NamedFiles(source), allowUnrecorded };
  requireOneWayToRun(written);
  const functions = await functionsOf(written);
  await requireSoundClasses(written);
  const context = { ...written, spec: { ...spec, functions } };
  const givenToAll = inlined(context, spec.filesGiven, ["filesGiven"], false);
  const items: ResolvedSpec["items"][number][] = [];
  for (const [index, item] of spec.items.entries()) {
    const { id, title, marks, group, manual } = item;
    items.push({
      id,
      title,
      marks,
      group,
      manual,
      checks: await checksOf(context, item, ["items", index], givenToAll),
    });
  }
  context.files.requireSecretsHidden();
  const { id, title, total, languages, flags, libraries, records, run, build, unfair } = {
    ...spec,
    ...impliedBySuites(spec, items),
  };
  const given = spec.given && innerPath(source, ["given"], spec.given, "the spec's folder");
  const usual = { filesGiven: givenToAll, limits: spec.limits, seeds: spec.seeds, clock: clockOf(context, spec, []) };
  return {
    source,
    resolved: {
      id,
      title,
      total,
      languages,
      flags,
      libraries,
      functions,
      classes: spec.classes,
      records,
      run,
      build,
      given,
      showEditLine: spec.showEditLine,
      usual,
      unfair,
      items: withoutHiddenTests(items),
    },
  };
}
