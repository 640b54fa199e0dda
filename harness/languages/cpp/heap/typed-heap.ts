/**
 * Turns a program's bytes into a snapshot like any other language's, by following the declared types from the root.
 * A member of class type becomes an object of its own. An object that fills a block has the block's number as its id.
 */
import type { Scalar } from "../../../result/calls.ts";
import type { HeapField, HeapGraph, HeapObject } from "../../../result/heap.ts";
import { type ClassType, type CppType, type DebugTypes, type Member, POINTER_BYTES } from "./debug-types.ts";
import { type Contents, libraryContents, type TypedAddress } from "./library.ts";
import { type Block, Memory, type MemoryDump } from "./memory.ts";

const MOST_OBJECTS = 50_000;
/** From here on a sequence's empty elements are left out, so that a large table with few entries can be read. */
const SPARSE_FROM = 2000;
const LONGEST_STRING = 200;
/** A library's node, or a shared pointer's counts, lie in front of the object. */
const LARGEST_HEADER = 32;
/** Above any block's number. An object within a block is known by the block, its offset, and how deep it lies there. */
const IDS_PER_BLOCK = 2 ** 27;
const IDS_PER_BYTE = 16;

interface FoundObject extends TypedAddress {
  readonly id: number;
}

type Body = Omit<HeapObject, "id" | "type">;

function nameOf(type: CppType): string {
  return type.kind === "class" ? type.name.replace(/<.*/, "") : type.kind;
}

function isA(type: CppType, wanted: CppType): boolean {
  if (type.kind === "array" && wanted.kind === "array") return type.element === wanted.element;
  return type === wanted || (type.kind === "class" && type.bases.some((base) => base === wanted));
}

export class TypedHeap {
  readonly graph: HeapGraph;
  private readonly memory: Memory;
  private readonly queue: (() => HeapObject)[] = [];
  private readonly byAddress = new Map<number, FoundObject[]>();
  private readonly byBlock = new Map<number, FoundObject[]>();

  constructor(
    private readonly dump: MemoryDump,
    private readonly types: DebugTypes,
    rootType: ClassType,
  ) {
    this.memory = new Memory(dump);
    const root = this.record({ address: dump.root, type: rootType }, rootType.members).ref;
    const objects: HeapObject[] = [];
    for (const read of this.queue) if (objects.push(read()) === MOST_OBJECTS) break;
    const isCut = dump.truncated || objects.length < this.queue.length;
    this.graph = { root, objects, ...(isCut && { truncated: true }) };
  }

  /** The ids of the objects that a read at this place is a read of. A block that is newer than the snapshot is one. */
  objectsAt(number: number, offset: number): number[] {
    const all = this.byBlock.get(number) ?? [];
    const address = (this.memory.blockAt(all[0]?.address ?? 0)?.start ?? 0) + offset;
    const within = all.filter((found) => address >= found.address && address < found.address + found.type.size);
    return [...new Set([number, ...within.map(({ id }) => id)])];
  }

  private object(place: TypedAddress, read: () => Body): { ref: number } {
    const { address, type } = place;
    const here = this.byAddress.get(address) ?? [];
    const known = here.find((found) => isA(found.type, type));
    if (known !== undefined) return { ref: known.id };
    const id = this.newId(place, here.length);
    this.byAddress.set(address, [...here, { ...place, id }]);
    this.queue.push(() => ({ id, type: nameOf(type), ...read() }));
    return { ref: id };
  }

  private newId(place: TypedAddress, depth: number): number {
    const block = this.memory.blockAt(place.address);
    if (block === undefined) return -1 - (place.address - this.dump.statics[0]) * IDS_PER_BYTE - depth;
    const others = this.byBlock.get(block.number) ?? [];
    const fillsBlock = others.length === 0 && place.type.size + LARGEST_HEADER >= block.bytes.length;
    const within = (block.number + 1) * IDS_PER_BLOCK + (place.address - block.start) * IDS_PER_BYTE + depth;
    const id = fillsBlock ? block.number : within;
    others.push({ ...place, id });
    this.byBlock.set(block.number, others);
    return id;
  }

  private value(place: TypedAddress, owner?: CppType): HeapField {
    const { address, type } = place;
    switch (type.kind) {
      case "class": {
        const contents = type.isLibrary ? libraryContents(this.memory, address, type) : undefined;
        if (contents !== undefined) return this.libraryValue(place, contents, owner);
        return this.record(place, type.isLibrary ? [] : type.members);
      }
      case "pointer":
        return this.pointer(this.memory.word(address), type.target(), owner);
      case "array": {
        const { element, length } = type;
        if (element.kind === "char") return this.cString(address, length);
        const elements = (): TypedAddress[] =>
          Array.from({ length }, (_, at) => ({ address: address + at * element.size, type: element }));
        return this.object(place, () => this.sequence(elements()));
      }
      default:
        return this.scalar(place);
    }
  }

  private scalar({ address, type: { kind, size } }: TypedAddress, bits?: Member["bits"]): Scalar {
    if (kind === "unknown") return null;
    if (kind === "float") {
      const bytes = this.memory.bytes(address, size);
      const value = bytes.length === 4 ? bytes.readFloatLE() : bytes.length === 8 ? bytes.readDoubleLE() : Number.NaN;
      return Number.isFinite(value) ? value : null;
    }
    const { width, shift } = bits ?? { width: 8 * size, shift: 0 };
    const raw = this.memory.unsigned(address, size) >> BigInt(shift);
    const value = Number(kind === "signed" ? BigInt.asIntN(width, raw) : BigInt.asUintN(width, raw));
    return kind === "bool" ? value !== 0 : kind === "char" ? String.fromCharCode(value) : value;
  }

  private cString(address: number, length: number): string {
    return this.memory.bytes(address, Math.min(length, LONGEST_STRING)).toString().split("\0")[0] ?? "";
  }

  private record(place: TypedAddress, members: readonly Member[]): { ref: number } {
    const read = ({ name, offset, type, bits }: Member): [string, HeapField] => {
      const own = { address: place.address + offset, type };
      return [name, bits ? this.scalar(own, bits) : this.value(own, place.type)];
    };
    return this.object(place, () => ({ collection: false, fields: Object.fromEntries(members.map(read)) }));
  }

  private libraryValue(place: TypedAddress, contents: Contents, owner?: CppType): HeapField {
    switch (contents.kind) {
      case "text":
        return this.memory.bytes(contents.address, Math.min(contents.length, LONGEST_STRING)).toString();
      case "value":
        return contents.place === undefined ? null : this.value(contents.place, owner);
      case "record":
        return this.record(place, contents.members);
      case "sequence":
        return this.object(place, () => this.sequence(contents.elements));
      default:
        return this.object(place, () => this.keyed(contents.elements, contents.kind === "map"));
    }
  }

  private sequence(elements: readonly TypedAddress[]): Body {
    const kept = [...elements.entries()].filter(([at, element]) => at < SPARSE_FROM || !this.isEmpty(element));
    const fields = kept.map(([at, element]) => [at, this.value(element)]);
    return { collection: true, length: elements.length, fields: Object.fromEntries(fields) };
  }

  private keyed(elements: readonly TypedAddress[], isMap: boolean): Body {
    const parts = (at: number): HeapField[] =>
      elements.map(({ address, type }) => {
        const member = isMap && type.kind === "class" ? type.members[at] : undefined;
        return this.value({ address: address + (member?.offset ?? 0), type: member?.type ?? type });
      });
    return { collection: true, keys: parts(0), fields: Object.fromEntries(parts(1).entries()) };
  }

  private isEmpty({ address, type }: TypedAddress): boolean {
    if (type.kind === "pointer") return this.memory.word(address) === 0;
    const contents = type.kind === "class" && type.isLibrary ? libraryContents(this.memory, address, type) : undefined;
    if (contents?.kind === "value") return contents.place === undefined || this.isEmpty(contents.place);
    if (contents?.kind === "text") return contents.length === 0;
    return contents !== undefined && "elements" in contents && contents.elements.length === 0;
  }

  private pointer(address: number, declared: CppType, owner?: CppType): HeapField {
    if (address === 0) return null;
    const block = this.memory.blockAt(address);
    if (block === undefined) {
      // Static variables are not copied, so a static sentinel is an object with no fields. A dump that was cut has lost live blocks.
      const [from, to] = this.dump.statics;
      if (address >= from && address < to) return this.record({ address, type: declared }, []);
      return this.dump.truncated || declared.kind === "char" ? null : { dangling: true };
    }
    if (declared.kind === "char") return this.cString(address, LONGEST_STRING);
    const place = { address, type: this.pointedAt(address, block, declared, owner) };
    if (place.type.kind !== "pointer") return this.value(place);
    // A pointer to a pointer is read later, so that a long line of them takes no stack.
    return this.object(place, () => ({ collection: false, fields: { value: this.value(place) } }));
  }

  /** A pointer may lead to an object of a derived class, or to the first of many. Only the block's size tells. */
  private pointedAt(address: number, block: Block, declared: CppType, owner?: CppType): CppType {
    const room = block.start + block.bytes.length - address;
    if (declared.size === 0) return declared.kind === "unknown" && owner?.size === room ? owner : declared;
    const length = room / declared.size;
    const array: CppType = { kind: "array", size: room, length, element: declared };
    if (this.byBlock.has(block.number)) {
      return declared !== owner && this.byAddress.get(address)?.some(({ type }) => isA(type, array)) ? array : declared;
    }
    const derived =
      length === 1 ? undefined : this.types.ownClasses().find((it) => it.size === room && isA(it, declared));
    // In front of an array whose elements have destructors, new[] puts their number.
    const isCounted = address - block.start === POINTER_BYTES && this.memory.word(block.start) === length;
    const isArray = isCounted || (address === block.start && Number.isInteger(length) && length > 1);
    return derived ?? (isArray ? array : declared);
  }
}
