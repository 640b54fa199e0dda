/** One link of the chain. */
interface ListNode<T> {
  item: T;
  next: ListNode<T> | null;
}

/** A singly linked list that also knows its last node and its size. */
export class List<T> {
  private first: ListNode<T> | null = null;
  private last: ListNode<T> | null = null;
  private size = 0;

  /** Returns the number of items. */
  getSize(): number {
    return this.size;
  }

  /** Returns the first item. Throws if the list is empty. */
  getFirst(): T {
    if (this.first === null) {
      throw new RangeError("an empty list has no first item");
    }
    return this.first.item;
  }

  /** Returns the last item. Throws if the list is empty. */
  getLast(): T {
    if (this.last === null) {
      throw new RangeError("an empty list has no last item");
    }
    return this.last.item;
  }

  /** Adds `item` at the end. */
  append(item: T): void {
    const added: ListNode<T> = { item, next: null };
    if (this.last === null) {
      this.first = added;
    } else {
      this.last.next = added;
    }
    this.last = added;
    this.size++;
  }

  /** Adds `item` at the front. */
  prepend(item: T): void {
    this.first = { item, next: this.first };
    if (this.last === null) {
      this.last = this.first;
    }
    this.size++;
  }

  /** Yields the nodes from front to back, only as far as the caller asks. */
  private *nodes(): Generator<ListNode<T>> {
    let upcoming = this.first;
    while (upcoming) {
      yield upcoming;
      upcoming = upcoming.next;
    }
  }

  /** The items as an array, which is handy in tests. */
  toArray(): T[] {
    return Array.from(this.nodes(), ({ item }) => item);
  }

  /** Splices `item` in after `anchor`; false when there is no anchor. */
  insertAfter(anchor: T, item: T): boolean {
    for (const candidate of this.nodes()) {
      if (candidate.item !== anchor) continue;
      const { next } = candidate;
      candidate.next = { item, next };
      if (!next) this.last = candidate.next;
      this.size++;
      return true;
    }
    return false;
  }

  /** Splices `item` in before `anchor`; false when there is no anchor. */
  insertBefore(anchor: T, item: T): boolean {
    for (const candidate of this.nodes()) {
      if (candidate.item !== anchor) continue;
      // Moving the anchor into a new node behind this one means that no previous node is needed.
      const moved = { ...candidate };
      Object.assign(candidate, { item, next: moved });
      if (!moved.next) this.last = moved;
      this.size++;
      return true;
    }
    return false;
  }

  /** Each item with "=" in front. */
  toString(): string {
    return this.toArray().reduce((soFar: string, item: T) => `${soFar}=${item}`, "");
  }
}
