/** Whether an output folder's results were all marked out of the same items. */
import { InputError } from "../result/errors.ts";
import type { ItemResult, Result } from "../result/result.ts";
import type { Store } from "./store.ts";

type Rubric = Pick<Result, "student"> & { readonly worths: ReadonlyMap<string, number | "held"> };

function worthOf({ possible, marked }: ItemResult): number | "held" {
  return marked?.source === "release" && possible === 0 ? "held" : possible;
}

/** An item that has left the rubric, and that a release holds, is worth nothing and is not in every result. */
function differenceOf(a: Rubric, b: Rubric): string | undefined {
  const told = ({ student, worths }: Rubric, item: string): string =>
    worths.has(item) ? `is worth ${worths.get(item)} for ${student}` : `is missing for ${student}`;
  const item = [...a.worths.keys(), ...b.worths.keys()].find((id) => {
    const both = [a.worths.get(id), b.worths.get(id)];
    return both[0] !== both[1] && !(both.includes("held") && both.every((worth) => !worth || worth === "held"));
  });
  return item && `${item} ${told(a, item)}, and ${told(b, item)}`;
}

export function requireOneRubric(store: Store, results: Iterable<Result>): void {
  let first: Rubric | undefined;
  for (const { student, items } of results) {
    const rubric = { student, worths: new Map(items.map((item) => [item.id, worthOf(item)])) };
    first ??= rubric;
    const difference = differenceOf(first, rubric);
    if (difference === undefined) continue;
    throw new InputError(
      `The results in ${store.folder} do not share one rubric: ${difference}. ` +
        "Run `fairmark grade` on the whole class, or take a student out with `fairmark remove`.",
    );
  }
}
