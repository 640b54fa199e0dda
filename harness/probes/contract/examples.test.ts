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
