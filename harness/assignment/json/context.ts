/** What every part of reading a spec.json is given. */
import { InputError } from "../../result/errors.ts";
import { type JsonPath, type JsonSource, problemAt } from "../schema-errors.ts";
import type { JsonCheck, JsonSpec } from "./format.ts";
import type { NamedFiles } from "./named-files.ts";

export interface Context {
  readonly source: JsonSource;
  readonly spec: JsonSpec;
  readonly files: NamedFiles;
  readonly allowUnrecorded: boolean;
}

/** Runs `work`, and gives its error the place in spec.json. */
export function at<T>({ source }: Context, place: JsonPath, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? problemAt(source, place, error.message) : error;
  }
}

export function checksIn({ items }: JsonSpec): [JsonCheck, JsonPath][] {
  return items.flatMap(({ checks = [] }, item) =>
    checks.map((check, index): [JsonCheck, JsonPath] => [check, ["items", item, "checks", index]]),
  );
}
