/** A kept size, static fields and wasted walks, on a stack of numbers and on a list of objects. */
import { describe, expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { checkFolder } from "../../grading/grade.ts";
import { folderWith, lossesOf, replacing } from "../../testing/work.ts";

async function grade(spec, files) {
  const result = await checkFolder(await loadAssignment(folderWith({ "spec.ts": spec })), folderWith(files));
  return { losses: lossesOf(result), told: result.findings.map(({ message }) => message).join("\n") };
}

const PILE = `
import { chain, contract, inHeap } from "fairmark";
const on = (from, ...step) => ({ trials: [{ from, steps: [step] }] });
const long = Array.from({ length: 80 }, (_, at) => 2000 + at);
const pile = contract("Pile", {
  initial: [],
  operations: {
    push: { params: ["int"], returns: "None", model: (s, x) => ({ state: [x, ...s] }) },
    pop: { params: [], returns: "int", model: (s) => (s.length ? { state: s.slice(1), returns: s[0] } : []) },
    at: { params: ["int"], returns: "int", isQuery: true, model: (s, at) => ({ returns: s[at] }) },
    size: { params: [], returns: "int", isQuery: true, model: (s) => ({ returns: s.length }) },
  },
  build: (s) => [s.toReversed().map((x) => ["push", x])],
  observers: [inHeap(chain(), { sample: [1101, 1102, 1103] })],
  checks: [
    { operation: "push", title: "push", cases: [on([], "push", 5), on([7, 8], "push", 5)] },
    { operation: "pop", title: "pop", cases: [on([7, 8, 9], "pop")] },
    { operation: "at", title: "at", cases: [2, 0, 1].map((at) => on([7, 8, 9], "at", at)) },
  ],
  count: { operation: "size", title: "size" },
});
const checks = [
  ...pile.checks(),
  pile.separate("apart", [["size"], ["push", 4], ["size"]]),
  pile.walks("stops", { from: long, length: 80, steps: [2, 40, 77].map((at) => ["at", at]), position: ([, at]) => at + 1 }),
  pile.walks("instant", { from: long, length: 80, steps: [["push", 1]], enough: 0 }),
];
export default { id: "pile", title: "Pile", api: pile.api,
  items: checks.map((check) => ({ id: check.id, title: check.title, marks: 1, checks: [check] })) };`;

const PYTHON = {
  "pile.py": `
class Node:
    def __init__(self, value, below):
        self.value, self.below = value, below

class Pile:
    def __init__(self):
        self.top = None
        self.held = 0

    def push(self, x):
        self.top = Node(x, self.top)
        self.held += 1

    def pop(self):
        node, self.top = self.top, self.top.below
        self.held -= 1
        return node.value

    def at(self, at):
        if at >= self.held: raise IndexError(at)
        node = self.top
        for _ in range(at): node = node.below
        return node.value

    def size(self):
        return self.held
`,
};
const JAVA = {
  "Pile.java": `public class Pile {
  private record Node(int value, Node below) {}
  private Node top;
  private int held;
  public void push(int x) { top = new Node(x, top); held++; }
  public int pop() { int x = top.value; top = top.below; held--; return x; }
  public int at(int at) {
    if (at >= held) throw new IndexOutOfBoundsException();
    Node node = top;
    while (at-- > 0) node = node.below;
    return node.value;
  }
  public int size() { return held; }
}`,
};
const TYPESCRIPT = {
  "pile.ts": `type Link = { value: number; below: Link } | null;
export class Pile {
  #top: Link = null;
  #held = 0;
  push(x: number) { this.#top = { value: x, below: this.#top }; this.#held++; }
  pop() { const { value, below } = this.#top!; this.#top = below; this.#held--; return value; }
  at(at: number) {
    if (at >= this.#held) throw new RangeError();
    let node = this.#top!;
    while (at-- > 0) node = node.below!;
    return node.value;
  }
  size() { return this.#held; }
}`,
};
const CPP = {
  "pile.h": `class Pile {
  struct Node { int value; Node* below; };
  Node* top = nullptr;
  int held = 0;
public:
  void push(int x) { top = new Node{x, top}; held++; }
  int pop() { Node* old = top; int x = old->value; top = old->below; delete old; held--; return x; }
  int at(int at) { Node* node = top; while (at-- > 0) node = node->below; return node->value; }
  int size() { return held; }
};`,
};
const edited = (files, ...edits) =>
  edits.reduce((so, [find, replacement]) => replacing(so, Object.keys(files)[0], find, replacement), files);

test.each([
  ["Python", PYTHON],
  ["Java", JAVA],
  ["TypeScript", TYPESCRIPT],
  ["C++", CPP],
])("right work in %s loses nothing", async (_, files) => {
  expect(await grade(PILE, files)).toEqual({ losses: {}, told: "" });
});

describe("a kept size", () => {
  test.each([
    ["Python", edited(PYTHON, ["self.held += 1", "pass"])],
    ["Java", edited(JAVA, ["held++;", ""])],
    ["Java, in a short", edited(JAVA, ["held++;", ""], ["int held", "short held"])],
    ["TypeScript", edited(TYPESCRIPT, ["this.#held++;", ""])],
    ["C++", edited(CPP, ["held++;", ""], ["int at(int at) {", "int at(int at) { if (at >= held) throw at;"])],
  ])("that push forgets, and another method trusts, is one mistake in %s", async (_, files) => {
    expect(await grade(PILE, files)).toEqual({ losses: { size: 1 }, told: "After push, size returned 0, and not 1." });
  });

  test("that pop forgets is charged to size in C++", async () => {
    const told = "After pop, size returned 3, and not 2.";
    expect(await grade(PILE, edited(CPP, ["held--;", ""]))).toEqual({ losses: { size: 1 }, told });
  });

  test("may be a getter in TypeScript", async () => {
    expect((await grade(PILE, edited(TYPESCRIPT, ["size()", "get size()"]))).losses).toEqual({});
  });

  test("need not be kept", async () => {
    const walking = "node, n = self.top, 0\n        while node: node, n = node.below, n + 1\n        return n";
    expect((await grade(PILE, edited(PYTHON, ["return self.held", walking]))).losses).toEqual({});
  });

  test("is not blamed for a method that loses items", async () => {
    const files = edited(PYTHON, ["node, self.top = self.top, self.top.below", "node, self.top = self.top, None"]);
    expect((await grade(PILE, files)).losses).toEqual({ pop: 1 });
  });
});

describe("a field that all objects share", () => {
  test.each([
    ["Java", edited(JAVA, ["private int held", "private static int held"])],
    ["C++", edited(CPP, ["int held = 0", "inline static int held = 0"])],
  ])("costs only its own check in %s", async (_, files) => {
    const { losses, told } = await grade(PILE, files);
    expect(losses).toEqual({ apart: 1 });
    expect(told).toContain("so they share a field: size() returned 1. On the first it returned 0.");
  });
});

describe("a walk", () => {
  const all = "values, node = [], self.top\n        while node: values.append(node.value); node = node.below";
  test("past the target is named", async () => {
    const files = edited(PYTHON, [
      "node = self.top\n        for _ in range(at): node = node.below\n        return node.value",
      `${all}\n        return values[at]`,
    ]);
    const { losses, told } = await grade(PILE, files);
    expect(losses).toEqual({ stops: 1 });
    expect(told).toBe("With the target 3rd of 80, your at visited 80 nodes; 3 are enough.");
  });

  test("that misses its target waits for a person", async () => {
    const files = edited(PYTHON, ["for _ in range(at):", "while at and node.below:"]);
    expect((await grade(PILE, files)).losses).toEqual({ at: 1, stops: "review" });
  });

  test("where none is needed is named", async () => {
    const { losses, told } = await grade(
      PILE,
      edited(PYTHON, ["self.held += 1", `${all}\n        self.held = len(values)`]),
    );
    expect(losses).toEqual({ instant: 1 });
    expect(told).toContain("It need not walk at all.");
  });
});

test("a query that walks with the head is caught", async () => {
  const files = edited(PYTHON, ["range(at): node = node.below", "range(at): node = self.top = node.below"]);
  const { losses, told } = await grade(PILE, files);
  expect(losses).toEqual({ at: 1 });
  expect(told).toContain("After at(2)");
});

test.each([
  ["({ returns: s[at] })", "s[at]", "What the model of at gives must be an object such as { state, returns, throws }"],
  ["({ state: [x, ...s] })", "(s.unshift(x), { state: s })", "the model of push changes the state"],
  ['[s.toReversed().map((x) => ["push", x])]', 's.map((x) => ["push", x])', "a step is a list"],
  ["=> at + 1", "=> Number.NaN", "`position` gives no number for at(77)"],
  ['title: "size"', 'title: "size", stale: "stael"', "which `mistakes` does not list"],
])("the slip of %s to %s is the spec's error, and costs no mark", async (find, replacement, says) => {
  const { losses, told } = await grade(edited({ spec: PILE }, [find, replacement]).spec, PYTHON);
  expect(new Set(Object.values(losses))).toEqual(new Set(["error"]));
  expect(told).toContain(says);
});

test.each([
  ["length: 80, steps: [2", "length: 40, steps: [2", "`length` is 40, but `from` has 80 items"],
  ['[["size"], ["push", 4], ["size"]]', '["size"]', "a step is a list"],
  ['on([7, 8, 9], "pop")', 'on([7, 8, 9], "size")', "never calls pop"],
])("the slip of %s to %s is refused as the spec loads", async (find, replacement, says) => {
  await expect(grade(edited({ spec: PILE }, [find, replacement]).spec, PYTHON)).rejects.toThrow(says);
});

const QUEUE = `
import { contract, listOf } from "fairmark";
const [a, b, c, d] = ["Ash", "Bay", "Cam", "Dee"].map((name, at) => ({ name, age: 30 + at }));
const on = (from, ...step) => ({ trials: [{ from, steps: [step] }] });
const line = contract("Line", {
  ...listOf({ className: "Guest", show: (it) => it.name, args: (it) => [it.name, it.age], sample: [a, b, c], get: "at" }),
  operations: {
    join: { params: ["object"], returns: "None", model: (s, it) => ({ state: [...s, it] }) },
    jump: { params: ["object"], returns: "None", model: (s, it) => ({ state: [it, ...s] }) },
    at: { params: ["int"], returns: "object", isQuery: true, model: (s, at) => ({ returns: s[at] }) },
  },
  build: (s) => [s.map((it) => ["join", it]), s.toReversed().map((it) => ["jump", it])],
  checks: [
    { operation: "join", title: "join", cases: [on([], "join", d), on([a], "join", d)] },
    { operation: "jump", title: "jump", cases: [on([], "jump", d), on([a, b], "jump", d)] },
    { operation: "at", title: "at", cases: [0, 2].map((at) => on([a, b, c], "at", at)) },
  ],
});
export default { id: "line", title: "Line",
  api: { ...line.api, Guest: { constructorParams: ["str", "int"], operations: {} } },
  items: [...line.checks(), line.separate("apart", [["join", a], ["at", 0]])].map((check) => ({ id: check.id, title: check.title, marks: 1, checks: [check] })) };`;

const GUEST = "class Guest:\n    def __init__(self, name, age): self.name, self.age = name, age\n";
const WITH_DUMMY = {
  "line.py": `${GUEST}
class Cell:
    def __init__(self, guest, rest): self.guest, self.rest = guest, rest
class Line:
    def __init__(self): self.dummy = Cell(None, None)
    def join(self, guest):
        cell = self.dummy
        while cell.rest: cell = cell.rest
        cell.rest = Cell(guest, None)
    def jump(self, guest): self.dummy.rest = Cell(guest, self.dummy.rest)
    def at(self, at):
        cell = self.dummy.rest
        for _ in range(at): cell = cell.rest
        return cell.guest
`,
};
const IN_A_LIST = {
  "line.py": `${GUEST}
class Line:
    def __init__(self): self.guests = []
    def join(self, guest): self.guests.append(guest)
    def jump(self, guest): self.guests.insert(0, guest)
    def at(self, at): return self.guests[at]
`,
};

const STUCK_TAIL = [
  ["self.dummy = Cell(None, None)", "self.dummy = self.tail = Cell(None, None)"],
  ["cell = self.dummy\n        while cell.rest: cell = cell.rest\n", "cell = self.tail\n"],
  [
    "cell.rest = Cell(guest, None)",
    "cell.rest = Cell(guest, None)\n        if cell is self.dummy: self.tail = cell.rest",
  ],
  [
    "self.dummy.rest = Cell(guest, self.dummy.rest)",
    "\n        self.dummy.rest = Cell(guest, self.dummy.rest)\n        if self.tail is self.dummy: self.tail = self.dummy.rest",
  ],
];
const WRONG_HELPER = [
  ["insert(0, guest)", "insert(self.place(0), guest)"],
  ["self.guests[at]", "self.guests[self.place(at)]\n    def place(self, at): return at - 1"],
];
const SHARED_NAME = [
  ["self.name, self.age =", "Guest.name, Guest.age ="],
  ["self.guests[at]", "next(it for it in self.guests if it.name == self.guests[at].name)"],
];

test.each([
  ["in nodes behind a dummy", WITH_DUMMY, {}],
  ["in a library's list", IN_A_LIST, {}],
  ["whose first route loses items", edited(WITH_DUMMY, ["while cell.rest: cell = cell.rest", "pass"]), { join: 1 }],
  [
    "whose second route loses items",
    edited(WITH_DUMMY, ["Cell(guest, self.dummy.rest)", "Cell(guest, None)"]),
    { jump: 1 },
  ],
  ["whose getter is off by one", edited(IN_A_LIST, ["guests[at]", "guests[at - 1]"]), { at: 1 }],
  [
    "that never holds two",
    edited(
      WITH_DUMMY,
      ["while cell.rest: cell = cell.rest", "pass"],
      ["Cell(guest, self.dummy.rest)", "Cell(guest, None)"],
    ),
    { join: 1, jump: 1, at: 1 },
  ],
  ["that holds copies", edited(IN_A_LIST, ["append(guest)", "append(Guest(guest.name, guest.age))"]), {}],
  ["whose getter gives the node", edited(WITH_DUMMY, ["return cell.guest", "return cell"]), { at: 1 }],
  ["whose tail never moves", edited(WITH_DUMMY, ...STUCK_TAIL), { join: 1 }],
  [
    "with one dummy for all lists",
    edited(WITH_DUMMY, ["(self): self.dummy = Cell(None, None)", "(self, dummy=Cell(None, None)): self.dummy = dummy"]),
    { apart: 1 },
  ],
  ["with a wrong helper", edited(IN_A_LIST, ...WRONG_HELPER), { jump: 1, at: "review" }],
  ["whose items share their fields", edited(IN_A_LIST, ...SHARED_NAME), { at: "review" }],
])("a list of objects %s", async (_, files, losses) => {
  expect((await grade(QUEUE, files)).losses).toEqual(losses);
});
