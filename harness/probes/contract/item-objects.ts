/** The objects that one list has been given, by which its results and its snapshots are read. */
import type { Script } from "../../languages/script.ts";
import type { Argument } from "../../languages/values.ts";
import type { Value } from "../../result/calls.ts";
import type { Chain, HeapGraph } from "../../result/heap.ts";
import { type MadeObject, makeObject, type ObjectsOf } from "../objects-of.ts";
import { LABEL } from "../shapes/object-list.ts";
import { isReference } from "../shapes/objects.ts";
import type { Subject } from "./description.ts";

/** A list whose items are objects. */
export interface ListOf<Item> extends ObjectsOf<Item> {
  /** Three or more different items that `build` can reach, to learn the student's fields from. */
  readonly sample: readonly Item[];
  /** The query that gives the item at an index, from 0. It is the witness where a snapshot shows no items. */
  readonly get: string;
  /** By operation, the arguments to pass for an item, where it is not the item's object. */
  readonly sends?: Readonly<Record<string, (item: Item, script: Script) => Promise<readonly Argument[]>>>;
}

export interface ListSubject<Item> extends Required<Subject<readonly Item[], Chain>> {
  readonly objects: ItemObjects<Item>;
}

export class ItemObjects<Item> {
  readonly sent: MadeObject<Item>[] = [];

  /** Objects that are made together travel together, so those that a trial will need are made at once. */
  static async open<Item>(
    script: Script,
    of: ObjectsOf<Item>,
    list: object,
    items: readonly Item[],
  ): Promise<ItemObjects<Item>> {
    const [whenNew, ...stock] = await Promise.all([
      script.snapshot(list),
      ...items.map((item) => makeObject(script, of, item)),
    ]);
    return new ItemObjects(script, of, list, new Set(whenNew.objects.map(({ id }) => id)), stock);
  }

  private constructor(
    private readonly script: Script,
    private readonly of: ObjectsOf<Item>,
    private readonly list: object,
    /** The ids of what the new list had. A dummy among them may look like any item. */
    private readonly dummies: ReadonlySet<number>,
    private readonly stock: MadeObject<Item>[],
  ) {}

  async send(item: Item): Promise<object> {
    const at = this.stock.findIndex((made) => this.of.show(made.item) === this.of.show(item));
    const [made = await makeObject(this.script, this.of, item)] = at === -1 ? [] : this.stock.splice(at, 1);
    this.sent.push(made);
    return made.object;
  }

  /** The item, if the value is an object that was sent, or a copy of one. */
  async read(value: Value): Promise<Item | undefined> {
    const { script, sent, of } = this;
    const object = script.as(of.className, value);
    const same = sent.find((made) => made.object === object);
    if (object === undefined || same !== undefined) return same?.item;
    // A node may hold what its item was made from, and is no copy.
    if (!sent.some((made) => script.typeOf(made.object as Argument) === script.typeOf(value))) return undefined;
    const { root, objects } = await this.snapshot(object);
    const label = objects.find(({ id }) => id === root)?.fields[LABEL];
    return sent.find(({ item }) => of.show(item) === label)?.item;
  }

  /** Each item in it, and each copy of one, has its words in the field `LABEL`. */
  async snapshot(from = this.list): Promise<HeapGraph> {
    const { sent } = this;
    const parts = sent.flatMap(({ args }) => args.filter((arg) => typeof arg === "object" && arg !== null));
    const others = [...sent.map(({ object }) => object), ...new Set(parts)] as object[];
    const { graph, ids } = await this.script.snapshotWith(from, others);
    const objects = graph.objects.map((object) => {
      if (object.collection || this.dummies.has(object.id)) return object;
      const held: unknown[] = Object.values(object.fields).map((field) =>
        isReference(field) ? others[ids.indexOf(field.ref)] : field,
      );
      const alike = sent.filter(({ args }) => args.every((arg) => held.includes(arg)));
      // A point (2, 3) holds all that (3, 2) was made from, but not in the same fields.
      const isTwin = (one: MadeObject<Item>): boolean => {
        const { fields = {} } = graph.objects.find(({ id }) => id === ids[sent.indexOf(one)]) ?? {};
        return Object.entries(fields).every(([name, it]) => typeof it === "object" || it === object.fields[name]);
      };
      const made = sent[ids.indexOf(object.id)] ?? alike.find(isTwin) ?? alike[0];
      return made ? { ...object, fields: { ...object.fields, [LABEL]: this.of.show(made.item) } } : object;
    });
    return { ...graph, objects };
  }
}
