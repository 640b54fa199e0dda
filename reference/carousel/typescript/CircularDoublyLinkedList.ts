/** A side of the current node. */
export type Side = "left" | "right";

/** There is no room for another node. */
export class CarouselFullError extends Error {}

/** One place in the ring. Its previous node is on its left, and its next on its right. */
export class ListNode<T> {
  private data: T;
  private previous: ListNode<T>;
  private next: ListNode<T>;

  /** Starts as a ring of one, so that a link is never missing. */
  constructor(data: T) {
    this.data = data;
    this.previous = this;
    this.next = this;
  }

  /** Returns what the node holds. */
  getData(): T {
    return this.data;
  }

  /** Replaces what the node holds. */
  setData(data: T): void {
    this.data = data;
  }

  /** Returns the node on the left. */
  getPrevious(): ListNode<T> {
    return this.previous;
  }

  /** Makes `node` the one on the left. */
  setPrevious(node: ListNode<T>): void {
    this.previous = node;
  }

  /** Returns the node on the right. */
  getNext(): ListNode<T> {
    return this.next;
  }

  /** Makes `node` the one on the right. */
  setNext(node: ListNode<T>): void {
    this.next = node;
  }
}

/** A ring of limited size, with one current node. */
export class CircularDoublyLinkedList<T> {
  /** The assignment fixes this name. */
  readonly max_size: number;
  private current: ListNode<T> | null = null;
  private size = 0;

  /** Starts empty, with room for `max_size` nodes. */
  constructor(max_size: number) {
    this.max_size = max_size;
  }

  /** Returns the number of nodes. */
  getSize(): number {
    return this.size;
  }

  /** Returns the current node. Throws if the ring is empty. */
  getCurrent(): ListNode<T> {
    if (this.current === null) {
      throw new RangeError("an empty carousel has no current frame");
    }
    return this.current;
  }

  /** Throws CarouselFullError unless another node fits. */
  requireRoom(): void {
    if (this.size >= this.max_size) {
      throw new CarouselFullError("You cannot add emojis! Carousel is Full.");
    }
  }

  /** Adds a node beside the current one, and makes it current. Throws CarouselFullError if it does not fit. */
  add(data: T, side: Side = "right"): void {
    this.requireRoom();
    const added = new ListNode(data);
    if (this.current !== null) {
      const left = side === "left" ? this.current.getPrevious() : this.current;
      const right = left.getNext();
      link(left, added);
      link(added, right);
    }
    this.current = added;
    this.size++;
  }

  /** Removes the current node and returns its data. The node on its left becomes current. */
  remove(): T {
    const removed = this.getCurrent();
    const left = removed.getPrevious();
    link(left, removed.getNext());
    this.current = left === removed ? null : left;
    this.size--;
    return removed.getData();
  }

  /** Makes the previous node current. */
  moveLeft(): void {
    this.current = this.getCurrent().getPrevious();
  }

  /** Makes the next node current. */
  moveRight(): void {
    this.current = this.getCurrent().getNext();
  }
}

/** Makes two nodes neighbours, in both directions. */
function link<T>(left: ListNode<T>, right: ListNode<T>): void {
  left.setNext(right);
  right.setPrevious(left);
}
