/** Sets of keys that are only added to and looked up, each in a layout of its own. */
import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { checkFolder } from "../../grading/grade.ts";
import { evidenceLines } from "../../report/evidence.ts";
import { statusesOf, toldOf } from "../../testing/labs.ts";
import { IS_THOROUGH } from "../../testing/thorough.ts";
import { folderWith } from "../../testing/work.ts";

function grade(shape, keys, cost, work) {
  const spec = `import * as fairmark from "fairmark";
const set = fairmark.contract("Keys", { initial: [], operations: {
  add: { params: ["${keys}"], returns: "None", model: (all, key) => ({ state: [...all, key] }) },
  has: { params: ["${keys}"], returns: "bool", model: (all, key) => ({ returns: all.includes(key) }) } } });
const stored = fairmark.storedIn(set, fairmark.${shape}, { keys: "${keys}", add: (key) => ["add", key], find: (key) => ["has", key] });
export default { id: "keys", title: "Keys", api: set.api,
  items: [stored.shape("shape"), ${cost}].map((check) => ({ id: check.id, title: check.title, marks: 1, checks: [check] })) };`;
  return loadAssignment(folderWith({ "spec.ts": spec })).then((loaded) => checkFolder(loaded, folderWith(work)));
}

const python = (start, add, has, above = "") => ({
  "keys.py": `${above}
class Keys:
    def __init__(self): self.it = ${start}
    def add(self, key): ${add}
    def has(self, key): return ${has}\n`,
});

const LOGARITHMIC = 'stored.growth("cost", { size: 127, bound: "log n" })';
const TUPLES = `def put(t, k):
    return (None, k, None) if t is None else (put(t[0], k), t[1], t[2]) if k < t[1] else (t[0], t[1], put(t[2], k))
def find(t, k): return t is not None and (t[1] == k or find(t[0 if k < t[1] else 2], k))
def anywhere(t, k): return t is not None and (t[1] == k or anywhere(t[0], k) or anywhere(t[2], k))`;
const inTuples = (search, code = TUPLES) =>
  python("None", "self.it = put(self.it, key)", `${search}(self.it, key)`, code);
const POOL = `#include <vector>
class Keys {
  struct Node { int key, kids[2]; };
  std::vector<Node> pool;
 public:
  void add(int key) {
    int at = 0, made = pool.size();
    pool.push_back({key, {-1, -1}});
    if (made == 0) return;
    while (pool[at].kids[key > pool[at].key] >= 0) at = pool[at].kids[key > pool[at].key];
    pool[at].kids[key > pool[at].key] = made;
  }
  bool has(int key) { for (const Node& node : pool) if (node.key == key) return true; return false; }
};`;
const PRIVATE_NODES = `class Knot { #value: number; #sides: (Knot | null)[] = [null, null];
  constructor(value: number) { this.#value = value; }
  add(key: number): void { const side = +(key < this.#value); this.#sides[side] ? this.#sides[side].add(key) : this.#sides[side] = new Knot(key); }
  has(key: number): boolean { return key === this.#value || !!this.#sides[+(key < this.#value)]?.has(key); } }
export class Keys { #top = new Knot(-Infinity); add(key: number) { this.#top.add(key); } has(key: number) { return this.#top.has(key); } }`;

test.each([
  ["tuples", inTuples("find"), "passed passed"],
  ["a search of both branches", inTuples("anywhere"), "passed failed"],
  ["private fields, mirrored, under a sentinel", { "Keys.ts": PRIVATE_NODES }, "passed passed"],
  ["a pool of nodes that is searched from end to end", { "Keys.h": POOL }, "passed failed"],
  ["a library's set", python("set()", "self.it.add(key)", "key in self.it"), "failed blocked"],
  ["a static field", python("0", "ALL.add(key)", "key in ALL", "ALL = set()"), "review review"],
])("judges a search tree of %s", async (_, work, statuses) => {
  expect(statusesOf(await grade("binaryTree({ ordered: true })", "int", LOGARITHMIC, work)).join(" ")).toBe(statuses);
});

test.each([
  [
    "{ ordered: true }",
    TUPLES.replace("if k < t[1] else (t[0]", "if k < t[1] or k == 1091 else (t[0]"),
    /1091 {2}✗ is larger than \d+, but lies to its left/,
  ],
  ["{ ordered: true, balanced: true }", TUPLES, /✗ .*is on level \d+, and 31 keys would fit on 5/],
  ['{ balanced: "avl" }', TUPLES, /✗ has subtrees of heights \d and \d/],
])("marks the place where a tree breaks %s", async (rules, code, mark) => {
  const { findings } = await grade(`binaryTree(${rules})`, "int", "", inTuples("anywhere", code));
  expect(evidenceLines(findings[0].evidence[0]).join("\n")).toMatch(mark);
});

test.each([
  ["heapq.heappush(self.it, key)", "passed"],
  ["self.it.append(key)", expect.stringMatching(/In your tree, \d+ is smaller than its parent, \d+\.$/)],
])("reads a heap that is filled by %s", async (add, told) => {
  const work = python("[]", add, "key in self.it", "import heapq");
  expect(toldOf(await grade('binaryTree({ heap: "min" })', "int", "", work))).toEqual([told]);
});

const FEW = 'stored.visits("cost", { size: 300, atMost: 6 })';
const chained = (slot, has = `key in self.it[${slot}]`) =>
  python("[[] for _ in range(211)]", `self.it[${slot}].append(key)`, has);
const OPEN = `def slot(table, key):
    at = hash(key) % len(table)
    while table[at] not in (None, key): at = (at + 1) % len(table)
    return at`;
const JAVA_LISTS = `import java.util.*;
class Keys {
  private final List<LinkedList<String>> rows = new ArrayList<>();
  Keys() { while (rows.size() < 256) rows.add(new LinkedList<>()); }
  void add(String key) { rows.get(key.hashCode() & 255).add(key); }
  boolean has(String key) { return rows.get(key.hashCode() & 255).contains(key); }
}`;

test.each([
  ["lists", chained("hash(key) % 211"), "passed passed"],
  ["a hash of the length", chained("len(key)"), "passed failed"],
  [
    "a lookup that tries every slot",
    chained("hash(key) % 211", "any(key == it for row in self.it for it in row)"),
    "passed failed",
  ],
  [
    "open slots",
    python("[None] * 5003", "self.it[slot(self.it, key)] = key", "self.it[slot(self.it, key)] == key", OPEN),
    "passed passed",
  ],
  ["a plain list", python("[]", "self.it.append(key)", "key in self.it"), "failed blocked"],
  ...(IS_THOROUGH ? [["Java's lists", { "Keys.java": JAVA_LISTS }, "passed passed"]] : []),
])("judges a hash table of %s", async (_, work, statuses) => {
  expect(statusesOf(await grade("hashTable()", "str", FEW, work)).join(" ")).toBe(statuses);
});
