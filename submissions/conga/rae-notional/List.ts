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

  // returns true if `guest` went in after `host`
  insertAfter(host: T, guest: T): boolean {
    const hostNode = this.search((link) => link.item === host)
    if (hostNode) {
      const guestNode = { item: guest, next: hostNode.next }
      this.size++
      if (this.last === hostNode) this.last = guestNode
      hostNode.next = guestNode
    }
    return hostNode !== null
  }

  // returns true if `guest` went in before `host`
  insertBefore(host: T, guest: T): boolean {
    const oldSize = this.size
    if (this.first?.item === host) {
      this.prepend(guest)
    } else {
      const ahead = this.search((link) => link.next?.item === host)
      if (ahead) {
        this.size++
        ahead.next = { item: guest, next: ahead.next }
      }
    }
    return this.size > oldSize
  }

  // "=a=b=c"; a search that never succeeds sees every node
  toString(): string {
    let line = ''
    this.search(({ item }) => {
      line += '=' + String(item)
      return false
    })
    return line
  }

  // the first node that passes the test, or null
  private search(passes: (link: ListNode<T>) => boolean): ListNode<T> | null {
    let link = this.first
    while (link && !passes(link)) link = link.next
    return link
  }
}
