/** Names each check by all of the spec that can decide its verdict. Marks and costs are no part of that. */
import { hashOf } from "../result/hash.ts";
import type { Assignment, Check, Item } from "./assignment.ts";
import type { SpecFiles } from "./spec-files.ts";

export interface SpecKeys {
  /** What every check, and a fingerprint, depends on. */
  readonly common: string;
  /** By `checkName`. */
  readonly checks: ReadonlyMap<string, string>;
}

export function checkName(item: Pick<Item, "id">, check: Pick<Check, "id">): string {
  return `${item.id}/${check.id}`;
}

function commonKey(assignment: Assignment, { files, bundled }: SpecFiles): string {
  const { id, title, items, mistakes, total, bundle, file, survey, showEditLine, ...facts } = assignment;
  const data = files.filter(({ path }) => !bundled.has(path)).flatMap(({ path, bytes }) => [path, bytes]);
  return hashOf([JSON.stringify([facts, bundle.choices?.options ?? {}]), ...data]);
}

export async function keysOf(assignment: Assignment, specFiles: SpecFiles): Promise<SpecKeys> {
  const { bundle, items } = assignment;
  const common = commonKey(assignment, specFiles);
  const reach = bundle.format === "json" ? undefined : await (await import("./reach.ts")).reachIn(bundle.code);
  const keyOf = (item: Item, check: Check): [string, string] => {
    // The other checks may decide which mutants a student's tests meet.
    if (check.listTargets) return [checkName(item, check), hashOf([common, checkName(item, check), bundle.code])];
    const code = check.source === undefined ? (reach?.(item.id) ?? [bundle.code]) : [check.source];
    return [checkName(item, check), hashOf([common, checkName(item, check), ...code])];
  };
  return { common, checks: new Map(items.flatMap((item) => item.checks.map((check) => keyOf(item, check)))) };
}
