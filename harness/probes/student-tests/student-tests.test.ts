import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { verifyAssignment } from "../../authoring/verify.ts";
import { gradeLab, statusesOf, toldOf } from "../../testing/labs.ts";
import { followPage } from "../../testing/manual.ts";
import { IS_THOROUGH } from "../../testing/thorough.ts";
import { folderWith, lossesOf, type Tree } from "../../testing/work.ts";

const PYTHON = { languages: ["python"] };
const SECRET = "only_in_the_reference";
const code = (body: string): string => `def clamp(value: int, most: int) -> int:\n    return ${body}  # ${SECRET}\n`;
const SPEC_FILES = {
  "reference/clamp.py": code("most if value > most else value"),
  "wrong/never-clamps/clamp.py": code("value"),
  "wrong/always-clamps/clamp.py": code("most"),
};
const OWN = "def clamp(value, most):\n    return min(value, most)\n";
const SMALL = "def test_small():\n    assert clamp(1, 5) == 1\n";
const LARGE = "def test_large():\n    assert clamp(9, 5) == 5\n";

function work(tests: string, own = OWN): Tree {
  return { "mine.py": own, "test_mine.py": `from mine import *\n${tests}` };
}

const againstWrong = (files: Tree) => gradeLab(PYTHON, [{ catches: "wrong" }], files, SPEC_FILES);

test("docs/testing.md works as it is written", () => {
  expect(followPage("docs/testing.md").commands).toContain("fairmark check clamp ada");
});

test("each wrong answer that is missed costs its part, and the student's own bug costs the tests nothing", async () => {
  const result = await againstWrong(work(LARGE, "def clamp(value, most):\n    return value\n"));
  expect(lossesOf(result)).toEqual({ "item-0": 0.5 });
  expect(result.findings[0]?.evidence).toMatchObject([
    { faults: [{ sentence: 'the wrong answer "always-clamps"' }, { caughtBy: "test_large" }] },
  ]);
});

test("sound tests catch every mutant, though >= for > is equivalent", async () => {
  const checks = [{ random: "clamp", runs: 20 }, { catches: "mutants" }];
  expect(statusesOf(await gradeLab(PYTHON, checks, work(SMALL + LARGE), SPEC_FILES))).toEqual(["passed", "passed"]);
});

test("tests that need the student's own helper wait for a person", async () => {
  const result = await againstWrong(
    work("def test_half():\n    assert half(4) == 2\n", `${OWN}half = lambda n: n // 2\n`),
  );
  expect(statusesOf(result)).toEqual(["review"]);
});

test("tests that cannot start on the reference wait too, even where the student's code fails them", async () => {
  const tests = "from mine import cap\ndef test_cap():\n    assert cap(9, 5) == 5\n";
  const result = await againstWrong(work(tests, "def cap(value, most):\n    return value\n"));
  expect(statusesOf(result)).toEqual(["review"]);
});

test("work with no tests earns nothing", async () => {
  const result = await againstWrong({ "clamp.py": OWN });
  expect([result.score, result.pending]).toEqual([0, 0]);
  expect(toldOf(result)[0]).toContain("a file of tests");
});

test("a test's name, message and output do not carry the reference into the result", async () => {
  const tests = [
    "import pytest, mine",
    "TEXT = open(mine.__file__).read()",
    "print(TEXT)",
    "@pytest.mark.parametrize('line', TEXT.splitlines())",
    "def test_named(line):\n    assert clamp(9, 5) == 5",
    "@pytest.mark.parametrize('line', TEXT.splitlines())",
    "def test_told(line):\n    assert False, TEXT",
    "",
  ];
  const result = await againstWrong(work(tests.join("\n")));
  expect(result.score).toBe(0.5);
  expect(JSON.stringify(result)).toContain("test_told");
  expect(JSON.stringify(result)).not.toMatch(new RegExp(`${SECRET}|else value`));
});

test("verify lists what must be caught, and grades a reference that has no tests on its code", async () => {
  const items = [
    { id: "code", title: "Code", marks: 1, checks: [{ title: "any", random: "clamp", runs: 20 }] },
    { id: "tests", title: "Tests", marks: 1, checks: [{ title: "catch", catches: "wrong" }] },
  ];
  const spec = JSON.stringify({ id: "lab", title: "Lab", ...PYTHON, items });
  const claims = [];
  for await (const claim of verifyAssignment(await loadAssignment(folderWith({ "spec.json": spec, ...SPEC_FILES })))) {
    claims.push(claim);
  }
  expect(claims.filter(({ status }) => status !== "holds")).toEqual([]);
  expect(claims.find(({ kind }) => kind === "faults")?.details).toEqual(["wrong/always-clamps", "wrong/never-clamps"]);
});

/** `tests` are given each pair of a value and what it is clamped to, and use a framework's own form. */
const OTHERS = {
  typescript: {
    file: "clamp.ts",
    code: (body: string) => `export function clamp(value: number, most: number): number {\n  return ${body};\n}\n`,
    tests: (value: number, wanted: number) => ({
      "clamp.test.ts": `import { expect, test } from "vitest";\nimport { clamp } from "./clamp";\ntest("one", () => expect(clamp(${value}, 5)).toBe(${wanted}));\n`,
    }),
  },
  java: {
    file: "Clamp.java",
    code: (body: string) =>
      `public class Clamp {\n  static int clamp(int value, int most) {\n    return ${body};\n  }\n}\n`,
    tests: (value: number, wanted: number) => ({
      "ClampTest.java": `import org.junit.*;\npublic class ClampTest {\n  @Test public void one() { Assert.assertEquals(${wanted}, Clamp.clamp(${value}, 5)); }\n}\n`,
    }),
  },
  cpp: {
    file: "clamp.h",
    code: (body: string) => `inline int clamp(int value, int most) {\n  return ${body};\n}\n`,
    tests: (value: number, wanted: number) => ({
      "tests.cpp": `#define CATCH_CONFIG_MAIN\n#include "catch.hpp"\n#include "clamp.h"\nTEST_CASE("one") { REQUIRE(clamp(${value}, 5) == ${wanted}); }\n`,
    }),
  },
};

test.runIf(IS_THOROUGH).each(Object.entries(OTHERS))("tests in %s are marked", async (id, { file, code, tests }) => {
  const specFiles = {
    [`reference/${file}`]: code(`value > most ? most : value /* ${SECRET} */`),
    [`wrong/never-clamps/${file}`]: code("value"),
    [`wrong/always-clamps/${file}`]: code("most"),
  };
  const grade = (files: Tree) =>
    gradeLab(
      { languages: [id] },
      [{ catches: "wrong" }],
      { [file]: code("most < value ? most : value"), ...files },
      specFiles,
    );
  expect(lossesOf(await grade(tests(9, 5)))).toEqual({ "item-0": 0.5 });
  const unbuilt = Object.entries(tests(9, 5)).map(([name, text]) => [name, text.replace("(9, 5)", "(nowhere, 5)")]);
  const result = await grade(Object.fromEntries(unbuilt));
  expect(result.score).toBe(0);
  expect(JSON.stringify(result)).not.toMatch(new RegExp(`${SECRET}|value > most`));
});
