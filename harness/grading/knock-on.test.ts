import { expect, test } from "vitest";
import { loadAssignment } from "../assignment/load.ts";
import { gradeLab, statusesOf, toldOf } from "../testing/labs.ts";
import { folderWith } from "../testing/work.ts";
import { checkFolder } from "./grade.ts";

const FUNCTIONS = {
  languages: ["python"],
  functions: { is_even: "(n: int) -> bool", evens: "(n: int) -> list[int]" },
};
const CALLS = [
  { call: "is_even(0)", returns: "True" },
  { call: "evens(3)", returns: "[0, 2]" },
];
const WRONG_IS_EVEN = "def is_even(n):\n    return n > 0 and n % 2 == 0\n";

test.each([
  ["calls the wrong one", "[k for k in range(n) if is_even(k)]", "review"],
  ["is wrong by itself", "list(range(2, n, 2))", "failed"],
  ["is right", "list(range(0, n, 2))", "passed"],
])("beside a wrong function, one that %s", async (_, body, status) => {
  const result = await gradeLab(FUNCTIONS, CALLS, { "lab.py": `${WRONG_IS_EVEN}def evens(n):\n    return ${body}\n` });
  expect(statusesOf(result)).toEqual(["failed", status]);
});

test("a spec.ts charges a wrong function once too, though its item comes last", async () => {
  const spec = `import { callFunction, defineAssignment } from "fairmark";
const item = (id, call, returns) =>
  ({ id, title: id, marks: 1, checks: [{ id, title: id, run: (work) => callFunction(work, call, { returns }) }] });
export default defineAssignment({
  id: "lab", title: "Lab", languages: { python: {} }, functions: ${JSON.stringify(FUNCTIONS.functions)},
  items: [item("evens", "evens(3)", "[0, 2]"), item("is-even", "is_even(0)", "True")],
});`;
  const work = { "lab.py": `${WRONG_IS_EVEN}def evens(n):\n    return [k for k in range(n) if is_even(k)]\n` };
  const result = await checkFolder(await loadAssignment(folderWith({ "spec.ts": spec })), folderWith(work));
  expect(statusesOf(result)).toEqual(["review", "failed"]);
});

const PANTRY = `class Pantry:
    def __init__(self):
        self.jars = {}
    def stock(self, name, count):
        if count < 1:
            raise ValueError("none")
        self.jars[name] = self.jars.get(name, 0) + count
    def held(self, name):
        return self.jars.get(name, 0)
    def total(self):
        return sum(self.jars.values())
    def names(self):
        return list(self.jars)
`;
const pantry = {
  methods: {
    stock: "(name: str, count: int) -> None",
    held: "(name: str) -> int",
    total: "() -> int",
    names: "() -> list[str]",
  },
  builders: ["stock"],
  observers: ["held", "total", "names"],
  anyOrder: ["names"],
  throws: { stock: "ValueError" },
};

/** Grades edits of `reference`, with an item for each method. They share the reference's answers, which take the longest. */
async function graderOf(name, written, reference) {
  const items = Object.keys(written.methods).map((id) => ({
    id,
    title: id,
    marks: 1,
    checks: [{ title: id, random: `${name}.${id}` }],
  }));
  const spec = JSON.stringify({ id: "lab", title: "Lab", languages: ["python"], classes: { [name]: written }, items });
  const assignment = await loadAssignment(folderWith({ "spec.json": spec, "reference/lab.py": reference }));
  return (from, to) => checkFolder(assignment, folderWith({ "lab.py": reference.replace(from, to) }));
}

async function expectStatuses(grade, rows) {
  for (const [about, from, to, statuses] of rows)
    expect.soft(statusesOf(await grade(from, to)).join(" "), about).toMatch(statuses);
}

test("a class's mistakes are charged to their own methods", async () => {
  const grade = await graderOf("Pantry", pantry, PANTRY);
  await expectStatuses(grade, [
    ["lists its names in another order", "list(self.jars)", "sorted(self.jars)[::-1]", "passed passed passed passed"],
    ["overwrites as it stocks", "self.jars.get(name, 0) + count", "count", "failed review review passed"],
    ["has one wrong observer", "sum(self.jars.values())", "len(self.jars)", "passed passed failed passed"],
    [
      "has two observers that are stubs",
      /return (sum\(.*|self.jars.get\(name, 0\))\n/g,
      "return 0\n",
      "passed failed failed passed",
    ],
    ["has its name in another style", "Pantry", "PanTry", "passed passed passed passed"],
    ["shares its jars", "def __init__(self):\n        self.jars", "jars", "failed passed passed passed"],
  ]);
  const [told] = toldOf(await grade("ValueError", "KeyError"));
  expect(told).toMatch(/threw KeyError.*, and should throw ValueError\.$/);
});

const PURSE = `class Purse:
    def __init__(self, opening):
        self.coins = opening
    def add(self, more):
        self.coins += more
    def spend(self, cost):
        return cost <= self.coins
    def balance(self):
        """What it holds."""
        return self.coins
`;

const COINS = {
  new: "(opening: int)",
  methods: { add: "(more: int) -> None", spend: "(cost: int) -> bool", balance: "() -> int" },
};

test("a wrong getter shows a mistake elsewhere, which is charged once", async () => {
  await expectStatuses(
    await graderOf("Purse", { ...COINS, builders: ["add"], observers: ["balance", "spend"] }, PURSE),
    [
      ["a builder", "+= more", "= more", "failed review review"],
      ["the constructor", "= opening", "= 0", "review review failed"],
    ],
  );
});

const TILL = `class Till:
    def __init__(self, opening):
        self.coins = opening
    def add(self, more):
        self.coins += more
    def spend(self, cost):
        enough = cost <= self.coins
        self.coins -= cost * enough
        return enough
    def balance(self):
        return self.coins
`;

test("of two builders, one mistake costs one item", async () => {
  await expectStatuses(await graderOf("Till", { ...COINS, observers: ["balance"] }, TILL), [
    ["the second builder", "cost <= self", "cost < self", /^(passed|review) failed (passed|review)$/],
    ["the first builder", "+= more", "= more", "failed review review"],
    ["the constructor", "= opening", "= 0", /^(passed|review) review failed$/],
    ["a static field", /self\.coins/g, "Till.coins", "failed passed passed"],
  ]);
});

test.each([
  ["is wrong", "n % 2", "[k for k in range(n) if _even(k)]", ["failed", "review"]],
  ["serves one of them rightly", "n % 2 == 0", "[k for k in range(1, n) if _even(k)]", ["passed", "failed"]],
])("where the helper of two functions %s, one item pays", async (_, helper, body, statuses) => {
  const code = `def _even(n):\n    return bool(${helper})\ndef is_even(n):\n    return _even(n)\ndef evens(n):\n    return ${body}\n`;
  expect(statusesOf(await gradeLab(FUNCTIONS, CALLS, { "lab.py": code }))).toEqual(statuses);
});

test("of two wrong functions that call each other, the first pays", async () => {
  const code =
    "def is_even(n):\n    return n in evens(n)\ndef evens(n):\n    return [k for k in range(1, n) if is_even(k - 1)]\n";
  expect(statusesOf(await gradeLab(FUNCTIONS, CALLS, { "lab.py": code }))).toEqual(["failed", "review"]);
});
