/** Looks inside the containers and smart pointers of libstdc++, so that a snapshot shows what they hold and not how. */
import { type ClassType, type CppType, type Member, POINTER_BYTES } from "./debug-types.ts";
import type { Memory } from "./memory.ts";

export interface TypedAddress {
  readonly address: number;
  readonly type: CppType;
}

export type Contents =
  | { readonly kind: "text"; readonly address: number; readonly length: number }
  /** It stands for this one value, or for none. */
  | { readonly kind: "value"; readonly place: TypedAddress | undefined }
  | { readonly kind: "sequence" | "set" | "map"; readonly elements: readonly TypedAddress[] }
  | { readonly kind: "record"; readonly members: readonly Member[] };

const MOST_ELEMENTS = 2_000_000;
const DEQUE_BLOCK_BYTES = 512;
/** Where a tree's node has its parent, its children and its value. */
const TREE = { root: 8, left: 16, right: 24, value: 32 };

/** Every member of this name, however deep, with its offset in `type`. */
function membersNamed(type: CppType, name: string): Member[] {
  if (type.kind !== "class" || !type.isLibrary) return [];
  return type.members.flatMap((member) =>
    member.name === name
      ? [member]
      : membersNamed(member.type, name).map((inner) => ({ ...inner, offset: member.offset + inner.offset })),
  );
}

/** One object of a library's class. */
class Inside {
  constructor(
    readonly memory: Memory,
    readonly address: number,
    readonly type: ClassType,
  ) {}

  /** Undefined where the library is not the one that these readers know. */
  member(name: string, fits: (type: CppType) => boolean = () => true): TypedAddress | undefined {
    const found = membersNamed(this.type, name).find(({ type }) => fits(type));
    return found && { address: this.address + found.offset, type: found.type };
  }

  elementsAt(addresses: Iterable<number>, kind: "sequence" | "set" | "map" = "sequence"): Contents | undefined {
    const type = kind === "map" ? entryOf(this.type) : this.type.typeArguments[0];
    return type && { kind, elements: Array.from(addresses, (address) => ({ address, type })) };
  }

  /** The values of the nodes that follow `first`, each of which starts with its link. */
  *linked(first: number, valueOffset: number): Generator<number> {
    const seen = new Set([first]);
    for (
      let node = this.memory.word(first);
      this.memory.blockAt(node) && !seen.has(node);
      node = this.memory.word(node)
    ) {
      seen.add(node);
      yield node + valueOffset;
    }
  }
}

/** A map's entries are the pairs that its allocator is for. g++ gives that argument only for the allocator's base. */
function entryOf({ typeArguments }: ClassType): CppType | undefined {
  const allocator = typeArguments.at(-1);
  return allocator?.kind === "class" ? (allocator.typeArguments[0] ?? allocator.bases[0]?.typeArguments[0]) : undefined;
}

function* spaced(from: number, to: number, size: number): Generator<number> {
  for (let at = from; size > 0 && at < to && at < from + MOST_ELEMENTS * size; at += size) yield at;
}

function text(inside: Inside): Contents {
  const { memory, address } = inside;
  return { kind: "text", address: memory.word(address), length: memory.word(address + POINTER_BYTES) };
}

function vector(inside: Inside): Contents | undefined {
  const [start, finish] = [inside.member("_M_start"), inside.member("_M_finish")];
  // vector<bool> packs its elements, and is left closed.
  if (start?.type.kind !== "pointer" || finish === undefined) return undefined;
  const from = inside.memory.word(start.address);
  const to = Math.min(inside.memory.word(finish.address), from + inside.memory.bytes(from).length);
  return inside.elementsAt(spaced(from, to, start.type.target().size));
}

function deque(inside: Inside): Contents | undefined {
  const { memory, type } = inside;
  const [start, finish] = [inside.member("_M_start"), inside.member("_M_finish")];
  const size = type.typeArguments[0]?.size;
  if (start === undefined || finish === undefined || !size) return undefined;
  // An iterator is its element, the two ends of its block, and its place in the table of blocks.
  const [first, last] = [start, finish].map(({ address }) => memory.word(address + 3 * POINTER_BYTES)) as [
    number,
    number,
  ];
  const blockBytes = Math.max(1, Math.floor(DEQUE_BLOCK_BYTES / size)) * size;
  const places = spaced(first, Math.min(last + 1, first + memory.bytes(first).length), POINTER_BYTES);
  const addresses = [...places].flatMap((place) => {
    const block = memory.word(place);
    const end = place === last ? Math.min(memory.word(finish.address), block + blockBytes) : block + blockBytes;
    return [...spaced(place === first ? Math.max(memory.word(start.address), block) : block, end, size)];
  });
  return inside.elementsAt(addresses);
}

function list(head: string, links: number, kind?: "set" | "map"): (inside: Inside) => Contents | undefined {
  return (inside) => {
    const first = inside.member(head);
    return first && inside.elementsAt(inside.linked(first.address, links * POINTER_BYTES), kind);
  };
}

function tree(kind: "set" | "map"): (inside: Inside) => Contents | undefined {
  return (inside) => {
    const { memory } = inside;
    const seen = new Set<number>();
    function* inOrder(node: number): Generator<number> {
      if (memory.blockAt(node) === undefined || seen.has(node)) return;
      seen.add(node);
      yield* inOrder(memory.word(node + TREE.left));
      yield node + TREE.value;
      yield* inOrder(memory.word(node + TREE.right));
    }
    const header = inside.member("_M_header");
    return header && inside.elementsAt(inOrder(memory.word(header.address + TREE.root)), kind);
  };
}

function standsFor(member: string, fits?: (type: CppType) => boolean): (inside: Inside) => Contents | undefined {
  return (inside) => {
    const place = inside.member(member, fits);
    return place && { kind: "value", place };
  };
}

function optional(inside: Inside): Contents | undefined {
  const [engaged, type] = [inside.member("_M_engaged"), inside.type.typeArguments[0]];
  if (engaged === undefined || type === undefined) return undefined;
  const isEngaged = inside.memory.unsigned(engaged.address, 1) !== 0n;
  return { kind: "value", place: isEngaged ? { address: inside.address, type } : undefined };
}

function tuple({ type }: Inside): Contents {
  const parts = membersNamed(type, "_M_head_impl").toReversed();
  return { kind: "record", members: parts.map((part, at) => ({ ...part, name: `get<${at}>` })) };
}

const isPointer = ({ kind }: CppType): boolean => kind === "pointer";

const READERS: readonly [name: RegExp, read: (inside: Inside) => Contents | undefined][] = [
  [/^basic_string<char[,>]/, text],
  [/^vector</, vector],
  [/^deque</, deque],
  [/^list</, list("_M_node", 2)],
  [/^forward_list</, list("_M_head", 1)],
  [/^unordered_(multi)?set</, list("_M_before_begin", 1, "set")],
  [/^unordered_(multi)?map</, list("_M_before_begin", 1, "map")],
  [/^(multi)?set</, tree("set")],
  [/^(multi)?map</, tree("map")],
  [/^array</, standsFor("_M_elems")],
  [/^(stack|queue|priority_queue)</, standsFor("c")],
  [/^unique_ptr</, standsFor("_M_head_impl", isPointer)],
  [/^(shared|weak)_ptr</, standsFor("_M_ptr")],
  [/^optional</, optional],
  [/^pair</, ({ type }) => ({ kind: "record", members: type.members })],
  [/^tuple</, tuple],
];

/** Undefined for a class that stays closed, such as a random number generator. */
export function libraryContents(memory: Memory, address: number, type: ClassType): Contents | undefined {
  return READERS.find(([name]) => name.test(type.name))?.[1](new Inside(memory, address, type));
}
