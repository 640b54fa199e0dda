/** The check of a spec.json that marks a student's own tests. */
import path from "node:path";
import { LANGUAGES } from "../../languages/registry.ts";
import { listed } from "../../result/words.ts";
import { conventionalFolders } from "../folders.ts";
import { type JsonPath, problemAt } from "../schema-errors.ts";
import { WRONG_FOLDER } from "../spec-files.ts";
import type { Context } from "./context.ts";
import type { Action, JsonCheck } from "./format.ts";

export function catchesOf({ source, spec, files }: Context, check: JsonCheck, place: JsonPath): Action {
  const { catches, of, most } = check;
  if (catches === undefined) throw problemAt(source, place, 'this check needs `catches`: "mutants" or "wrong"');
  if (spec.run !== undefined) throw problemAt(source, place, 'students\' tests need "languages" in place of `run`');
  const stray = (["of", "most"] as const).find((key) => catches === "wrong" && key in check);
  if (stray !== undefined) throw problemAt(source, [...place, stray], 'this goes with "catches": "mutants"');
  if (catches === "wrong" && files.find(WRONG_FOLDER) === undefined) {
    throw problemAt(
      source,
      [...place, "catches"],
      `there are no wrong answers; put each in a folder of ${WRONG_FOLDER}/`,
    );
  }
  const languages = LANGUAGES.filter(({ id }) => spec.languages?.includes(id) ?? true);
  const folders = conventionalFolders(path.dirname(source.file), languages);
  const unfit = languages.filter(({ id, suite }) => suite === undefined || folders[id]?.reference === undefined);
  if (unfit.length === 0) return { catches, of, most };
  throw problemAt(
    source,
    [...place, "catches"],
    "tests need a framework and a model answer in the student's language, and one is lacking for " +
      `${listed(unfit.map(({ id }) => id))}; add the model answer, or narrow "languages"`,
  );
}
