/** A hash table of your own, chained or open. */
export class HashMap {
  /** Adds the entry, or replaces the value of its key. */
  put(_key: string, _value: number): void {
    throw new Error("not written");
  }

  /** Returns the value of the key, if it is there, after looking at few entries. */
  get(_key: string): number | undefined {
    throw new Error("not written");
  }

  /** Removes the entry. Returns whether it was there. */
  remove(_key: string): boolean {
    throw new Error("not written");
  }

  /** Returns how many entries there are. */
  size(): number {
    throw new Error("not written");
  }
}
