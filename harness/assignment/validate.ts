import fs from "node:fs";
import path from "node:path";
import { typeOf } from "../languages/api.ts";
import { LANGUAGES, languageById } from "../languages/registry.ts";
import { parseSignature } from "../languages/types.ts";
import { InputError, messageOf } from "../result/errors.ts";
import { listed } from "../result/words.ts";
import type { Assignment, Item, WrittenSpec } from "./assignment.ts";
import { checkSchema, type JsonPath, type JsonSource, problemAt, suggestion } from "./schema-errors.ts";
import { isAnswer, isHidden } from "./secrets.ts";
import schema from "./spec.schema.json" with { type: "json" };

const HUNDREDTHS = 100;

function requireUniqueIds(source: JsonSource, things: readonly { readonly id: string }[], place: JsonPath): void {
  const ids = things.map(({ id }) => id);
  const index = ids.findIndex((id, at) => ids.indexOf(id) !== at);
  if (index !== -1) throw problemAt(source, [...place, index, "id"], `the id \`${ids[index]}\` is used twice`);
}

function requireMarkable(source: JsonSource, { marks, checks }: Item, place: JsonPath): void {
  if (checks.length === 0) throw problemAt(source, place, "an item needs `checks`, or `manual: true`");
  if (marks > 0 && checks.every(({ weight }) => weight === 0)) {
    throw problemAt(source, place, "every check has a weight of 0, so nothing decides its marks; give one a weight");
  }
  const rounded = Math.round(marks * HUNDREDTHS) / HUNDREDTHS;
  if (rounded.toFixed(9) !== marks.toFixed(9)) {
    throw problemAt(source, [...place, "marks"], `${marks} is finer than a hundredth of a mark; write ${rounded}`);
  }
  requireUniqueIds(source, checks, [...place, "checks"]);
}

function requireKnownTypes({ api, records }: Assignment, source: JsonSource): void {
  const requireAll = (written: readonly string[], place: JsonPath): void => {
    try {
      for (const type of written) typeOf(type, "string", records);
    } catch (error) {
      throw problemAt(source, place, messageOf(error));
    }
  };
  for (const [name, { operations, constructorParams = [] }] of Object.entries(api)) {
    requireAll(constructorParams, ["api", name, "constructorParams"]);
    for (const [id, { params, returns }] of Object.entries(operations)) {
      requireAll(params, ["api", name, "operations", id, "params"]);
      requireAll([returns], ["api", name, "operations", id, "returns"]);
    }
  }
}

/** What a schema cannot say: that ids are unique, and that what is referred to exists. */
export function requireConsistent(assignment: Assignment, source: JsonSource): void {
  const { items, faults = [], mistakes, given, bundle } = assignment;
  requireUniqueIds(source, items, ["items"]);
  requireUniqueIds(source, faults, ["faults"]);
  for (const [index, item] of items.entries()) requireMarkable(source, item, ["items", index]);
  for (const [index, { mistake }] of faults.entries()) {
    if (Object.hasOwn(mistakes, mistake)) continue;
    const mend = suggestion(mistake, Object.keys(mistakes));
    throw problemAt(source, ["faults", index], `the mistake \`${mistake}\` is not in mistakes${mend}`);
  }
  for (const id of Object.keys(assignment.flags ?? {})) {
    const known = LANGUAGES.filter(({ takesFlags }) => takesFlags).map((language) => language.id);
    if (!known.includes(id)) throw problemAt(source, ["flags", id], `only ${listed(known)} take flags`);
  }
  for (const [name, text] of Object.entries(assignment.functions ?? {})) {
    try {
      parseSignature(text, assignment.records);
    } catch (error) {
      throw problemAt(source, ["functions", name], messageOf(error));
    }
  }
  requireKnownTypes(assignment, source);
  if (given === undefined) return;
  const folder = path.resolve(bundle.folder, given);
  if (!fs.existsSync(folder)) throw problemAt(source, ["given"], `there is no folder ${given} beside the spec`);
  if (isAnswer(assignment, folder) || isHidden(assignment, folder)) {
    throw problemAt(source, ["given"], `every submission would be given ${given}, which is secret; use another folder`);
  }
}

/** Checks the shape of what a spec.ts exports. */
export async function validateSpec(source: JsonSource): Promise<WrittenSpec> {
  if (source.value === undefined) {
    throw new InputError(`${source.file} must export defineAssignment({ … }) as its default.`);
  }
  const spec = await checkSchema<WrittenSpec>(schema, source);
  const { languages = [] } = spec;
  const ids: readonly string[] = Array.isArray(languages) ? languages : Object.keys(languages);
  const unknown = ids.find((id) => languageById(id) === undefined);
  if (unknown === undefined) return spec;
  const known = LANGUAGES.map(({ id }) => id);
  throw problemAt(source, ["languages"], `unknown language \`${unknown}\`${suggestion(unknown, known)}`);
}
