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

  /** insertAfter: links `entry` in behind `mark`. The result tells if `mark` exists. */
  insertAfter(mark: T, entry: T): boolean {
    let cursor = this.first;
    do {
      if (cursor?.item === mark) {
        const tail = cursor.next;
        cursor.next = { next: tail, item: entry };
        this.size = 1 + this.size;
        return true;
      }
      cursor = cursor?.next ?? null;
    } while (cursor !== null);
    return false;
  }

  /** insertBefore: links `entry` in ahead of `mark`. The result tells if `mark` exists. */
  insertBefore(mark: T, entry: T): boolean {
    let attach = (added: ListNode<T>): void => {
      this.first = added;
    };
    let cursor = this.first;
    while (cursor !== null) {
      const here = cursor;
      if (here.item === mark) {
        attach({ next: here, item: entry });
        this.size = 1 + this.size;
        return true;
      }
      attach = (added) => {
        here.next = added;
      };
      cursor = here.next;
    }
    return false;
  }

  /** toString: "=" and then the entry, for all entries. */
  toString(): string {
    let [cursor, built] = [this.first, ""];
    while (cursor !== null) {
      [cursor, built] = [cursor.next, `${built}=${cursor.item}`];
    }
    return built;
  }
}
