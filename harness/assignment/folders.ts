/** Finds a spec's model answers and starters by convention, for a spec that does not say where they are. */
import fs from "node:fs";
import path from "node:path";
import { command } from "../languages/command/index.ts";
import { hasExtension } from "../languages/files.ts";
import type { Language } from "../languages/language.ts";
import { LANGUAGES } from "../languages/registry.ts";
import type { LanguageFolders } from "./assignment.ts";

const ROLES = ["reference", "starter", "faults"] as const;

function isFolder(folder: string): boolean {
  return fs.existsSync(folder) && fs.statSync(folder).isDirectory();
}

function languageOfCodeIn(folder: string, languages: readonly Language[]): Language | undefined {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  const own = names.filter((name) => !name.split(path.sep).some((part) => /^\.|^(node_modules|venv)$/.test(part)));
  const count = ({ extensions }: Language): number =>
    own.filter((name) => extensions.length === 0 || hasExtension({ path: name }, extensions)).length;
  return languages
    .filter((language) => count(language) > 0)
    .toSorted((a, b) => count(b) - count(a) || b.extensions.length - a.extensions.length)[0];
}

/** `reference/python` where there is a folder for each language, or else `reference` for the language of its code. */
function foldersFor(root: string, role: string, languages: readonly Language[]): Map<string, string> {
  if (!isFolder(path.join(root, role))) return new Map();
  const apart = LANGUAGES.filter(({ id }) => isFolder(path.join(root, role, id)));
  if (apart.length > 0 && !languages.includes(command)) return new Map(apart.map(({ id }) => [id, `${role}/${id}`]));
  const language = languageOfCodeIn(path.join(root, role), languages);
  return new Map(language ? [[language.id, role]] : []);
}

/** Those with a reference come first, since `play` and `record` run the first. */
export function conventionalFolders(root: string, languages: readonly Language[]): Record<string, LanguageFolders> {
  const found = ROLES.map((role) => ({ role, folders: foldersFor(root, role, languages) }));
  const entries = languages.map(({ id }): [string, LanguageFolders] => [
    id,
    Object.fromEntries(
      found.filter(({ folders }) => folders.has(id)).map(({ role, folders }) => [role, folders.get(id)]),
    ),
  ]);
  return Object.fromEntries(entries.toSorted(([, a], [, b]) => Number(!a.reference) - Number(!b.reference)));
}
