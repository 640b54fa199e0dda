/** Finds, by their shape, the nodes of a ring among a running program's objects. */
import type { HeapField, HeapGraph, HeapObject } from "../../result/heap.ts";

/** Says which item a piece of text stands for, if any. An item may be known by several texts. */
export type Labeller = (text: string) => string | undefined;

/** Where a program keeps a reference: a field of some type of object, or one of the root's variables. */
export interface Holder {
  readonly type: string;
  readonly field: string;
}

/** Which of a student's fields make up their ring. */
export interface RingLayout {
  readonly nodeType: string;
  /** The link fields. One is undefined where the nodes are linked one way only. */
  readonly left: string | undefined;
  readonly right: string | undefined;
  /** False if the links' names do not say which is which, so that `left` and `right` may be the wrong way round. */
  readonly isOriented: boolean;
}

/** A payload may be the text itself, a record or tuple of it, or one of those inside another. */
const DEEPEST_PAYLOAD = 3;
const LEFTWARD = /prev|left|back|before|prior|pred|west|^_*[lp]$/i;
const RIGHTWARD = /next|nxt|right|forward|fwd|after|succ|east|^_*[rn]$/i;

/** A heap graph, indexed, with the item that each object holds. */
export class LabelledHeap {
  private readonly byId: ReadonlyMap<number, HeapObject>;

  constructor(
    readonly graph: HeapGraph,
    private readonly labeller: Labeller,
  ) {
    this.byId = new Map(graph.objects.map((object) => [object.id, object]));
  }

  follow(field: HeapField | undefined): HeapObject | undefined {
    return typeof field === "object" && field !== null && "ref" in field ? this.byId.get(field.ref) : undefined;
  }

  /** The one item nearest to `object`, without passing through its like. A table of many items has none. */
  labelOf(object: HeapObject): string | undefined {
    let level = [object];
    for (let depth = 0; depth < DEEPEST_PAYLOAD; depth++) {
      const values = level.flatMap(({ fields }) => Object.values(fields));
      const labels = new Set(values.flatMap((value) => (typeof value === "string" && this.labeller(value)) || []));
      if (labels.size > 0) return labels.size === 1 ? [...labels][0] : undefined;
      level = values.flatMap((value) => this.follow(value) ?? []).filter((held) => !isAlike(held, object));
    }
    return undefined;
  }

  /** The nodes that something other than a node or an array refers to. */
  heldNodes(layout: RingLayout): { holder: Holder; node: HeapObject }[] {
    const holders = this.graph.objects.filter((object) => !isNode(object, layout));
    return holders.flatMap(({ type, fields }) =>
      Object.entries(fields).flatMap(([field, value]) => {
        const node = this.follow(value);
        return node && isNode(node, layout) && !isIndex(field) ? [{ holder: { type, field }, node }] : [];
      }),
    );
  }

  /** Whether some array or the like holds just these items, in any order. */
  hasCollectionOf(items: readonly string[]): boolean {
    const wanted = items.toSorted().join("\n");
    return this.graph.objects.some(({ collection, fields }) => {
      const values = Object.values(fields);
      if (!collection || values.length > items.length * 2) return false;
      const labels = values.flatMap((value) => {
        const held = this.follow(value);
        return (held ? this.labelOf(held) : typeof value === "string" && this.labeller(value)) || [];
      });
      return labels.toSorted().join("\n") === wanted;
    });
  }
}

function isIndex(field: string): boolean {
  return /^\d+$/.test(field);
}

/** Plain records and dictionaries all share one type, so their fields tell them apart. */
function isAlike(a: HeapObject, b: HeapObject): boolean {
  const isRecord = a.collection || a.type === "Object";
  return a.type === b.type && (!isRecord || Object.keys(a.fields).every((field) => field in b.fields));
}

/** A sentinel may be of another class, so a node is anything with the links. */
export function isNode({ type, fields }: HeapObject, { nodeType, left, right }: RingLayout): boolean {
  const links = [left, right].filter((link) => link !== undefined);
  return links.every((link) => link in fields) && (type === nodeType || links.length === 2);
}

function oriented(nodeType: string, [first, second]: readonly string[]): RingLayout {
  // A private name may have its class's name in front.
  const says = (direction: RegExp, link = ""): boolean => direction.test(link.replace(/^_\w+?__/, ""));
  const isFirstLeft = says(LEFTWARD, first) || says(RIGHTWARD, second);
  const isFirstRight = says(RIGHTWARD, first) || says(LEFTWARD, second);
  const [left, right] = isFirstLeft && !isFirstRight ? [first, second] : [second, first];
  return { nodeType, left, right, isOriented: isFirstLeft !== isFirstRight };
}

/** Finds the type of object that links to its like, and its links. Give it a heap in which the ring has several items. */
export function findRingLayout(heap: LabelledHeap): RingLayout | undefined {
  const linksByType = new Map<string, Map<string, number>>();
  for (const object of heap.graph.objects) {
    for (const [field, value] of Object.entries(object.fields)) {
      const target = heap.follow(value);
      const isLink =
        target && target !== object && !isIndex(field) && field in target.fields && isAlike(target, object);
      if (!isLink || heap.labelOf(object) === undefined) continue;
      const links = linksByType.get(object.type) ?? new Map<string, number>();
      linksByType.set(object.type, links.set(field, (links.get(field) ?? 0) + 1));
    }
  }
  const total = (links: Map<string, number>): number => [...links.values()].reduce((sum, count) => sum + count, 0);
  const [best] = [...linksByType].toSorted(([, a], [, b]) => total(b) - total(a));
  if (best === undefined) return undefined;
  const [nodeType, links] = best;
  const commonest = [...links].toSorted(([, a], [, b]) => b - a).map(([field]) => field);
  return oriented(nodeType, commonest);
}

/** The same ring, with left and right exchanged. */
export function mirrored(layout: RingLayout): RingLayout {
  return { ...layout, left: layout.right, right: layout.left };
}
