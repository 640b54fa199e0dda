/** The parts of a description that any list of a student's own objects needs: to send them, know them again and see them. */
import { isDeepStrictEqual } from "node:util";
import { requireOptions } from "../../assignment/options.ts";
import { unlessFailed } from "../../languages/call-failed.ts";
import type { Script } from "../../languages/script.ts";
import type { Argument } from "../../languages/values.ts";
import type { Chain } from "../../result/heap.ts";
import { makeObject, type ObjectsOf } from "../objects-of.ts";
import {
  electStorage,
  holdsExactly,
  type ListSample,
  type ListStorage,
  linksTwo,
  nodesOfList,
  readList,
} from "../shapes/object-list.ts";
import type { CallStep, Fixture, Observer, Rules, Run, StateReader, Subject, Trial } from "./description.ts";
import { ItemObjects } from "./item-objects.ts";
import { operationOf, statesAlong } from "./outcomes.ts";

/** Further routes to the sample are tried only if none of these links two items. */
const FIRST_ROUTES = 3;

/** A list whose items are objects. */
export interface ListOf<Item> extends ObjectsOf<Item> {
  /** Three or more different items that `build` can reach, to learn the student's fields from. */
  readonly sample: readonly Item[];
  /** The query that gives the item at an index, from 0. It is the witness where a snapshot shows no items. */
  readonly get: string;
  /** By operation, the arguments to pass for an item, where it is not the item's object. */
  readonly sends?: Readonly<Record<string, (item: Item, script: Script) => Promise<readonly Argument[]>>>;
}

/** What `listOf` gives, to be spread into a description. */
export type ListRules<Item> = Pick<Rules<readonly Item[], Chain>, "initial" | "open" | "observers" | "draw">;

interface ListSubject<Item> extends Required<Subject<readonly Item[], Chain>> {
  readonly objects: ItemObjects<Item>;
}

/** The item that `get` gives, if any. One that was never sent is null. */
async function itemAt<Item>(
  run: Run<readonly Item[]>,
  list: ListOf<Item>,
  index: number,
): Promise<string | null | undefined> {
  const value = (await run.call([[list.get, index]]))[0]?.value ?? undefined;
  if (value === undefined) return undefined;
  const { sent } = (run.subject as ListSubject<Item>).objects;
  return sent.some(({ item }) => item === value) ? list.show(value as Item) : null;
}

/** A snapshot after each step, for as long as the calls return. */
async function samplesAlong<Item>(
  run: Run<readonly Item[]>,
  list: ListOf<Item>,
  route: readonly CallStep[],
): Promise<ListSample[]> {
  const { rules } = run.fixture;
  const states = statesAlong(rules, rules.initial, route);
  const samples: ListSample[] = [];
  for (const [at, step] of route.entries()) {
    const [before = [], after = []] = states.slice(at);
    run.setCount(before);
    if ((await run.call([step]))[0]?.call.outcome.kind !== "returned") return samples;
    samples.push({ graph: await (run.subject as ListSubject<Item>).snapshot(), labels: after.map(list.show) });
  }
  run.setCount(list.sample);
  (samples.at(-1) as ListSample).first = (await itemAt(run, list, 0)) ?? undefined;
  return samples;
}

/** Where this student's list keeps its items. Undefined if no snapshot shows them. */
export function storageOfList<Item>(
  fixture: Fixture<readonly Item[]>,
  list: ListOf<Item>,
): Promise<ListStorage | undefined> {
  const { submission, className, rules } = fixture;
  return submission.once(`items of ${className}`, async () => {
    const samples: ListSample[] = [];
    for (const [index, route] of (rules.build?.(list.sample, fixture, undefined) ?? []).entries()) {
      if (index >= FIRST_ROUTES && samples.some(linksTwo)) break;
      samples.push(...((await fixture.after([], (run) => unlessFailed(samplesAlong(run, list, route)))) ?? []));
    }
    return electStorage(samples);
  });
}

async function inspect<Item>(run: Run<readonly Item[]>, list: ListOf<Item>, expected: readonly Item[]): Promise<Chain> {
  const { objects } = run.subject as ListSubject<Item>;
  const storage = await storageOfList(run.fixture, list);
  if (storage !== undefined) return readList(await objects.snapshot(), storage);
  run.setCount(expected);
  const items: (string | null)[] = [];
  while (items.length <= objects.sent.length) {
    const label = await itemAt(run, list, items.length);
    if (label === undefined) break;
    items.push(label);
  }
  return { items, end: { kind: "end" } };
}

async function open<Item>(
  list: ListOf<Item>,
  script: Script,
  { from = [], steps }: Trial<readonly Item[]>,
  { className, rules }: Fixture<readonly Item[], Chain>,
): Promise<ListSubject<Item>> {
  const isItem = (id: string, at: number): boolean =>
    !list.sends?.[id] && operationOf(rules, id).params[at] === "object";
  const given = steps.flatMap(([id, ...args]) => args.filter((_, at) => isItem(id, at)) as Item[]);
  const instance = await script.construct(className, ...((rules.constructorArgs ?? []) as Argument[]));
  const objects = await ItemObjects.open(script, list, instance, [...from, ...given]);
  return {
    instance,
    objects,
    send: ([id, ...args]) =>
      list.sends?.[id]?.(args[0] as Item, script) ??
      Promise.all(args.map((arg, at) => (isItem(id, at) ? objects.send(arg as Item) : (arg as Argument)))),
    read: (value) => objects.read(value),
    show: (item) => `[${list.show(item as Item)}]`,
    snapshot: () => objects.snapshot(),
    inspect: (expected, run) => inspect(run, list, expected),
  };
}

/** Whether two different items hold the same values, as they do where those are kept in static fields. */
async function areItemsAlike<Item>(list: ListOf<Item>, script: Script): Promise<boolean> {
  const made = await Promise.all(list.sample.slice(0, 2).map((item) => makeObject(script, list, item)));
  const graphs = await Promise.all(made.map(({ object }) => script.snapshot(object)));
  const [one, other] = graphs.map(({ root, objects }) => objects.find(({ id }) => id === root)?.fields);
  return isDeepStrictEqual(one, other);
}

function observerOf<Item>(list: ListOf<Item>): Observer<readonly Item[]> {
  return {
    async doubt({ submission }) {
      const areAlike = await submission.script((script) => unlessFailed(areItemsAlike(list, script)));
      return areAlike
        ? `every ${list.className} holds the same values. Its fields may be static, or never set.`
        : undefined;
    },
    async prepare(fixture) {
      await storageOfList(fixture, list);
      return async (run, expected) =>
        holdsExactly(await inspect(run, list, expected), expected.map(list.show))
          ? undefined
          : { message: "the items are not as they should be" };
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

/** Lets a contract's state be a plain array of items, each of which the student's list holds as an object. */
export function listOf<Item>(list: ListOf<Item>): ListRules<Item> {
  requireOptions("listOf", list, ["className", "show", "args", "sample", "get"], ["sends"]);
  return {
    initial: [],
    open: (...given) => open(list, ...given),
    observers: [observerOf(list)],
    draw: ({ expected, actual }) => (actual ? [{ kind: "chain", expected: expected.map(list.show), actual }] : []),
  };
}
