/** This side of harness/terminal/live-heap.ts. */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import path from "node:path";
import { isatty } from "node:tty";
import { types } from "node:util";
import { Heap, QUICK_WALK } from "./heap.ts";
import { PrivateFields } from "./private-fields.ts";
import { enterScope, type Variable, variables } from "./variables.ts";

const PLAIN_CLASSES: readonly unknown[] = [undefined, Object, Array, Map, Set];
const LINE_ENDS = [10, 13];

/** The bundler keeps the field #next in a WeakMap named _next, so among variables the names are not lost. */
class NamedPrivateFields extends PrivateFields {
  holders: readonly Variable[] = [];

  override of(owner: object): [string, unknown][] {
    return this.holders.flatMap(({ name, value }): [string, unknown][] => {
      const { has, get } = WeakMap.prototype;
      return has.call(value, owner) ? [[name.replace(/^_?/, "#"), get.call(value, owner)]] : [];
    });
  }
}

class Roots {
  [variable: string]: unknown;
}

function dataOf(object: object, names = Object.keys(object)): [string, unknown][] {
  return names.map((name) => [name, Object.getOwnPropertyDescriptor(object, name)?.value]);
}

class ProgramHeap {
  private readonly privateFields = new NamedPrivateFields();
  private readonly heap = new Heap(this.privateFields);
  private readonly roots = new Roots();
  private readonly givenGlobals = new Set(Object.keys(globalThis));
  private readonly foreignClasses = new Map<unknown, boolean>();

  constructor(private readonly source: string) {}

  snapshot(): string {
    const all = variables();
    this.privateFields.holders = all.filter(({ value }) => types.isWeakMap(value));
    const globals = Object.keys(globalThis).filter((name) => !this.givenGlobals.has(name));
    for (const name of Object.keys(this.roots)) delete this.roots[name];
    for (const [name, value] of dataOf(globalThis, globals)) this.addRoot(`globalThis.${name}`, value);
    for (const { label, name, value } of all) {
      if (typeof value !== "function") this.addRoot(`${label}.${name}`, value);
      else for (const [field, held] of this.staticFieldsOf(value)) this.addRoot(`${name}.${field}`, held);
    }
    return JSON.stringify(this.heap.snapshot(this.roots, (object) => this.isForeign(object), QUICK_WALK));
  }

  private staticFieldsOf(owner: object): [string, unknown][] {
    return types.isProxy(owner) ? [] : [...dataOf(owner), ...this.privateFields.of(owner)];
  }

  private addRoot(name: string, value: unknown): void {
    if (value === undefined || typeof value === "function") return;
    if (typeof value === "object" && value !== null && (types.isProxy(value) || this.isForeign(value))) return;
    const isTaken = name in this.roots && this.roots[name] !== value;
    this.roots[isTaken ? `${name} (${Object.keys(this.roots).length})` : name] = value;
  }

  /** Node's own objects, such as a readline interface, are of classes that the program's text does not define. */
  private isForeign(object: object): boolean {
    const prototype: object | null = Object.getPrototypeOf(object);
    const Class: unknown = (prototype && Object.getOwnPropertyDescriptor(prototype, "constructor"))?.value;
    if (PLAIN_CLASSES.includes(Class) || typeof Class !== "function") return false;
    const isForeign = this.foreignClasses.get(Class) ?? !this.source.includes(Function.prototype.toString.call(Class));
    this.foreignClasses.set(Class, isForeign);
    return isForeign;
  }
}

/** No signal is handled during a blocking read, so the snapshot is taken beforehand, once for each line. */
function aroundBlockingReads(publish: () => void, withdraw: () => void): void {
  const { readSync } = fs;
  let isAtLineStart = true;
  const watchedRead = (descriptor: number, buffer: NodeJS.ArrayBufferView, ...rest: unknown[]): number => {
    const read = (): number => Reflect.apply(readSync, fs, [descriptor, buffer, ...rest]);
    if (!isatty(descriptor)) return read();
    if (isAtLineStart) publish();
    try {
      const length = read();
      const offset = typeof rest[0] === "number" ? rest[0] : ((rest[0] as { offset?: number })?.offset ?? 0);
      const bytes = new Uint8Array(buffer.buffer, buffer.byteOffset + offset, length);
      isAtLineStart = LINE_ENDS.includes(bytes.at(-1) ?? 0);
      return length;
    } finally {
      withdraw();
    }
  };
  Object.assign(fs, { readSync: watchedRead });
  syncBuiltinESMExports();
}

export function installLiveHeap(bundle: string): void {
  Object.assign(globalThis, { __fairmarkEnter: enterScope });
  const heap = new ProgramHeap(fs.readFileSync(bundle, "utf8"));
  const name = path.join(os.tmpdir(), `fairmark-heap-${process.hrtime.bigint()}`);
  const file = fs.openSync(name, "wx+", 0o600);
  fs.unlinkSync(name);
  const publish = (): void => {
    try {
      fs.writeSync(file, heap.snapshot(), 0);
    } catch {
      // This would surface in the student's code. With nothing written, the grader knows that it cannot see.
    }
  };
  process.on("SIGUSR2", publish);
  aroundBlockingReads(publish, () => fs.ftruncateSync(file));
}
