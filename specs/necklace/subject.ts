/** One of the student's necklaces, in the model's terms. */
import {
  type Chain,
  type ChainLayout,
  chainNodes,
  type HeapGraph,
  Objects,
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

export function beadsIn(graph: HeapGraph, layout: Layout): Chain {
  if ("collection" in layout) {
    const objects = new Objects(graph);
    const held = Object.values(objects.at(layout.collection)?.fields ?? {}).flatMap((it) => objects.objectIn(it) ?? []);
    return { items: held.map(({ fields }) => (fields[NAME] as string | undefined) ?? null), end: END };
  }
  if (layout.endsAt !== "head") return readChain(graph, layout);
  const { items, end } = readChain(graph, { ...layout, endsAt: "null" });
  if (end.kind === "cycle") return { items, end: end.to === 0 ? END : end };
  return { items, end: items.length === 0 ? END : { kind: "dangling" } };
}

export const holds = ({ items, end }: Chain, beads: Beads): boolean =>
  end.kind === "end" && areAlike(items, beads.map(nameOf));

export interface StudentNecklace extends Required<Subject<Beads, Chain>> {
  inspect(beads: Beads, run: Run<Beads>): Promise<Chain>;
  mendCount(length: number): void;
  /** Each bead in it, and each copy of one, has its name in the field NAME. */
  snapshot(): Promise<HeapGraph>;
  /** The ids of the chain's nodes, in order. Where there is no chain to see, the beads stand for them. */
  nodes(beads: Beads): Promise<readonly number[]>;
}

export async function openNecklace(storage: Storage, script: Script, trial: Trial<Beads>): Promise<StudentNecklace> {
  const { layout, counter, strays = [] } = storage;
  const [colours, instance] = await Promise.all([coloursIn(script), script.construct("Necklace")]);
  const colourOf = ({ rank }: Bead): Value => colours[rank - 1] ?? null;
  // Beads that are made together travel together.
  const added = trial.steps.flatMap(([method, bead]) => (ADDERS.includes(method) ? [bead as Bead] : []));
  const making = [...(trial.from ?? []), ...added].map(async (bead) => ({
    bead,
    object: await makeBead(script, colours, bead),
  }));
  const [whenNew, ...stock] = await Promise.all([script.snapshot(instance), ...making]);
  const sent = new Map<object, Bead>();

  const necklace: StudentNecklace = {
    instance,
    show: (bead) => `[${nameOf(bead as Bead)}]`,

    async send([method, argument]) {
      const bead = argument as Bead;
      if (!ADDERS.includes(method)) return method === "removeBead" ? [colourOf(bead)] : undefined;
      const stocked = stock.find((made) => !sent.has(made.object) && areAlike(made.bead, bead));
      const object = stocked?.object ?? (await makeBead(script, colours, bead));
      sent.set(object, bead);
      return [object];
    },

    // A result is a bead that was sent, or a copy of one.
    async read(value) {
      const object = script.as("Bead", value);
      if (object === undefined || sent.has(object)) return object && sent.get(object);
      const [colour, size] = await Promise.all([object.getColor?.(), object.getSize?.()]);
      return [...sent.values()].find((bead) => bead.size === size && colourOf(bead) === colour);
    },

    // A forgotten update is then charged to `size`, and not to each method that trusts the count.
    beforeCall(beads, [method]) {
      if (method !== "size") necklace.mendCount(beads.length);
    },

    mendCount(length) {
      if (counter && script.isOpen) void script.set(instance, counter.path, counter.zero + length);
    },

    look: async (run, beads) =>
      holds(await necklace.inspect(beads, run), beads) ? undefined : { message: "the beads are not as they should be" },

    async inspect(beads, run) {
      if (layout !== undefined) return beadsIn(await necklace.snapshot(), layout);
      necklace.mendCount(beads.length);
      const items: (string | null)[] = [];
      while (items.length <= sent.size) {
        const bead = (await run.call([["getBead", items.length]]))[0]?.value as Bead | null | undefined;
        if (bead === undefined || bead === null) break;
        items.push([...sent.values()].includes(bead) ? nameOf(bead) : null);
      }
      return { items, end: END };
    },

    async snapshot() {
      const beads = [...sent.values()];
      const others = [...sent.keys(), ...new Set(beads.map(colourOf).filter((it) => typeof it === "object"))];
      const { graph, ids } = await script.snapshotWith(instance, others as object[]);
      const objects = graph.objects.map((object) => {
        // A dummy made by `new Bead()` may look like any bead.
        if (object.collection || whenNew.objects.some(({ id }) => id === object.id)) return object;
        const held = Object.values(object.fields).map((field) =>
          typeof field === "object" && field !== null && "ref" in field ? others[ids.indexOf(field.ref)] : field,
        );
        const isCopied = (bead: Bead): boolean => held.includes(bead.size) && held.includes(colourOf(bead));
        const bead = beads[ids.indexOf(object.id)] ?? beads.find(isCopied);
        return bead ? { ...object, fields: { ...object.fields, [NAME]: nameOf(bead) } } : object;
      });
      return { ...graph, objects };
    },

    async nodes(beads) {
      const graph = await necklace.snapshot();
      if (layout !== undefined) return "link" in layout ? chainNodes(graph, layout) : [];
      return beads.flatMap((bead) => graph.objects.find(({ fields }) => fields[NAME] === nameOf(bead))?.id ?? []);
    },
  };
  for (const path of strays) await script.set(instance, path, null);
  if (strays.length > 0) necklace.mendCount(0);
  return necklace;
}
