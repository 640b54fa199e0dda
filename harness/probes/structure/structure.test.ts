/** docs/authors.md, which is run as a test, covers a queue. This is a stack, whose chain runs the other way. */
import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { checkFolder } from "../../grading/grade.ts";
import { evidenceLines } from "../../report/evidence.ts";
import { folderWith } from "../../testing/work.ts";
import { linkedStructure } from "./index.ts";

const SPEC = `
import { linkedStructure } from "fairmark";
const pile = linkedStructure("Pile", { add: "push", operations: {
  push: { params: ["item"], returns: "void", model: (items, item) => items.push(item) },
  pop: { params: [], returns: "item", model: (items) => items.pop(), when: (items) => items.length > 0 },
} });
const checks = [
  pile.example("example", [["push", "a"], ["push", "b"], ["pop"], ["pop"]]),
  pile.linked("linked"),
  pile.efficiency("quick", { call: () => ["pop"], enough: 1 }),
];
export default { id: "pile", title: "Pile", api: pile.api,
  items: checks.map((check) => ({ id: check.id, title: check.title, marks: 1, checks: [check] })) };`;

const inPython = (push, pop, top = "None") => ({
  "pile.py": `
class Node:
    def __init__(self, item, below):
        self.item, self.below = item, below
class Pile:
    def __init__(self):
        self.top = ${top}
    def push(self, item):
        ${push}
    def pop(self):
        ${pop}
`,
});
const PUSH = "self.top = Node(item, self.top)";
const POP = "item, self.top = self.top.item, self.top.below; return item";
const WALK = "node = self.top\n        while node: node = node.below\n        ";
const LIBRARY_LIST = `#include <string>
#include <list>
class Pile {
  std::list<std::string> items;
 public:
  void push(std::string item) { items.push_front(item); }
  std::string pop() { std::string item = items.front(); items.pop_front(); return item; }
};`;

test.each([
  ["nodes", inPython(PUSH, POP), "passed passed passed"],
  ["a needless walk", inPython(PUSH, WALK + POP), "passed passed failed"],
  ["a pop that only looks", inPython(PUSH, "return self.top.item"), "failed passed blocked"],
  ["an array", inPython("self.top.append(item)", "return self.top.pop()", "[]"), "passed failed blocked"],
  ["pairs", inPython("self.top = (item, self.top)", "item, self.top = self.top; return item"), "passed review review"],
  ["the list of C++'s library", { "Pile.h": LIBRARY_LIST }, "passed failed blocked"],
])("judges %s", async (_, work, statuses) => {
  const { items } = await checkFolder(await loadAssignment(folderWith({ "spec.ts": SPEC })), folderWith(work));
  expect(items.map(({ status }) => status).join(" ")).toEqual(statuses);
});

test("words a Python result as Python does", async () => {
  const work = folderWith(inPython(PUSH, "self.top = self.top.below"));
  const { findings } = await checkFolder(await loadAssignment(folderWith({ "spec.ts": SPEC })), work);
  expect(findings[0].message).toBe('pop() returned None, and should return "b".');
  expect(evidenceLines(findings[0].evidence[0])).toEqual([
    'calls     push("a")',
    '          push("b")',
    "          pop() returned None",
    'expected  "b"',
  ]);
});

test("refuses a check that could not fail, or that makes a call which the model forbids", () => {
  const pile = linkedStructure("Pile", {
    add: "push",
    operations: {
      push: { params: ["item"], returns: "void", model: (items, item) => items.push(item) },
      pop: { params: [], returns: "item", model: (items) => items.pop(), when: (items) => items.length > 0 },
    },
  });
  expect(() => pile.random("pushes", ["push"])).toThrow("no answer could be wrong");
  expect(() => pile.efficiency("quick", { call: () => ["pop"], enuogh: 1 })).toThrow("did you mean `enough`?");
  expect(() => pile.efficiency("quick", { call: () => ["pop"] })).toThrow("needs `enough`");
  expect(() => pile.example("too many", [["push", "a"], ["pop"], ["pop"]])).toThrow("step 3");
});
