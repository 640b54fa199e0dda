import { asking, binaryTree, contract, defineAssignment, storedIn } from "fairmark";

const sorted = (keys: number[]): number[] => keys.toSorted((a, b) => a - b);
/** Added in this order, these fill three levels whether or not the tree balances itself. */
const FULL = [40, 20, 60, 10, 30, 50, 70];
const on = (from: number[], operation: string, ...keys: number[]) => ({
  trials: keys.map((key) => ({ from, steps: [[operation, key] as const] })),
});

// The state is the keys in the order that they were added, since that decides the tree's shape.
const tree = contract<number[]>("SearchTree", {
  initial: [],
  operations: {
    insert: {
      params: ["int"],
      returns: "bool",
      model: (keys, key: number) =>
        keys.includes(key) ? { returns: false } : { state: [...keys, key], returns: true },
    },
    contains: {
      params: ["int"],
      returns: "bool",
      isQuery: true,
      model: (keys, key: number) => ({ returns: keys.includes(key) }),
    },
    remove: {
      params: ["int"],
      returns: "bool",
      model: (keys, key: number) => ({ state: keys.filter((other) => other !== key), returns: keys.includes(key) }),
    },
    inOrder: { params: [], returns: "list[int]", isQuery: true, model: (keys) => ({ returns: sorted(keys) }) },
  },
  build: (keys) => [keys.map((key) => ["insert", key])],
  observers: [asking("inOrder"), asking("contains", { args: (keys) => keys.map((key) => [key]), isFallback: true })],
  checks: [
    { operation: "inOrder", title: "inOrder", random: { runs: 15, operations: ["insert", "inOrder"] } },
    {
      operation: "contains",
      title: "contains",
      cases: [on([], "contains", 5), on(FULL, "contains", ...FULL, 5, 45, 75)],
    },
    {
      operation: "insert",
      title: "insert",
      cases: [on([], "insert", 0), on(FULL, "insert", -5, 35, 75, 40, 30)],
      random: { runs: 20 },
    },
    {
      operation: "remove",
      title: "remove",
      cases: [
        on([], "remove", 5),
        on(FULL, "remove", 45, 10, 70),
        on([40], "remove", 40),
        on([40, 20, 60, 10, 70], "remove", 20, 60),
        on([...FULL, 35, 55], "remove", 20, 40, 60),
        on([...FULL, 25, 45], "remove", 40),
      ],
      random: { runs: 30, mostSteps: 40 },
      hint: "Try a leaf, a node with one child, and one with two.",
    },
  ],
});

const stored = storedIn(tree, binaryTree({ ordered: true }), {
  keys: "int",
  add: (key) => ["insert", key],
  find: (key) => ["contains", key],
});

export default defineAssignment({
  id: "search-tree",
  title: "Search tree",
  total: 10,
  api: tree.api,
  items: [
    { id: "operations", title: "The operations", marks: 6, checks: tree.checks() },
    { id: "shape", title: "A tree of nodes", marks: 2, checks: [stored.shape("keeps a binary search tree")] },
    {
      id: "balance",
      title: "Balance",
      marks: 2,
      checks: [
        {
          ...stored.growth("contains is O(log n)", { size: 255, order: "ascending", bound: "log n" }),
          hint: "Keep the tree balanced as keys are added, and follow only one branch in a search.",
        },
      ],
    },
  ],
});
