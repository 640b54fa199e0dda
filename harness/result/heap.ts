import type { Scalar } from "./calls.ts";

export type HeapField = Scalar | { readonly ref: number } | { readonly dangling: true };

export interface HeapObject {
  readonly id: number;
  /** The class's name or, where the language keeps none, something that objects of one class share. */
  readonly type: string;
  /** True for the language's own arrays, lists and dictionaries. */
  readonly collection: boolean;
  readonly fields: Readonly<Record<string, HeapField>>;
}

/** The objects that can be reached from `root`. An object keeps its id between snapshots of one run. */
export interface HeapGraph {
  readonly root: number;
  readonly objects: readonly HeapObject[];
}

/** The items along one link field, and where that link finally leads. */
export interface Chain {
  readonly items: readonly Scalar[];
  readonly end:
    | { readonly kind: "end" }
    | { readonly kind: "dangling" }
    | { readonly kind: "cycle"; readonly to: number };
}
