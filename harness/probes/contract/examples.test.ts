import path from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { checkFolder } from "../../grading/grade.ts";
import { packageRoot } from "../../sandbox/package-root.ts";
import { folderWith } from "../../testing/work.ts";

test("a wrong get is charged once: not to what calls it, nor to the size that then goes wrong", async () => {
  const folder = path.join(packageRoot, "examples", "hash-map");
  const wrong = `class HashMap:
    def __init__(self):
        self.pairs, self.count = {}, 0
    def put(self, key, value):
        self.count += self.get(key) is None
        self.pairs[key] = value
    def get(self, key):
        return self.pairs.get(key, -1)
    def remove(self, key):
        was = self.pairs.pop(key, None) is not None
        self.count -= was
        return was
    def size(self):
        return self.count
`;
  const { findings } = await checkFolder(await loadAssignment(folder), folderWith({ "hash_map.py": wrong }));
  expect(findings.filter(({ cost, item }) => cost > 0 && item === "operations").map(({ check }) => check)).toEqual([
    "get",
  ]);
});

test("a removal that cuts a run of slots is seen, though the table starts too large for a few keys to collide", async () => {
  const folder = path.join(packageRoot, "examples", "hash-map");
  const wrong = `class HashMap:
    def __init__(self):
        self.slots = [None] * 10007
        self.n = 0
    def find(self, key):
        at = hash(key) % len(self.slots)
        while self.slots[at] is not None and self.slots[at][0] != key:
            at = (at + 1) % len(self.slots)
        return at
    def put(self, key, value):
        at = self.find(key)
        self.n += self.slots[at] is None
        self.slots[at] = (key, value)
    def get(self, key):
        e = self.slots[self.find(key)]
        return e and e[1]
    def remove(self, key):
        at = self.find(key)
        if self.slots[at] is None: return False
        self.slots[at] = None
        self.n -= 1
        return True
    def size(self):
        return self.n
`;
  const { findings } = await checkFolder(await loadAssignment(folder), folderWith({ "hash_map.py": wrong }));
  expect(findings.map(({ check, cost }) => [check, cost])).toEqual([["remove", 1.5]]);
});

test("a template of C++ is given the types that its methods are called with", async () => {
  const spec = `import { contract } from "fairmark";
const pairs = contract("Pairs", { initial: 0, operations: {
  put: { params: ["str", "int"], returns: "int", model: (_, key, value) => ({ returns: value }) },
} });
export default { id: "lab", title: "Lab", api: pairs.api,
  items: [{ id: "all", title: "All", marks: 1, checks: [pairs.example("put", [["put", "a", 7]])] }] };`;
  const code =
    "template <class V, class K, int Size = 8> struct Pairs { V put(const K& key, V value) { return value; } };";
  const result = await checkFolder(
    await loadAssignment(folderWith({ "spec.ts": spec })),
    folderWith({ "Pairs.h": code }),
  );
  expect(result.score).toBe(1);
});
