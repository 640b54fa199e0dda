/** Finds a linked chain in a heap snapshot by its shape, never by the names of its fields. */
import type { Scalar } from "../result/calls.ts";
import type { Chain, HeapField, HeapGraph, HeapObject } from "../result/heap.ts";

/** The fields to follow, one after another, to get from one object to another or to a value. */
export type Path = readonly string[];

export interface ChainLayout {
  /** From the container to its first node. It is longer than one field where there is a dummy head. */
  readonly head: Path;
  readonly link: Path;
  readonly item: Path;
  /** The last node links to the first, or to a node that is no part of the contents. */
  readonly endsAt: "null" | "head" | "dummy";
}

/** Long enough for a smart pointer's control block, a boxed item, or a dummy head inside a helper object. */
const LONGEST_PATH = 3;

export function isReference(field: HeapField | undefined): field is { readonly ref: number } {
  return typeof field === "object" && field !== null && "ref" in field;
}

export class Objects {
  private readonly byId: Map<number, HeapObject>;

  constructor(readonly graph: HeapGraph) {
    this.byId = new Map(graph.objects.map((object) => [object.id, object]));
  }

  get(id: number): HeapObject | undefined {
    return this.byId.get(id);
  }

  follow(from: number, path: Path): HeapField | undefined {
    let field: HeapField | undefined = { ref: from };
    for (const name of path) {
      if (!isReference(field)) return field;
      field = this.byId.get(field.ref)?.fields[name];
    }
    return field;
  }

  /** Every short path from an object to a field that `isGoal`, shortest first. None goes through a collection. */
  paths(
    from: number,
    isGoal: (field: HeapField) => boolean,
    longest = LONGEST_PATH,
    { throughGoals = false } = {},
  ): Path[] {
    const found: Path[] = [];
    const queue = [{ id: from, path: [] as Path }];
    for (const { id, path } of queue) {
      const object = this.byId.get(id);
      for (const [name, field] of Object.entries(object?.collection === false ? object.fields : {})) {
        if (isGoal(field)) found.push([...path, name]);
        const leadsOn = isReference(field) && path.length + 1 < longest && (throughGoals || !isGoal(field));
        if (leadsOn) queue.push({ id: field.ref, path: [...path, name] });
      }
    }
    return found;
  }
}

function pointsAt(id: number): (field: HeapField | undefined) => boolean {
  return (field) => isReference(field) && field.ref === id;
}

interface Walk extends Chain {
  readonly nodes: readonly number[];
}

function walk(objects: Objects, { head, link, item, endsAt }: ChainLayout): Walk {
  const nodes: number[] = [];
  const items: Scalar[] = [];
  let field = objects.follow(objects.graph.root, head);
  while (isReference(field)) {
    const to = nodes.indexOf(field.ref);
    if (to !== -1) {
      return { nodes, items, end: to === 0 && endsAt === "head" ? { kind: "end" } : { kind: "cycle", to } };
    }
    const value = objects.follow(field.ref, item) ?? null;
    if (endsAt === "dummy" && (value === null || value === "")) return { nodes, items, end: { kind: "end" } };
    nodes.push(field.ref);
    items.push(typeof value === "object" ? null : value);
    field = objects.follow(field.ref, link);
  }
  return { nodes, items, end: { kind: (field ?? null) === null ? "end" : "dangling" } };
}

function* candidateLayouts(objects: Objects, [first, second]: readonly Scalar[]): Generator<ChainLayout> {
  for (const itemDistance of [1, 2]) {
    for (const { id } of objects.graph.objects) {
      for (const item of objects.paths(id, (field) => field === first, itemDistance)) {
        const holdsSecond = (field: HeapField): boolean =>
          isReference(field) && objects.follow(field.ref, item) === second;
        for (const link of objects.paths(id, holdsSecond, 2)) {
          for (const head of objects.paths(objects.graph.root, pointsAt(id))) {
            for (const endsAt of ["null", "head", "dummy"] as const) yield { head, link, item, endsAt };
          }
        }
      }
    }
  }
}

/**
 * How a container chains its nodes, from a snapshot taken while it held `items`: four or more distinct strings.
 * Undefined if they are not in a chain, as with an array.
 */
export function learnChainLayout(graph: HeapGraph, items: readonly Scalar[]): ChainLayout | undefined {
  const objects = new Objects(graph);
  for (const layout of candidateLayouts(objects, items)) {
    const found = walk(objects, layout);
    const holdsItems = found.items.length === items.length && found.items.every((item, at) => item === items[at]);
    if (holdsItems && found.end.kind === "end") return layout;
  }
  return undefined;
}

export function readChain(graph: HeapGraph, layout: ChainLayout): Chain {
  const { items, end } = walk(new Objects(graph), layout);
  return { items, end };
}

/** The ids of the chain's nodes, in order. */
export function chainNodes(graph: HeapGraph, layout: ChainLayout): readonly number[] {
  return walk(new Objects(graph), layout).nodes;
}
