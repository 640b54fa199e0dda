/** Makes a new assignment from templates/. */
import fs from "node:fs";
import path from "node:path";
import { suggestion } from "../assignment/schema-errors.ts";
import { slugOf } from "../assignment/slug.ts";
import { LANGUAGES } from "../languages/registry.ts";
import { InputError, messageOf } from "../result/errors.ts";
import { listed } from "../result/words.ts";
import { packageRoot } from "../sandbox/package-root.ts";
import { makeFolder } from "../store/make-folder.ts";

const TEMPLATES = path.join(packageRoot, "templates");
const SCHEMA = path.join(packageRoot, "harness", "assignment", "json", "spec-json.schema.json");
const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ["c++", "cpp"],
  ["py", "python"],
  ["ts", "typescript"],
]);

function languageNamed(name: string): string {
  const id = OTHER_NAMES.get(name.toLowerCase()) ?? name.toLowerCase();
  const ids = LANGUAGES.map((language) => language.id);
  if (ids.includes(id)) return id;
  throw new InputError(`There is no template for \`${name}\`${suggestion(id, ids)}`.replace(/(?<!\?)$/, "."));
}

function templateFiles(template: string): [name: string, text: string][] {
  const root = path.join(TEMPLATES, template);
  const names = fs.readdirSync(root, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => fs.statSync(path.join(root, name)).isFile());
  return files.map((name) => [name, fs.readFileSync(path.join(root, name), "utf8")]);
}

/** The template's own id and title are the first in its text. They are replaced in place, to keep its layout. */
function named(specText: string, name: string): string {
  return specText
    .replace(/"id": "[^"]*"/, (usual) => (slugOf(name) ? `"id": "${slugOf(name)}"` : usual))
    .replace(/"title": "[^"]*"/, (usual) => (name ? `"title": ${JSON.stringify(name)}` : usual));
}

/** Writes a working assignment into `folder`, and gives the files' paths within it. No file is ever overwritten. */
export function initAssignment(folder: string, language: string): string[] {
  const files = new Map([...templateFiles("common"), ...templateFiles(languageNamed(language))]);
  files.set("spec.json", named(files.get("spec.json") ?? "", path.basename(path.resolve(folder))));
  files.set("spec.schema.json", fs.readFileSync(SCHEMA, "utf8"));

  const tops = new Set(["spec.ts", ...[...files.keys()].map((name) => name.split(path.sep)[0] ?? name)]);
  const taken = [...tops].filter((name) => fs.existsSync(path.join(folder, name))).sort();
  if (taken.length > 0) throw new InputError(`${folder} already has ${listed(taken)}. Choose a new folder.`);
  try {
    for (const [name, text] of files) {
      makeFolder(path.dirname(path.join(folder, name)));
      fs.writeFileSync(path.join(folder, name), text, { flag: "wx" });
    }
  } catch (error) {
    throw new InputError(`Cannot write into ${folder}: ${messageOf(error)}`);
  }
  return [...files.keys()].sort();
}
