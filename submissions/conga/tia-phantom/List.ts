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

  // Insert name after other. Gives back false when other is not in the list.
  public insertAfter(other: T, name: T): boolean {
    let inserted: boolean = false;
    for (let n = this.first; !inserted && n; n = n.next) {
      inserted = n.item === other;
      if (inserted && n.next) {
        n.next = this.makeNode(name, n.next);
      } else if (inserted) {
        this.last = n.next = this.makeNode(name, null);
      }
    }
    return inserted;
  }

  // Insert name before other. Gives back false when other is not in the list.
  public insertBefore(other: T, name: T): boolean {
    if (this.first && this.first.item === other) {
      this.first = this.makeNode(name, this.first);
      return true;
    }
    let inserted: boolean = false;
    for (let n = this.first; !inserted && n && n.next; n = n.next) {
      inserted = n.next.item === other;
      n.next = inserted ? this.makeNode(name, n.next) : n.next;
    }
    return inserted;
  }

  // Make a node and count it.
  private makeNode(item: T, next: ListNode<T> | null): ListNode<T> {
    ++this.size;
    return { item, next };
  }

  // Convert to a string with = in front of everyone.
  public toString(): string {
    let str: string = "";
    for (let n = this.first; n; n = n.next) str = [str, n.item].join("=");
    return str;
  }
}
