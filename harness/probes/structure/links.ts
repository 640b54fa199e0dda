/** Whether a structure keeps its items in a chain of nodes, and how many of them a call visits. */
import { blocked, fail, pass, review, type Verdict } from "../../assignment/verdict.ts";
import { CallFailed } from "../../languages/call-failed.ts";
import { describeCall, type Scalar } from "../../result/calls.ts";
import type { HeapGraph } from "../../result/heap.ts";
import type { CallStep, Fixture, Run } from "../contract/description.ts";
import { outcomesOf, stateAfter, statesAlong } from "../contract/outcomes.ts";
import { type ChainLayout, chainNodes, learnChainLayout, readChain } from "../shapes/chain.ts";
import { countVisits } from "../visits.ts";

const ITEMS_TO_LEARN_FROM = 6;
const MEASURED_LENGTH = 200;
/** Right answers differ a little in what they look at, and a wasted walk is far longer than this allows. */
const SPARE_VISITS = 12;
const SPARE_SHARE = 0.25;

type LinkStorage =
  { readonly kind: "chain"; readonly layout: ChainLayout } | { readonly kind: "array" | "nowhere" | "unknown" };

function storageIn(graph: HeapGraph, items: readonly string[]): LinkStorage {
  const layout = learnChainLayout(graph, items) ?? learnChainLayout(graph, items.toReversed());
  if (layout !== undefined) return { kind: "chain", layout };
  const held = graph.objects.map(({ fields }) => items.filter((item) => Object.values(fields).includes(item)));
  if (held.some(({ length }) => length === items.length)) return { kind: "array" };
  return { kind: held.flat().length === 0 && graph.objects.length <= 1 ? "nowhere" : "unknown" };
}

/** Lends an object that was given `count` different items. Their names are in order, and none is part of another. */
function filled<T>(
  fixture: Fixture<string[]>,
  add: string,
  count: number,
  use: (run: Run<string[]>, items: string[]) => Promise<T>,
): Promise<T> {
  const digits = String(count).length;
  const steps = Array.from(
    { length: count },
    (_, at): CallStep => [add, `item${String(at + 1).padStart(digits, "0")}`],
  );
  return fixture.after(steps, (run, answers) => {
    const calls = answers.map(({ call }) => call);
    const failed = calls.find(({ outcome }) => outcome.kind !== "returned");
    if (failed !== undefined) throw new CallFailed(failed, calls.slice(0, calls.indexOf(failed) + 1));
    return use(run, statesAlong(fixture.rules, [], steps).at(-1) ?? []);
  });
}

function storageOf(fixture: Fixture<string[]>, add: string): Promise<LinkStorage> {
  return fixture.submission.once(`storage of ${fixture.className}`, () =>
    filled(fixture, add, ITEMS_TO_LEARN_FROM, async ({ script, instance }, items) =>
      storageIn(await script.snapshot(instance), items),
    ),
  );
}

export async function judgeLinks(fixture: Fixture<string[]>, adder: string): Promise<Verdict> {
  const { submission } = fixture;
  const { kind } = await storageOf(fixture, adder);
  if (kind === "chain") return pass();
  const add = submission.nameOf(adder);
  const evidence = await submission.quoteOperation(adder);
  if (kind === "unknown") return review(`The items that ${add} was given are not in one chain of nodes.`, evidence);
  const where = kind === "array" ? "keeps the items in an array or a library's collection" : "does not keep the items";
  return fail({ message: `${add} ${where}. They should be in a chain of nodes.`, evidence });
}

export interface Efficiency<Call = CallStep> {
  /** The call to measure, on a structure that holds `items`. */
  call(items: readonly string[]): Call;
  /** How many nodes a good answer visits for it. */
  readonly enough: number;
}

function areSame(found: readonly Scalar[], items: readonly string[]): boolean {
  return [items, items.toReversed()].some((order) => JSON.stringify(order) === JSON.stringify(found));
}

async function measure(
  run: Run<string[]>,
  items: string[],
  layout: ChainLayout,
  { call, enough }: Efficiency,
): Promise<Verdict> {
  const { script, instance, fixture } = run;
  const before = await script.snapshot(instance);
  if (!areSame(readChain(before, layout).items, items)) {
    return review(`After ${MEASURED_LENGTH} items were added they were not in one chain, so visits were not counted.`);
  }
  const step = call([...items]);
  const { touched, answer } = await run.count(step);
  const { visits } = countVisits(touched, chainNodes(before, layout));
  const called = describeCall(answer.call);
  const wrong = run.judge(answer, items);
  if (wrong !== undefined) return blocked(`${wrong.message}. Its visits count only once it works.`);
  if (visits > enough * (1 + SPARE_SHARE) + SPARE_VISITS) {
    const needed = `${enough} ${enough === 1 ? "is" : "are"} enough`;
    return fail({ message: `With ${MEASURED_LENGTH} items, ${called} visited ${visits} nodes; ${needed}.` });
  }

  // A call that does nothing visits nothing, so few visits earn the mark only if the work was done.
  const after = readChain(await script.snapshot(instance), layout).items;
  if (areSame(after, stateAfter(items, outcomesOf(fixture.rules, items, step)[0]))) return pass();
  const isUnchanged = JSON.stringify(after) === JSON.stringify(readChain(before, layout).items);
  if (isUnchanged) return blocked(`${called} left the chain as it was. Its visits count only once it works.`);
  return review(`${called} left other items in the chain than it should, so its few visits may mean nothing.`);
}

export async function judgeVisits(fixture: Fixture<string[]>, add: string, efficiency: Efficiency): Promise<Verdict> {
  try {
    const storage = await storageOf(fixture, add);
    if (storage.kind !== "chain") {
      const conclude = storage.kind === "unknown" ? review : blocked;
      return conclude("The items are not in a chain of nodes, so visits could not be counted.");
    }
    return await filled(fixture, add, MEASURED_LENGTH, (run, items) => measure(run, items, storage.layout, efficiency));
  } catch (error) {
    if (!(error instanceof CallFailed)) throw error;
    return blocked(`${error.message} So visits could not be counted.`);
  }
}
