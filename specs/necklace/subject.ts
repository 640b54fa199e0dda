/** One of the student's necklaces, in the model's terms. */
import {
  type Argument,
  type CallStep,
  type Chain,
  type ChainLayout,
  chainNodes,
  type HeapGraph,
  type Run,
  readChain,
  type Script,
  type Subject,
  type Trial,
  type Value,
} from "fairmark";
import { ADDERS, areAlike, type Bead, type Beads, coloursIn, makeBead, nameOf } from "./beads.ts";

export type Path = readonly string[];
export type Layout = ChainLayout | { readonly collection: Path };
type Field = HeapGraph["objects"][number]["fields"][string];

/** What has been learnt of a student's fields. */
export interface Storage {
  /** Undefined if a snapshot shows no beads, as when they hang from a static field. getBead is then the only witness. */
  readonly layout?: Layout | undefined;
  /** The field that holds the count, and what it holds when there are no beads. */
  readonly counter?: { readonly path: Path; readonly zero: number } | undefined;
  /** The fields that hold a bead which the constructor put on. */
  readonly strays?: readonly Path[];
}

/** The field that a snapshot gains in each bead. No language allows it as a name. */
export const NAME = "(name)";
const END = { kind: "end" } as const;

export const idIn = (field: Field | undefined): number | undefined =>
  typeof field === "object" && field !== null && "ref" in field ? field.ref : undefined;

export function fieldsAt({ root, objects }: HeapGraph, path: Path, from = root): Record<string, Field> {
  const fieldsOf = (id: number | undefined) => objects.find((object) => object.id === id)?.fields ?? {};
  return path.reduce((fields, name) => fieldsOf(idIn(fields[name])), fieldsOf(from));
}

export function beadsIn(graph: HeapGraph, layout: Layout): Chain {
  if ("collection" in layout) {
    const ids = Object.values(fieldsAt(graph, layout.collection)).flatMap((field) => idIn(field) ?? []);
    return { items: ids.map((id) => (fieldsAt(graph, [], id)[NAME] as string | undefined) ?? null), end: END };
  }
  if (layout.endsAt !== "head") return readChain(graph, layout);
  const { items, end } = readChain(graph, { ...layout, endsAt: "null" });
  if (end.kind === "cycle") return { items, end: end.to === 0 ? END : end };
  return { items, end: items.length === 0 ? END : { kind: "dangling" } };
}

export const holds = ({ items, end }: Chain, beads: Beads): boolean =>
  end.kind === "end" && areAlike(items, beads.map(nameOf));

export class StudentNecklace implements Subject<Beads, Chain> {
  private readonly made = new Map<object, Bead>();

  static async open(storage: Storage, script: Script, { from = [], steps }: Trial<Beads>): Promise<StudentNecklace> {
    const [colours, instance] = await Promise.all([coloursIn(script), script.construct("Necklace")]);
    for (const path of storage.strays ?? []) await script.set(instance, path, null);
    // Beads that are made together travel together.
    const planned = [...from, ...steps.flatMap(([method, bead]) => (ADDERS.includes(method) ? [bead as Bead] : []))];
    const making = planned.map(async (bead) => [await makeBead(script, colours, bead), bead] as const);
    const [{ objects }, ...stock] = await Promise.all([script.snapshot(instance), ...making]);
    const necklace = new StudentNecklace(
      storage,
      script,
      instance,
      colours,
      objects.map(({ id }) => id),
      new Map(stock),
    );
    if (storage.strays?.length) necklace.mendCount(0);
    return necklace;
  }

  private constructor(
    private readonly storage: Storage,
    private readonly script: Script,
    readonly instance: object,
    private readonly colours: readonly Value[],
    /** The objects that it had when it was new. A dummy made by `new Bead()` may look like any bead. */
    private readonly dummies: readonly number[],
    private readonly stock: Map<object, Bead>,
  ) {}

  async send([method, argument]: CallStep): Promise<Argument[] | undefined> {
    const bead = argument as Bead;
    if (!ADDERS.includes(method)) return method === "removeBead" ? [this.colourOf(bead)] : undefined;
    const stocked = [...this.stock].find(([, other]) => areAlike(bead, other))?.[0];
    const object = stocked ?? (await makeBead(this.script, this.colours, bead));
    this.stock.delete(object);
    this.made.set(object, bead);
    return [object];
  }

  /** A result is a bead that was made here, or a copy of one. */
  async read(value: Value): Promise<Bead | undefined> {
    const object = this.script.as("Bead", value);
    if (object === undefined || this.made.has(object)) return object && this.made.get(object);
    const [colour, size] = await Promise.all([object.getColor?.(), object.getSize?.()]);
    return [...this.made.values()].find((bead) => bead.size === size && this.colourOf(bead) === colour);
  }

  show = (bead: unknown): string => `[${nameOf(bead as Bead)}]`;

  /** A forgotten update is then charged to `size`, and not to each method that trusts the count. */
  beforeCall(beads: Beads, [method]: CallStep): void {
    if (method !== "size") this.mendCount(beads.length);
  }

  mendCount(length: number): void {
    const { counter } = this.storage;
    if (counter && this.script.isOpen) void this.script.set(this.instance, counter.path, counter.zero + length);
  }

  look = async (run: Run<Beads>, beads: Beads) =>
    holds(await this.inspect(beads, run), beads) ? undefined : { message: "the beads are not as they should be" };

  async inspect(beads: Beads, run: Run<Beads>): Promise<Chain> {
    const { layout } = this.storage;
    if (layout !== undefined) return beadsIn(await this.snapshot(), layout);
    this.mendCount(beads.length);
    const items: (string | null)[] = [];
    while (items.length <= this.made.size) {
      const [answer] = await run.call([["getBead", items.length]]);
      if (answer?.value === undefined || answer.value === null) break;
      items.push([...this.made.values()].includes(answer.value as Bead) ? nameOf(answer.value as Bead) : null);
    }
    return { items, end: END };
  }

  /** The ids of the chain's nodes, in order. Where there is no chain to see, the beads stand for them. */
  async nodes(beads: Beads): Promise<readonly number[]> {
    const [graph, { layout }] = [await this.snapshot(), this.storage];
    if (layout !== undefined) return "link" in layout ? chainNodes(graph, layout) : [];
    return beads.flatMap((bead) => graph.objects.find(({ fields }) => fields[NAME] === nameOf(bead))?.id ?? []);
  }

  /** Each bead in it, and each copy of one, has its name in the field NAME. */
  async snapshot(): Promise<HeapGraph> {
    const beads = [...this.made.values()];
    const colours = beads.map((bead) => this.colourOf(bead));
    const others = [
      ...this.made.keys(),
      ...new Set(colours.filter((colour) => typeof colour === "object")),
    ] as object[];
    const { graph, ids } = await this.script.snapshotWith(this.instance, others);
    const isColour = (field: Field, colour: Value | undefined): boolean =>
      typeof colour === "object" ? idIn(field) === ids[others.indexOf(colour as object)] : field === colour;
    const objects = graph.objects.map((object) => {
      if (object.collection || this.dummies.includes(object.id)) return object;
      const fields = Object.values(object.fields);
      const isCopy = ({ size }: Bead, at: number) =>
        fields.includes(size) && fields.some((field) => isColour(field, colours[at]));
      const bead = beads[ids.indexOf(object.id)] ?? beads.find(isCopy);
      return bead ? { ...object, fields: { ...object.fields, [NAME]: nameOf(bead) } } : object;
    });
    return { ...graph, objects };
  }

  private colourOf({ rank }: Bead): Value {
    return this.colours[rank - 1] ?? null;
  }
}
