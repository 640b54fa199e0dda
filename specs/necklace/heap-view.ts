/** One snapshot of a necklace, with the beads in it picked out. Nothing here goes by the name of a field. */
import type { HeapGraph } from "fairmark";
import type { NecklaceScript, StudentNecklace } from "./api.ts";
import type { BeadBox } from "./bead-box.ts";
import { type Bead, TRUE_ORDER } from "./model.ts";

type HeapObject = HeapGraph["objects"][number];
type Field = HeapObject["fields"][string];
export type Path = readonly string[];

/** A helper list, its dummy node, and that node's link. */
const LONGEST_PATH = 3;

function idIn(field: Field | undefined): number | undefined {
  return typeof field === "object" && field !== null && "ref" in field ? field.ref : undefined;
}

export class HeapView {
  private readonly objects: Map<number, HeapObject>;

  private constructor(
    private readonly graph: HeapGraph,
    private readonly beadsById: ReadonlyMap<number, Bead>,
    /** How each bead's colour shows in a field: as an object's id, or as text. */
    private readonly colourFields: ReadonlyMap<Bead, unknown>,
  ) {
    this.objects = new Map(graph.objects.map((object) => [object.id, object]));
  }

  static async of(script: NecklaceScript, necklace: StudentNecklace, box: BeadBox): Promise<HeapView> {
    const beads = [...box.made.values()];
    const colours = beads.map((bead) => box.colourOf(bead));
    const others = [...box.made.keys(), ...colours.filter((colour) => typeof colour === "object" && colour !== null)];
    const { graph, ids } = await script.snapshotWith(necklace, others);
    const colourFields = colours.map((colour) =>
      typeof colour === "object" ? ids[others.indexOf(colour ?? {})] : colour,
    );
    return new HeapView(
      graph,
      new Map(beads.map((bead, index) => [ids[index] ?? -1, bead])),
      new Map(beads.map((bead, index) => [bead, colourFields[index]])),
    );
  }

  get root(): number {
    return this.graph.root;
  }

  /** The ids of the beads that the script made, in the handout's order. */
  beadIdsInOrder(): number[] {
    return [...this.beadsById].sort(([, a], [, b]) => TRUE_ORDER.compare(a, b)).map(([id]) => id);
  }

  isCollection(id: number): boolean {
    return this.objects.get(id)?.collection === true;
  }

  fieldsOf(id: number): [string, Field][] {
    return Object.entries(this.objects.get(id)?.fields ?? {});
  }

  /** The fields of an object that hold other objects, with those objects' ids. */
  linksOf(id: number): [string, number][] {
    return this.fieldsOf(id).flatMap(([name, field]): [string, number][] => {
      const to = idIn(field);
      return to === undefined ? [] : [[name, to]];
    });
  }

  follow(from: number | undefined, path: Path): number | undefined {
    return path.reduce((id, name) => (id === undefined ? id : idIn(this.objects.get(id)?.fields[name])), from);
  }

  /** The bead that an object is, or is a copy of. */
  beadAt(id: number | undefined): Bead | undefined {
    if (id === undefined || this.beadsById.has(id)) return this.beadsById.get(id ?? -1);
    if (id === this.root || this.isCollection(id)) return undefined;
    const fields = this.fieldsOf(id).map(([, field]) => field);
    const hasColour = (colour: unknown): boolean =>
      fields.some((field) => (typeof colour === "number" ? idIn(field) : field) === colour);
    return [...this.colourFields].find(([{ size }, colour]) => fields.includes(size) && hasColour(colour))?.[0];
  }

  /** Every short path from the necklace to an object, shortest first. None goes on through a bead or a collection. */
  pathsFromRoot(): { path: Path; id: number }[] {
    const found = [{ path: [] as Path, id: this.root }];
    for (const { path, id } of found) {
      if (path.length === LONGEST_PATH || this.isCollection(id) || this.beadsById.has(id)) continue;
      for (const [name, to] of this.linksOf(id)) if (to !== this.root) found.push({ path: [...path, name], id: to });
    }
    return found;
  }
}
