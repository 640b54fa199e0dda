/** The one form of every shape. It is found in a snapshot by what it holds, never by the names of its fields. */
import type { Scalar } from "../../result/calls.ts";
import type { Evidence } from "../../result/evidence.ts";
import type { HeapGraph } from "../../result/heap.ts";

/** `array` is also a library's list, and `map` a library's set. `chain` is one line of the student's own nodes, and `nodes` any other shape of them with no array at all. */
export type Storage = "array" | "map" | "chain" | "nodes";

/** What one snapshot holds, read as a shape. */
export interface ShapeView<Item = Scalar> {
  /** In the shape's own order: along a chain, from left to right in a tree, and slot by slot in a table. */
  readonly items: readonly Item[];
  /** The ids of the nodes, whose reads count as visits. */
  readonly nodes: readonly number[];
  /** For each of `items`, how many nodes a search passes to get there, where the shape says. */
  readonly depths?: readonly number[];
  /** A sentence on what is broken. */
  readonly defect?: string | undefined;
  /** A sentence on why a person must say whether this is the shape. */
  readonly doubt?: string | undefined;
  /** A drawing, with the broken place marked. */
  readonly evidence: Evidence;
  /** The same, with the place marked where searches are longest. */
  readonly slowest?: Evidence;
}

/** Reads any snapshot of one student's class. `expected` is what it should hold by then. */
export type Reader<Item = Scalar> = (graph: HeapGraph, expected: readonly Item[]) => ShapeView<Item>;

/** A way to lay items out in memory, whatever the fields are called. */
export interface HeapShape<Item = Scalar> {
  /** Completes "The items should be in …". */
  readonly name: string;
  /** Where else a student may have put the items, such that they are surely not in this shape. By default, any library's container. */
  readonly excludes?: readonly Storage[];
  /**
   * Learns a student's layout from a snapshot that was taken while it held `items`: six or more, distinct, and unlike
   * any count or height. Undefined if they are not in this shape.
   */
  learn(graph: HeapGraph, items: readonly Item[]): Reader<Item> | undefined;
}
