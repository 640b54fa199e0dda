/** Tells whether the reference's answer to a drawn input is one that every right program must give. */
import type { Submission } from "../../assignment/submission.ts";
import { Concluded } from "../../assignment/verdict.ts";
import { type Data, isCompound } from "../../languages/data.ts";
import type { Parameter } from "../../languages/types.ts";
import { inputKey } from "./domain.ts";
import { type FairInputs, wordsIn } from "./fair-input.ts";

/** Each item comes before each other in one of these, so a tie that is broken by position shows. */
function reorderings<T>(items: readonly T[]): T[][] {
  const half = Math.ceil(items.length / 2);
  return [
    items.toReversed(),
    [...items.slice(1), ...items.slice(0, 1)],
    [...items.slice(half), ...items.slice(0, half)],
  ];
}

export function inOtherOrders(data: Data, isWords = false): Data[] {
  if (typeof data === "string")
    return reorderings(isWords ? wordsIn(data) : [...data]).map((parts) => parts.join(isWords ? " " : ""));
  if (!isCompound(data)) return [];
  if (data.kind === "dict") return reorderings(data.entries).map((entries) => ({ ...data, entries }));
  return "items" in data ? reorderings(data.items).map((items) => ({ ...data, items })) : [];
}

/** The same input with an argument that has `noTies` in other orders. */
export function reordered(params: readonly Parameter[], args: readonly Data[], inputs: FairInputs = {}): Data[][] {
  const others = params.flatMap(({ name }, at) =>
    inputs[name]?.noTies ? inOtherOrders(args[at] ?? null, inputs[name].words).map((it) => args.with(at, it)) : [],
  );
  const distinct = new Map(others.map((other) => [inputKey(other), other]));
  distinct.delete(inputKey(args));
  return [...distinct.values()];
}

/** Whether `agrees` holds of the build that watches for undefined behaviour. True if there is no such build. */
export async function agreesWhenWatched(
  reference: Submission,
  agrees: (watched: Submission) => Promise<boolean>,
): Promise<boolean> {
  const watched = await reference.watched();
  try {
    return watched === undefined || (await agrees(watched));
  } catch (error) {
    if (error instanceof Concluded) return true;
    throw error;
  }
}
