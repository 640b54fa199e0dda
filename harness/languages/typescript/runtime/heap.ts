/** Reads student objects without running any of their code, and notices when their fields are read. */
import { types } from "node:util";
import type { HeapField, HeapGraph, HeapObject } from "../../../result/heap.ts";
import type { PrivateFields } from "./private-fields.ts";

const MOST_OBJECTS = 2000;
/** What an object with more fields than this holds is a table of data, and is read last. */
const LARGEST_RECORD = 32;
const MOST_FIELDS = 1000;
const LONGEST_STRING = 200;
const LARGEST_REWALKED = 24;

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !types.isProxy(value);
}

function isCollection(object: object): boolean {
  return Array.isArray(object) || types.isMap(object) || types.isSet(object);
}

/** The keys of an object's fields. A symbol is shown as `Symbol(name)`. */
function keysOf(object: object): (string | symbol)[] {
  const isField = (key: symbol): boolean => Object.getOwnPropertyDescriptor(object, key)?.enumerable === true;
  return [...Object.keys(object), ...Object.getOwnPropertySymbols(object).filter(isField)];
}

function typeName(object: object): string {
  const prototype: object | null = Object.getPrototypeOf(object);
  const owner = prototype && Object.getOwnPropertyDescriptor(prototype, "constructor")?.value;
  return String((owner && Object.getOwnPropertyDescriptor(owner, "name")?.value) ?? "Object");
}

export class Heap {
  private readonly ids = new WeakMap<object, number>();
  private nextId = 0;
  /** The values behind the accessors that `watch` has put in place of fields. */
  private readonly watched = new WeakMap<object, Map<string | symbol, unknown>>();
  /** The objects put into watched fields, and not yet walked from. */
  private readonly stored: object[] = [];
  /** Roots of many objects and no collection, whose contents would change unseen. */
  private readonly large = new WeakSet<object>();

  constructor(
    private readonly privateFields: PrivateFields,
    private readonly onRead: (id: number) => void = () => undefined,
  ) {
    privateFields.onRead = (owner) => onRead(this.idOf(owner));
    privateFields.onStore = (value) => this.noteStored(value);
  }

  snapshot(root: object, isLeftOut: (object: object) => boolean = () => false): HeapGraph {
    const found = new Set(this.reachable(root, isLeftOut));
    const objects = [...found].map((object): HeapObject => {
      const fields = this.fieldsOf(object)
        .slice(0, MOST_FIELDS)
        .map(([name, value]) => [name, this.describe(value, found)]);
      const collection = isCollection(object);
      return { id: this.idOf(object), type: typeName(object), collection, fields: Object.fromEntries(fields) };
    });
    return { root: this.idOf(root), objects };
  }

  /** Notices reads from now on, in all that `root` leads to. */
  watch(root: object): void {
    const objects = this.reachable(root, () => false);
    for (const object of objects) this.addAccessors(object);
    if (objects.length > LARGEST_REWALKED && !objects.some(isCollection)) this.large.add(root);
  }

  /**
   * The same, for a call whose reads only count towards a budget. Walking a long chain before each call would make
   * building it quadratic, so there the walk starts from what has been stored in fields since.
   */
  watchChanges(root: object): void {
    if (!this.large.has(root)) {
      this.watch(root);
      return;
    }
    const isWatched = (object: object): boolean => this.watched.has(object);
    for (const start of this.stored.splice(0)) {
      for (const object of isWatched(start) ? [] : this.reachable(start, isWatched)) this.addAccessors(object);
    }
  }

  /** Follows `fields` from `owner`, and stores `value` in the last. */
  write(owner: unknown, [name = "", ...rest]: readonly string[], value: unknown): void {
    if (!isObject(owner)) return;
    const key = keysOf(owner).find((own) => String(own) === name) ?? name;
    if (rest.length > 0) this.write(new Map(this.fieldsOf(owner)).get(name), rest, value);
    else if (!this.privateFields.write(owner, name, value)) Reflect.set(owner, key, value);
  }

  /** Swaps each field for an accessor, on the object itself: class fields would shadow one on the prototype. */
  private addAccessors(object: object): void {
    if (Array.isArray(object) || this.watched.has(object)) return;
    const values = new Map<string | symbol, unknown>();
    const id = this.idOf(object);
    this.watched.set(object, values);
    for (const name of Reflect.ownKeys(object)) {
      const { value, writable, configurable, enumerable } = Object.getOwnPropertyDescriptor(object, name) ?? {};
      if (!writable || !configurable) continue;
      values.set(name, value);
      Object.defineProperty(object, name, {
        enumerable,
        get: () => {
          this.onRead(id);
          return values.get(name);
        },
        set: (next: unknown) => {
          this.noteStored(next);
          values.set(name, next);
        },
      });
    }
  }

  private noteStored(value: unknown): void {
    if (this.stored.length < MOST_OBJECTS && isObject(value) && !this.watched.has(value)) this.stored.push(value);
  }

  private idOf(object: object): number {
    const id = this.ids.get(object) ?? this.nextId++;
    this.ids.set(object, id);
    return id;
  }

  private fieldsOf(object: object): [string, unknown][] {
    if (types.isMap(object)) {
      return [...object].map(([key, value], index) => [typeof key === "string" ? key : `${index}`, value]);
    }
    if (types.isSet(object)) return [...object].map((value, index) => [`${index}`, value]);
    if (ArrayBuffer.isView(object)) return [];
    const watched = this.watched.get(object);
    const own = keysOf(object).map((name): [string, unknown] => {
      const descriptor = Object.getOwnPropertyDescriptor(object, name);
      return [String(name), descriptor?.get ? watched?.get(name) : descriptor?.value];
    });
    return [...own, ...this.privateFields.of(object)];
  }

  private reachable(root: object, isLeftOut: (object: object) => boolean): object[] {
    const found = new Set([root]);
    const inTables: unknown[] = [];
    const add = (value: unknown): void => {
      if (isObject(value) && found.size < MOST_OBJECTS && !isLeftOut(value)) found.add(value);
    };
    let read = 0;
    for (const object of found) {
      const values = this.fieldsOf(object)
        .slice(0, MOST_FIELDS)
        .map(([, value]) => value);
      if (values.length > LARGEST_RECORD && object !== root) inTables.push(...values.filter(isObject).reverse());
      else values.forEach(add);
      read++;
      while (read === found.size && inTables.length > 0) add(inTables.pop());
    }
    return [...found];
  }

  private describe(value: unknown, found: ReadonlySet<object>): HeapField {
    if (isObject(value)) return found.has(value) ? { ref: this.idOf(value) } : null;
    if (typeof value === "string") return value.slice(0, LONGEST_STRING);
    return typeof value === "number" || typeof value === "boolean" ? value : null;
  }
}
