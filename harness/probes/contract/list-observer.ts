/** Sees a list of objects: in its chain of nodes or, where it has none, by the word of either its array or its `get`. */
import { isDeepStrictEqual } from "node:util";
import { unlessFailed } from "../../languages/call-failed.ts";
import type { Script } from "../../languages/script.ts";
import type { Chain } from "../../result/heap.ts";
import { makeObject } from "../objects-of.ts";
import { hasWrongOrder } from "../ordering/ordering.ts";
import { arraysIn, holdsExactly, type ListSample, nodesOfList, readList } from "../shapes/object-list.ts";
import type { Fixture, Observer, Run, StateReader } from "./description.ts";
import type { ListOf, ListSubject } from "./item-objects.ts";
import { askItems, samplesOfList, storageOfList } from "./list-storage.ts";

export async function inspect<Item>(
  run: Run<readonly Item[]>,
  list: ListOf<Item>,
  expected: readonly Item[],
): Promise<Chain> {
  const { objects } = run.subject as ListSubject<Item>;
  const storage = await storageOfList(run.fixture, list);
  if (storage !== undefined) return readList(await objects.snapshot(), storage);
  run.setCount(expected);
  return { items: await askItems(run, list, objects.sent.length + 1), end: { kind: "end" } };
}

function startsWith(items: readonly unknown[], labels: readonly string[]): boolean {
  return labels.every((label, at) => items[at] === label);
}

/** An array may be in another order, as a heap is, and may keep stale items beyond its count. */
async function holds<Item>(run: Run<readonly Item[]>, list: ListOf<Item>, expected: readonly Item[]): Promise<boolean> {
  const labels = expected.map(list.show);
  const storage = await storageOfList(run.fixture, list);
  const graph = await (run.subject as ListSubject<Item>).objects.snapshot();
  if (storage !== undefined && holdsExactly(readList(graph, storage), labels)) return true;
  if (storage !== undefined && storage.kind !== "collection") return false;
  run.setCount(expected);
  const asked = await askItems(run, list, labels.length + 1);
  if (!startsWith(asked, labels) && !arraysIn(graph).some((items) => startsWith(items, labels))) return false;
  const { count } = run.fixture.rules;
  if (count === undefined) return asked.length <= labels.length;
  if (asked.length === labels.length && startsWith(asked, labels)) return true;
  return (await run.call([[count.operation]]))[0]?.value === labels.length;
}

/** Whether two different items hold the same values, as they do where those are kept in static fields. */
async function areItemsAlike<Item>(list: ListOf<Item>, script: Script): Promise<boolean> {
  const made = await Promise.all(list.sample.slice(0, 2).map((item) => makeObject(script, list, item)));
  const graphs = await Promise.all(made.map(({ object }) => script.snapshot(object)));
  const [one, other] = graphs.map(({ root, objects }) => objects.find(({ id }) => id === root)?.fields);
  return isDeepStrictEqual(one, other);
}

/** Whether the sample is in an array, and neither that nor `get` ever had it right, nor did they agree. */
function haveNoWitness(samples: readonly ListSample[]): boolean {
  const built = samples.filter(({ asked }) => asked !== undefined);
  const isSettled = ({ graph, labels, asked = [] }: ListSample): boolean =>
    startsWith(asked, labels) ||
    arraysIn(graph).some((items) => startsWith(items, labels) || isDeepStrictEqual(items, asked));
  return built.some(({ graph }) => arraysIn(graph).length > 0) && !built.some(isSettled);
}

async function doubtAbout<Item>(fixture: Fixture<readonly Item[]>, list: ListOf<Item>): Promise<string | undefined> {
  const { submission } = fixture;
  if (await submission.script((script) => unlessFailed(areItemsAlike(list, script))))
    return `every ${list.className} holds the same values. Its fields may be static, or never set.`;
  if (await hasWrongOrder(submission, list.className))
    return `${list.className} does not compare rightly, which is charged already and may be the cause.`;
  if (!haveNoWitness(await samplesOfList(fixture, list))) return undefined;
  return `the items lie in an order of their own, so the mistake may be in ${submission.nameOf(list.get)}.`;
}

export function observerOf<Item>(list: ListOf<Item>): Observer<readonly Item[]> {
  return {
    async doubt(fixture, operation) {
      if (fixture.rules.mayInherit?.(operation, list.get) === false) return undefined;
      return fixture.submission.once(`doubt about ${fixture.className}`, () => doubtAbout(fixture, list));
    },
    async prepare(fixture) {
      await storageOfList(fixture, list);
      return async (run, expected) =>
        (await holds(run, list, expected)) ? undefined : { message: "the items are not as they should be" };
    },
    async reader(fixture): Promise<StateReader<readonly Item[]>> {
      const storage = await storageOfList(fixture, list);
      return (graph, state) => {
        const expected = state.map(list.show);
        const actual = storage ? readList(graph, storage) : ({ items: [], end: { kind: "end" } } as const);
        return {
          items: actual.items,
          nodes: nodesOfList(graph, storage, expected),
          evidence: { kind: "chain", expected, actual },
        };
      };
    },
  };
}
