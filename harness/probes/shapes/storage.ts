/** Says where an object keeps its items, when they are not in the shape that was asked for. */
import type { Scalar } from "../../result/calls.ts";
import type { HeapField, HeapGraph, HeapObject } from "../../result/heap.ts";
import { isReference, Objects } from "./objects.ts";
import type { Storage } from "./shape.ts";

/** Those of `items` that are anywhere in the snapshot. One that a faulty operation lost is no matter of shape. */
export function itemsIn<Item extends Scalar>(graph: HeapGraph, items: readonly Item[]): Item[] {
  const held = new Set<HeapField>(
    graph.objects.flatMap(({ fields, keys = [] }) => [...Object.values(fields), ...keys]),
  );
  const names = new Set(graph.objects.flatMap(({ fields, collection }) => (collection ? [] : Object.keys(fields))));
  return items.filter((item) => held.has(item) || names.has(String(item)));
}

/** A library's map or set that has all these keys. A plain object of JavaScript's is a map too. */
export function mapOf(graph: HeapGraph, items: readonly Scalar[]): HeapObject[] {
  const wanted = new Set(items.map(String));
  const keysOf = ({ keys, fields, collection }: HeapObject): string[] =>
    (keys?.map(String) ?? (collection ? [] : Object.keys(fields))).filter((key) => wanted.has(key));
  const maps = graph.objects.filter((object) => keysOf(object).length > 0);
  // A record with one such key, as in a bucket of its own, is a map all the same.
  return new Set(maps.flatMap(keysOf)).size === wanted.size ? maps : [];
}

function linksOf({ fields }: HeapObject): number[] {
  return Object.values(fields).flatMap((field) => (isReference(field) ? field.ref : []));
}

/** Whether numbers beside the items could be links, as the places of a node's children are in a tree that lies in arrays. */
function mayHoldPlaces(graph: HeapGraph, count: number): boolean {
  const isPlace = (field: HeapField): boolean => typeof field === "number" && field > 1 && field <= count;
  const places = graph.objects.flatMap(({ fields }) => Object.values(fields).filter(isPlace));
  return new Set(places).size >= count / 2;
}

function isInOneArray(objects: Objects, items: readonly Scalar[]): boolean {
  const withParts = (field: HeapField): HeapField[] =>
    isReference(field) ? Object.values(objects.get(field.ref)?.fields ?? {}) : [field];
  return objects.graph.objects.some(({ fields }) => {
    const held = new Set(Object.values(fields).flatMap(withParts));
    return Object.keys(fields).length >= items.length && items.every((item) => held.has(item));
  });
}

function isOneChain(holders: readonly HeapObject[]): boolean {
  const neighbours = new Map(holders.map(({ id }) => [id, new Set<number>()]));
  for (const holder of holders) {
    for (const other of linksOf(holder).filter((id) => id !== holder.id && neighbours.has(id))) {
      neighbours.get(holder.id)?.add(other);
      neighbours.get(other)?.add(holder.id);
    }
  }
  const sizes = [...neighbours.values()].map(({ size }) => size);
  return sizes.every((size) => size === 1 || size === 2) && sizes.filter((size) => size === 1).length <= 2;
}

/** Undefined where it cannot be told. `items` must all be in the snapshot, and no value beside them a small number. */
export function storageOf(graph: HeapGraph, items: readonly Scalar[]): Storage | undefined {
  if (graph.truncated) return undefined;
  const objects = new Objects(graph);
  const wanted = new Set<HeapField>(items);
  const keysIn = ({ fields }: HeapObject): number =>
    new Set(Object.values(fields).filter((field) => wanted.has(field))).size;
  const maps = mapOf(graph, items);
  // Where an entry of a map names other keys, it is a node whose links are keys.
  const hasKeysAsLinks = maps.flatMap(linksOf).some((id) => keysIn(objects.get(id) ?? (maps[0] as HeapObject)) > 1);
  if (maps.length > 0) return hasKeysAsLinks ? undefined : "map";

  const holders = graph.objects.filter((object) => keysIn(object) > 0);
  const areLinked = holders.some((holder) =>
    linksOf(holder).some((id) => holders.some((other) => other.id === id && !other.collection)),
  );
  if (!areLinked && isInOneArray(objects, items)) return mayHoldPlaces(graph, items.length) ? undefined : "array";
  if (holders.length === items.length && isOneChain(holders)) return "chain";
  return areLinked && graph.objects.every(({ collection }) => !collection) ? "nodes" : undefined;
}
