import { expect, test } from "vitest";
import { diffLines } from "../../result/diff-lines.ts";
import { LANGUAGES } from "../registry.ts";
import { type Mutant, mutantsOf, spreadOut, withMutant } from "./mutants.ts";

const BODY = `
  int total = 0;
  for (int i = 0; i < n; i++) total += gap(i, n);
  return total;
}`;
const SUMS: Readonly<Record<string, readonly [string, string]>> = {
  c: ["sum.c", `int sum(int n) {${BODY}`],
  cpp: ["sum.cpp", `int sum(int n) {${BODY}`],
  java: ["Sum.java", `class Sum { static int sum(int n) {${BODY} }`],
  typescript: ["sum.ts", `export function sum(n: number): number {${BODY.replaceAll("int ", "let ")}`],
};

async function mutantsIn(id: string, path: string, text: string): Promise<Mutant[]> {
  const language = LANGUAGES.find((known) => known.id === id);
  if (language === undefined) throw new Error(id);
  return mutantsOf(language, [{ path, text }]);
}

const afters = (mutants: readonly Mutant[]): string[] => mutants.map(({ after }) => after.trim());

test.each(Object.entries(SUMS))("%s has every kind of mutant", async (id, [path, text]) => {
  const mutants = await mutantsIn(id, path, text);
  const changes = mutants.map((it) => `${it.line} ${it.kind}: ${text.slice(it.start, it.end)} to ${it.replacement}`);
  expect(changes).toEqual([
    "2 constant: 0 to 1",
    "2 constant: 0 to -1",
    "3 constant: 0 to 1",
    "3 constant: 0 to -1",
    "3 boundary: < to <=",
    "3 operator: < to >",
    "3 operator: ++ to --",
    "3 statement: total += gap(i, n); to {}",
    "3 operator: += to -=",
    "3 operator: += to =",
    "3 argument: i, n to n, i",
  ]);
  expect(new Set(mutants.map((mutant) => mutant.function))).toEqual(new Set(["sum"]));
});

test("Python has its own operators, ranges and empty statement", async () => {
  const text = "def f(xs, n):\n    for i in range(n):\n        if i not in xs and n:\n            return abs(i)\n";
  expect(afters(await mutantsIn("python", "f.py", text))).toEqual([
    "for i in range(n - 1):",
    "for i in range(n + 1):",
    "pass",
    "if i not in xs:",
    "if n:",
    "if i in xs and n:",
    "if i not in xs or n:",
    "return i",
  ]);
});

test("tests, docstrings, the wording of errors and the room in an array are left alone", async () => {
  const python = 'def f():\n    """Doc."""\n    raise ValueError("no" + str(1))\ndef test_f():\n    f(1 + 2)\n';
  expect(await mutantsIn("python", "f.py", python)).toEqual([]);
  expect(await mutantsIn("c", "f.c", "#include <stdio.h>\nint main(void) { char s[80]; return 0; }")).toEqual([]);
});

test("arguments of different types are not swapped, and text is not subtracted", async () => {
  const text = "class A { String f(int[] a, int n) { return g(a, n) + `!` + n; } }".replaceAll("`", '"');
  expect((await mutantsIn("java", "A.java", text)).map(({ replacement }) => replacement)).toEqual(['""']);
});

test("a mutant edits its own place, whatever the line ends and the characters before it", async () => {
  const text = "# größer 😀\r\nclass A:\r\n    def f(self, x):\r\n        return x < y\r\n";
  const [mutant] = await mutantsIn("python", "a.py", text);
  if (mutant === undefined) throw new Error("no mutant");
  expect(mutant).toMatchObject({ file: "a.py", line: 4, function: "f", owner: "A" });
  expect(diffLines(mutant)).toEqual(["- return x < y", "+ return x <= y"]);
  const { sources } = withMutant({ sources: [{ path: "a.py", text }], binaries: [] }, mutant);
  expect(sources[0]?.text).toBe(text.replace("<", "<="));
});

test("a sample reaches every function before it takes a second mutant from one", async () => {
  const mutants = await mutantsIn("python", "a.py", "def f(x):\n    return x + 1\ndef g(x):\n    return x + 2\n");
  expect(spreadOut(mutants).map((mutant) => mutant.function)).toEqual(["f", "g", "f", "g", "f", "g"]);
});
