/** One link of a Chain. */
class Link<T> {
  rest: Link<T> | undefined;
  /** Puts a value in front of the rest. */
  constructor(
    readonly value: T,
    rest?: Link<T>,
  ) {
    this.rest = rest;
  }
}

/** Bo Sample's own singly linked list, used for both the lines and the edges. */
export class Chain<T> {
  #front: Link<T> | undefined;

  /** Adds a value at the front. */
  push(value: T): void {
    this.#front = new Link(value, this.#front);
  }

  /** Unlinks the first value that matches, and says whether there was one. */
  drop(matches: (value: T) => boolean): boolean {
    let before: Link<T> | undefined;
    for (let link = this.#front; link; before = link, link = link.rest) {
      if (!matches(link.value)) continue;
      if (before) before.rest = link.rest;
      else this.#front = link.rest;
      return true;
    }
    return false;
  }

  /** The values, front first. */
  values(): T[] {
    const values: T[] = [];
    for (let link = this.#front; link; link = link.rest) values.push(link.value);
    return values;
  }
}
