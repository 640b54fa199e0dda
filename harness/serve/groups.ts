/** Submissions that fail an item in the same way, with the same wrong answers. */
import { groupBy } from "../intake/layouts/layout.ts";
import { hashOf } from "../result/hash.ts";
import type { Finding, ItemResult, Result } from "../result/result.ts";
import type { Names } from "./names.ts";
import type { Group } from "./replies.ts";
import { versionOf } from "./versions.ts";

export interface Indexed {
  /** Without its code, and with its findings in brief. */
  readonly result: Result;
  /** By item: a hash of the way in which it failed. */
  readonly ways: ReadonlyMap<string, string>;
}

/** Where in the code a fault lies, and the turns that led up to it, are no part of the wrong answer. */
const INCIDENTAL = new Set(["place", "playback", "before"]);

function failuresOf({ findings }: Result, { id, manual }: ItemResult): Finding[] {
  const isFailure = (finding: Finding): boolean =>
    (finding.owed ?? finding.cost) > 0 || ["review", "error"].includes(finding.id);
  return manual ? [] : findings.filter((finding) => finding.item === id && isFailure(finding));
}

/** The same wrong answer may come from different code, which counts only where there is no answer to go by. */
function answersIn({ evidence }: Finding): Finding["evidence"] {
  const answers = evidence.filter(({ kind }) => kind !== "source");
  return answers.length > 0 ? answers : evidence;
}

export function waysOf(result: Result): Map<string, string> {
  const ways = result.items.flatMap((item) => {
    const failures = failuresOf(result, item).map((it) => [it.id, it.check, it.message, answersIn(it)]);
    const text = JSON.stringify([item.id, failures], (field, value) => (INCIDENTAL.has(field) ? undefined : value));
    return failures.length === 0 ? [] : [[item.id, hashOf([text])] as const];
  });
  return new Map(ways);
}

/** The largest first. */
export function groupsIn(entries: readonly Indexed[], names: Names): Group[] {
  const failed = entries.flatMap(({ result, ways }) =>
    result.items.flatMap((item) =>
      ways.has(item.id) && !result.excused ? { result, item, way: ways.get(item.id) ?? "" } : [],
    ),
  );
  const groups = [...groupBy(failed, ({ way }) => way)].filter(([, alike]) => alike.length > 1);
  return groups
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([id, alike]) => {
      const [first] = alike;
      const members = alike.map(({ result, item }) => ({
        student: names.shown(result.student),
        seen: versionOf(result, item),
        earned: item.earned,
        status: item.status,
        isMarked: item.marked?.source === "person" && !item.marked.stale,
      }));
      const [failure] = failuresOf({ ...first.result, ...names.veiled(first.result) }, first.item);
      return { id, item: first.item.id, message: failure?.message ?? "", members: names.sorted(members) };
    });
}
