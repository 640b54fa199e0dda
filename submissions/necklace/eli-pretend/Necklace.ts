// Eli Pretend & Eve Fabled
import type { Bead } from "./Bead.ts";

function threaded(chain: Bead | undefined, bead: Bead, goesHere: (next: Bead) => boolean): Bead {
  if (chain === undefined || goesHere(chain)) {
    bead.below = chain;
    return bead;
  }
  chain.below = threaded(chain.below, bead, goesHere);
  return chain;
}

export class Necklace {
  #top?: Bead;
  #length = 0;

  size(): number {
    return this.#length;
  }

  addFirstBead(bead: Bead): void {
    this.#add(bead, () => true);
  }

  addLastBead(bead: Bead): void {
    this.#add(bead, () => false);
  }

  addBead(bead: Bead): void {
    this.#add(bead, (next) => bead.compareTo(next) < 0);
  }

  getBead(index: number): Bead {
    for (let bead = this.#top, at = 0; bead; bead = bead.below, at++) {
      if (at === index) return bead;
    }
    throw new RangeError(`There is no bead ${index}.`);
  }

  removeBead(color: string): Bead | undefined {
    let removed: Bead | undefined;
    // Gives the chain without its first bead of the colour.
    const without = (chain?: Bead): Bead | undefined => {
      if (chain?.getColor() === color) {
        removed = chain;
        this.#length--;
        return chain.below;
      }
      if (chain) chain.below = without(chain.below);
      return chain;
    };
    this.#top = without(this.#top);
    return removed;
  }

  #add(bead: Bead, goesHere: (next: Bead) => boolean): void {
    this.#top = threaded(this.#top, bead, goesHere);
    this.#length++;
  }
}
