import type { Scalar } from "./calls.ts";

export type HeapField = Scalar | { readonly ref: number } | { readonly dangling: true };

export interface HeapObject {
  readonly id: number;
  /** The class's name. */
  readonly type: string;
  /** True for the language's own arrays, lists and dictionaries. */
  readonly collection: boolean;
  /** A collection's elements are its fields "0", "1" and so on. Far into a long one, the empty ones are left out. */
  readonly fields: Readonly<Record<string, HeapField>>;
  /** Of an array or a list: how many elements it has. */
  readonly length?: number;
  /** Of a library's map or set: its keys. A map's values are its fields. */
  readonly keys?: readonly HeapField[];
}

/** The objects that can be reached from `root`. An object keeps its id between snapshots of one run. */
export interface HeapGraph {
  readonly root: number;
  readonly objects: readonly HeapObject[];
  /** There were more objects than a snapshot holds. */
  readonly truncated?: boolean;
}

/** The items along one link field, and where that link finally leads. */
export interface Chain {
  readonly items: readonly Scalar[];
  readonly end:
    | { readonly kind: "end" }
    | { readonly kind: "dangling" }
    | { readonly kind: "cycle"; readonly to: number };
}
