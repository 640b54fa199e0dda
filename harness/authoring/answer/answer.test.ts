import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { IS_THOROUGH } from "../../testing/thorough.ts";
import { fairmark, folderWith } from "../../testing/work.ts";
import { smallestCover } from "./smallest-cover.ts";

const thorough = test.runIf(IS_THOROUGH);

/** Every file outside `work` is brought to `init`. */
function init(files, ...args) {
  const cwd = folderWith(files);
  const from = Object.keys(files).flatMap((name) => (name.includes("/") ? [] : ["--from", name]));
  const run = (...words) => fairmark(words, { cwd });
  const read = (name) => fs.readFileSync(path.join(cwd, "lab", name), "utf8");
  return { ...run("init", "lab", ...from, ...args), cwd, run, read, spec: () => JSON.parse(read("spec.json")) };
}

test("the smallest cover is found where the greedy one is larger", () => {
  const sets = [
    [0, 1],
    [0, 1],
    [0, 2],
    [0, 2],
    [1, 3],
    [2, 4],
  ].map((numbers) => new Set(numbers));
  expect(smallestCover(sets)).toEqual([1, 2]);
  expect(smallestCover([])).toEqual([]);
});

test("functions become items with examples, hidden cases, a random check and a starter", () => {
  const { stdout, status, spec, read, run } = init({
    "lab.py":
      '\ufeffdef _add(a, b):\r\n    return a + b\r\n\r\ndef mean(values):\r\n    """The mean."""\r\n    # the trick\r\n    return _add(0, sum(values)) / len(values)\r\n\r\ndef passes(mark):\r\n    return mark >= 40\r\n\r\ndef greet(name):\r\n    print(name)\r\n',
    "work/lab.py": "def mean(values):\n    return sum(values) / len(values)\ndef passes(mark):\n    return mark > 40\n",
  });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/A person marks greet.*starter earns nothing/s)]);
  const [mean, passes, greet] = spec().items;
  expect(mean.checks.at(-1)).toMatchObject({ random: "mean", $comment: expect.stringContaining("values is empty") });
  expect(passes.checks).toContainEqual(expect.objectContaining({ call: "passes(40)", returns: "True" }));
  expect(passes.checks.filter(({ audience }) => audience === "staff").map(({ call }) => call)).toEqual(["passes(39)"]);
  expect(greet.manual).toBe(true);
  expect(read("starter/lab.py")).toMatch(/^def mean\(values\):\n {4}"""The mean."""\n {4}raise NotImplementedError\n/);
  expect(read("starter/lab.py")).not.toMatch(/_add|trick|40/);
  expect(run("check", "lab", "work").stdout).toContain("passes(40) returned False, and should return True");
});

test("a class gets an item for each method, and a wrong observer costs only its own", () => {
  const stack = (top) =>
    `class Stack:\n    def __init__(self):\n        self.items = []\n    def push(self, x):\n        self.items.append(x)\n    def pop(self):\n        return self.items.pop()\n    def peek(self):\n        return self.items[${top}]\n    def size(self):\n        return len(self.items)\n`;
  const { status, spec, run } = init({ "stack.py": stack(-1), "work/stack.py": stack(0) });
  expect(status).toBe(0);
  expect(spec().classes.Stack).toMatchObject({ builders: ["push"], observers: ["peek", "size"] });
  const { stdout } = run("check", "lab", "work");
  expect(stdout).toMatch(/peek\(\) returned \d+, and should return \d+/);
  expect(stdout).not.toMatch(/^-[\d.]+ +Stack\.(push|pop|size)/m);
});

test("a program's input is worked out from a sample, and undefined behaviour is never used", () => {
  const { status, spec } = init(
    {
      "sum.c":
        '#include <stdio.h>\nint main(void) {\n  int n, v[5], sum = 0;\n  scanf("%d", &n);\n  for (int i = 0; i < n; i++) scanf("%d", &v[i]);\n  for (int i = 0; i < n; i++) sum += v[i];\n  printf("%d\\n", sum);\n}\n',
      "1.in": "3\r\n4 5 6\r\n",
    },
    ...["--seconds", "2"],
  );
  expect(status).toBe(0);
  const { checks } = spec().items[0];
  expect(checks.at(-1).format).toBe("{len(values)}\n{values: list[int]}\n");
  expect(Math.max(...checks.slice(0, -1).map(({ input }) => Number.parseInt(input, 10)))).toBeLessThanOrEqual(5);
});

thorough.each([
  [
    "lab.c",
    "int total(const int *v, int n) {\n  int s = 0;\n  for (int i = 0; i < n; i++) s += v[i];\n  return s;\n}\n",
  ],
  [
    "lab.ts",
    "export function twice(n: number): number {\n  return 2 * n;\n}\nexport class Tally {\n  private n = 0;\n  add(k: number): void {\n    this.n += k;\n  }\n  value(): number {\n    return this.n;\n  }\n}\n",
  ],
  [
    "Tally.java",
    "public class Tally {\n  private int n;\n  public static int twice(int k) {\n    return 2 * k;\n  }\n  public void add(int k) {\n    n += k;\n  }\n  public int value() {\n    return n;\n  }\n}\n",
  ],
  [
    "Tally.cpp",
    "int twice(int k) {\n  return 2 * k;\n}\nclass Tally {\n  int n = 0;\npublic:\n  void add(int k) {\n    n += k;\n  }\n  int value() const {\n    return n;\n  }\n};\n",
  ],
])("%s becomes a spec that verifies", (name, text) => {
  const { stdout, stderr, read } = init({ [name]: text }, "--seconds", "1");
  expect(stdout + stderr).toMatch(/reference earns (\d+) of \1\..*starter earns nothing.*is ready/s);
  expect(stdout).not.toContain("A person marks");
  expect(read(`starter/${name}`)).not.toMatch(/\+=|2 \*/);
});

test.each([
  [{ "a.py": "print(2 * int(input()))" }, "add a sample: --from sample.in"],
  [{ "a.py": "print(1 // int(input()))", "1.in": "0" }, "On 1.in, the model answer"],
  [{ "a.py": "def twice(n)\n    return 2 * n\n" }, "a syntax error near line 1 of a.py"],
  [
    { "a.py": 'def twice(n):\n    """\n    >>> twice(3)\n    6\n    """\n    return n + 2\n' },
    "gives 5 for twice(3), where an example says 6",
  ],
])("%j is refused, and nothing is written", (files, words) => {
  const { status, stderr, cwd } = init(files);
  expect([status, stderr, fs.existsSync(path.join(cwd, "lab"))]).toEqual([2, expect.stringContaining(words), false]);
});

test("a program is tried on nothing below the least value that its handout gives", () => {
  const { status, spec, run } = init(
    {
      "frame.c":
        '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", n == 1 ? 1 : 4 * n - 4); }\n',
      "sample.in": "5\n",
      "lab3.md": "Print how many tiles edge a square of side `N`. `N` must be greater than or equal to 2.\n",
      "work/frame.c": '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", 4 * (n - 1)); }\n',
    },
    "--seconds",
    "1",
  );
  expect(status).toBe(0);
  expect(spec().items[0].checks.at(-1).inputs.n.min).toBe(2);
  expect(run("check", "lab", "work").stdout).toContain("10 / 10");
});

test("a tie in rounding is never tried, and a promised exception must be that one", () => {
  const vat = (guard, result) =>
    `def vat(price: float, rate: int) -> float:\n    """Rounded to cents. Raises ValueError for a rate of 0."""\n    if rate == 0:\n        raise ${guard}("rate")\n    return ${result}\n`;
  const { run } = init(
    {
      "vat.py": vat("ValueError", "round(price * rate / 100, 2)"),
      "half-up/vat.py": vat("ValueError", "int(price * rate + 0.5) / 100"),
      "cut/vat.py": vat("KeyError", "int(price * rate) / 100"),
    },
    "--seconds",
    "1",
  );
  expect(run("check", "lab", "half-up").stdout).toContain("Total: 10 / 10");
  expect(run("check", "lab", "cut").stdout).toMatch(/(?=.*should throw ValueError)(?=.*and should return)/s);
});

test("marks that a program reads into a list are never negative", () => {
  const code = 'marks = [int(input("Mark: ")) for _ in range(int(input()))]\nprint(max(marks))\n';
  const { spec } = init({ "top.py": code, "1.in": "3\n70\n45\n88\n" }, "--seconds", "1");
  expect(spec().items[0].checks.at(-1).inputs.values.each.min).toBe(1);
});

test("a menu's questions are answered after their own command, where a read shares its line with a prompt", () => {
  const code = `#include <stdio.h>
int main(void) {
  int choice = 0, sum = 0, more;
  while (choice != 3) {
    printf("Choice: "); if (scanf("%d", &choice) != 1) return 1;
    if (choice == 1) { printf("How much? "); scanf("%d", &more); sum += more; }
    if (choice == 2) printf("%d\\n", sum);
  }
}
`;
  const { status, spec } = init({ "till.c": code, "1.in": "1\n2\n2\n3\n" }, "--seconds", "1");
  const { format, inputs } = spec().items[0].checks.at(-1);
  expect([status, format, inputs.lines.each.pattern]).toEqual([0, "{lines: list[str] by '\n'}\n3\n", "1\n[1-9]|2"]);
});
