/** Objects of a student's class that stand for plain values of a spec's, as a `Card` does for a rank and a suit. */
import type { Script } from "../languages/script.ts";
import type { Argument } from "../languages/values.ts";

/** How an item of the model is made as an object of the student's. */
export interface ObjectsOf<Item> {
  readonly className: string;
  /** The words for an item. Two items are equal if theirs are. */
  show(item: Item): string;
  /** What the constructor is given. */
  args(item: Item, script: Script): readonly Argument[] | Promise<readonly Argument[]>;
}

export interface MadeObject<Item> {
  readonly item: Item;
  readonly args: readonly Argument[];
  readonly object: object;
}

export async function makeObject<Item>(script: Script, of: ObjectsOf<Item>, item: Item): Promise<MadeObject<Item>> {
  const args = await of.args(item, script);
  const object = await script.construct(of.className, ...args);
  script.label(object, `[${of.show(item)}]`);
  return { item, args, object };
}
