/** The bundler turns each #private field into a WeakMap. Knowing those maps makes the fields visible. */

export class PrivateFields {
  private readonly maps: WeakMap<object, unknown>[] = [];
  /** Told of each read of a private field. */
  onRead: ((owner: object) => void) | undefined;
  /** Told of each value that is put into one. */
  onStore: ((value: unknown) => void) | undefined;

  /** A WeakMap class for student code to use in place of the real one. */
  readonly WeakMap: WeakMapConstructor;

  constructor() {
    const fields = this;
    class RecordedWeakMap extends WeakMap<object, unknown> {
      constructor(entries?: Iterable<readonly [object, unknown]>) {
        super(entries ?? []);
        fields.maps.push(this);
      }

      override get(key: object): unknown {
        fields.onRead?.(key);
        return super.get(key);
      }

      override set(key: object, value: unknown): this {
        fields.onStore?.(value);
        return super.set(key, value);
      }
    }
    this.WeakMap = RecordedWeakMap as unknown as WeakMapConstructor;
  }

  /** The private fields of `owner`. Their names are lost, so they are numbered. */
  of(owner: object): [string, unknown][] {
    return this.maps.flatMap((map, index): [string, unknown][] =>
      map.has(owner) ? [[`#${index}`, WeakMap.prototype.get.call(map, owner)]] : [],
    );
  }

  /** Stores a value in the field that `of` gives this name. False if it gives none. */
  write(owner: object, name: string, value: unknown): boolean {
    const map = this.maps.find((candidate, index) => name === `#${index}` && candidate.has(owner));
    return map?.set(owner, value) !== undefined;
  }

  /** Copies the data. A function in a field is bound to the object that it was made for. */
  copy(from: object, to: object): void {
    for (const map of this.maps) {
      if (map.has(from) && typeof map.get(from) !== "function") map.set(to, map.get(from));
    }
  }
}
