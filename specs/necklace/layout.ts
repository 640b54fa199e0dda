/** Learns how a necklace holds its beads, from snapshots of necklaces that may have been built wrongly. */
import type { Chain } from "fairmark";
import type { HeapView, Path } from "./heap-view.ts";
import { areSame, type Bead, isSame } from "./model.ts";

export interface ChainLayout {
  readonly kind: "chain";
  readonly head: Path;
  /** Undefined if no method ever linked one bead to another. */
  readonly link: string | undefined;
  /** From a node to its bead: empty where the bead is the node. */
  readonly bead: Path;
  /** Whether the last node links to the first. */
  readonly isRing: boolean;
}

export type Layout = ChainLayout | { readonly kind: "collection"; readonly path: Path };

/** What a necklace holds. An entry is undefined where there is something that is no bead of ours. */
export interface Contents {
  readonly beads: readonly (Bead | undefined)[];
  readonly end: Chain["end"];
  /** The ids of the chain's nodes. */
  readonly nodes: readonly number[];
}

/** A snapshot taken after one method was asked to add `expected`. */
export interface Sample {
  readonly view: HeapView;
  /** The objects that the necklace had when it was new. */
  readonly dummies: ReadonlySet<number>;
  readonly expected: readonly Bead[];
  /** What getBead(0) gave. */
  readonly first: Bead | undefined;
}

const END = { kind: "end" } as const;

/** `to` is the node that the last one links to, or -1. */
function endOf(to: number, isRing: boolean): Chain["end"] {
  if (to === -1) return isRing ? { kind: "dangling" } : END;
  return to === 0 && isRing ? END : { kind: "cycle", to };
}

export function readContents(view: HeapView, layout: Layout, dummies: ReadonlySet<number>): Contents {
  if (layout.kind === "collection") {
    const elements = view.linksOf(view.follow(view.root, layout.path) ?? -1);
    return { beads: elements.map(([, id]) => view.beadAt(id)), end: END, nodes: [] };
  }
  const nodes: number[] = [];
  let id = view.follow(view.root, layout.head);
  while (id !== undefined && !dummies.has(id) && !nodes.includes(id)) {
    nodes.push(id);
    id = layout.link === undefined ? undefined : view.follow(id, [layout.link]);
  }
  const end = endOf(nodes.indexOf(id ?? -1), layout.isRing && nodes.length > 0);
  return { beads: nodes.map((node) => view.beadAt(view.follow(node, layout.bead))), end, nodes };
}

export function holds({ beads, end }: Contents, expected: readonly Bead[]): boolean {
  return end.kind === "end" && areSame(beads, expected);
}

function* chainsFrom(view: HeapView, head: Path, node: number): Generator<ChainLayout> {
  const links = view.linksOf(node);
  for (const bead of [[], ...links.map(([name]) => [name])]) {
    const isNode = (id: number): boolean => view.beadAt(view.follow(id, bead)) !== undefined;
    if (!isNode(node)) continue;
    yield { kind: "chain", head, link: undefined, bead, isRing: false };
    for (const [link] of links.filter(([, to]) => isNode(to))) {
      for (const isRing of [false, true]) yield { kind: "chain", head, link, bead, isRing };
    }
  }
}

function* candidatesIn({ view, dummies }: Sample): Generator<Layout> {
  const reached = view.pathsFromRoot().filter(({ path }) => path.length > 0);
  for (const { path, id } of reached) {
    if (view.isCollection(id)) {
      // An array with room to spare may keep stale beads beyond its count, so it is no witness.
      if (view.fieldsOf(id).length === view.linksOf(id).length) yield { kind: "collection", path };
    } else if (!dummies.has(id)) {
      yield* chainsFrom(view, path, id);
    }
  }
  // A ring may be held by its last node alone.
  for (const { path, id } of reached.filter((found) => found.path.length === 1 && !view.isCollection(found.id))) {
    for (const [link, first] of view.linksOf(id)) {
      yield* [...chainsFrom(view, [...path, link], first)].filter((chain) => chain.isRing && chain.link === link);
    }
  }
}

/** A right necklace counts most. getBead only settles which way a doubly linked chain runs. */
function agreement(layout: Layout, { view, dummies, expected, first }: Sample): number {
  const contents = readContents(view, layout, dummies);
  const found = expected.filter((bead) => contents.beads.some((other) => isSame(bead, other))).length;
  const isRight = holds(contents, expected);
  return found + (isRight ? 2 * expected.length : 0) + (isSame(contents.beads[0], first) ? expected.length : 0);
}

/** The layout that makes most sense of the samples, or undefined if no bead is seen in any. */
export function learnLayout(samples: readonly Sample[]): Layout | undefined {
  let best: { layout?: Layout; score: number } = { score: 0 };
  // A bead that hangs on itself is a mistake, unless longer necklaces are rings too.
  const isCredible = (layout: Layout, { view, dummies, expected }: Sample): boolean =>
    layout.kind !== "chain" ||
    !layout.isRing ||
    (expected.length > 1 && holds(readContents(view, layout, dummies), expected));
  for (const layout of samples.flatMap((sample) =>
    [...candidatesIn(sample)].filter((found) => isCredible(found, sample)),
  )) {
    const score = samples.reduce((sum, sample) => sum + agreement(layout, sample), 0);
    if (score > best.score) best = { layout, score };
  }
  return best.layout;
}
