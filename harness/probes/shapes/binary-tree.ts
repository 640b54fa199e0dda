/** The rules of a binary tree, and its drawing. */
import { requireOptions } from "../../assignment/options.ts";
import type { Scalar } from "../../result/calls.ts";
import type { DrawnNode, TreeEvidence } from "../../result/evidence.ts";
import { counted } from "../../result/words.ts";
import { Objects } from "./objects.ts";
import type { HeapShape, ShapeView } from "./shape.ts";
import { readArrayTree, readTree, type Tree, type TreeLayout, type TreeNode, treeLayouts } from "./tree-layout.ts";

export interface TreeRules {
  /** A search tree. Whichever side has the smaller keys is taken for the left. */
  readonly ordered?: boolean;
  /** `true`: no deeper than a red-black tree can be. "avl": the heights of a node's subtrees differ by 1 at most. */
  readonly balanced?: boolean | "avl";
  /** Which key is on top. Such a tree may also lie in an array. */
  readonly heap?: "min" | "max";
}

interface Break {
  readonly node: TreeNode;
  readonly mark: string;
}

const LEVELS_DRAWN = 4;
/** The way to a marked node is drawn this far. */
const DEEPEST_DRAWN = 10;
const LEFTWARD = /left|low|less|small|^_*l(ch|child)?_?$|^0$/i;

function isLess(a: Scalar, b: Scalar): boolean {
  return (a ?? 0) < (b ?? 0);
}

function childrenOf({ left, right }: TreeNode): TreeNode[] {
  return [left, right].filter((child) => child !== undefined);
}

/** A tree may be one long line, so nothing here is recursive. */
class Measured {
  readonly parents = new Map<TreeNode, TreeNode>();
  readonly depths = new Map<TreeNode | undefined, number>();
  readonly heights = new Map<TreeNode | undefined, number>();
  readonly sizes = new Map<TreeNode | undefined, number>();

  constructor(readonly tree: Tree) {
    for (const node of tree.nodes) {
      for (const child of childrenOf(node)) this.parents.set(child, node);
      this.depths.set(node, (this.depths.get(this.parents.get(node)) ?? 0) + 1);
    }
    for (const node of tree.nodes.toReversed()) {
      this.heights.set(node, 1 + Math.max(this.heightOf(node.left), this.heightOf(node.right)));
      this.sizes.set(node, 1 + (this.sizes.get(node.left) ?? 0) + (this.sizes.get(node.right) ?? 0));
    }
  }

  heightOf(node: TreeNode | undefined): number {
    return this.heights.get(node) ?? 0;
  }

  /** From the root down to the node itself. */
  wayTo(node: TreeNode | undefined): TreeNode[] {
    const way: TreeNode[] = [];
    for (let at = node; at !== undefined; at = this.parents.get(at)) way.push(at);
    return way.reverse();
  }

  inOrder(): TreeNode[] {
    const found: TreeNode[] = [];
    const waiting: TreeNode[] = [];
    for (let node = this.tree.root; node !== undefined || waiting.length > 0; ) {
      for (; node !== undefined; node = node.left) waiting.push(node);
      found.push(...waiting.splice(-1));
      node = found.at(-1)?.right;
    }
    return found;
  }

  deepest(): Break | undefined {
    const node = this.tree.nodes.at(-1);
    const { length } = this.tree.nodes;
    const least = Math.ceil(Math.log2(length + 1));
    return (
      node && {
        node,
        mark: `is on level ${this.depths.get(node)}, and ${counted(length, "key")} would fit on ${least}`,
      }
    );
  }
}

function outOfOrder({ nodes }: Tree): Break[] {
  const bounds = new Map<TreeNode | undefined, { above?: TreeNode | undefined; below?: TreeNode | undefined }>();
  return nodes.flatMap((node) => {
    const { above, below } = bounds.get(node) ?? {};
    if (node.left) bounds.set(node.left, { above, below: node });
    if (node.right) bounds.set(node.right, { above: node, below });
    if (above && isLess(node.key, above.key))
      return { node, mark: `is smaller than ${above.key}, but lies to its right` };
    return below && isLess(below.key, node.key)
      ? { node, mark: `is larger than ${below.key}, but lies to its left` }
      : [];
  });
}

function outOfHeapOrder({ nodes }: Tree, top: "min" | "max"): Break[] {
  return nodes.flatMap((parent) =>
    childrenOf(parent)
      .filter(({ key }) => (top === "min" ? isLess(key, parent.key) : isLess(parent.key, key)))
      .map((node) => ({ node, mark: `is ${top === "min" ? "smaller" : "larger"} than its parent, ${parent.key}` })),
  );
}

function outOfBalance(measured: Measured, rule: true | "avl"): Break | undefined {
  const { nodes, root } = measured.tree;
  if (rule === true) return measured.heightOf(root) > 2 * Math.log2(nodes.length + 1) ? measured.deepest() : undefined;
  const heights = ({ left, right }: TreeNode): [number, number] => [measured.heightOf(left), measured.heightOf(right)];
  const node = nodes.findLast((it) => Math.abs(heights(it)[0] - heights(it)[1]) > 1);
  return node && { node, mark: `has subtrees of heights ${heights(node).join(" and ")}` };
}

function keysOutOfPlace(tree: Tree, { ordered, heap }: TreeRules): Break[] {
  return [...(ordered ? outOfOrder(tree) : []), ...(heap ? outOfHeapOrder(tree, heap) : [])];
}

/** The top of the tree, and the way down to the broken place. */
function drawing(measured: Measured, broken: Break | undefined): TreeEvidence {
  const way = measured.wayTo(broken?.node).slice(0, DEEPEST_DRAWN);
  const markOf = ({ node, mark }: Break): string =>
    way.includes(node) ? mark : `leads down to ${node.key}, which ${mark}`;
  const draw = (node: TreeNode, level: number): DrawnNode => {
    const isEnd = node === way.at(-1);
    const isOpen = level < LEVELS_DRAWN || (way.includes(node) && level < DEEPEST_DRAWN);
    const omitted = (measured.sizes.get(node) ?? 1) - 1;
    return {
      key: node.key,
      ...(isOpen && node.left && { left: draw(node.left, level + 1) }),
      ...(isOpen && node.right && { right: draw(node.right, level + 1) }),
      ...(!isOpen && omitted > 0 && { omitted }),
      ...(isEnd && broken && { mark: markOf(broken) }),
    };
  };
  const { root } = measured.tree;
  return { kind: "tree", ...(root && { root: draw(root, 1) }) };
}

function readingOf(tree: Tree, rules: TreeRules): ShapeView {
  const measured = new Measured(tree);
  const inOrder = measured.inOrder();
  const freed = tree.strays.find(({ to }) => to === undefined);
  const [looped] = tree.strays;
  const broken =
    (freed && { node: freed.from, mark: "links to a node that is gone" }) ??
    (looped && { node: looped.from, mark: `links back to ${looped.to}` }) ??
    keysOutOfPlace(tree, rules)[0] ??
    (rules.balanced ? outOfBalance(measured, rules.balanced) : undefined);
  const sentence = broken && `In your tree, ${broken.node.key} ${broken.mark}.`;
  return {
    items: inOrder.map(({ key }) => key),
    nodes: tree.nodes.flatMap(({ id }) => id ?? []),
    depths: inOrder.map((node) => measured.depths.get(node) ?? 0),
    // A threaded tree links back on purpose.
    ...(looped && !freed ? { doubt: sentence } : { defect: sentence }),
    evidence: drawing(measured, broken),
    slowest: drawing(measured, measured.deepest()),
  };
}

/** Of the ways to read the sample, the one that finds the least wrong with it. A line of nodes is no tree. */
function bestLayout(objects: Objects, keys: ReadonlySet<Scalar>, rules: TreeRules): TreeLayout | undefined {
  const faultsOf = ([{ left }, tree]: [TreeLayout, Tree]): number =>
    (tree.strays.length * keys.size + keysOutOfPlace(tree, rules).length) * 2 +
    Number(!LEFTWARD.test(left.path.at(-1) ?? ""));
  const branches = ([, { nodes }]: [TreeLayout, Tree]): boolean => nodes.some(({ left, right }) => left && right);
  const isTree = (found: [TreeLayout, Tree]): boolean => found[1].strays.length === 0 || branches(found);
  return [...treeLayouts(objects, keys)].filter(isTree).sort((a, b) => faultsOf(a) - faultsOf(b))[0]?.[0];
}

/** A binary tree of the student's own nodes. It is read as far as it holds the expected keys. */
export function binaryTree(rules: TreeRules = {}): HeapShape {
  requireOptions("binaryTree", rules, [], ["ordered", "balanced", "heap"]);
  if (rules.ordered && rules.heap) throw new Error("a tree cannot be both `ordered` and a `heap`");
  const kind = `${rules.balanced ? "balanced " : ""}binary ${rules.ordered ? "search " : ""}tree`;
  return {
    name: rules.heap ? `a binary ${rules.heap}-heap` : `a ${kind} of your own nodes`,
    excludes: rules.heap ? ["map"] : ["array", "map", "chain"],
    learn(sample, items) {
      const layout = bestLayout(new Objects(sample), new Set(items), rules);
      if (layout !== undefined)
        return (graph, expected) => readingOf(readTree(new Objects(graph), layout, new Set(expected)), rules);
      if (!rules.heap || readArrayTree(new Objects(sample), new Set(items)) === undefined) return undefined;
      return (graph, expected) =>
        readingOf(
          readArrayTree(new Objects(graph), new Set(expected)) ?? { root: undefined, nodes: [], strays: [] },
          rules,
        );
    },
  };
}
