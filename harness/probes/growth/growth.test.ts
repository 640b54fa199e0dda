import { expect, test } from "vitest";
import { gradeLab, statusesOf, toldOf } from "../../testing/labs.ts";
import { IS_THOROUGH } from "../../testing/thorough.ts";
import { outgrows } from "./bounds.ts";

test.each([
  ["log n", "2 log n + 40", (n) => 2 * Math.log2(n) + 40, false],
  ["log n", "n / 8 + 5", (n) => n / 8 + 5, true],
  [
    "n log n",
    "a merge sort that sorts 64 or fewer by insertion",
    (n) => (n <= 64 ? n * n : 9 * n * Math.log2(n)),
    false,
  ],
  ["n log n", "a method that is dearer from 1,000 on", (n) => (n < 1000 ? 1 : 30) * n, false],
  ["n log n", "n² / 4 + 10 n", (n) => (n * n) / 4 + 10 * n, true],
])("against %s, judges %s", (bound, _, work, isOutgrown) => {
  const counts = [32, 64, 128, 256, 512, 1024, 2048].map((size) => ({ size, count: work(size) }));
  expect(outgrows(counts, bound)).toBe(isOutgrown);
});

const functions = {
  halving: "(values: list[int], key: int) -> bool",
  scanning: "(values: list[int], key: int) -> bool",
  fib: "(n: int) -> int",
};
const REFERENCE = `def halving(values, key): return key in values
def scanning(values, key): return key in values
def fib(n): return n if n < 2 else (fib(n - 1) + fib(n - 2)) % 1000`;
const searching = (random) => ({ random, runs: 5, growth: "log n", inputs: { values: { sorted: true } } });
const HALVING = (declare) =>
  `${declare} low = 0, high = n; while (low < high) { ${declare} at = (low + high) >> 1;
   if (values[at] == key) return true; if (values[at] < key) low = at + 1; else high = at; } return false;`;
/** The third call is there to use up any budget by n = 32. */
const FIB = "return n < 2 ? n : (fib(n - 1) + fib(n - 2) + 0 * fib(n - 2)) % 1000;";

const WORK = {
  "work.py": `def halving(values, key):
    low, high = 0, len(values)
    while low < high:
        at = (low + high) // 2
        if values[at] == key: return True
        low, high = (at + 1, high) if values[at] < key else (low, at)
    return False
${REFERENCE.split("\n").slice(1).join("\n")}`,
  "work.ts": `export function halving(values: number[], key: number) { const n = values.length; ${HALVING("let")} }
export const scanning = (values: number[], key: number) => values.includes(key);
export function fib(n: number): number { ${FIB} }`,
  "Work.java": `class Work {
static boolean halving(int[] values, int key) { int n = values.length; ${HALVING("int")} }
static boolean scanning(java.util.List<Integer> values, int key) { return values.contains(key); }
static int fib(int n) { ${FIB} } }`,
  "work.c": `#include <stdbool.h>
bool halving(const int *values, int n, int key) { ${HALVING("int")} }
bool scanning(const int *values, int n, int key) { while (n--) if (values[n] == key) return true; return false; }
int fib(int n) { ${FIB} }`,
  ...(IS_THOROUGH && {
    "work.cpp": `#include <algorithm>
#include <vector>
bool halving(std::vector<int> values, int key) { int n = values.size(); ${HALVING("int")} }
bool scanning(const std::vector<int>& values, int key) { return std::find(values.begin(), values.end(), key) != values.end(); }
int fib(int n) { ${FIB} }`,
  }),
};

test.each(Object.keys(WORK))("counts loops, calls and the library's searches in %s", async (file) => {
  const checks = [searching("halving"), searching("scanning"), { random: "fib", runs: 3, growth: "n" }];
  const result = await gradeLab({ functions }, checks, { [file]: WORK[file] }, { "reference/work.py": REFERENCE });
  expect(toldOf(result)).toEqual([
    "passed",
    expect.stringMatching(
      /^scanning gives the right answers, but its work grows faster than O\(log n\): \d+ steps at n = 256/,
    ),
    expect.stringContaining("It was stopped there. Here n is about the value of n."),
  ]);
});

test("tells sorts of n log n from a quadratic one, and charges a wrong one for its answer", async () => {
  const work = `def library(v): return sorted(v)
def quick(v): return v and quick([x for x in v[1:] if x < v[0]]) + v[:1] + quick([x for x in v[1:] if x >= v[0]])
def selection(v):
    v = list(v)
    return [v.pop(v.index(min(v))) for _ in range(len(v))]
def wrong(v): return v`;
  const names = ["library", "quick", "selection", "wrong"];
  const result = await gradeLab(
    { functions: Object.fromEntries(names.map((name) => [name, "(v: list[int]) -> list[int]"])) },
    names.map((random) => ({ random, runs: 10, growth: "n log n" })),
    { "work.py": work },
    { "reference/work.py": names.map((name) => `def ${name}(v): return sorted(v)\n`).join("") },
  );
  expect(statusesOf(result)).toEqual(["passed", "passed", "failed", "failed"]);
  expect(toldOf(result).slice(2)).toEqual([
    expect.stringContaining("O(n log n)"),
    expect.stringContaining("should return"),
  ]);
});

test("refuses a bound where no argument can grow", async () => {
  const check = { random: "fib", growth: "n", inputs: { n: { max: 9 } } };
  await expect(gradeLab({ functions }, [check], {}, { "reference/work.py": REFERENCE })).rejects.toThrow(
    "no argument can grow",
  );
});

test.each([
  [
    "Work.java",
    `import java.util.*; class Work {
static int back(List<Integer> values) { int n = 0; for (int v : values) n += values.lastIndexOf(v) < 0 ? 0 : 1; return n; }
static int tally(List<Integer> values) { int n = 0; for (int v : values) n += Math.min(1, Collections.frequency(values, v)); return n; } }`,
  ],
  [
    "work.ts",
    `export const back = (values: number[]) => values.filter((v) => values.lastIndexOf(v) >= 0).length;
export const tally = (values: number[]) => values.filter((v) => values.includes(v)).length;`,
  ],
])("a search of the library's for each item is quadratic in %s", async (name, text) => {
  const spec = { functions: { back: "(values: list[int]) -> int", tally: "(values: list[int]) -> int" } };
  const checks = ["back", "tally"].map((random) => ({ random, runs: 3, growth: "n" }));
  const result = await gradeLab(
    spec,
    checks,
    { [name]: text },
    { "reference/work.py": "def back(v): return len(v)\ndef tally(v): return len(v)\n" },
  );
  expect(toldOf(result)).toEqual(checks.map(() => expect.stringContaining("grows faster than O(n)")));
});
