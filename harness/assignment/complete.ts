/** Fills in what an author may leave out. */
import { LANGUAGES, languageById } from "../languages/registry.ts";
import type { Check, Spec, WrittenSpec } from "./assignment.ts";
import { conventionalFolders } from "./folders.ts";
import { review } from "./verdict.ts";

const BY_A_PERSON: Check = {
  id: "by-a-person",
  title: "Marked by a person",
  source: "by a person",
  run: () => review("A person marks this."),
};

function languagesOf({ languages = LANGUAGES.map(({ id }) => id) }: WrittenSpec, folder: string): Spec["languages"] {
  if (!Array.isArray(languages)) return languages as Spec["languages"];
  const known = languages.flatMap((id) => languageById(id) ?? []);
  return conventionalFolders(folder, known);
}

export function completeSpec(written: WrittenSpec, folder: string): Spec {
  const { api = {}, mistakes = {} } = written;
  const items = written.items.map(({ checks = [], ...item }) => ({
    ...item,
    checks: checks.length === 0 && item.manual ? [BY_A_PERSON] : checks,
  }));
  return { ...written, languages: languagesOf(written, folder), api, mistakes, items };
}
