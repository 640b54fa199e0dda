export type Entry = { name: string; face: string; family: string };

/** A seat on the carousel. */
export class Seat {
  #entry: Entry;
  #left: Seat = this;
  #right: Seat = this;

  /** A new seat is its own neighbour. */
  constructor(entry: Entry) { this.#entry = entry; }
  /** Reads the entry. */
  getEntry() { return this.#entry; }
  /** Writes the entry. */
  setEntry(entry: Entry) { this.#entry = entry; }
  /** Reads the left link. */
  getLeft() { return this.#left; }
  /** Writes the left link. */
  setLeft(seat: Seat) { this.#left = seat; }
  /** Reads the right link. */
  getRight() { return this.#right; }
  /** Writes the right link. */
  setRight(seat: Seat) { this.#right = seat; }
}

/** The seats, joined in a loop. */
export class CircularDoublyLinkedList {
  #active?: Seat;
  length = 0;

  /** Sets the number of seats allowed. */
  constructor(readonly max_size: number) {}

  /** The seat under the pointer. */
  getActive(): Seat {
    if (!this.#active) throw new Error("No seats yet.");
    return this.#active;
  }

  /** Seats an entry next to the active one. */
  insert(entry: Entry, toLeft: boolean) {
    if (this.length === this.max_size) throw new Error("You cannot add emojis! Carousel is Full.");
    const seat = new Seat(entry);
    const at = this.#active ?? seat;
    const [a, b] = toLeft ? [at.getLeft(), at] : [at, at.getRight()];
    seat.setLeft(a);
    seat.setRight(b);
    a.setRight(seat);
    b.setLeft(seat);
    this.#active = seat;
    this.length += 1;
  }

  /** Unhooks the active seat. */
  removeActive() {
    const [a, b] = [this.getActive().getLeft(), this.getActive().getRight()];
    a.setRight(b);
    b.setLeft(a);
    this.#active = --this.length ? a : undefined;
  }

  /** Turns by one seat. */
  turn(toLeft: boolean) {
    this.#active = toLeft ? this.getActive().getLeft() : this.getActive().getRight();
  }
}
