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

  /**
   * Inserts a value after another.
   * @returns whether `existing` is in the list
   */
  insertAfter(existing: T, value: T): boolean {
    const match = this.locate(existing)?.at;
    if (match === undefined) return false;
    const follower = match.next;
    match.next = { item: value, next: follower };
    this.last = follower === null ? match.next : this.last;
    return true;
  }

  /**
   * Inserts a value before another.
   * @returns whether `existing` is in the list
   */
  insertBefore(existing: T, value: T): boolean {
    const place = this.locate(existing);
    if (place === undefined) return false;
    const { prior, at } = place;
    if (prior) prior.next = { item: value, next: at };
    else this.first = { item: value, next: at };
    return true;
  }

  /** @returns the values, each after an "=" */
  toString(): string {
    const values: T[] = [];
    for (let at = this.first; at; at = at.next) values.push(at.item);
    return values.map((value) => "=" + value).join("");
  }

  /** Finds the first node that holds `wanted`, and the node before it. */
  private locate(wanted: T): { prior?: ListNode<T>; at: ListNode<T> } | undefined {
    for (let prior: ListNode<T> | undefined, at = this.first; at; prior = at, at = at.next) {
      if (at.item === wanted) return { prior, at };
    }
    return undefined;
  }
}
