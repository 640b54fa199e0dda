import { expect, test } from "vitest";
import { loadAssignment } from "../../../assignment/load.ts";
import { checkFolder } from "../../../grading/grade.ts";
import { folderWith } from "../../../testing/work.ts";

const BOX = `#include <cstdlib>
#include <deque>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>
struct Node { int key, height; };
class Box {
  int small = -7, next = 12;
  unsigned red : 1, rank : 5;
  double ratio = 2.5;
  std::string text = "too long to lie inside the string";
  std::shared_ptr<Node> shared = std::make_shared<Node>(Node{1, 2});
  Node* raw = static_cast<Node*>(std::calloc(1, sizeof(Node)));
  Node* gone = new Node;
  int* array = new int[3]{4, 5, 6};
  std::vector<std::list<std::pair<std::string, int>>> rows{{{"a", 1}}, {}};
  std::deque<int> queue{8, 9};
  std::map<int, int> ordered{{2, 20}, {1, 10}};
  std::unordered_map<std::string, int> hashed{{"k", 3}};
 public:
  Box() : red(1), rank(19) { raw->key = -1; delete gone; }
  void touch() {}
};`;
const SPEC = `import { fail } from "fairmark";
const run = (submission) => submission.script(async (script) => {
  const { root, objects } = await script.snapshot(await script.create("Box"));
  const open = (field) => {
    const object = objects.find(({ id }) => id === field?.ref);
    if (object === undefined) return field;
    const fields = Object.entries(object.fields).map(([name, part]) => [object.keys?.[name] ?? name, open(part)]);
    return object.length === undefined ? Object.fromEntries(fields) : fields.map(([, part]) => part);
  };
  return fail({ message: JSON.stringify(open({ ref: root })) });
});
export default { id: "box", title: "Box", api: { Box: { operations: { touch: { params: [], returns: "void" } } } },
  items: [{ id: "box", title: "Box", marks: 1, checks: [{ id: "heap", title: "heap", run }] }] };`;

test("a snapshot gives each field its name and its own value", async () => {
  const { findings } = await checkFolder(
    await loadAssignment(folderWith({ "spec.ts": SPEC })),
    folderWith({ "Box.h": BOX }),
  );
  expect(JSON.parse(findings[0].message)).toEqual({
    ...{ small: -7, next: 12, red: 1, rank: 19, ratio: 2.5, text: "too long to lie inside the string" },
    ...{ shared: { key: 1, height: 2 }, raw: { key: -1, height: 0 }, gone: { dangling: true }, array: [4, 5, 6] },
    ...{ rows: [[{ first: "a", second: 1 }], []], queue: [8, 9], ordered: { 1: 10, 2: 20 }, hashed: { k: 3 } },
  });
});
