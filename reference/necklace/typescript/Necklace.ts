import type { Bead } from "./Bead.ts";

/**
 * A chain of beads, each hanging on the one before.
 *
 * @author Ada Example and Bo Sample
 */
export class Necklace {
  private head: Bead | null = null;
  private tail: Bead | null = null;
  private count = 0;

  /** How many beads there are. */
  size(): number {
    return this.count;
  }

  /** Adds a bead at the front. */
  addFirstBead(bead: Bead): void {
    this.hangOn(null, bead);
  }

  /** The bead at an index from 0, or null if there is none. */
  getBead(index: number): Bead | null {
    if (index < 0 || index >= this.count) return null;
    let current = this.head;
    for (let at = 0; at < index && current !== null; at++) current = current.next;
    return current;
  }

  /** Adds a bead at the end. */
  addLastBead(bead: Bead): void {
    this.hangOn(this.tail, bead);
  }

  /** Adds a bead in order, behind any that are equal to it. */
  addBead(bead: Bead): void {
    let previous: Bead | null = null;
    let current = this.head;
    // Stop at the first bead that belongs after the new one.
    while (current !== null && current.compareTo(bead) <= 0) {
      previous = current;
      current = current.next;
    }
    this.hangOn(previous, bead);
  }

  /** Takes off the first bead of a colour and returns it, or returns null if there is none. */
  removeBead(color: string): Bead | null {
    let before: Bead | null = null;
    let found = this.head;
    while (found !== null && found.getColor() !== color) {
      before = found;
      found = found.next;
    }
    if (found === null) return null;

    // The rest of the necklace moves up before the bead lets go of it.
    if (before === null) this.head = found.next;
    else before.next = found.next;
    if (found === this.tail) this.tail = before;
    found.next = null;
    this.count--;
    return found;
  }

  /** Links a bead in behind `previous`, or at the front if that is null. */
  private hangOn(previous: Bead | null, bead: Bead): void {
    bead.next = previous === null ? this.head : previous.next;
    if (previous === null) this.head = bead;
    else previous.next = bead;
    if (bead.next === null) this.tail = bead;
    this.count++;
  }
}
