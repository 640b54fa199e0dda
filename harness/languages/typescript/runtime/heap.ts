/** Reads student objects without running any of their code, and notices when their fields are read. */
import { types } from "node:util";
import type { HeapField, HeapGraph, HeapObject } from "../../../result/heap.ts";
import type { PrivateFields } from "./private-fields.ts";

const MOST_OBJECTS = 50_000;
/** A walk that is made often, before any call or after any input, stops here. */
export const QUICK_WALK = 2000;
/** What an object with more fields than this holds is a table of data, and is read last. */
const LARGEST_RECORD = 32;
/** From here on an array's empty elements are left out, so that a large table with few entries can be read. */
const SPARSE_FROM = 2000;
const LONGEST_STRING = 200;
const LARGEST_REWALKED = 24;

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !types.isProxy(value);
}

function isCollection(object: object): boolean {
  return isArray(object) || types.isMap(object) || types.isSet(object);
}

function isArray(object: object): object is ArrayLike<unknown> {
  return Array.isArray(object) || types.isTypedArray(object);
}

function isEmpty(value: unknown): boolean {
  return isObject(value) ? Array.isArray(value) && value.length === 0 : (value ?? null) === null;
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
  private readonly callsUntilWalk = new WeakMap<object, number>();
  /** The root of the last counted call, unless anything else has happened since. */
  private counted: object | undefined;

  constructor(
    private readonly privateFields: PrivateFields,
    private readonly onRead: (id: number) => void = () => undefined,
  ) {
    privateFields.onRead = (owner) => onRead(this.idOf(owner));
    privateFields.onStore = (value) => this.noteStored(value);
  }

  snapshot(root: object, isLeftOut: (object: object) => boolean = () => false, most = MOST_OBJECTS): HeapGraph {
    const found = new Set(this.reachable(root, isLeftOut, most));
    const objects = [...found].map((object): HeapObject => {
      const fields = this.fieldsOf(object)
        .slice(0, most)
        .map(([name, value]) => [name, this.describe(value, found)]);
      const keys = types.isMap(object) || types.isSet(object) ? [...object.keys()].slice(0, most) : undefined;
      return {
        id: this.idOf(object),
        type: typeName(object),
        collection: isCollection(object),
        fields: Object.fromEntries(fields),
        ...(isArray(object) && { length: object.length }),
        ...(keys && { keys: keys.map((key) => this.describe(key, found)) }),
      };
    });
    this.counted = undefined;
    return { root: this.idOf(root), objects, ...(found.size >= most && { truncated: true }) };
  }

  /** Notices reads from now on, in all that `root` leads to. One walk serves a run of counted calls. */
  watch(root: object): void {
    if (this.counted !== root) this.watchAll(root, MOST_OBJECTS);
    this.counted = root;
  }

  /**
   * The same, for a call whose reads only count towards a budget. Walking a large structure before each call would make
   * building it quadratic, so there the walk starts from what has been stored in fields since.
   */
  watchChanges(root: object): void {
    this.counted = undefined;
    const callsLeft = this.callsUntilWalk.get(root) ?? 0;
    this.callsUntilWalk.set(root, callsLeft - 1);
    if (callsLeft <= 0) {
      this.watchAll(root, QUICK_WALK);
      return;
    }
    const isWatched = (object: object): boolean => this.watched.has(object);
    for (const start of this.stored.splice(0)) {
      for (const object of isWatched(start) ? [] : this.reachable(start, isWatched, QUICK_WALK))
        this.addAccessors(object);
    }
  }

  private watchAll(root: object, most: number): void {
    const objects = this.reachable(root, () => false, most);
    for (const object of objects) this.addAccessors(object);
    // What is put into a collection is not noticed, so that needs a walk now and then.
    const calls = objects.some(isCollection) ? Math.floor(objects.length / LARGEST_REWALKED) : Number.POSITIVE_INFINITY;
    this.callsUntilWalk.set(root, objects.length > LARGEST_REWALKED ? calls : 0);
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
    if (isArray(object) || this.watched.has(object)) return;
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
    if (this.stored.length < QUICK_WALK && isObject(value) && !this.watched.has(value)) this.stored.push(value);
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
    if (ArrayBuffer.isView(object) && !isArray(object)) return [];
    const watched = this.watched.get(object);
    const own = keysOf(object).map((name): [string, unknown] => {
      const descriptor = Object.getOwnPropertyDescriptor(object, name);
      return [String(name), descriptor?.get ? watched?.get(name) : descriptor?.value];
    });
    const isKept = ([name, value]: [string, unknown]): boolean => !(Number(name) >= SPARSE_FROM && isEmpty(value));
    return [...(isArray(object) ? own.filter(isKept) : own), ...this.privateFields.of(object)];
  }

  private reachable(root: object, isLeftOut: (object: object) => boolean, most: number): object[] {
    const found = new Set([root]);
    const inTables: unknown[] = [];
    const add = (value: unknown): void => {
      if (isObject(value) && found.size < most && !isLeftOut(value)) found.add(value);
    };
    let read = 0;
    for (const object of found) {
      const values = this.fieldsOf(object)
        .slice(0, most)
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
    if (typeof value === "bigint") return Number(value);
    if (typeof value === "string") return value.slice(0, LONGEST_STRING);
    return typeof value === "number" || typeof value === "boolean" ? value : null;
  }
}
