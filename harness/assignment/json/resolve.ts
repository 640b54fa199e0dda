/** Reads a spec.json, refuses whatever is wrong with it, and folds in the files that it names. */
import fs from "node:fs";
import path from "node:path";
import { partsOf } from "../../probes/transcript/wildcards.ts";
import { InputError } from "../../result/errors.ts";
import { parseTranscript } from "../../terminal/transcript.ts";
import {
  checkSchema,
  type JsonPath,
  type JsonSource,
  problemAt,
  readJsonFile,
  type Synonyms,
} from "../schema-errors.ts";
import { slugOf } from "../slug.ts";
import type { JsonCheck, JsonItem, JsonSettings, JsonSpec, ResolvedCheck, ResolvedSpec, Trial } from "./format.ts";
import { innerPath, NamedFiles } from "./named-files.ts";
import schema from "./spec-json.schema.json" with { type: "json" };

const LONGEST_INPUT_BYTES = 4000;
const SYNONYMS: Synonyms = {
  points: ["marks", "weight", "total"],
  score: ["marks", "weight"],
  marks: ["weight", "total"],
  name: ["title"],
  description: ["title"],
  tests: ["checks", "items"],
  checks: ["items"],
  hidden: ["audience"],
  command: ["run"],
  compile: ["build"],
  input: ["transcript"],
  output: ["transcript"],
  stdin: ["transcript"],
  stdout: ["transcript"],
  expected: ["transcript"],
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

interface Context {
  readonly source: JsonSource;
  readonly spec: JsonSpec;
  readonly files: NamedFiles;
  readonly allowUnrecorded: boolean;
}

function requireSoundWildcards(text: string, name: string): void {
  for (const [index, line] of text.split("\n").entries()) {
    try {
      if (line.includes("{{")) partsOf(line);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${name}, line ${index + 1}: ${error.message}`) : error;
    }
  }
}

function requireSoundTranscript(text: string, name: string): void {
  const inputs = parseTranscript(text, name).map(({ input = "" }) => input);
  if (inputs.some((input) => Buffer.byteLength(input) > LONGEST_INPUT_BYTES)) {
    throw new InputError(`${name} types a line of more than ${LONGEST_INPUT_BYTES} bytes; give it as a file instead`);
  }
  requireSoundWildcards(text, name);
}

/** Runs `check`, and gives its error the place in spec.json. */
function at({ source }: Context, place: JsonPath, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw error instanceof InputError ? problemAt(source, place, error.message) : error;
  }
}

function transcriptOf(context: Context, check: JsonCheck, place: JsonPath): string {
  const { transcript, transcriptFile: name } = check;
  if ((transcript === undefined) === (name === undefined)) {
    const has = name === undefined ? "neither" : "both";
    throw problemAt(context.source, place, `a check needs \`transcript\` or \`transcriptFile\`, and this has ${has}`);
  }
  const where = [...place, name === undefined ? "transcript" : "transcriptFile"];
  if (name !== undefined && context.allowUnrecorded && context.files.find(name) === undefined) return "";
  const text = transcript ?? context.files.read(where, name ?? "", check.audience === "staff");
  if (typeof text !== "string") throw problemAt(context.source, where, `${name} is not text; save it as UTF-8`);
  if (name !== undefined && text === "" && !context.allowUnrecorded) {
    throw problemAt(context.source, where, `${name} is empty; record it, or write "transcript": "" for a silent run`);
  }
  const isFileName = /^[\w./-]+\.\w+$/.test(text) && fs.existsSync(path.join(path.dirname(context.source.file), text));
  if (name === undefined && isFileName) {
    throw problemAt(context.source, where, `"${text}" is a file's name; did you mean \`transcriptFile\`?`);
  }
  at(context, where, () => requireSoundTranscript(text, name ?? "the transcript"));
  return text.replaceAll(/\r\n?/g, "\n");
}

function inlined(
  { source, files }: Context,
  named: JsonSettings["filesGiven"] = {},
  place: JsonPath,
  isHidden: boolean,
): Trial["filesGiven"] {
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

function trialOf(context: Context, check: JsonCheck, place: JsonPath, givenToAll: Trial["filesGiven"]): Trial {
  const { source, spec } = context;
  const isHidden = check.audience === "staff";
  const clash = (["exitStatus", "filesExpected"] as const).find((key) => check.stillWaiting && key in check);
  if (clash !== undefined) {
    throw problemAt(source, [...place, clash], "this needs a program that has ended; remove it or `stillWaiting`");
  }
  const filesExpected = inlined(context, check.filesExpected, [...place, "filesExpected"], isHidden);
  for (const [name, contents] of Object.entries(filesExpected)) {
    if (typeof contents !== "string") continue;
    at(context, [...place, "filesExpected"], () => requireSoundWildcards(contents, name));
  }
  return {
    transcript: transcriptOf(context, check, place),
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

function checksOf(context: Context, item: JsonItem, place: JsonPath, givenToAll: Trial["filesGiven"]): ResolvedCheck[] {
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
  return checks.map((check, index) => {
    const { title, id = freshId(title), weight, audience, hint = item.hint } = check;
    const where = [...place, "checks", index];
    const trial = trialOf(context, check, where, givenToAll);
    context.files.admit(where, JSON.stringify(trial).length);
    return { id, title, weight, audience, hint, transcriptFile: check.transcriptFile, trial };
  });
}

function requireOneWayToRun({ source, spec }: Context): void {
  if (spec.build !== undefined && spec.run === undefined) {
    throw problemAt(source, ["build"], "`build` needs a `run` command that starts what it built");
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
  const context = { source, spec, files: new NamedFiles(source), allowUnrecorded };
  requireOneWayToRun(context);
  const givenToAll = inlined(context, spec.filesGiven, ["filesGiven"], false);
  const items = spec.items.map((item, index) => {
    const { id, title, marks, group, manual } = item;
    return { id, title, marks, group, manual, checks: checksOf(context, item, ["items", index], givenToAll) };
  });
  context.files.requireSecretsHidden();
  const { id, title, total, languages, run, build } = spec;
  const given = spec.given && innerPath(source, ["given"], spec.given, "the spec's folder");
  const usual = { filesGiven: givenToAll, limits: spec.limits, seeds: spec.seeds, clock: clockOf(context, spec, []) };
  return { source, resolved: { id, title, total, languages, run, build, given, usual, items } };
}
