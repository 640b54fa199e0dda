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

  // Pre: none. Post: newItem follows oldItem, if oldItem was there. Returns whether it was.
  insertAfter(oldItem: T, newItem: T): boolean {
    let ptr: ListNode<T> | null = this.first;
    while (ptr !== null && ptr.item !== oldItem) {
      ptr = ptr.next;
    }
    if (ptr === null) {
      return false;
    }
    const newNode: ListNode<T> = { item: newItem, next: null };
    newNode.next = ptr.next;
    ptr.next = newNode;
    if (newNode.next === null) {
      this.last = newNode;
    }
    this.size += 1;
    return true;
  }

  // Pre: none. Post: newItem precedes oldItem, if oldItem was there. Returns whether it was.
  insertBefore(oldItem: T, newItem: T): boolean {
    // A stand-in node ahead of the first means that the front is no special case.
    const standIn: ListNode<T> = { item: newItem, next: this.first };
    let ptr: ListNode<T> = standIn;
    while (ptr.next !== null && ptr.next.item !== oldItem) {
      ptr = ptr.next;
    }
    if (ptr.next === null) {
      return false;
    }
    ptr.next = { item: newItem, next: ptr.next };
    this.first = standIn.next;
    this.size += 1;
    return true;
  }

  // Post: the list is unchanged. Returns "=" and the item, for each item.
  toString(): string {
    let output: string = "";
    let ptr: ListNode<T> | null = this.first;
    for (let i = 0; i < this.size; i++) {
      output += "=";
      output += ptr!.item;
      ptr = ptr!.next;
    }
    return output;
  }
}
