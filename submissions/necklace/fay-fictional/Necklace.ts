import { Bead } from "./Bead";

/** By Fay Fictional and Flo Phantom. */
export class Necklace {
  first: Bead | null = null;
  n = 0;

  size() {
    return this.n;
  }

  addFirstBead(b: Bead) {
    b.nextBead = this.first;
    this.first = b;
    this.n = this.n + 1;
  }

  getBead(i: number) {
    if (i < 0 || i > this.n - 1) return null;
    let b = this.first;
    for (let j = 1; j <= i; j++) b = b!.nextBead;
    return b;
  }

  addLastBead(b: Bead) {
    this.getBead(this.n - 1)!.nextBead = b;
    this.n = this.n + 1;
  }

  addBead(b: Bead) {
    let i = 0;
    // find the index
    while (i < this.n && this.getBead(i)!.compareTo(b) < 0) i++;
    if (i === 0) return this.addFirstBead(b);
    b.nextBead = this.getBead(i);
    this.getBead(i - 1)!.nextBead = b;
    this.n = this.n + 1;
  }

  removeBead(c: string) {
    let prev: Bead | null = null;
    for (let b = this.first; b != null; b = b.nextBead) {
      if (b.getColor() == c) {
        if (prev) prev.nextBead = b.nextBead;
        else this.first = b.nextBead;
        this.n = this.n - 1;
        return b;
      }
      prev = b;
    }
    return null;
  }
}
