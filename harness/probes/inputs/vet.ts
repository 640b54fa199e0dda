/** Tells whether the reference's answer to a drawn input is one that every right program must give. */
import { inspect } from "node:util";
import type { Submission } from "../../assignment/submission.ts";
import { Concluded } from "../../assignment/verdict.ts";
import { type Data, isCompound } from "../../languages/data.ts";
import { type Parameter, typesIn } from "../../languages/types.ts";
import { inputKey } from "./domain.ts";
import { type FairInputs, wordsIn } from "./fair-input.ts";
import { withParts } from "./shrink.ts";

/** Each value comes before every copy of each other in one of these, so a tie that is broken by position shows. */
function reorderings<T>(items: readonly T[]): T[][] {
  const alike = new Map<string, T[]>();
  for (const item of items) {
    const key = inspect(item, { depth: null });
    alike.set(key, [...(alike.get(key) ?? []), item]);
  }
  const grouped = [...alike.values()].flat();
  const half = Math.ceil(items.length / 2);
  return [
    items.toReversed(),
    [...items.slice(1), ...items.slice(0, 1)],
    [...items.slice(half), ...items.slice(0, half)],
    ...(alike.size < items.length ? [grouped, grouped.toReversed()] : []),
  ];
}

export function inOtherOrders(data: Data, isWords = false): Data[] {
  if (typeof data === "string")
    return reorderings(isWords ? wordsIn(data) : [...data]).map((parts) => parts.join(isWords ? " " : ""));
  if (!isCompound(data)) return [];
  if (data.kind === "dict") return reorderings(data.entries).map((entries) => ({ ...data, entries }));
  return "items" in data ? reorderings(data.items).map((items) => ({ ...data, items })) : [];
}

/** Just past the precision of a C `float`. */
const NUDGE = 2e-7;

function nudged(data: Data, by: number, isWhole: boolean): Data {
  const isNudged = typeof data === (isWhole ? "bigint" : "number");
  return isNudged ? Number(data) * (1 + by) : withParts(data, (part) => nudged(part, by, isWhole));
}

/** The inputs that must give the same answer as `args`, or else it holds a tie that `inputs` rules out. */
export function equivalents(params: readonly Parameter[], args: readonly Data[], inputs: FairInputs = {}): Data[][] {
  const others = params.flatMap(({ name, type }, at) => {
    const [arg = null, { noTies, noRoundingTies, words } = {}] = [args[at], inputs[name]];
    const isWhole = !typesIn(type).some(({ kind }) => kind === "float");
    const forms = [
      ...(noTies ? inOtherOrders(arg, words) : []),
      ...(noRoundingTies ? [nudged(arg, NUDGE, isWhole), nudged(arg, -NUDGE, isWhole)] : []),
    ];
    return forms.map((form) => args.with(at, form));
  });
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
