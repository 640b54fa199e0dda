/** Makes an assignment from the tests that an instructor has, and from their model answer if that is among them. */
import path from "node:path";
import type { JsonItem, JsonSpec } from "../../assignment/json/format.ts";
import { slugOf } from "../../assignment/slug.ts";
import { baseName, isCodeFile } from "../../languages/files.ts";
import type { Language } from "../../languages/language.ts";
import { casesAmong } from "../../probes/piped/cases.ts";
import { freePromptsIn } from "../../probes/piped/find-prompts.ts";
import { decodeText } from "../../result/decode-text.ts";
import { InputError } from "../../result/errors.ts";
import type { BinaryFile } from "../../result/source.ts";
import { listed } from "../../result/words.ts";
import type { Budget } from "../answer/killers.ts";
import { languageNamed, requireRoom, writeAssignment } from "../init.ts";
import { laidOut } from "../spec-layout.ts";
import { casesIn } from "./cases.ts";
import { codeIn, type FoundCode, givenIn } from "./code.ts";
import { type FoundTests, PRIVATE_FOLDER, readMaterial } from "./material.ts";
import { suitesIn } from "./suites.ts";

const FINDERS: readonly ((material: readonly BinaryFile[]) => FoundTests | undefined)[] = [casesIn, suitesIn];
const BRIEF = /^(brief|readme|instructions|description|handout|task|assignment|problem|statement)\.(md|txt)$/i;
const FOR_STAFF = /solution|answer|mark|grad|rubric|note|staff|key|hidden|private|secret/i;
const SAMPLE = /(^|\/)(sample|example|in|stdin)[^/]*(?<!out(put)?\d*)\.txt$/i;

export interface Made {
  readonly found: readonly string[];
  readonly assumed: readonly string[];
}

/** The task as students read it: a file that is named as such, or else the only Markdown file at the top. */
function briefIn(material: readonly BinaryFile[]): BinaryFile | undefined {
  const markdown = material.filter((file) => /^[^/]+\.md$/i.test(file.path) && !FOR_STAFF.test(file.path));
  return material.find((file) => BRIEF.test(file.path)) ?? (markdown.length === 1 ? markdown[0] : undefined);
}

function pathsOf(files: readonly BinaryFile[]): string {
  return listed(files.map((file) => file.path));
}

function toldOf({ language, reference, starter }: FoundCode): Made {
  return {
    found: [
      reference.length > 0 ? `a model answer in ${language?.title}: ${pathsOf(reference)}` : "no model answer",
      ...(starter.length > 0 ? [`a starter: ${pathsOf(starter)}`] : []),
    ],
    assumed: [`Work may be in ${language ? `${language.title} alone` : "any language"}. "languages" changes that.`],
  };
}

/** The course's own files decide, so its prompts stay as strict as they were. */
function aboutPrompts({ reference }: FoundCode): string[] {
  const prompts = reference.flatMap(({ bytes }) => freePromptsIn(decodeText(Buffer.from(bytes))?.text ?? "", ""));
  if (prompts.length === 0) return [];
  return [
    `The prompts must match, as in your files. To accept any, add "prompts": ${JSON.stringify(prompts)} to spec.json.`,
  ];
}

/** A text file that was named by itself is a sample, unless the answer opens it. */
function samplesAmong(
  material: readonly BinaryFile[],
  reference: readonly BinaryFile[],
  sources: readonly string[],
): BinaryFile[] {
  const named = sources.map((source) => path.basename(source));
  const isOpened = (file: BinaryFile): boolean => reference.some(({ bytes }) => Buffer.from(bytes).includes(file.path));
  const isNamed = (file: BinaryFile): boolean =>
    named.includes(file.path) && /\.(txt|dat)$/i.test(file.path) && !/out|expected/i.test(file.path) && !isOpened(file);
  const brief = briefIn(material);
  return material.filter((file) => file !== brief && (SAMPLE.test(file.path) || isNamed(file)));
}

/** The data files that the model answer opens by name, or that a case gives it as an argument. */
function dataAmong(files: readonly BinaryFile[], { reference }: FoundCode, items: readonly JsonItem[]): BinaryFile[] {
  const checks = items.flatMap((item) => item.checks ?? []);
  const args = checks.flatMap((check) => (check.audience === "staff" ? [] : (check.args ?? [])));
  const isOpened = (name: string): boolean =>
    args.includes(name) ||
    reference.some(({ bytes }) => [`"${name}"`, `'${name}'`].some((it) => Buffer.from(bytes).includes(it)));
  const data = files.filter((file) => !isCodeFile(file) && !PRIVATE_FOLDER.test(file.path) && isOpened(baseName(file)));
  return [...new Map(data.map((file) => [baseName(file), file])).values()];
}

/** With no tests, or only inputs, they are made from the model answer. */
async function testsAmong(
  material: readonly BinaryFile[],
  sources: readonly string[],
  chosen: Language | undefined,
  budget: Budget,
): Promise<FoundTests[]> {
  const tests = FINDERS.flatMap((find) => find(material) ?? []);
  const cases = casesAmong(
    material.map((file) => file.path),
    ".",
  );
  const inputs = cases.filter(({ output }) => output === undefined).map(({ input }) => input);
  if (tests.length > Number(inputs.length > 0)) return tests;
  const { language, reference } = codeIn(material, chosen);
  if (language !== undefined && reference.length > 0) {
    const others = samplesAmong(material, reference, sources);
    const samples = material.filter((file) => inputs.includes(file.path) || others.includes(file));
    const brief = briefIn(material);
    const { testsFromAnswer } = await import("../answer/index.ts");
    return [await testsFromAnswer({ language, reference, samples, brief }, budget)];
  }
  if (tests.length > 0) return tests;
  const held = material.length === 0 ? "nothing" : `only ${pathsOf(material)}`;
  throw new InputError(
    `Looked in ${listed(sources)} for a model answer, or for tests such as 1.in with 1.out or a pytest file, and found ${held}.`,
  );
}

/** Nothing is written unless all of it can be, and no file is overwritten. */
export async function initFrom(
  folder: string,
  sources: readonly string[],
  languageName: string | undefined,
  budget: Budget,
): Promise<Made> {
  requireRoom(folder, []);
  const material = readMaterial(sources);
  const tests = await testsAmong(
    material,
    sources,
    languageName === undefined ? undefined : languageNamed(languageName),
    budget,
  );
  const used = new Set(tests.flatMap((found) => found.used));
  const rest = material.filter((file) => !used.has(file.path));
  const named = languageName ?? tests.flatMap(({ settings }) => settings?.languages ?? [])[0];
  const chosen: Language | undefined = named === undefined ? undefined : languageNamed(named);
  const code = codeIn(rest, chosen);
  const brief = briefIn(rest);

  const title = path.basename(path.resolve(folder));
  const items = tests.flatMap((found) => found.items);
  const data = dataAmong(rest, code, items).filter((file) => file !== brief);
  const given = givenIn(code);
  const filesGiven = Object.fromEntries(data.map((file) => [baseName(file), { file: `data/${file.path}` }]));
  const spec: JsonSpec = {
    ...{ id: slugOf(title) || "assignment", title, total: items.reduce((sum, { marks }) => sum + marks, 0) },
    ...(code.language && { languages: [code.language.id] }),
    ...Object.assign({}, ...tests.map(({ settings }) => settings)),
    ...(given.length > 0 && { given: "given" }),
    ...(data.length > 0 && { filesGiven }),
    items,
  };
  const within = (name: string, files: readonly BinaryFile[]): BinaryFile[] =>
    files.map((file) => ({ ...file, path: `${name}/${file.path}` }));
  const specText = `${laidOut({ $schema: "./spec.schema.json", ...spec })}\n`;
  writeAssignment(folder, [
    { path: "spec.json", bytes: Buffer.from(specText) },
    ...tests
      .flatMap(({ files }) => files)
      .filter((file) => code.starter.length === 0 || !file.path.startsWith("starter/")),
    ...[...within("reference", code.reference), ...within("starter", code.starter), ...within("given", given)],
    ...within("data", data),
    ...(brief ? [{ ...brief, path: "brief.md" }] : []),
  ]);

  const kept = new Set([brief, ...data, ...code.reference, ...code.starter].map((file) => file?.bytes));
  const leftOut = rest.filter(({ bytes }) => !kept.has(bytes));
  const told = [...tests, toldOf(code)];
  return {
    found: [...told.flatMap(({ found }) => found), ...(brief ? [`the task, for students to read: ${brief.path}`] : [])],
    assumed: [
      ...told.flatMap(({ assumed }) => assumed),
      ...(items.some(({ checks }) => checks?.some(({ cases }) => cases)) ? aboutPrompts(code) : []),
      ...(given.length > 0 ? [`Students need not hand in ${pathsOf(given)}: the copy in given/ is then used.`] : []),
      ...(data.length > 0 ? [`Every run gets your ${pathsOf(data)}, in place of a student's own.`] : []),
      ...(leftOut.length > 0 ? [`These are not needed: ${pathsOf(leftOut)}.`] : []),
    ],
  };
}
