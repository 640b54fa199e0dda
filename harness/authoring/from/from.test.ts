import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { fairmark, folderWith } from "../../testing/work.ts";
import { suitesIn } from "./suites.ts";

const CASES = {
  "old/tests/a.in": "1\r\n",
  "old/tests/a.OUT": "2\r\n",
  "old/private/input1.txt": "4",
  "old/private/output1.txt": "8",
};

function init(files, ...args) {
  const cwd = folderWith(files);
  const specOf = () => JSON.parse(fs.readFileSync(path.join(cwd, "lab/spec.json"), "utf8"));
  return { ...fairmark(["init", "lab", "--from", "old", ...args], { cwd }), cwd, specOf };
}

test("a folder of cases with its answer becomes a spec that verifies", () => {
  const code = {
    "old/solution/twice.py": "print(2 * int(input()))",
    "old/starter/twice.py": "print(0)",
    "old/notes.pdf": "",
  };
  const { status, stdout, specOf } = init({ ...CASES, ...code });
  expect(stdout).toMatch(
    /a model answer in Python: twice\.py.*private are hidden.*not needed: notes\.pdf.*earns 2 of 2/s,
  );
  expect(status).toBe(0);
  expect(specOf()).toMatchObject({
    languages: ["python"],
    items: [{ checks: [{ cases: "hidden/private", audience: "staff" }] }, { checks: [{ cases: "tests/cases" }] }],
  });
});

test("with no answer the cases are taken on trust, and an answer that fails them is told", () => {
  expect(init(CASES)).toMatchObject({ status: 0, stdout: expect.stringContaining("no model answer") });
  const wrong = init({ ...CASES, "old/main.py": "print(2)" });
  expect(wrong).toMatchObject({ status: 1, stdout: expect.stringContaining("earns 1 of 2") });
});

test.each([
  [{ "old/notes.md": "" }, "found only notes.md"],
  [{ ...CASES, "old/tests/b.in": "" }, "tests/b.in has no output"],
  [{ ...CASES, "old/a.c": "int main() {}", "old/b.c": "int main() {}" }, "could each be the model answer"],
])("%j is refused, and nothing is written", (files, words) => {
  const { status, stderr, cwd } = init(files);
  expect([status, stderr, fs.readdirSync(cwd)]).toEqual([2, expect.stringContaining(words), ["old"]]);
});

test("a suite with its answer and a stub becomes a spec that verifies, and a hidden file keeps its data", () => {
  const suite = (name) =>
    `import os\nfrom sums import twice\ndef test_${name}():\n    assert twice(os.path.getsize("tests/n.txt")) == 4\ndef test_zero():\n    assert not twice(0)\n`;
  const { stdout, specOf } = init({
    "old/tests/test_open.py": suite("open"),
    "old/tests/test_private.py": suite("private"),
    "old/tests/n.txt": "ab",
    "old/run_tests.py": "import unittest",
    "old/solution/sums.py": "def twice(n):\n    return n + n\n",
    "old/starter/sums.py": "def twice(n):\n    pass\n",
  });
  expect(stdout).toMatch(/reference earns 4 of 4[\s\S]*starter earns 2 of 4[\s\S]*ready for a class/);
  expect(specOf().items.map(({ checks: [{ suite, audience }] }) => [suite[0], audience])).toEqual([
    ["tests/test_open.py", undefined],
    ["hidden/tests/test_private.py", "staff"],
  ]);
});

test("a public suite gets none of the data that only a hidden one reads, and an empty __init__.py is no answer", () => {
  const reading = (file) => `def test_it():\n    assert open("data/${file}").read()\n`;
  const { stdout, specOf } = init({
    ...{ "old/test_open.py": reading("small.txt"), "old/test_hidden.py": reading("big.txt"), "old/__init__.py": "" },
    ...{ "old/data/small.txt": "1", "old/data/big.txt": "2" },
  });
  expect(stdout).toContain("no model answer");
  expect(specOf().items.find(({ id }) => id === "test-open").checks[0].suite).toEqual([
    "test_open.py",
    "data/small.txt",
  ]);
});

test("the same holds in a folder of tests, where a file that the starter has unchanged need not be handed in", () => {
  const reading = (file) => `from sums import N\ndef test_it():\n    assert open("tests/data/${file}").read() == N\n`;
  const { cwd, specOf } = init({
    ...{ "old/tests/test_open.py": reading("small.txt"), "old/tests/test_hidden.py": reading("big.txt") },
    ...{ "old/tests/data/small.txt": "1", "old/tests/data/big.txt": "1" },
    ...{ "old/solution/sums.py": "from units import N", "old/solution/units.py": "N = '1'\n" },
    ...{
      "old/starter/sums.py": "N = None",
      "old/starter/units.py": "N = '1'\r\n",
      "ada/sums.py": "from units import *",
    },
  });
  expect(JSON.stringify(specOf().items.find(({ id }) => id === "test-open"))).not.toContain("big.txt");
  expect(fairmark(["check", "lab", "ada"], { cwd }).stdout).toContain("1 / 1");
});

test("a model answer that is a package keeps its folder, and what the starter has alike is supplied", () => {
  const files = Object.entries({ solution: "2", starter: "0" }).flatMap(([folder, factor]) => [
    [`old/${folder}/main.py`, "from sums.twice import twice\nprint(twice(int(input())))"],
    [`old/${folder}/sums/twice.py`, `def twice(n):\n    return ${factor} * n`],
  ]);
  expect(fs.readdirSync(path.join(init({ ...CASES, ...Object.fromEntries(files) }).cwd, "lab/given"))).toEqual([
    "main.py",
  ]);
  const suite = "from sums.twice import twice\ndef test_two():\n    assert twice(1) == 2\n";
  const answer = { "old/sums/__init__.py": "", "old/sums/twice.py": "def twice(n):\n    return n + n" };
  const { status, cwd } = init({ ...answer, "old/tests/test_sums.py": suite });
  expect([status, fs.readdirSync(path.join(cwd, "lab/reference"))]).toEqual([0, ["sums"]]);
});

test("a Maven suite takes its resources, and not the class that only lists the others", () => {
  const found = suitesIn(
    Object.entries({
      "src/test/java/SumsTest.java": "import org.junit.*;\nclass SumsTest {\n@Test void two() {} }",
      "src/test/java/AllTests.java":
        "import org.junit.runners.*;\n@Suite.SuiteClasses(SumsTest.class)\nclass AllTests {}",
      "src/test/resources/sums.csv": "1,2",
    }).map(([name, text]) => ({ path: name, bytes: Buffer.from(text) })),
  );
  expect(found.items[0].checks[0].suite).toEqual(["src/test/java/SumsTest.java", "src/test/resources/sums.csv"]);
});

test("a case's arguments and the data that it names come along, and a student's stale data is not used", () => {
  const code = "import sys\nprint(open(sys.argv[1]).read() + sys.argv[2])\n";
  const tests = {
    "old/t/1.in": "",
    "old/t/1.args": 'marks.txt "a b"\r\n',
    "old/t/1.out": "7a b\n",
    "old/marks.txt": "7",
  };
  const { status, cwd } = init({ ...tests, "old/solution/m.py": code, "ada/m.py": code, "ada/marks.txt": "stale" });
  expect([status, fairmark(["check", "lab", "ada"], { cwd }).stdout]).toEqual([0, expect.stringContaining("1 / 1")]);
});
