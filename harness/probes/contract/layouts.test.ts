/** Work that keeps its items in some other way than one plain chain. */
import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { checkFolder } from "../../grading/grade.ts";
import { folderWith, lossesOf } from "../../testing/work.ts";

const classOf = (name, methods) =>
  `class ${name}:\n${Object.entries(methods)
    .map(([id, text]) => `    def ${id}${text}\n`)
    .join("")}`;

async function losses(spec, code) {
  const assignment = await loadAssignment(folderWith({ "spec.ts": spec }));
  return lossesOf(await checkFolder(assignment, folderWith({ "work.py": code })));
}

const ITEMS = "checks.map((check) => ({ id: check.id, title: check.title, marks: 1, checks: [check] }))";
const ON = "const on = (from, ...step) => ({ trials: [{ from, steps: [step] }] });";

const DEQUE = `
import { asking, chain, contract, inHeap } from "fairmark";
${ON}
const deque = contract("Deque", {
  initial: [],
  operations: {
    append: { params: ["int"], returns: "None", model: (s, x) => ({ state: [...s, x] }) },
    prepend: { params: ["int"], returns: "None", model: (s, x) => ({ state: [x, ...s] }) },
    shift: { params: [], returns: "None", model: (s) => ({ state: s.slice(1) }) },
    at: { params: ["int"], returns: "int", isQuery: true, model: (s, at) => ({ returns: s[at] }) },
    size: { params: [], returns: "int", isQuery: true, model: (s) => ({ returns: s.length }) },
  },
  build: (s) => [s.map((x) => ["append", x]), s.toReversed().map((x) => ["prepend", x])],
  observers: [
    inHeap(chain(), { sample: [11, 22, 33] }),
    asking("at", { args: (s) => s.map((_, at) => [at]), isFallback: true }),
  ],
  checks: [
    { operation: "append", title: "append", cases: [on([], "append", 5), on([7, 8], "append", 5)] },
    { operation: "prepend", title: "prepend", cases: [on([], "prepend", 5), on([7, 8], "prepend", 5)] },
    { operation: "shift", title: "shift", cases: [on([7], "shift"), on([7, 8, 9], "shift")] },
    { operation: "at", title: "at", cases: [0, 1, 2].map((at) => on([7, 8, 9], "at", at)) },
  ],
  count: { operation: "size", title: "size" },
});
const checks = deque.checks();
export default { id: "deque", title: "Deque", api: deque.api, items: ${ITEMS} };`;

const BETWEEN_INDEXES = {
  __init__: "(self): self.slots, self.low, self.high = {}, 0, 0",
  append: "(self, x): self.slots[self.high] = x; self.high += 1",
  prepend: "(self, x): self.low -= 1; self.slots[self.low] = x",
  shift: "(self): self.low += 1",
  at: "(self, at): return self.slots[self.low + at]",
  size: "(self): return self.high - self.low",
};
const IN_A_LIST = {
  __init__: "(self): self.items = []",
  append: "(self, x): self.items.append(x)",
  prepend: "(self, x): self.items.insert(0, x)",
  shift: "(self): del self.items[0]",
  at: "(self, at): return self.items[at]",
  size: "(self): return len(self.items)",
};
const TICKETS = {
  __init__: "(self): self.slots, self.count = {}, 0",
  append: "(self, x): assert self.count % 10 == 0; self.slots[self.count] = x; self.count += 10",
  prepend: "(self, x): self.slots[min(self.slots, default=self.count) - 1] = x",
  shift: "(self): del self.slots[min(self.slots)]",
  at: "(self, at): return self.slots[sorted(self.slots)[at]]",
  size: "(self): return len(self.slots)",
};
const NODE = classOf("Node", {
  __init__: "(self, value, rest): self.value, self.rest, self.is_gone = value, rest, False",
  all: "(self): return [self] + (self.rest.all() if self.rest else [])",
});
const LAZY = {
  __init__: "(self): self.first = None",
  live: "(self): return [it for it in (self.first.all() if self.first else []) if not it.is_gone]",
  append: "(self, x):\n        if self.first: self.first.all()[-1].rest = Node(x, None)\n        else: self.prepend(x)",
  prepend: "(self, x): self.first = Node(x, self.first)",
  shift: "(self): self.live()[0].is_gone = True",
  at: "(self, at): return self.live()[at].value",
  size: "(self): return len(self.live())",
};

test.each([
  ["whose size is the gap between two indexes", BETWEEN_INDEXES, {}],
  ["with a field that is only named like a count", TICKETS, {}],
  ["that only marks what it removes", LAZY, { shift: "review" }],
  ["whose first builder is wrong", { ...IN_A_LIST, append: IN_A_LIST.prepend }, { append: 1 }],
  ["that removes nothing", { ...IN_A_LIST, shift: "(self): self.items[1:]" }, { shift: 1 }],
  [
    "whose only witness goes wrong once the front moves",
    { ...BETWEEN_INDEXES, at: "(self, at): return self.slots[at]" },
    { prepend: 1, shift: "review" },
  ],
])("a deque %s", async (_, methods, lost) => {
  expect(await losses(DEQUE, NODE + classOf("Deque", methods))).toEqual(lost);
});

const SHELF = `
import { contract, listOf, ordering } from "fairmark";
${ON}
const BOOK = { className: "Book", show: (year) => "of " + year, args: (year) => [year] };
const shelf = contract("Shelf", {
  ...listOf({ ...BOOK, sample: [1901, 1902, 1903], get: "at" }),
  operations: {
    add: { params: ["object"], returns: "None", model: (s, it) => ({ state: [...s, it].sort() }) },
    take: { params: [], returns: "object", model: (s) => ({ state: s.slice(1), returns: s[0] }) },
    at: { params: ["int"], returns: "object", isQuery: true, model: (s, at) => ({ returns: s[at] }) },
    size: { params: [], returns: "int", isQuery: true, model: (s) => ({ returns: s.length }) },
  },
  build: (s) => [s, s.toReversed()].map((order) => order.map((it) => ["add", it])),
  checks: [
    { operation: "add", title: "add", cases: [on([], "add", 1950), on([1910, 1920, 1930], "add", 1905)] },
    { operation: "take", title: "take", cases: [on([1910], "take"), on([1910, 1920, 1930], "take")] },
    { operation: "at", title: "at", cases: [0, 2].map((at) => on([1910, 1920, 1930], "at", at)) },
  ],
  count: { operation: "size", title: "size" },
});
const order = ordering(BOOK, { inOrder: [1901, 1902, 1903] });
const checks = [...shelf.checks(), order.puts("order", { first: "the older book" })];
export default { id: "shelf", title: "Shelf", items: ${ITEMS},
  api: { ...shelf.api, Book: { constructorParams: ["int"], operations: order.operations } } };`;

const bookWith = (sign) =>
  classOf("Book", {
    __init__: "(self, year): self.year = year",
    __lt__: `(self, other): return self.year ${sign} other.year`,
  });
const SORTED = {
  __init__: "(self): self.books = []",
  add: "(self, book): self.books = sorted(self.books + [book])",
  take: "(self): return self.books.pop(0)",
  at: "(self, at): return self.books[at]",
  size: "(self): return len(self.books)",
};
const BACKWARDS = {
  ...SORTED,
  add: "(self, book): self.books = sorted(self.books + [book], reverse=True)",
  take: "(self): return self.books.pop()",
  at: "(self, at): return self.books[-1 - at]",
};
const WITH_ROOM = {
  __init__: "(self): self.books, self.used = [None] * 10, 0",
  add: "(self, book): self.books[:self.used + 1] = sorted(self.books[:self.used] + [book]); self.used += 1",
  take: "(self): book = self.books[0]; self.used -= 1; self.books[:self.used] = self.books[1:self.used + 1]; return book",
  at: SORTED.at,
  size: "(self): return self.used",
};
const TREE = {
  __init__: "(self): self.book = self.left = self.right = None",
  add: `(self, book):
        if self.book is None: self.book, self.left, self.right = book, Shelf(), Shelf()
        else: (self.left if book < self.book else self.right).add(book)`,
  take: `(self):
        if self.left.book: return self.left.take()
        book, rest = self.book, self.right
        self.book, self.left, self.right = rest.book, rest.left, rest.right
        return book`,
  all: "(self): return self.left.all() + [self.book] + self.right.all() if self.book else []",
  at: "(self, at): return self.all()[at]",
  size: "(self): return len(self.all())",
};

test.each([
  ["in a list that runs backwards", BACKWARDS, {}],
  ["in an array that keeps a stale item", WITH_ROOM, {}],
  ["in a tree", TREE, {}],
  ["in an array, with a wrong getter", { ...WITH_ROOM, at: "(self, at): return self.books[at + 1]" }, { at: 1 }],
  ["that is never taken from", { ...SORTED, take: "(self): return self.books[0]" }, { take: 1 }],
])("a shelf of books %s", async (_, methods, lost) => {
  expect(await losses(SHELF, bookWith("<") + classOf("Shelf", methods))).toEqual(lost);
});

test("a sorted list is not charged for its items' wrong order", async () => {
  const lost = await losses(SHELF, bookWith(">") + classOf("Shelf", SORTED));
  expect(lost).toEqual({ order: 1, add: "review", at: "review" });
});

test("a starter that is handed in as it came waits for nobody", async () => {
  const stubs = Object.fromEntries(Object.entries(SORTED).map(([id, text]) => [id, text.replace(/\): .*/, "): pass")]));
  const book = classOf("Book", { __init__: "(self, year): self.year = year", __lt__: "(self, other): pass" });
  expect(await losses(SHELF, book + classOf("Shelf", stubs))).toEqual({ add: 1, take: 1, at: 1, size: 1, order: 1 });
});

test("an observer that is given no arguments for its query is the spec's error", async () => {
  const lost = await losses(DEQUE.replace("args: (s) => s.map((_, at) => [at]), ", ""), classOf("Deque", IN_A_LIST));
  expect(new Set(Object.values(lost))).toEqual(new Set(["error"]));
});
