/** Finds a binary tree in a snapshot: which field of a node is its key, and which two lead to its children. */
import type { Scalar } from "../../result/calls.ts";
import type { HeapField, HeapObject } from "../../result/heap.ts";
import { isReference, type Objects, type Path } from "./objects.ts";

/** A reference, or else a place in the array that holds all the nodes. */
interface Link {
  readonly path: Path;
  readonly isIndex: boolean;
}

export interface TreeLayout {
  readonly key: Path;
  readonly left: Link;
  readonly right: Link;
}

export interface TreeNode {
  readonly id: number | undefined;
  readonly key: Scalar;
  left?: TreeNode | undefined;
  right?: TreeNode | undefined;
}

export interface Tree {
  readonly root: TreeNode | undefined;
  /** Parents come before their children. */
  readonly nodes: readonly TreeNode[];
  /** Links that lead to a node that is already in the tree, or that has been freed. */
  readonly strays: readonly { readonly from: TreeNode; readonly to: Scalar | undefined }[];
}

/** A node may have a few children in an array, or be a list itself. Anything longer is not part of a node. */
const LARGEST_PART = 12;
/** A key may be in an entry, and a child in a wrapper or an array of two. */
const LONGEST_PATH = 2;
const MOST_LINKS = 8;

function* pathsFrom(
  objects: Objects,
  object: HeapObject | undefined,
  stopsAt: (id: number) => boolean,
  path: Path = [],
): Generator<[Path, HeapField]> {
  const fields = Object.entries(object?.fields ?? {});
  if (object?.collection && fields.length > LARGEST_PART) return;
  for (const [name, field] of fields) {
    yield [[...path, name], field];
    if (isReference(field) && path.length + 1 < LONGEST_PATH && !stopsAt(field.ref)) {
      yield* pathsFrom(objects, objects.get(field.ref), stopsAt, [...path, name]);
    }
  }
}

/** Each path once, the commonest first. */
function tallied(paths: readonly Path[]): Path[] {
  const counts = new Map<string, number>();
  for (const path of paths) counts.set(JSON.stringify(path), (counts.get(JSON.stringify(path)) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([path]) => JSON.parse(path));
}

/** The objects that hold one of `keys` at a path. */
function holdersOf(objects: Objects, key: Path, keys: ReadonlySet<unknown>): HeapObject[] {
  return objects.graph.objects.filter(({ id }) => keys.has(objects.follow(id, key)));
}

function poolOf(objects: Objects, holders: readonly HeapObject[]): HeapObject | undefined {
  const isPool = ({ collection, fields }: HeapObject): boolean => {
    const members = new Set(
      collection
        ? Object.values(fields)
            .filter(isReference)
            .map(({ ref }) => ref)
        : [],
    );
    return members.size > 0 && holders.every(({ id }) => members.has(id));
  };
  return objects.graph.objects.find(isPool);
}

/** The tree whose root has the most of `keys` below it. Sentinels hold none of them, and are left out. */
export function readTree(objects: Objects, layout: TreeLayout, keys: ReadonlySet<unknown>): Tree {
  const holders = holdersOf(objects, layout.key, keys);
  const isNode = new Set(holders.map(({ id }) => id));
  const pool = layout.left.isIndex ? poolOf(objects, holders) : undefined;
  const childOf = (id: number, link: Link): HeapField | undefined => {
    const field = objects.follow(id, link.path);
    // Place 0 is the usual root, or stands for no child. It is seldom a child.
    return link.isIndex && field !== undefined ? (field === 0 ? null : pool?.fields[String(field)]) : field;
  };
  const grow = (start: number): Tree => {
    const nodeOf = (id: number): TreeNode & { id: number } => ({ id, key: objects.follow(id, layout.key) as Scalar });
    const found = new Map([[start, nodeOf(start)]]);
    const strays: Tree["strays"][number][] = [];
    for (const from of found.values()) {
      for (const side of ["left", "right"] as const) {
        const field = childOf(from.id, layout[side]);
        if (!isReference(field)) {
          if (typeof field === "object" && field !== null) strays.push({ from, to: undefined });
        } else if (found.has(field.ref)) {
          strays.push({ from, to: found.get(field.ref)?.key });
        } else if (isNode.has(field.ref)) {
          from[side] = found.set(field.ref, nodeOf(field.ref)).get(field.ref);
        }
      }
    }
    return { root: found.get(start), nodes: [...found.values()], strays };
  };
  const children = new Set(
    holders.flatMap(({ id }) =>
      [childOf(id, layout.left), childOf(id, layout.right)].filter(isReference).map(({ ref }) => ref),
    ),
  );
  const roots = holders.filter(({ id }) => !children.has(id));
  const trees = (roots.length > 0 ? roots : holders.slice(0, 1)).map(({ id }) => grow(id));
  return trees.sort((a, b) => b.nodes.length - a.nodes.length)[0] ?? { root: undefined, nodes: [], strays: [] };
}

function linksAmong(objects: Objects, holders: readonly HeapObject[]): Link[] {
  const ids = new Set(holders.map(({ id }) => id));
  const stopsAt = (id: number): boolean => ids.has(id) || id === objects.graph.root;
  const fields = holders.flatMap((holder) => [...pathsFrom(objects, holder, stopsAt)]);
  const linksWhere = (isIndex: boolean, leadsTo: (field: HeapField) => HeapField | undefined): Link[] => {
    const leading = fields.filter(([, field]) => [leadsTo(field)].some((to) => isReference(to) && ids.has(to.ref)));
    return tallied(leading.map(([path]) => path))
      .slice(0, MOST_LINKS)
      .map((path) => ({ path, isIndex }));
  };
  const references = linksWhere(false, (field) => field);
  const pool = references.length === 0 ? poolOf(objects, holders) : undefined;
  return pool ? linksWhere(true, (field) => (typeof field === "number" ? pool.fields[field] : undefined)) : references;
}

/** Every way to read the objects as a binary tree that reaches all of `keys`. */
export function* treeLayouts(objects: Objects, keys: ReadonlySet<unknown>): Generator<[TreeLayout, Tree]> {
  const places = objects.graph.objects.flatMap((object) => [...pathsFrom(objects, object, () => false)]);
  const keyPaths = tallied(places.filter(([, field]) => keys.has(field)).map(([path]) => path));
  for (const key of keyPaths.toSorted((a, b) => a.length - b.length)) {
    const holders = holdersOf(objects, key, keys);
    if (new Set(holders.map(({ id }) => objects.follow(id, key))).size < keys.size) continue;
    const links = linksAmong(objects, holders);
    for (const left of links) {
      for (const right of links.filter((link) => link !== left)) {
        const tree = readTree(objects, { key, left, right }, keys);
        if (new Set(tree.nodes.map((node) => node.key)).size === keys.size) yield [{ key, left, right }, tree];
      }
    }
  }
}

/** The tree that an array stands for, where the children of place i are at 2i + 1 and 2i + 2 from the first key. */
export function readArrayTree(objects: Objects, keys: ReadonlySet<unknown>): Tree | undefined {
  for (const { length, fields } of objects.graph.objects) {
    const nodes = Object.values(length === undefined ? {} : fields).map((field): TreeNode => {
      const parts = isReference(field) ? Object.values(objects.get(field.ref)?.fields ?? {}) : [field];
      return {
        id: isReference(field) ? field.ref : undefined,
        key: (parts.find((part) => keys.has(part)) ?? null) as Scalar,
      };
    });
    const first = nodes.findIndex(({ key }) => keys.has(key));
    const held = first === 0 || first === 1 ? nodes.slice(first, first + keys.size) : [];
    if (new Set(held.map(({ key }) => key).filter((key) => keys.has(key))).size < keys.size) continue;
    for (const [at, node] of held.entries()) [node.left, node.right] = [held[2 * at + 1], held[2 * at + 2]];
    return { root: held[0], nodes: held, strays: [] };
  }
  return undefined;
}
