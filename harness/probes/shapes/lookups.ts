/**
 * What it costs to look a key up. The nodes that a lookup reads are counted where the language shows that. Tuples,
 * arrays and dictionaries show nothing, so there its steps are counted, and its depth stands in for a lookup that is wrong.
 */
import { blocked, Concluded, review } from "../../assignment/verdict.ts";
import type { CallStep, Run } from "../contract/description.ts";
import { countVisits } from "../visits.ts";
import { type Key, keysOf, type Order, shuffled } from "./keys.ts";
import type { Reader, ShapeView } from "./shape.ts";
import { itemsIn } from "./storage.ts";
import type { Structure } from "./structure.ts";

const MOST_LOOKUPS = 255;
/** A lookup may skip the nodes now and then, as when it remembers its last answer. */
const LEAST_SEEN = 0.9;

export interface Lookups {
  readonly size: number;
  readonly view: ShapeView;
  /** The mean number of nodes that were read. Undefined if reads do not show. */
  readonly visits: number | undefined;
  /** The mean depth of a key. */
  readonly depth: number;
  /** What was wrong with an answer, if anything. */
  readonly wrong: string | undefined;
  /** Makes the same lookups again, and gives each one's steps: among the keys, or in an object with none. */
  steps(among?: "none"): Promise<number[]>;
}

export function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / Math.max(1, numbers.length);
}

async function stepsOf<State>(run: Run<State>, lookups: readonly CallStep[]): Promise<number[]> {
  const steps: number[] = [];
  await run.script.steps();
  for (const lookup of lookups) {
    await run.call([lookup]);
    steps.push(await run.script.steps());
  }
  return steps;
}

export async function lookUp<State>(
  structure: Structure<State>,
  reader: Reader,
  find: (key: Key) => CallStep,
  { size, order }: { readonly size: number; readonly order: Order },
): Promise<Lookups> {
  const keys = keysOf(structure.access.keys, size, order);
  return structure.filled(keys, async (run, state) => {
    const graph = await run.script.snapshot(run.instance);
    const held = itemsIn(graph, keys);
    const view = reader(graph, held);
    if (held.length < size / 2 && !graph.truncated) {
      throw new Concluded(blocked(`Of ${size} keys that were added, only ${held.length} are still in the object.`));
    }
    if (view.items.length < size / 2) {
      throw new Concluded(
        review(`With ${size} keys the object could not be read as ${structure.shape.name}, so nothing was counted.`),
      );
    }
    const lookups = shuffled(held, "find").slice(0, MOST_LOOKUPS).map(find);
    const counted = await Promise.all(lookups.map((step) => run.count(step)));
    const visits = counted.map(({ touched }) => countVisits(touched, view.nodes).distinct);
    const hasNodeForEach = new Set(view.nodes).size >= view.items.length;
    const isSeen = hasNodeForEach && visits.filter((count) => count > 0).length >= LEAST_SEEN * visits.length;
    const wrong = counted.map(({ answer }) => run.judge(answer, state)).find(Boolean)?.message;
    const steps = (among?: "none"): Promise<number[]> =>
      structure.filled(among ? [] : keys, (again) => stepsOf(again, lookups), { countsSteps: true });
    return {
      size,
      view,
      visits: isSeen && !wrong ? mean(visits) : undefined,
      depth: mean(view.depths ?? []),
      wrong,
      steps,
    };
  });
}

/**
 * How many entries each lookup passes, from its steps. Each further entry takes more steps, so the cheapest lookups
 * pass one, the next cheapest two, and so on. What the key costs by itself, as to hash it, is taken off first.
 */
export async function entriesPassed(lookups: Lookups): Promise<number[]> {
  const alone = await lookups.steps("none");
  const extra = (await lookups.steps()).map((steps, at) => steps - (alone[at] ?? 0));
  const costs = [...new Set(extra)].sort((a, b) => a - b);
  return extra.map((steps) => costs.indexOf(steps) + 1);
}
