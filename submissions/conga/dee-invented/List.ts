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

  // Puts item after target. The flag stops a second insert if target appears again.
  insertAfter(target: T, item: T): boolean {
    let done = false;
    let current = this.first;
    while (current != null) {
      if (current.item == target && !done) {
        const fresh = { item: item, next: current.next };
        current.next = fresh;
        this.size = this.size + 1;
        done = true;
      }
      this.last = current;
      current = current.next;
    }
    return done;
  }

  // Puts item before target, and returns whether target was found.
  insertBefore(target: T, item: T): boolean {
    let done = false;
    let trailer: ListNode<T> | null = null;
    let current = this.first;
    while (current != null) {
      if (current.item == target && !done) {
        if (trailer == null) {
          this.prepend(item);
        } else {
          trailer.next = { item: item, next: current };
          this.size = this.size + 1;
        }
        done = true;
      }
      trailer = current;
      current = current.next;
    }
    return done;
  }

  // Joins the items up with equals signs.
  toString(): string {
    let result = "";
    let current = this.first;
    while (current != null) {
      result = result + "=" + current.item;
      current = current.next;
    }
    return result;
  }
}
