/** The layout of each type in an object file, from the DWARF that `readelf --debug-dump=info` prints. */

export interface Member {
  readonly name: string;
  readonly offset: number;
  readonly type: CppType;
  /** Of a bit-field: its width, and how many bits of its type lie below it. */
  readonly bits?: { readonly width: number; readonly shift: number };
}

export interface ClassType {
  readonly kind: "class";
  /** With its template arguments, and without its namespace. */
  readonly name: string;
  readonly size: number;
  readonly isLibrary: boolean;
  /** Those of its bases come first. */
  readonly members: Member[];
  /** All that it derives from and starts with. */
  readonly bases: ClassType[];
  readonly typeArguments: CppType[];
}

export type CppType =
  | ClassType
  | { readonly kind: "signed" | "unsigned" | "char" | "bool" | "float" | "unknown"; readonly size: number }
  /** Its target is read on demand, since types lead to each other. */
  | { readonly kind: "pointer"; readonly size: number; target(): CppType }
  | { readonly kind: "array"; readonly size: number; readonly length: number; readonly element: CppType };

interface DebugEntry {
  readonly tag: string;
  readonly attributes: Record<string, string>;
  readonly parent: DebugEntry | undefined;
  readonly children: DebugEntry[];
}

export const POINTER_BYTES = 8;
const UNKNOWN: CppType = { kind: "unknown", size: 0 };
const LINE =
  /^ <(\d+)><(\w+)>: Abbrev Number: \d+ \(DW_TAG_(\w+)\)|^ +<\w+> +DW_AT_(name|type|byte_size|encoding|data_member_location|bit_size|bit_offset|upper_bound|count|declaration|specification) *: (?:\([^)]*\): )?(.*)/gm;
const CLASS_TAGS = ["structure_type", "class_type", "union_type"];
const ALIAS_TAGS = ["typedef", "const_type", "volatile_type", "restrict_type", "enumeration_type"];
const POINTER_TAGS = ["pointer_type", "reference_type", "rvalue_reference_type"];
/** By DW_AT_encoding. */
const BASE_KINDS = { 2: "bool", 4: "float", 5: "signed", 6: "char", 7: "unsigned", 8: "unsigned" } as const;

function parse(dump: string): Map<string, DebugEntry> {
  const entries = new Map<string, DebugEntry>();
  const open: DebugEntry[] = [];
  for (const [, depth, offset, tag, attribute, value = ""] of dump.matchAll(LINE)) {
    const last = open.at(-1);
    if (attribute !== undefined && last !== undefined) last.attributes[attribute] = value;
    if (tag === undefined) continue;
    open.length = Number(depth);
    const entry: DebugEntry = { tag, attributes: {}, parent: open.at(-1), children: [] };
    entry.parent?.children.push(entry);
    entries.set(`<0x${offset}>`, entry);
    open.push(entry);
  }
  return entries;
}

function numberIn({ attributes }: DebugEntry, name: string): number {
  return Number(attributes[name]?.split(/\s/)[0]);
}

export class DebugTypes {
  private readonly entries: Map<string, DebugEntry>;
  private readonly types = new Map<DebugEntry, CppType>();
  private own: ClassType[] | undefined;

  constructor(dump: string) {
    this.entries = parse(dump);
  }

  /** The classes that are not the library's. */
  ownClasses(): ClassType[] {
    this.own ??= [...this.entries.values()]
      .filter((entry) => CLASS_TAGS.includes(entry.tag) && !this.isLibrary(entry))
      .map((entry) => this.typeOf(entry))
      .filter((type) => type.kind === "class");
    return this.own;
  }

  /** The classes that go by this name outside any other: one, or each instance of a template. */
  named(name: string): ClassType[] {
    return [...this.entries.values()]
      .filter((entry) => entry.attributes.name?.split("<")[0] === name && !this.isLibrary(entry))
      .filter(({ parent }) => !CLASS_TAGS.includes(parent?.tag ?? ""))
      .map((entry) => this.typeOf(entry))
      .filter((type) => type.kind === "class" && type.size > 0) as ClassType[];
  }

  /** A class that is defined apart from its declaration has its name and its place there. */
  private declarationOf(entry: DebugEntry): DebugEntry {
    return this.entries.get(entry.attributes.specification ?? "") ?? entry;
  }

  private isLibrary(entry: DebugEntry): boolean {
    const { parent } = this.declarationOf(entry);
    if (parent === undefined) return false;
    return (parent.tag === "namespace" && /^(std$|__)/.test(parent.attributes.name ?? "")) || this.isLibrary(parent);
  }

  private typeIn({ attributes }: DebugEntry): CppType {
    const entry = this.entries.get(attributes.type ?? "");
    return entry === undefined ? UNKNOWN : this.typeOf(entry);
  }

  private typeOf(entry: DebugEntry): CppType {
    const type = this.types.get(entry) ?? this.read(entry);
    this.types.set(entry, type);
    return type;
  }

  private read(entry: DebugEntry): CppType {
    const size = numberIn(entry, "byte_size") || 0;
    if (CLASS_TAGS.includes(entry.tag)) return this.readClass(entry, size);
    if (ALIAS_TAGS.includes(entry.tag)) return this.typeIn(entry);
    if (POINTER_TAGS.includes(entry.tag))
      return { kind: "pointer", size: POINTER_BYTES, target: () => this.typeIn(entry) };
    if (entry.tag === "array_type") {
      return entry.children.reduceRight((element: CppType, range) => {
        const length = numberIn(range, "count") || numberIn(range, "upper_bound") + 1 || 0;
        return { kind: "array", size: length * element.size, length, element };
      }, this.typeIn(entry));
    }
    return { kind: BASE_KINDS[numberIn(entry, "encoding") as keyof typeof BASE_KINDS] ?? "unknown", size };
  }

  private readClass(entry: DebugEntry, size: number): ClassType {
    const typeArguments = (): CppType[] =>
      entry.children.filter(({ tag }) => tag === "template_type_param").map((child) => this.typeIn(child));
    const type: ClassType = {
      kind: "class",
      name: this.declarationOf(entry).attributes.name ?? "struct",
      size,
      isLibrary: this.isLibrary(entry),
      members: [],
      bases: [],
      // On demand, since one may be a class that is being read, as in enable_shared_from_this<Node>.
      get typeArguments() {
        return typeArguments();
      },
    };
    for (const child of entry.children) {
      if (child.tag === "member" || child.tag === "inheritance") this.addMembers(type, child);
    }
    return type;
  }

  private addMembers(owner: ClassType, entry: DebugEntry): void {
    const { name, declaration, data_member_location: location = "0" } = entry.attributes;
    // A static member is only declared, and a virtual base lies at no fixed offset.
    if (declaration !== undefined || name?.startsWith("_vptr") || !/^(0x\w+|\d+)$/.test(location)) return;
    const [offset, type] = [Number(location), this.typeIn(entry)];
    const isBase = entry.tag === "inheritance";
    if (type.kind === "class" && isBase && offset === 0) owner.bases.push(type, ...type.bases);
    // A library's class is read as a whole, even where a student's derives from it.
    if (type.kind === "class" && name === undefined && !(isBase && type.isLibrary && !owner.isLibrary)) {
      owner.members.push(...type.members.map((member) => ({ ...member, offset: offset + member.offset })));
      return;
    }
    const width = numberIn(entry, "bit_size");
    const bits = width > 0 && { width, shift: 8 * type.size - numberIn(entry, "bit_offset") - width };
    owner.members.push({ name: name ?? `base@${offset}`, offset, type, ...(bits && { bits }) });
  }
}
