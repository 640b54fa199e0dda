/** A bag of numbers in Python, with one thing wrong at a time. */
import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { checkFolder } from "../../grading/grade.ts";
import { folderWith } from "../../testing/work.ts";
import { contract, matchOutcome, shorterLists, shrink } from "./index.ts";

const BAG = {
  __init__: "(self): self.items, self.count = [], 0",
  add: "(self, x): self.items.append(x); self.count += 1",
  push: "(self, x): self.items.insert(0, x); self.count += 1",
  items_of: "(self): return list(self.items)",
  size: "(self): return self.count",
  has: "(self, x): return x in self.items",
  remove: `(self, x):
        if not self.has(x): raise KeyError(x)
        self.items.remove(x); self.count -= 1`,
};
const bag = (changes = {}) => {
  const methods = Object.entries({ ...BAG, ...changes }).filter(([, text]) => text !== undefined);
  return `class Bag:\n${methods.map(([name, text]) => `    def ${name}${text}\n`).join("")}`;
};

const SPEC = `
import { asking, contract } from "fairmark";
const on = (from, ...step) => ({ from, steps: [step] });
const check = (operation, ...trials) => ({ operation, title: operation, cases: [{ trials }] });
const bag = contract("Bag", {
  initial: [],
  operations: {
    add: { params: ["int"], returns: "None", model: (s, x) => ({ state: [...s, x] }) },
    push: { params: ["int"], returns: "None", model: (s, x) => ({ state: [x, ...s] }) },
    itemsOf: { params: [], returns: "list[int]", isQuery: true, model: (s) => ({ returns: s }) },
    size: { params: [], returns: "int", isQuery: true, model: (s) => ({ returns: s.length }) },
    has: { params: ["int"], returns: "bool", isQuery: true, model: (s, x) => ({ returns: s.includes(x) }) },
    remove: { params: ["int"], returns: "None", model: (s, x) => !s.includes(x)
      ? [{ throws: "KeyError" }, { throws: true, mistake: "other-exception", isMinor: true }]
      : [{ state: s.toSpliced(s.indexOf(x), 1) }, { state: s.toSpliced(s.lastIndexOf(x), 1) },
         { state: s.filter((it) => it !== x), mistake: "removes-all" }] },
  },
  build: (s) => [s.map((x) => ["add", x]), s.toReversed().map((x) => ["push", x])],
  observers: [asking("itemsOf"), asking("size", { isPartial: true, mistake: "forgets-size" })],
  checks: [
    check("add", on([1], "add", 2)),
    check("push", on([1], "push", 2)),
    check("has", on([1, 2], "has", 3), on([1, 2], "has", 2)),
    { ...check("remove", on([1, 2], "remove", 3), on([1, 2, 1], "remove", 1)), random: { runs: 8 } },
  ],
});
const cost = (cost) => ({ cost, hint: "" + cost });
export default { id: "bag", title: "Bag", api: bag.api,
  mistakes: { "other-exception": cost(0.5), "removes-all": cost(1), "forgets-size": cost(0.25), "never-works": cost("share"), "not-written": cost("share") },
  items: bag.checks().map((check) => ({ id: check.id, title: check.title, marks: 2, checks: [check] })) };`;

async function grade(files, code) {
  const { items, findings } = await checkFolder(
    await loadAssignment(folderWith(files)),
    folderWith({ "bag.py": code }),
  );
  const statuses = items.filter(({ status }) => status !== "passed").map(({ id, status }) => `${id} ${status}`);
  return { statuses, ids: findings.map(({ id }) => id), findings };
}

const removing = (body) => ({
  remove: `(self, x):\n        if x not in self.items: raise KeyError(x)\n        ${body}`,
});

test.each([
  ["right work", {}, [], []],
  [
    "the other allowed outcome",
    removing("self.items.reverse(); self.items.remove(x); self.items.reverse(); self.count -= 1"),
    [],
    [],
  ],
  ["a broken route", { add: "(self, x): self.items = [x, x]" }, ["add failed"], undefined],
  [
    "a stub that is right by luck",
    { has: "(self, x): return True", ...removing("self.items.remove(x); self.count -= 1") },
    ["has failed"],
    ["never-works"],
  ],
  ["a missing method", { push: undefined }, ["push failed"], ["not-written"]],
  [
    "a known mistake",
    removing("self.items = [it for it in self.items if it != x]; self.count = len(self.items)"),
    ["remove partial"],
    ["removes-all"],
  ],
  ["a detail", removing("self.items.remove(x)"), ["remove partial"], ["forgets-size"]],
  [
    "a minor mistake",
    { remove: BAG.remove.replace("KeyError", "ValueError") },
    ["remove partial"],
    ["other-exception"],
  ],
  [
    "a fault in a callee",
    { has: "(self, x): return x in self.items[1:-1]" },
    ["has failed", "remove review"],
    undefined,
  ],
])("%s", async (_, changes, statuses, ids) => {
  const result = await grade({ "spec.ts": SPEC }, bag(changes));
  expect(result.statuses).toEqual(statuses);
  if (ids) expect(result.ids).toEqual(ids);
});

test("with no model the reference answers, its refusals are not used, and a failure is shrunk", async () => {
  const spec = `import { contract } from "fairmark";
const bag = contract("Bag", { operations: {
  add: { params: ["int"], returns: "None" }, remove: { params: ["int"], returns: "None" }, itemsOf: { params: [], returns: "list[int]" } } });
export default { id: "bag", title: "Bag", api: bag.api, items: [{ id: "all", title: "All", marks: 1, checks: [bag.random("random", { runs: 8 })] }] };`;
  const files = { "spec.ts": spec, "reference/bag.py": bag() };
  expect((await grade(files, bag({ remove: "(self, x): x in self.items and self.items.remove(x)" }))).ids).toEqual([]);
  const [{ message, evidence }] = (await grade(files, bag({ add: "(self, x): self.items[:1] = [x]" }))).findings;
  expect(message).toMatch(/^items_of\(\) returned \[\d\], and should return \[\d, \d\]\.$/);
  expect(evidence[0].calls.map(({ name }) => name)).toEqual(["add", "add", "items_of"]);
});

test("refuses a description that could not be meant", () => {
  const operations = { add: { params: ["int"], returns: "None" } };
  const checking = (check) => () =>
    contract("Bag", { operations, checks: [{ title: "t", operation: "add", ...check }] });
  expect(() => contract("Bag", { operations, observer: [] })).toThrow("did you mean `observers`?");
  expect(checking({})).toThrow("needs `cases` or `random`");
  expect(checking({ cases: [{ trials: [{ steps: [["add"]] }] }] })).toThrow("add takes 1 argument, and is given 0");
  expect(() => contract("Bag", { operations }).random("r")).toThrow("no answer could be wrong");
});

test("an operation that hands its job to a broken one is charged only for its own faults", async () => {
  const spec = SPEC.replace('"never-works":', '"same-cause": cost(0), "never-works":')
    .replace('check("add", on([1], "add", 2))', 'check("add", on([], "add", 2), on([1], "add", 2))')
    .replace('check("push", on([1], "push", 2))', 'check("push", on([], "push", 2))');
  const add =
    "(self, x):\n        if self.items: self.items.append(x); self.count += 1\n        else: self.items = [x, x]";
  const told = async (push) =>
    (await grade({ "spec.ts": spec }, bag({ add, push }))).findings.find(({ item }) => item === "push");
  expect(await told("(self, x): self.add(x)")).toMatchObject({ id: "same-cause", cost: 0 });
  expect(await told("(self, x): self.add(x); self.items.clear()")).toMatchObject({ id: "review" });
});

test("shrinks to the same symptom, past steps that undo each other, and within its budget", async () => {
  let plays = 0;
  const how = {
    smaller: ({ steps }) => shorterLists(steps),
    symptom: ({ symptom }) => symptom,
    async play(steps) {
      plays++;
      const isBalanced = steps.includes("(") === steps.includes(")");
      if (steps.includes("a") && isBalanced) return { steps, symptom: steps.includes("b") ? "both" : "one" };
    },
  };
  const first = { steps: [..."xxaxx()xxbxx"], symptom: "both" };
  expect((await shrink(first, how)).steps).toEqual(["a", "b"]);
  plays = 0;
  await shrink(first, { ...how, mostPlays: 3 });
  expect(plays).toBe(3);
  expect(await shrink(first, { ...how, isCostly: () => true })).toBe(first);
});

test("a right outcome is preferred to a known mistake that fits too", () => {
  const outcomes = [{ state: 1, mistake: "wrong" }, { state: 2, mistake: "other" }, { state: 1 }];
  expect([1, 2, 3].map((seen) => matchOutcome(outcomes, ({ state }) => state === seen))).toEqual([
    outcomes[2],
    outcomes[1],
    undefined,
  ]);
});

const RING = `class Ring:
    def __init__(self): self.slots, self.head, self.count = [0] * 3, 0, 0
    def put(self, x):
        if self.count == 3: return False
        self.slots[(self.head + self.count) % 3] = x; self.count += 1
        return True
    def take(self):
        if self.count == 0: return -1
        x = self.slots[self.head]; self.head = (self.head + 1) % 3; self.count -= 1
        return x
    def held(self): return [self.slots[(self.head + at) % 3] for at in range(self.count)]
`;
const RING_SPEC = `
import { asking, contract } from "fairmark";
const ring = contract("Ring", {
  initial: [],
  operations: {
    put: { params: ["int"], returns: "bool", model: (s, x) => (s.length === 3 ? { returns: false } : { state: [...s, x], returns: true }) },
    take: { params: [], returns: "int", model: (s) => ({ state: s.slice(1), returns: s[0] ?? -1 }) },
    held: { params: [], returns: "list[int]", isQuery: true, model: (s) => ({ returns: s }) },
  },
  build: (s) => [s.map((x) => ["put", x])],
  observers: [asking("held")],
  checks: ["put", "take", "held"].map((operation) => ({ operation, title: operation, random: { runs: 20 } })),
});
export default { id: "ring", title: "Ring", api: ring.api,
  items: ring.checks().map((check) => ({ id: check.id, title: check.title, marks: 2, checks: [check] })) };`;

test.each([
  ["a put that does not wrap round", "(self.head + self.count) % 3", "self.head + self.count", "take review"],
  ["an observer that does not wrap round", "(self.head + at) % 3", "at", "take review"],
  ["a take that does not move on", "self.head = (self.head + 1) % 3; ", "", "take failed"],
])("%s shows only after a take", async (_, from, to, status) => {
  expect((await grade({ "spec.ts": RING_SPEC }, RING.replace(from, to))).statuses).toEqual([status]);
});

test("a misspelt key of an outcome is the spec's error", async () => {
  const { findings } = await grade({ "spec.ts": RING_SPEC.replace("returns: s[0]", "return: s[0]") }, RING);
  expect(findings[0]).toMatchObject({ id: "error", message: expect.stringContaining("did you mean `returns`?") });
});
