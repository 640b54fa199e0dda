class Cell<T> {
    value: T;
    rest: Cell<T> | undefined;

    constructor(value: T, rest?: Cell<T>) {
        this.value = value;
        this.rest = rest;
    }
}

export class List<T> {
    #head: Cell<T> | undefined;
    #tail: Cell<T> | undefined;
    #count = 0;

    // How many values there are.
    getSize(): number {
        return this.#count;
    }

    // The value at the head.
    getFirst(): T | undefined {
        return this.#head?.value;
    }

    // The value at the tail.
    getLast(): T | undefined {
        return this.#tail?.value;
    }

    // Puts a value behind the tail.
    append(value: T): void {
        this.#link(this.#tail, value);
    }

    // Puts a value ahead of the head.
    prepend(value: T): void {
        this.#link(undefined, value);
    }

    // Puts a value behind the target, and says whether the target was there.
    insertAfter(target: T, value: T): boolean {
        let cell = this.#head;
        while (cell && cell.value !== target) cell = cell.rest;
        if (cell) this.#link(cell, value);
        return Boolean(cell);
    }

    // Puts a value ahead of the target, and says whether the target was there.
    insertBefore(target: T, value: T): boolean {
        let behind: Cell<T> | undefined;
        let cell = this.#head;
        while (cell && cell.value !== target) [behind, cell] = [cell, cell.rest];
        if (cell) this.#link(behind, value);
        return Boolean(cell);
    }

    // Every value, each with its arms ("=") in front.
    toString(): string {
        const pieces: unknown[] = [""];
        for (let cell = this.#head; cell; cell = cell.rest) pieces.push(cell.value);
        return pieces.join("=");
    }

    // All linking happens here. No anchor means the very front.
    #link(anchor: Cell<T> | undefined, value: T): void {
        const cell = new Cell(value, anchor ? anchor.rest : this.#head);
        if (anchor) anchor.rest = cell;
        else this.#head = cell;
        if (!cell.rest) this.#tail = cell;
        this.#count += 1;
    }
}
