/** Asks a student's class how each pair of some items compares. */
import type { Submission } from "../../assignment/submission.ts";
import { blocked, Concluded, review } from "../../assignment/verdict.ts";
import { CallFailed } from "../../languages/call-failed.ts";
import { OPERATORS } from "../../languages/operators.ts";
import type { Script } from "../../languages/script.ts";
import type { Call } from "../../result/calls.ts";
import { makeObject, type ObjectsOf } from "../objects-of.ts";

/** Calls that travel together are quicker, but those behind one that fails are wasted. */
const PAIRS_AT_ONCE = 32;

export const COMPARISONS = {
  compareTo: { params: ["object"], returns: "int" },
  __lt__: { params: ["object"], returns: "bool" },
} as const;

export type ItemPair<Item> = readonly [Item, Item];

/** The order that a class should give its objects. */
export interface OrderDescription<Item> {
  /** By default, whichever the student wrote of `compareTo` and `<`. One that gives a boolean means "comes before". */
  readonly operation?: string;
  /** Items that all differ, first to last. Every pair of them is compared. */
  readonly inOrder: readonly Item[];
  /** More pairs, the one that belongs first on the left. They are the first to be shown. */
  readonly pairs?: readonly ItemPair<Item>[];
  /** Pairs of one kind take the same way through most code, so after one that hangs the others are left out. */
  kindOf?(a: Item, b: Item): unknown;
}

/** How a student's class compares the items. */
export interface StudentOrder<Item> {
  /** -1, 0 or 1, and NaN where the call gave no answer. */
  sign(a: Item, b: Item): number;
  /** Whether the answer ever depends on the items. A stub's does not. */
  readonly isWritten: boolean;
  readonly isRight: boolean;
  /** Whether some call did not return. */
  readonly sometimesFails: boolean;
  /** As many of `inOrder` as it is consistent about, in its own order. */
  longestOrder(): Item[];
}

export const bothWays = <Item>([a, b]: ItemPair<Item>): ItemPair<Item>[] => [
  [a, b],
  [b, a],
];

/** Pairs of different items, the one that belongs first on the left. */
export function orderedPairs<Item>({ inOrder, pairs = [] }: OrderDescription<Item>): ItemPair<Item>[] {
  return [...pairs, ...inOrder.flatMap((a, at) => inOrder.slice(at + 1).map((b): ItemPair<Item> => [a, b]))];
}

/** The operations that may give the order, the one that is usual in the student's language first. */
function candidatesIn({ assignment, language }: Submission, className: string, named?: string): string[] {
  const usual = language.hasOperators ? ["__lt__", "compareTo"] : ["compareTo"];
  const wanted = named === undefined ? usual : [named];
  const declared = wanted.filter((id) => id in (assignment.api[className]?.operations ?? {}));
  if (declared.length > 0 && (language.hasOperators || !OPERATORS.has(named ?? ""))) return declared;
  throw new Error(
    `\`api\` gives ${className} no way to compare in ${language.title}; give it the ordering's \`operations\``,
  );
}

export class AskedOrder<Item> implements StudentOrder<Item> {
  readonly pairs: readonly ItemPair<Item>[];
  private readonly everyPair: readonly ItemPair<Item>[];
  private readonly calls = new Map<string, Call>();

  static async of<Item>(
    submission: Submission,
    objects: ObjectsOf<Item>,
    order: OrderDescription<Item>,
  ): Promise<AskedOrder<Item>> {
    const asked: AskedOrder<Item>[] = [];
    for (const operation of candidatesIn(submission, objects.className, order.operation)) {
      const comparison = await new AskedOrder(objects, order, operation).askAll(submission);
      if (comparison.isWritten) return comparison;
      asked.push(comparison);
    }
    const isPresent = ({ calls }: AskedOrder<Item>): boolean => [...calls.values()][0]?.outcome.kind !== "missing";
    return (asked.find(isPresent) ?? asked[0]) as AskedOrder<Item>;
  }

  private constructor(
    private readonly objects: ObjectsOf<Item>,
    readonly order: OrderDescription<Item>,
    readonly operation: string,
  ) {
    const { inOrder } = order;
    this.pairs = orderedPairs(order);
    this.everyPair = [...this.pairs.flatMap(bothWays), ...inOrder.map((item): ItemPair<Item> => [item, item])];
  }

  /** Undefined if it was never made, since another of its kind did not return. */
  callOf(a: Item, b: Item): Call | undefined {
    return this.calls.get(this.keyOf(a, b));
  }

  answerTo(a: Item, b: Item): unknown {
    const outcome = this.callOf(a, b)?.outcome;
    return outcome?.kind === "returned" ? outcome.value : undefined;
  }

  sign(a: Item, b: Item): number {
    const [answer, mirrored] = [this.answerTo(a, b), this.answerTo(b, a)];
    if (typeof answer === "number") return Math.sign(answer);
    if (answer === true) return -1;
    return answer === false && typeof mirrored === "boolean" ? Number(mirrored) : Number.NaN;
  }

  get isWritten(): boolean {
    return new Set(this.everyPair.map((pair) => this.sign(...pair)).filter((sign) => !Number.isNaN(sign))).size > 1;
  }

  get isRight(): boolean {
    return this.pairs.every((pair) => this.isBefore(...pair));
  }

  get sometimesFails(): boolean {
    return [...this.calls.values()].some(({ outcome }) => outcome.kind !== "returned");
  }

  longestOrder(): Item[] {
    return this.order.inOrder.map((_, start) => this.lineUp(start)).sort((a, b) => b.length - a.length)[0] ?? [];
  }

  private keyOf(a: Item, b: Item): string {
    return JSON.stringify([this.objects.show(a), this.objects.show(b)]);
  }

  private isBefore(a: Item, b: Item): boolean {
    return this.sign(a, b) < 0 && this.sign(b, a) > 0;
  }

  private lineUp(start: number): Item[] {
    const { inOrder } = this.order;
    const line: Item[] = [];
    for (const item of [...inOrder.slice(start), ...inOrder.slice(0, start)]) {
      const place = line.filter((other) => this.isBefore(other, item)).length;
      const fits = line.every((other, at) => (at < place ? this.isBefore(other, item) : this.isBefore(item, other)));
      if (fits) line.splice(place, 0, item);
    }
    return line;
  }

  /** By default there are three kinds: in order, out of order, and equal. */
  private kindOf([a, b]: ItemPair<Item>): string {
    const isInOrder = this.pairs.some(([left, right]) => left === a && right === b);
    return JSON.stringify(this.order.kindOf?.(a, b) ?? [a === b, isInOrder]);
  }

  private async askAll(submission: Submission): Promise<this> {
    try {
      for (let left = this.everyPair; left.length > 0; ) {
        left = await submission.script((script) => this.ask(script, left));
      }
      return this;
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      // A constructor that is not as the spec has it may come from another version of the course's starter.
      if (error.call.outcome.kind === "missing")
        throw new Concluded(review(`No ${this.objects.className} could be made for the checks: ${error.message}`));
      throw new Concluded(blocked(error.message, submission.evidenceOf([error.call])));
    }
  }

  /** Gives the pairs that are left if a call ends the script. That may cost a whole CPU limit, so its kind is dropped. */
  private async ask(script: Script, pairs: readonly ItemPair<Item>[]): Promise<ItemPair<Item>[]> {
    const { objects } = this;
    const items = [...new Map(pairs.flat().map((item) => [objects.show(item as Item), item as Item])).values()];
    const makeAll = async (): Promise<(item: Item) => object> => {
      const made = await Promise.all(items.map((item) => makeObject(script, objects, item)));
      const byLabel = new Map(made.map(({ item, object }) => [objects.show(item), object]));
      return (item) => byLabel.get(objects.show(item)) as object;
    };
    // Each side has its own objects, so that equal items are never the same object.
    const [left, right] = await Promise.all([makeAll(), makeAll()]);
    for (let from = 0; from < pairs.length; from += PAIRS_AT_ONCE) {
      const batch = pairs.slice(from, from + PAIRS_AT_ONCE);
      const asking = batch.map(([a, b]) => script.attempt(left(a), this.operation, [right(b)]));
      for (const [at, { call }] of (await Promise.all(asking)).entries()) {
        const asked = batch[at] as ItemPair<Item>;
        this.calls.set(this.keyOf(...asked), { ...call, name: `[${objects.show(asked[0])}].${call.name}` });
        if (call.outcome.kind === "returned" || call.outcome.kind === "threw") continue;
        return pairs.slice(from + at).filter((pair) => this.kindOf(pair) !== this.kindOf(asked));
      }
    }
    return [];
  }
}
