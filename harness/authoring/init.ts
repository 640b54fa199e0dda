/** Makes a new assignment from the template here, and from the one in its language's folder. */
import fs from "node:fs";
import path from "node:path";
import schema from "../assignment/json/spec-json.schema.json" with { type: "json" };
import { suggestion } from "../assignment/schema-errors.ts";
import { slugOf } from "../assignment/slug.ts";
import type { Language } from "../languages/language.ts";
import { LANGUAGES } from "../languages/registry.ts";
import { InputError, messageOf } from "../result/errors.ts";
import type { BinaryFile } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { packageRoot } from "../sandbox/package-root.ts";
import { filesIn } from "../sandbox/scratch.ts";
import { makeFolder } from "../store/make-folder.ts";

const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ["c++", "cpp"],
  ["py", "python"],
  ["ts", "typescript"],
]);

export function languageNamed(name: string): Language {
  const id = OTHER_NAMES.get(name.toLowerCase()) ?? name.toLowerCase();
  const language = LANGUAGES.find((known) => known.id === id);
  if (language !== undefined) return language;
  const ids = LANGUAGES.map((known) => known.id);
  throw new InputError(`There is no template for \`${name}\`${suggestion(id, ids)}`.replace(/(?<!\?)$/, "."));
}

function templateIn(...folders: string[]): BinaryFile[] {
  const root = path.join(packageRoot, "harness", ...folders, "template");
  return filesIn(root).filter((file) => !file.path.includes("__pycache__"));
}

/** The template's own id and title are the first in its text. They are replaced in place, to keep its layout. */
function named(specText: string, name: string): string {
  return specText
    .replace(/"id": "[^"]*"/, (usual) => (slugOf(name) ? `"id": "${slugOf(name)}"` : usual))
    .replace(/"title": "[^"]*"/, (usual) => (name ? `"title": ${JSON.stringify(name)}` : usual));
}

/** An editor completes the languages from this. */
function schemaText(): string {
  const languages = { ...schema.properties.languages, items: { enum: LANGUAGES.map(({ id }) => id) } };
  return `${JSON.stringify({ ...schema, properties: { ...schema.properties, languages } }, null, 2)}\n`;
}

/** Throws if `folder` holds a spec, or has a file or a folder at the top of one of `paths`. */
export function requireRoom(folder: string, paths: readonly string[]): void {
  const tops = new Set(["spec.ts", "spec.json", ...paths.map((file) => file.replace(/\/.*/s, ""))]);
  const taken = [...tops].filter((name) => fs.existsSync(path.join(folder, name))).sort();
  if (taken.length > 0) throw new InputError(`${folder} already has ${listed(taken)}. Choose a new folder.`);
}

/** Writes `own` and the schema into `folder`, and gives the files' paths within it. No file is ever overwritten. */
export function writeAssignment(folder: string, own: readonly BinaryFile[]): string[] {
  const files = [...own, { path: "spec.schema.json", bytes: Buffer.from(schemaText()) }];
  requireRoom(
    folder,
    files.map((file) => file.path),
  );
  try {
    for (const { path: name, bytes } of files) {
      makeFolder(path.dirname(path.join(folder, name)));
      fs.writeFileSync(path.join(folder, name), bytes, { flag: "wx" });
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot write into ${folder}: ${messageOf(error)}`);
  }
  return files.map((file) => file.path).sort();
}

/** Writes an assignment that already works. */
export function initAssignment(folder: string, language: string): string[] {
  const withName = (file: BinaryFile): BinaryFile => ({
    ...file,
    bytes: Buffer.from(named(file.bytes.toString(), path.basename(path.resolve(folder)))),
  });
  const common = templateIn("authoring").map((file) => (file.path === "spec.json" ? withName(file) : file));
  return writeAssignment(folder, [...common, ...templateIn("languages", languageNamed(language).id)]);
}
