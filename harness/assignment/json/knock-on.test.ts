import { expect, test } from "vitest";
import { checkFolder } from "../../grading/grade.ts";
import { gradeLab, statusesOf, toldOf } from "../../testing/labs.ts";
import { folderWith } from "../../testing/work.ts";
import { loadAssignment } from "../load.ts";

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

/** One item for each method. The reference is asked once, however much work is graded. */
function graderOf(name, described, reference) {
  const items = Object.keys(described.methods).map((id) => ({
    id,
    title: id,
    marks: 1,
    checks: [{ title: "any calls", random: `${name}.${id}` }],
  }));
  const spec = { id: "lab", title: "Lab", languages: ["python"], classes: { [name]: described }, items };
  const loading = loadAssignment(folderWith({ "spec.json": JSON.stringify(spec), "reference/lab.py": reference }));
  return async (from, to) => checkFolder(await loading, folderWith({ "lab.py": reference.replace(from, to) }));
}

const gradePantry = graderOf("Pantry", pantry, PANTRY);

test.each([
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
])("a class that %s", async (_, from, to, statuses) => {
  expect(statusesOf(await gradePantry(from, to)).join(" ")).toBe(statuses);
});

test("a method must refuse with the exception that the spec names", async () => {
  const [told] = toldOf(await gradePantry("ValueError", "KeyError"));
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

const methods = { add: "(more: int) -> None", spend: "(cost: int) -> bool", balance: "() -> int" };
const purse = { new: "(opening: int)", methods, builders: ["add"], observers: ["balance", "spend"] };
const gradePurse = graderOf("Purse", purse, PURSE);

test.each([
  ["a builder", "+= more", "= more", "failed review review"],
  ["the constructor", "= opening", "= 0", "review review failed"],
])("a wrong getter shows a mistake in %s, which is charged once", async (_, from, to, statuses) => {
  expect(statusesOf(await gradePurse(from, to)).join(" ")).toBe(statuses);
});
