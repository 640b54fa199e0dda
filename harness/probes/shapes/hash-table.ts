/** Finds a hash table in a snapshot: an array whose slots hold the keys, or lead to them. */
import type { Scalar } from "../../result/calls.ts";
import type { TableEvidence } from "../../result/evidence.ts";
import type { HeapGraph, HeapObject } from "../../result/heap.ts";
import { isReference, Objects } from "./objects.ts";
import type { HeapShape, ShapeView } from "./shape.ts";

interface StoredKey {
  readonly key: Scalar;
  /** The object that holds the key, unless the slot itself does. */
  readonly id: number | undefined;
}

interface Table {
  readonly length: number;
  /** The slots that are not empty, in order. */
  readonly slots: ReadonlyMap<number, readonly StoredKey[]>;
  /** What is wrong with a slot's chain. */
  readonly marks: ReadonlyMap<number, string>;
}

/** Anything shorter is a pair, or a node that is written as a list. */
const FEWEST_SLOTS = 4;
const ROWS_DRAWN = 10;
const KEYS_DRAWN = 5;

/** The objects on the shortest way from the root to each object. */
function ownersIn(objects: Objects): Map<number, number | undefined> {
  const owners = new Map<number, number | undefined>([[objects.graph.root, undefined]]);
  for (const id of owners.keys()) {
    for (const field of Object.values(objects.get(id)?.fields ?? {})) {
      if (isReference(field) && !owners.has(field.ref)) owners.set(field.ref, id);
    }
  }
  return owners;
}

/** All slots are followed together, so that an entry with other links too falls to the slot that is nearest. */
function readSlots(objects: Objects, array: HeapObject, keys: ReadonlySet<unknown>, above: readonly number[]): Table {
  const slots = new Map<number, StoredKey[]>();
  const marks = new Map<number, string>();
  const seen = new Set([array.id, ...above]);
  const queue = Object.entries(array.fields).map(([name, field]) => ({
    slot: Number(name),
    field,
    id: undefined as number | undefined,
  }));
  for (const { slot, field, id } of queue) {
    const entries = slots.get(slot) ?? [];
    // An entry may hold its key twice, as where the value is the same.
    const isNew = keys.has(field) && !entries.some((entry) => entry.id === id && entry.key === field);
    if (isNew) slots.set(slot, [...entries, { key: field as Scalar, id }]);
    if (typeof field === "object" && field !== null && !isReference(field))
      marks.set(slot, "leads to a node that is gone");
    if (!isReference(field) || seen.has(field.ref)) continue;
    seen.add(field.ref);
    const object = objects.get(field.ref);
    // What a library's map holds is not in the student's table.
    if (object?.keys === undefined)
      queue.push(...Object.values(object?.fields ?? {}).map((part) => ({ slot, field: part, id: field.ref })));
  }
  return { length: array.length ?? 0, slots: new Map([...slots].sort(([a], [b]) => a - b)), marks };
}

function keysOf({ slots }: Table): Scalar[] {
  return [...slots.values()].flat().map(({ key }) => key);
}

/** Whether the keys lie as they were added, or sorted, so that no hash chose their places. */
function orderOf(table: Table, added: readonly Scalar[]): "added" | "sorted" | undefined {
  const found = keysOf(table);
  const follows = (order: readonly Scalar[]): boolean =>
    [order, order.toReversed()].some((way) => way.every((key, at) => key === found[at]));
  if (follows(added.toSorted((a, b) => ((a ?? 0) < (b ?? 0) ? -1 : 1)))) return "sorted";
  return follows(added) ? "added" : undefined;
}

/** A plain list has a key in each place, or a key and a value by turns, with no room between them. */
function isList(table: Table, added: readonly Scalar[]): boolean {
  const used = [...table.slots.keys()];
  if (used.length < added.length) return false;
  const order = orderOf(table, added);
  const isFull = (used[0] ?? 0) <= 1 && (used.at(-1) ?? 0) >= table.length - 2;
  return order === "sorted" || (order === "added" && isFull);
}

/** The outermost array that leads to all the keys, and is no plain list of them. */
function findTable(graph: HeapGraph, keys: readonly Scalar[]): Table | undefined {
  const objects = new Objects(graph);
  const owners = ownersIn(objects);
  const wanted = new Set(keys);
  for (const id of owners.keys()) {
    const array = objects.get(id);
    if (array?.length === undefined || array.length < FEWEST_SLOTS) continue;
    const above: number[] = [];
    for (let owner = owners.get(id); owner !== undefined; owner = owners.get(owner)) above.push(owner);
    const table = readSlots(objects, array, wanted, above);
    if (new Set(keysOf(table)).size === wanted.size && !isList(table, keys)) return table;
  }
  return undefined;
}

/** The slots round the marked one. */
function drawing({ length, slots }: Table, [marked, mark]: readonly [number, string | undefined]): TableEvidence {
  const first = Math.max(0, Math.min(marked - ROWS_DRAWN / 2 + 2, length - ROWS_DRAWN));
  const rows = Array.from({ length: Math.min(ROWS_DRAWN, length) }, (_, row) => {
    const slot = first + row;
    const keys = (slots.get(slot) ?? []).map(({ key }) => key);
    return {
      slot,
      keys: keys.slice(0, KEYS_DRAWN),
      ...(keys.length > KEYS_DRAWN && { omitted: keys.length - KEYS_DRAWN }),
      ...(slot === marked && mark !== undefined && { mark }),
    };
  });
  return { kind: "table", slots: length, rows };
}

/** The longest chain or, in an open table, the longest run of full slots. */
function mostCrowded({ slots }: Table): [slot: number, mark: string] {
  const [slot = 0, { length } = []] = [...slots].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  if (length > 1) return [slot, `holds ${length} keys`];
  const runs = new Map<number, number>();
  for (const full of [...slots.keys()].reverse()) runs.set(full, (runs.get(full + 1) ?? 0) + 1);
  const [start = 0, run = 0] = [...runs].sort(([, a], [, b]) => b - a)[0] ?? [];
  return [start, `starts a run of ${run} full slots`];
}

function readingOf(table: Table, added: readonly Scalar[]): ShapeView {
  const entries = [...table.slots.values()];
  const [broken] = table.marks;
  // Nothing in the snapshot tells such a list from a table whose hash is always 0.
  const isInTurn = table.slots.size === added.length && orderOf(table, added) === "added";
  return {
    items: keysOf(table),
    nodes: entries.flat().flatMap(({ id }) => id ?? []),
    depths: isInTurn ? entries.map((_, at) => at + 1) : entries.flatMap((chain) => chain.map((_, at) => at + 1)),
    defect: broken && `In your table, slot ${broken[0]} ${broken[1]}.`,
    doubt:
      isInTurn && table.slots.has(0)
        ? "The keys fill an array from its start, as they came. It may be a plain list."
        : undefined,
    evidence: drawing(table, broken ?? [0, undefined]),
    slowest: drawing(table, mostCrowded(table)),
  };
}

/** A table that is chained, with any kind of list, or open. It is read as far as it holds the expected keys. */
export function hashTable(): HeapShape {
  return {
    name: "a hash table of your own",
    excludes: ["array", "map", "chain", "nodes"],
    learn(sample, items) {
      if (findTable(sample, items) === undefined) return undefined;
      return (graph, expected) =>
        readingOf(findTable(graph, expected) ?? { length: 0, slots: new Map(), marks: new Map() }, expected);
    },
  };
}
