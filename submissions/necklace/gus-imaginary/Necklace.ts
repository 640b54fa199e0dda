// Partners: Gus Imaginary, Gil Notional
import type { Bead } from "./Bead.ts";

export default class Necklace {
  private start: Bead | null = null;
  private total = 0;

  size(): number {
    return this.total;
  }

  addFirstBead(newBead: Bead): void {
    this.start = newBead;
    newBead.after = this.start;
    ++this.total;
  }

  getBead(position: number): Bead | null {
    let cursor = position >= 0 ? this.start : null;
    for (; position > 0 && cursor !== null; --position) cursor = cursor.after;
    return cursor;
  }

  addLastBead(newBead: Bead): void {
    const end = this.getBead(this.total - 1);
    if (end === null) this.start = newBead;
    else end.after = newBead;
    ++this.total;
  }

  addBead(newBead: Bead): void {
    if (this.start === null || this.start.compareTo(newBead) > 0) {
      this.addFirstBead(newBead); // it is the new start
      return;
    }
    let cursor = this.start;
    while (cursor.after !== null && cursor.after.compareTo(newBead) <= 0) cursor = cursor.after;
    [newBead.after, cursor.after] = [cursor.after, newBead];
    ++this.total;
  }

  removeBead(color: string): Bead | null {
    const start = this.start;
    if (start?.getColor() === color) {
      this.start = start.after;
      --this.total;
      return start;
    }
    for (let cursor = start; cursor?.after; cursor = cursor.after) {
      const match = cursor.after;
      if (match.getColor() === color) {
        cursor.after = null;
        --this.total;
        return match;
      }
    }
    return null;
  }
}
