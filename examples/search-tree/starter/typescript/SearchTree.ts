/** A balanced binary search tree of your own nodes. */
export class SearchTree {
  /** Adds the key. Returns false if it was there already. */
  insert(_key: number): boolean {
    throw new Error("not written");
  }

  /** Returns whether the key is there, after visiting O(log n) nodes. */
  contains(_key: number): boolean {
    throw new Error("not written");
  }

  /** Removes the key. Returns whether it was there. */
  remove(_key: number): boolean {
    throw new Error("not written");
  }

  /** Returns the keys, smallest first. */
  inOrder(): number[] {
    throw new Error("not written");
  }
}
