import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadAssignment, reviveAssignment } from "../../assignment/load.ts";
import { checkFolder } from "../../grading/grade.ts";
import { publicAnswers } from "../../kit/student/answers.ts";
import { parseSignature } from "../../languages/types.ts";
import { gradeLab, toldOf } from "../../testing/labs.ts";
import { folderWith } from "../../testing/work.ts";
import { Domain } from "../inputs/domain.ts";
import { inOtherOrders } from "../inputs/vet.ts";

const has = (text) => expect.stringContaining(text);
const lineOf = (code, text) => code.split("\n").findIndex((line) => line.includes(text)) + 1;

/** Each row is a check, and what the student is told. */
async function expectTold(settings, work, rows, specFiles = {}) {
  const result = await gradeLab(
    settings,
    rows.map(([check]) => check),
    work,
    specFiles,
  );
  expect(toldOf(result)).toEqual(rows.map(([, told]) => told));
  return result;
}

test("the usual slips get their own words", async () => {
  const functions = {
    ...{ double: "(n: int) -> int", half: "(n: int) -> float", middle: "(n: int) -> int", average: "(v) -> float" },
    ...{ power: "(base: int, exponent: int) -> int", ordered: "(v: list[int]) -> list[int]", median: "(v) -> int" },
    ...{
      ends: "(v) -> tuple[int, int]",
      area: "(w, h)",
      ruler: "(n) -> str",
      broken: "()",
      stub: "()",
      typo: "()",
      endless: "()",
    },
  };
  const work = `def double(n): print(2 * n)
def half(n): return n // 2
def middle(n): return n / 2
def avreage(v): return sum(v) / len(v)
def power(exponent, base): return base ** exponent
def ordered(v): return v.sort()
def median(v):
    v.sort()
    return v[len(v) // 2]
def ends(v): return [v[0], v[-1]]
def area(w): return w * w
def ruler(n): return "-" * (n - 1) + "+"
def broken():
    return 1 +
def stub(): raise NotImplementedError
def typo(): raise ValeuError()
def endless():
    while True: pass
print(endless())
`;
  const { notes } = await expectTold({ functions }, { "work.py": work }, [
    [
      { call: "double(4)", returns: "8" },
      has("double(4) returned None, and should return 8. It prints, where it should return"),
    ],
    [{ call: "half(5)", returns: "2.5" }, has("returned 2, and should return 2.5. The fraction is lost")],
    [{ call: "middle(5)", returns: "2" }, has("should be an integer division")],
    [{ call: "middle(4)", returns: "2" }, "passed"],
    [{ call: "average([1])", returns: "1" }, "average is not defined. There is a avreage: check its spelling."],
    [{ call: "power(2, exponent=3)", returns: "8" }, has("swapped: they should be base and exponent")],
    [{ call: "ordered([2, 1])", returns: "[1, 2]" }, has("It changes its argument, where it should return")],
    [{ call: "ordered([2, 1])", changes: { v: "[1, 2]" } }, "passed"],
    [{ call: "median([3, 1, 2])", returns: "2" }, "passed"],
    [
      { call: "median([3, 1, 2])", returns: "2", keepsArguments: true },
      "median([3, 1, 2]) changed its argument, v, to [1, 2, 3], and should leave it as it was.",
    ],
    [{ call: "ends([1, 2])", returns: "(1, 2)" }, has("That is a list, not a tuple.")],
    [{ call: "area(2, 3)", returns: "6" }, "area cannot be called as area(2, 3). Check its parameters and its result."],
    [{ call: "ruler(9000)", returns: `'${"-".repeat(8999)}+'` }, "passed"],
    [{ call: "ruler(9000)", returns: `'${"-".repeat(9000)}'` }, has('From index 8999 it has "+", where "-" is due.')],
    [{ call: "ruler(5000000)", returns: "''" }, has("returned a value that is too large to compare")],
    [{ call: "broken()", returns: "1" }, "broken does not compile."],
    [{ call: "stub()", throws: true }, has("threw NotImplementedError, and should throw")],
    [{ call: "typo()", throws: true }, has("threw NameError")],
    [{ call: "ends([])", throws: { python: "LookupError" } }, "passed"],
    [{ call: "ends([])", throws: { python: "ValueError" } }, has("and should throw ValueError.")],
    [{ call: "endless()", throws: true, limits: { cpuSeconds: 0.5 } }, has("still running after 0.5 s")],
  ]);
  expect(notes).toContain("median changes its argument v, which its caller may not expect.");
});

describe("random calls", () => {
  const reference = {
    "reference/model.py": `import math
def largest(values: list[int]) -> int: return max(values)
def find(values: list[int], key: int) -> bool: return key in values
def factorial(n: int) -> int: return math.factorial(n)
def single(word: str) -> list[str]: return [word]
def tidy(values: list[int]) -> None: values.sort()
def lines(name: str) -> int: return len(open(name).readlines())
`,
  };

  test("are shrunk, keep to what is fair, and show what is left over", async () => {
    const work = `import bisect
def largest(values): return max([0] + values)
def find(values, key): return values[bisect.bisect_right(values, key) - 1] == key
def single(word, found=[]):
    found.append(word)
    return found
def tidy(values): values[:] = sorted(set(values))
def lines(name): return open(name).read().count("\\n")
`;
    const rows = [
      [{ random: "largest" }, "largest([-1]) returned 0, and should return -1."],
      [{ random: "largest", inputs: { values: { min: 0 } } }, "passed"],
      [{ random: "find", inputs: { values: { sorted: true, notEmpty: true } } }, "passed"],
      [{ random: "find" }, has("find([], 1) threw IndexError")],
      [{ random: "single" }, has("something is left over from earlier calls")],
      [{ random: "tidy" }, has("left its argument, values, as")],
      [{ call: "lines('in.txt')", filesGiven: { "in.txt": "a\nb\n" } }, "passed"],
      [{ call: "lines('in.txt')", filesGiven: { "in.txt": "a" } }, 'lines("in.txt") returned 0, and should return 1.'],
      [{ call: "largest([])" }, has("returned 0, and should throw")],
    ];
    await expectTold({}, { "work.py": work }, rows, reference);
  });

  test("in Java are shown as Java, and ask for no more than an int holds", async () => {
    const work = `class Work {
  int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
  static boolean find(int[] values, int key) { return values.length > 0 && values[0] == key; }
  static int largest(int[] values) { return values.size(); }
  static void tidy(int[] values) { tidy(values, 0); }
  private static void tidy(int[] values, int from) { java.util.Arrays.sort(values); }
}`;
    const rows = [
      [{ random: "factorial", require: { recursion: true }, forbid: { loops: true } }, "passed"],
      [{ call: "find([1, 2], 2)" }, "find([1, 2], 2) returned false, and should return true."],
      [{ random: "largest" }, "largest does not compile."],
      [{ random: "tidy" }, "passed"],
      [{ call: "tidy([1])", require: { recursion: true } }, has("tidy must be recursive")],
      [{ call: "tidy([1])", forbid: { calls: ["Arrays.sort"] } }, "tidy calls Arrays.sort, which is not allowed here."],
    ];
    await expectTold({}, { "Work.java": work }, rows, reference);
  });

  test("fail in a kit too, which has the answers to public checks and no reference", async () => {
    const checks = [
      { title: "public", random: "largest" },
      { title: "hidden", call: "factorial(13)", audience: "staff" },
    ];
    const spec = { id: "lab", title: "Lab", items: [{ id: "all", title: "All", marks: 1, checks }] };
    const whole = await loadAssignment(folderWith({ "spec.json": JSON.stringify(spec), ...reference }));
    const answers = await publicAnswers(whole, whole.bundle.code);
    expect(JSON.stringify(answers)).not.toContain("6227020800");
    const kit = await reviveAssignment({ ...whole.bundle, folder: folderWith({}), answers });
    const { findings } = await checkFolder(kit, folderWith({ "work.py": "def largest(v): return max([0] + v)\n" }));
    expect(findings[0].message).toMatch(/^largest\(\[-\d+\]\) returned 0, and should return -\d+\.$/);
  });

  test("draw nothing outside the stated inputs", () => {
    const signature = parseSignature("(a: list[float], b: str, c: list[tuple[str, int]], d: list[list[int]])");
    const inputs = {
      a: { min: 0.01, max: 0.02, sorted: true, distinct: true, notEmpty: true },
      b: { alphabet: "xy", minLength: 2, maxLength: 3 },
      c: { each: [{ oneOf: ["'F'", "'M'"] }, { min: 18, max: 30 }] },
    };
    for (const [a, b, c, d] of new Domain(fc, signature.params, { inputs }).draw(1, 300)) {
      expect(a.items.length > 0 && a.items.every((it, at) => it > (a.items[at - 1] ?? 0.01) && it <= 0.02)).toBe(true);
      expect(b).toMatch(/^[xy]{2,3}$/);
      for (const { items } of c.items) expect(items.join()).toMatch(/^[FM],(1[89]|2\d|30)$/);
      expect(new Set(d.items.map(({ items }) => items.length)).size).toBeLessThan(2);
    }
  });
});

test("rules follow helpers, and pass over comments, drafts, the student's own names and other functions", async () => {
  const work = `import heapq
def own(draft): return sorted(draft)
def sort(v): return v if len(v) < 2 else insert(v[0], sort(v[1:]))
def insert(x, v): return [x] + v if not v or x <= v[0] else [v[0]] + insert(x, v[1:])
def own(v):
    # Not sorted(v), and no for loop.
    return sort(v)
def helper(v): return [x for x in sorted(v)]
def borrowed(v): return helper(v)
def method(v):
    v.sort()
    return v
`;
  const rules = { forbid: { calls: ["sort", "sorted"], loops: true }, require: { recursion: true } };
  const check = (name, keys) => ({ call: `${name}([2, 1])`, returns: "[1, 2]", ...keys });
  await expectTold({ functions: { own: "(v)", borrowed: "(v)", method: "(v)" } }, { "work.py": work }, [
    [check("own", rules), "passed"],
    [check("borrowed", rules), "borrowed calls sorted, which is not allowed here."],
    [check("method", rules), "method calls sort, which is not allowed here."],
    [check("borrowed", { forbid: { loops: true } }), "borrowed uses a loop, which is not allowed here."],
    [check("own", { forbid: { imports: ["heapq"] } }), has("imports heapq")],
    [check("borrowed", { require: rules.require }), has("must be recursive")],
  ]);
});

test("C's ways to take and give values are understood, and a reference in C declares its types", async () => {
  const functions = {
    ...{
      trace: "(m: list[list[int]]) -> int",
      corner: "(m: list[list[int]]) -> int",
      evens: "(v: list[int]) -> list[int]",
    },
    ...{ ends: "(v: list[int]) -> tuple[int, int]", shout: "(s: str) -> str", isDigit: "(c: str) -> bool" },
    ...{ doubled: "(v: list[int]) -> list[int]", show: "(n: int) -> int", crash: "() -> int", broken: "() -> int" },
  };
  const work = {
    "work.c": `#include <ctype.h>
#include <stdio.h>
#include "util.h"
int trace(int **m, int rows, int cols) { return m[0][0] + m[rows - 1][cols - 1]; }
int corner(const int m[][2], int rows) { return m[rows - 1][1]; }
int evens(int n, const int *v, int out[]) { int new = 0; for (int i = 0; i < n; i++) if (v[i] % 2 == 0) out[new++] = v[i]; return new; }
void ends(int v[], size_t n, int *first, int *last) { *first = v[0]; *last = v[n - 1]; }
void shout(const char *s, char *out) { sprintf(out, "%s!", s); }
void doubled(const int *v, int n, int *out) { while (n--) out[n] = 2 * v[n]; }
int is_digit(char c) { return isdigit(c); }
void show(int n) { printf("%d\\n", n); }
int crash(void) { return *(int *) 0; }
int broken(void) { return nothing; }
float mean(float v[], int n) { return total(v, n) / n; }
int main(void) { int n; scanf("%d", &n); }
`,
    "util.h": "float total(float *v, int n);\n",
    "util.c": '#include "util.h"\nfloat total(float *v, int n) { return n ? v[0] + total(v + 1, n - 1) : 0; }\n',
  };
  const reference =
    "double mean(const double *v, int n) { double s = 0; for (int i = 0; i < n; i++) s += v[i]; return s / n; }";
  const rows = [
    [{ call: "trace([[1, 2, 3], [4, 5, 6]])", returns: "7" }, "passed"],
    [{ call: "corner([[1, 2], [3, 4]])", returns: "4" }, "passed"],
    [{ call: "evens([1, 2, 4])", returns: "[2]" }, "evens({1, 2, 4}) returned {2, 4}, and should return {2}."],
    [{ call: "ends([4, 5, 6])", returns: "(4, 6)" }, "passed"],
    [{ call: "doubled([1, 2])", returns: "[2, 4]" }, "passed"],
    [{ call: "shout('hi')", returns: "'hi!'" }, "passed"],
    [{ call: "isDigit('7')", returns: "True" }, "passed"],
    [{ call: "show(3)", returns: "3" }, has("It prints, where it should return")],
    [{ call: "crash()", returns: "0" }, has("crashed with a segmentation fault")],
    [{ call: "broken()", returns: "0" }, "broken does not compile."],
    [{ random: "mean", inputs: { v: { notEmpty: true } } }, "passed"],
    [{ call: "mean([])", throws: true }, "mean({}) should throw, and C has no exceptions."],
  ];
  const { findings } = await expectTold({ functions, languages: ["c"] }, work, rows, {
    "reference/model.c": reference,
  });
  const { evidence } = findings.find(({ message }) => message.includes("segmentation"));
  expect(evidence[0].calls[0].outcome.ending.place.line).toBe(lineOf(Object.values(work)[0], "int crash"));
});

test("C++ may overload, use templates and defaults, and get one function wrong", async () => {
  const work = `#include <stdexcept>
#include <string>
#include <vector>
int total(const std::vector<int>& v, size_t from) { return from == v.size() ? 0 : v[from] + total(v, from + 1); }
int total(const std::vector<int>& v) { return total(v, 0); }
template <typename T> T first(const std::vector<T>& v, int skip = 0) { return v.at(skip); }
int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
std::string repeat(int times, std::string word) { return word; }
int broken() { return nothing; }
int down(int n) {
  return down(n + 1) + 1;
}
int length(int n) {
  std::string* none = nullptr;
  return none->size();
}
`;
  const functions = {
    ...{ total: "(v: list[int]) -> int", first: "(v: list[str]) -> str", fib: "(n: int) -> int" },
    ...{ repeat: "(word: str, times: int) -> str", broken: "()", down: "(n: int) -> int", length: "(n: int) -> int" },
  };
  const { findings } = await expectTold({ functions }, { "work.cpp": work }, [
    [{ call: "total([1, 2])", returns: "3", require: { recursion: true } }, "passed"],
    [{ call: "first(['a'])", returns: "'a'" }, "passed"],
    [{ call: "first([])", throws: { cpp: "std::logic_error" } }, "passed"],
    [{ call: "fib(30)", returns: "832040" }, "passed"],
    [{ call: "repeat('a', 1)", returns: "'a'" }, has("Its parameters are swapped")],
    [{ call: "broken()", returns: "1" }, "broken does not compile."],
    [{ call: "down(1)", returns: "1" }, has("segmentation fault")],
    [{ call: "length(1)", returns: "1" }, has("segmentation fault")],
  ]);
  const lines = findings
    .filter(({ message }) => message.includes("segm"))
    .map(({ evidence }) => evidence.at(-1).place.line);
  expect(lines).toEqual([lineOf(work, "down(n + 1)"), lineOf(work, "none->size")]);
});

test("what TypeScript asks or tries as it loads costs nothing", async () => {
  const work = `import fs from "node:fs";
import readline from "node:readline/promises";
const [first] = fs.readFileSync(0, "utf8").split("\\n");
const name = await readline.createInterface({ input: process.stdin }).question("Name? ");
JSON.parse("{");
const LIMIT = Math.max(1, 2);
export const count_of = (counts: Map<number, string>): number => counts.size + LIMIT;
const squares = (n: number) => ({ [n]: n * n });
`;
  await expectTold({ functions: { countOf: "(counts)", squares: "(n)" } }, { "work.ts": work }, [
    [{ call: "countOf({1: 'a'})", returns: "3" }, "passed"],
    [{ call: "squares(3)", returns: "{3: 9}" }, "passed"],
    [{ call: "squares(3)", returns: "None" }, "squares(3) returned {3: 9}, and should return null."],
  ]);
});

test.each([
  [{ call: "f(1", returns: "1" }, "expected `)`, and found the end"],
  [{ call: "f(true)", returns: "1" }, "`true` is no value"],
  [{ call: "f(1, 2)", returns: "1" }, "f takes 1 argument, and is given 2"],
  [{ call: "f('1')", returns: "1" }, '"1" is not of the type int'],
  [{ call: "g(1)", returns: "1" }, "g is neither in `functions` nor in the reference"],
  [{ call: "f(1)", returns: "1", throws: true }, "a call that throws has no result"],
  [{ call: "f(1)", throws: "ValueError" }, "name the class for each language"],
  [{ call: "text()", returns: `'${"x".repeat(1_000_001)}'` }, "larger than 1,000,000 characters"],
  [{ call: "f(1)", returns: "1", args: [] }, "this is for a program's run"],
  [{ random: "f", inputs: { m: {} } }, "there is no parameter `m`, only n"],
  [{ random: "f", inputs: { n: { min: 2, max: 1 } } }, "there is no int from 2 to 1"],
  [{ random: "bare" }, "no `v` can be drawn: its type is not known"],
  [
    { random: "all", inputs: { v: { min: 0, max: 1, distinct: true, minLength: 3 } } },
    "there are not 3 distinct items",
  ],
  [{ input: "", output: "", forbid: {} }, "this is for a `call` or a `random` check"],
])("a spec is refused, case %#", async (check, message) => {
  const functions = { f: "(n: int) -> int", text: "() -> str", all: "(v: list[int])" };
  const reference = { "reference/model.py": "def bare(v): return v\n" };
  await expect(gradeLab({ functions }, [check], {}, reference)).rejects.toThrow(message);
});

test("a spec.ts has both kinds, and can construct an object of C++ from arguments", async () => {
  const spec = `import { callAtRandom, callFunction, defineAssignment, judge } from "fairmark";
const made = (work) => work.script(async (script) => (await script.construct("Box", 4, "ab")).size());
export default defineAssignment({
  id: "lab", title: "Lab", functions: { twice: "(n: int) -> int" },
  api: { Box: { constructorParams: ["int", "string"], operations: { size: { params: [], returns: "int" } } } },
  items: [{ id: "all", title: "All", marks: 3, checks: [
    { id: "one", title: "one", run: (work) => callFunction(work, "twice(2)", { returns: "4" }) },
    { id: "many", title: "many", run: (work) => callAtRandom(work, "twice", { runs: 5 }) },
    { id: "box", title: "box", run: async (work) => judge((await made(work)) === 6 ? [] : [{ message: "no" }]) },
  ] }],
});`;
  const code = `#include <string>
struct Box { int n; Box(int a, std::string b) : n(a + b.size()) {} int size() { return n; } };
int twice(int n) { return 2 * n; }
`;
  const assignment = await loadAssignment(folderWith({ "spec.ts": spec, "reference/box.cpp": code }));
  expect(toldOf(await checkFolder(assignment, folderWith({ "box.cpp": code })))).toEqual(["passed"]);
});

test("only a sign counts where the spec says so, and a banned call may be written as a handout writes it", async () => {
  const functions = { order: "(a: int, b: int) -> int", words: "(text: str) -> int" };
  const code = "def order(a, b):\n    return a - b\ndef words(text):\n    return len(text.split())\n";
  await expectTold({ functions }, { "lab.py": code }, [
    [{ call: "order(9, 2)", returns: "1", signOnly: true }, "passed"],
    [{ call: "order(9, 2)", returns: "-1", signOnly: true }, has("returned 7, and should return a negative number")],
    [{ call: "order(9, 2)", returns: "1" }, has("should return 1")],
    [{ call: "words('a b')", returns: "2", forbid: { calls: ["str.split"] } }, has("calls str.split")],
    [{ call: "words('a b')", returns: "2", forbid: { calls: ["len()"] } }, has("calls len()")],
  ]);
});

test("in C++, a slip in one function does not keep another from the dialect that it needs", async () => {
  const functions = { twice: "(n: int) -> int", odd: "(n: int) -> int | None" };
  const code = `#include <optional>
int twice(int n) { return nn * 2; }
std::optional<int> odd(int n) { return n % 2 ? std::optional<int>(n) : std::nullopt; }
`;
  await expectTold({ functions }, { "lab.cpp": code }, [
    [{ call: "twice(1)", returns: "2" }, has("does not compile")],
    [{ call: "odd(3)", returns: "3" }, "passed"],
  ]);
});

test("in C, a buffer may come with its size, and a grid of another shape waits for a person", async () => {
  const functions = { first: "(text: str) -> str", turned: "(grid: list[list[int]]) -> list[list[int]]" };
  const code = `#include <stdio.h>
#include <stdlib.h>
void first(const char *text, char *out, size_t room) { snprintf(out, room, "%c", *text); }
int **turned(int **grid, int rows, int columns) {
  int **made = malloc(columns * sizeof *made);
  for (int c = 0; c < columns; c++) made[c] = calloc(rows + columns, sizeof(int)), made[c][0] = grid[0][c];
  return made;
}
`;
  const { score, pending } = await expectTold({ functions }, { "lab.c": code }, [
    [{ call: "first('ab')", returns: "'a'" }, "passed"],
    [{ call: "turned([[1, 2]])", returns: "[[1], [2]]" }, has("does not say how large it is")],
  ]);
  expect([score, pending]).toEqual([1, 1]);
});

test("a tie shows in another order, though one value starts every rotation", () => {
  const firsts = inOtherOrders({ kind: "list", items: [1n, 1n, 0n, 0n, 1n, 0n, 0n, 1n] }).map(({ items }) => items[0]);
  expect(firsts).toContain(0n);
});

test("in C, a list may be shortened in place, with its new length as the result", async () => {
  const functions = { keep: "(v: list[int]) -> list[int]", count: "(v: list[int]) -> list[int]" };
  const code = `int keep(int v[], int n) { int k = 0; for (int i = 0; i < n; i++) if (v[i]) v[k++] = v[i]; return k; }
int count(int v[], int n) { int k = 0; for (int i = 0; i < n; i++) k += v[i] != 0; return k; }
`;
  const { notes } = await expectTold({ functions }, { "lab.c": code }, [
    [{ call: "keep([0, 4, 5])", returns: "[4, 5]" }, "passed"],
    [{ call: "count([0, 4, 5])", returns: "[4, 5]" }, has("returned {0, 4}")],
  ]);
  expect(notes).toEqual([]);
});

test("a parameter that Python takes only by name is given by name", async () => {
  const functions = { joined: "(word: str, sep: str) -> str", spread: "(a: int, b: int) -> int" };
  const code =
    'def joined(word, *, sep="."):\n    return sep.join(word)\ndef spread(*all, start=0):\n    return sum(all, start)\n';
  await expectTold({ functions }, { "lab.py": code }, [
    [{ call: "joined('ab', '-')", returns: "'a-b'" }, "passed"],
    [{ call: "spread(1, 2)", returns: "3" }, "passed"],
  ]);
});
