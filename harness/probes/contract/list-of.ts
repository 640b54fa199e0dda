/** The parts of a description that any list of a student's own objects needs: to send them, know them again and see them. */
import { requireOptions } from "../../assignment/options.ts";
import type { Script } from "../../languages/script.ts";
import type { Argument } from "../../languages/values.ts";
import type { Chain } from "../../result/heap.ts";
import type { Fixture, Rules, Trial } from "./description.ts";
import { ItemObjects, type ListOf, type ListSubject } from "./item-objects.ts";
import { inspect, observerOf } from "./list-observer.ts";
import { operationOf } from "./outcomes.ts";

/** What `listOf` gives, to be spread into a description. */
export type ListRules<Item> = Pick<Rules<readonly Item[], Chain>, "initial" | "open" | "observers" | "draw">;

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
