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

  /** Joins behind `person`. Returns false if they are not here. */
  insertAfter(person: T, joiner: T): boolean {
    return this.insertBeside(person, joiner, "after");
  }

  /** Joins ahead of `person`. Returns false if they are not here. */
  insertBefore(person: T, joiner: T): boolean {
    return this.insertBeside(person, joiner, "before");
  }

  /** Both inserts fill a gap between a left and a right node; only the gap differs. */
  private insertBeside(person: T, joiner: T, side: "before" | "after"): boolean {
    let left: ListNode<T> | null = null;
    let right = this.first;
    for (; right !== null && right.item !== person; right = right.next) {
      left = right;
    }
    if (right === null) return false;
    if (side === "after") {
      left = right;
      right = left.next;
    }
    if (left === null) {
      this.prepend(joiner);
    } else if (right === null) {
      this.append(joiner);
    } else {
      left.next = { item: joiner, next: right };
      this.size++;
    }
    return true;
  }

  /** Shows the line with arms between the dancers, and one pair at the front. */
  toString(): string {
    if (this.first === null) return "";
    const names = [this.first.item];
    for (let rest = this.first.next; rest !== null; rest = rest.next) {
      names.push(rest.item);
    }
    return "=" + names.join("=");
  }
}
