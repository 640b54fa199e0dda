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

  /* Searches recursively for key, and hangs extra behind it. False if key is missing. */
  insertAfter(key: T, extra: T): boolean {
    const visit = (link: ListNode<T> | null): boolean => {
      if (link === null) return false;
      if (link.item !== key) return visit(link.next);
      link.next = { item: extra, next: link.next };
      if (link.next.next === null) this.last = link.next;
      this.size += 1;
      return true;
    };
    return visit(this.first);
  }

  /* Searches recursively for key, and hangs extra ahead of it. False if key is missing. */
  insertBefore(key: T, extra: T): boolean {
    const visit = (holder: ListNode<T> | null, link: ListNode<T> | null): boolean => {
      if (link === null) return false;
      if (link.item !== key) return visit(link, link.next);
      const made = { item: extra, next: link };
      if (holder !== null) holder.next = made;
      if (holder === null) this.first = made;
      this.size += 1;
      return true;
    };
    return visit(null, this.first);
  }

  /* Renders one link, then the rest. */
  toString(): string {
    const render = (link: ListNode<T> | null): string => (link ? `=${link.item}${render(link.next)}` : "");
    return render(this.first);
  }
}
