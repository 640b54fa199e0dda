/** Checks of how a class keeps its keys: their shape, and what a lookup costs. */
import type { Check } from "../../assignment/assignment.ts";
import { requireOptions } from "../../assignment/options.ts";
import { slugOf } from "../../assignment/slug.ts";
import type { Submission } from "../../assignment/submission.ts";
import { blocked, fail, pass, review, type Verdict } from "../../assignment/verdict.ts";
import type { Contract } from "../contract/contract.ts";
import type { CallStep } from "../contract/description.ts";
import { type Bound, describeGrowth, outgrows, requireBound } from "../growth/bounds.ts";
import { type Key, keysOf, type Order } from "./keys.ts";
import { entriesPassed, type Lookups, lookUp, mean } from "./lookups.ts";
import type { HeapShape, ShapeView } from "./shape.ts";
import { itemsIn } from "./storage.ts";
import { type Access, SAMPLE_SIZE, Structure } from "./structure.ts";

interface Filling {
  /** How many keys are added. */
  readonly size: number;
  /** The order in which they are added: by default, shuffled. */
  readonly order?: Order;
}

export interface StoredKeys {
  /** The keys lie in the shape, whatever order they were added in. */
  shape(title: string): Check;
  /** The mean cost of `find` grows no faster than the bound, up to `size` keys. */
  growth(title: string, options: Filling & { readonly bound: Bound }): Check;
  /** Among `size` keys, `find` looks at no more than so many of them on average. */
  visits(title: string, options: Filling & { readonly atMost: number }): Check;
}

const ORDERS = ["shuffled", "ascending", "descending"];
const SMALLEST_SIZE = 7;
/** Growth is seen between sizes that are 8 times apart. */
const SIZES = { growth: [63, 2000], visits: [SMALLEST_SIZE, 2000] } as const;

type Measure = (size: number) => Promise<Lookups>;

function requireFilling(title: string, options: Filling, [least, most]: readonly [number, number], own: string): void {
  requireOptions(`the check "${title}"`, options, ["size", own], ["order"]);
  const { size, order = "shuffled" } = options;
  if (!Number.isInteger(size) || size < least || size > most)
    throw new Error(`\`size\` in "${title}" must be from ${least} to ${most}`);
  if (!ORDERS.includes(order)) throw new Error(`\`order\` in "${title}" must be ${ORDERS.join(", or ")}`);
}

function verdictOn({ defect, doubt, evidence }: ShapeView, after: string): Verdict {
  if (defect !== undefined) return fail({ message: `${after} ${defect}`, evidence: [evidence] });
  return doubt === undefined ? pass() : review(`${after} ${doubt}`, [evidence]);
}

function filling(size: number, order: Order): string {
  return `${size} keys were added${order === "shuffled" ? "" : ` in ${order} order`}.`;
}

/** A lookup that is wrong is charged elsewhere, so the depth of the keys then speaks for it. */
async function judgeGrowth(measure: Measure, size: number, bound: Bound, opening: string): Promise<Verdict> {
  const all: Lookups[] = [];
  for (let half = size; half >= SMALLEST_SIZE; half = Math.floor(half / 2)) all.unshift(await measure(half));
  const wrong = all.find((lookups) => lookups.wrong)?.wrong;
  if (wrong !== undefined && all.some(({ depth }) => depth === 0))
    return blocked(`${wrong}. Its visits count only once it works.`);
  const unit = wrong !== undefined || all.every(({ visits }) => visits !== undefined) ? "visits" : "steps";
  const counts = [];
  for (const lookups of all) {
    const count = unit === "steps" ? mean(await lookups.steps()) : wrong ? lookups.depth : (lookups.visits ?? 0);
    counts.push({ size: lookups.size, count });
  }
  if (!outgrows(counts, bound)) return pass();
  const { words, evidence } = describeGrowth(counts, bound, unit);
  const drawn = all.at(-1)?.view.slowest;
  return fail({
    message: `${opening} averages ${words}. That grows faster than O(${bound}).`,
    evidence: [evidence, ...(drawn ? [drawn] : [])],
  });
}

async function judgeVisits(lookups: Lookups, atMost: number, opening: string): Promise<Verdict> {
  const { visits, depth, wrong, view } = lookups;
  if (wrong !== undefined && depth === 0) return blocked(`${wrong}. Its visits count only once it works.`);
  const isSettled = visits !== undefined || wrong !== undefined || depth > atMost;
  const found = isSettled ? (visits ?? depth) : Math.max(depth, mean(await entriesPassed(lookups)));
  if (found <= atMost) return pass();
  const amount = `${found < 2 * atMost ? found.toFixed(1) : Math.round(found)}${isSettled ? "" : " or more"}`;
  return fail({
    message: `${opening} looks at ${amount} of them on average, and should look at no more than ${atMost}.`,
    evidence: view.slowest ? [view.slowest] : [],
  });
}

/** Only `add` has to work for these checks, so a mistake in another operation costs nothing here. */
export function storedIn<State, Actual>(
  contract: Contract<State, Actual>,
  shape: HeapShape<Key> | HeapShape,
  access: Access,
): StoredKeys {
  requireOptions("storedIn", access, ["keys", "add"], ["find"]);
  if (access.keys !== "int" && access.keys !== "str") throw new Error('`keys` must be "int" or "str"');
  const learnt = new WeakMap<Submission, ReturnType<Structure<State>["learn"]>>();
  const open = async (submission: Submission) => {
    const structure = new Structure<State>(await contract.fixture(submission), shape as HeapShape, access);
    const learning = learnt.get(submission) ?? structure.learn();
    learnt.set(submission, learning);
    return { structure, found: await learning };
  };
  const checkOf = (title: string, run: Check["run"]): Check => ({ id: slugOf(title) || "check", title, run });

  const costCheck = (
    title: string,
    { size, order = "shuffled" }: Filling,
    judge: (measure: Measure, opening: string) => Promise<Verdict>,
  ): Check => {
    const { find } = access;
    if (find === undefined) throw new Error(`the check "${title}" needs \`find\``);
    return checkOf(title, async (submission) => {
      const { structure, found } = await open(submission);
      if ("status" in found && found.status === "review") return found;
      if ("status" in found || found.sample.defect)
        return blocked(`The keys are not in ${shape.name}, so there is nothing to count.`);
      const [operation]: CallStep = find(keysOf(access.keys, 1, order)[0] as Key);
      const measure: Measure = (count) => lookUp(structure, found.reader, find, { size: count, order });
      const verdict = await judge(measure, `${filling(size, order)} ${submission.nameOf(operation)}`);
      return verdict.status === "passed" ? verdictOn(found.sample, filling(SAMPLE_SIZE, "shuffled")) : verdict;
    });
  };

  return {
    shape: (title) =>
      checkOf(title, async (submission) => {
        const { structure, found } = await open(submission);
        if ("status" in found) return found;
        const verdict = verdictOn(found.sample, filling(SAMPLE_SIZE, "shuffled"));
        for (const order of verdict.status === "passed" ? (["ascending", "descending"] as const) : []) {
          const keys = keysOf(access.keys, SAMPLE_SIZE, order);
          const graph = await structure.filled(keys, ({ script, instance }) => script.snapshot(instance));
          const view = found.reader(graph, itemsIn(graph, keys));
          if (view.defect !== undefined) return verdictOn(view, filling(SAMPLE_SIZE, order));
        }
        return verdict;
      }),
    growth(title, options) {
      requireFilling(title, options, SIZES.growth, "bound");
      requireBound(options.bound);
      return costCheck(title, options, (measure, opening) =>
        judgeGrowth(measure, options.size, options.bound, opening),
      );
    },
    visits(title, options) {
      requireFilling(title, options, SIZES.visits, "atMost");
      if (!(options.atMost >= 1)) throw new Error(`\`atMost\` in "${title}" must be 1 or more`);
      return costCheck(title, options, async (measure, opening) =>
        judgeVisits(await measure(options.size), options.atMost, opening),
      );
    },
  };
}
