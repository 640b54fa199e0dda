/** Finds the way about a heap snapshot. */
import type { HeapField, HeapGraph, HeapObject } from "../../result/heap.ts";

/** The fields to follow, one after another, to get from one object to another or to a value. */
export type Path = readonly string[];

/** Long enough for a smart pointer's control block, a boxed item, or a dummy head inside a helper object. */
const LONGEST_PATH = 3;

export function isReference(field: HeapField | undefined): field is { readonly ref: number } {
  return typeof field === "object" && field !== null && "ref" in field;
}

/** The objects of one snapshot, for finding a student's fields by what they hold. */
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

  /** The object that a field refers to, if it refers to one. */
  objectIn(field: HeapField | undefined): HeapObject | undefined {
    return isReference(field) ? this.get(field.ref) : undefined;
  }

  /** The object at the end of a path from the root. */
  at(path: Path): HeapObject | undefined {
    return this.objectIn(this.follow(this.graph.root, path));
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
