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

  /** Adds `b` after `a` and reports success. */
  insertAfter(a: T, b: T): boolean {
    if (this.size === 0) return false;
    let walker = this.first as ListNode<T>;
    while (walker.item !== a) {
      if (walker === this.last) return false;
      walker = walker.next as ListNode<T>;
    }
    const wasLast = walker === this.last;
    walker.next = { item: b, next: wasLast ? null : walker.next };
    if (wasLast) this.last = walker.next;
    this.size += 1;
    return true;
  }

  /** Adds `b` before `a` and reports success. */
  insertBefore(a: T, b: T): boolean {
    if (this.size === 0) return false;
    const passed: ListNode<T>[] = [];
    let walker = this.first as ListNode<T>;
    while (walker.item !== a) {
      if (walker === this.last) return false;
      passed.push(walker);
      walker = walker.next as ListNode<T>;
    }
    switch (passed.length) {
      case 0:
        this.prepend(b);
        break;
      default:
        passed[passed.length - 1].next = { item: b, next: walker };
        this.size += 1;
    }
    return true;
  }

  /** Turns the list into text such as "=Ann=Bob". */
  toString(): string {
    const parts: string[] = [];
    let walker = this.first;
    while (walker) {
      parts.push("=", `${walker.item}`);
      walker = walker.next;
    }
    return parts.join("");
  }
}
