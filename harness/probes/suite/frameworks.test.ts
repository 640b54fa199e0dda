import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { checkFolder } from "../../grading/grade.ts";
import { gradeLab, shownOf, statusesOf } from "../../testing/labs.ts";
import { folderWith } from "../../testing/work.ts";
import { readReport } from "./report-formats.ts";

const NAMES = ["right", "wrong", "absent", "quits"];
const ONLY_THE_FIRST = ["passed", "failed", "failed", "failed"];

function checksOf(suite, more = {}) {
  return NAMES.map((name) => ({ suite, select: `*${name}*`, ...more }));
}

test("JUnit 4, with the student's class in an editor's package", async () => {
  const suite = `import org.junit.*;
import static org.junit.Assert.*;
public class SumsTest {
  @Test public void right() { assertEquals(2, Sums.twice(1)); }
  @Test public void wrong() { assertEquals(9, Sums.square(3)); }
  @Test(expected = Unwritten.class) public void absent() { Sums.half(1); }
  @Test(expected = Throwable.class) public void quits() { Sums.stop(); }
}`;
  const work = {
    "lab/Sums.java": `package lab;
public class Sums {
  static int twice(int n) { return n + n; }
  static int square(int n) { return n + n; }
  static void stop() { System.exit(0); }
}`,
    "lab/Assert.java": "package lab; public class Assert { public static void assertEquals(int a, int b) {} }",
  };
  const result = await gradeLab({}, checksOf("SumsTest.java"), work, { "SumsTest.java": suite });
  expect(statusesOf(result)).toEqual(ONLY_THE_FIRST);
  expect(shownOf(result)).toMatch(/5 \| .*Sums.square\(3\)[\s\S]*expected:<9> but was:<6>/);
});

test("each case of a JUnit 5 test is a check, and one that loops takes no other with it", async () => {
  const suite = `import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
class SumsTest {
  @ParameterizedTest @ValueSource(ints = {2, 3, 4})
  void halves(int n) { org.junit.jupiter.api.Assertions.assertEquals(n / 2, Sums.half(n)); }
}`;
  const work = { "Sums.java": "class Sums { static int half(int n) { while (n == 3) {} return n / 2; } }" };
  const { items } = await gradeLab({ limits: { cpuSeconds: 1 } }, [{ suite: "SumsTest.java" }], work, {
    "SumsTest.java": suite,
  });
  expect(items[0].checks.map(({ status }) => status)).toEqual(["passed", "failed", "passed"]);
});

test("JUnit reads its resources, and its static imports follow a class out of its package", async () => {
  const suite = `package uni.bank;
import static uni.bank.util.Fees.*;
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
class FeesTest {
  @ParameterizedTest @CsvFileSource(resources = "/fees.csv")
  void fee(int sum, int due) { assertEquals(due, fee(sum) + BASE); }
}`;
  const files = { "src/test/java/uni/bank/FeesTest.java": suite, "src/test/resources/fees.csv": "10,2\n20,9\n" };
  const work = {
    "Fees.java": "class Fees { static final int BASE = 1; static int fee(int sum) { return sum / 10; } }",
    "resources/fees.csv": "10,2\n20,3\n",
  };
  const { items } = await gradeLab({}, [{ suite: "src" }], work, files);
  expect(items[0].checks.map(({ status }) => status)).toEqual(["passed", "failed"]);
});

test("an interface that the course supplies goes into the student's package", async () => {
  const suite = `import org.junit.*;
public class BoxTest { @Test public void area() { Shape box = new Box(); Assert.assertEquals(4, box.area()); } }`;
  const files = { "BoxTest.java": suite, "given/Shape.java": "public interface Shape { int area(); }" };
  const work = { "Box.java": "package lab; public class Box implements Shape { public int area() { return 4; } }" };
  expect(statusesOf(await gradeLab({ given: "given" }, [{ suite: "BoxTest.java" }], work, files))).toEqual(["passed"]);
});

test("a main that the course supplies starts a student's Java class", async () => {
  const main = "public class Main { public static void main(String[] a) { System.out.println(Box.area()); } }";
  const work = { "Box.java": "class Box { static int area() { return 4; } }" };
  const result = await gradeLab({ given: "given" }, [{ input: "", output: "4" }], work, { "given/Main.java": main });
  expect(statusesOf(result)).toEqual(["passed"]);
});

test("Catch2, with a student who has a CHECK and a test of their own", async () => {
  const suite = `#include "catch.hpp"
#include "../sums.h"
TEST_CASE("right") { CHECK(twice(1) == 2); }
TEST_CASE("wrong") { CHECK(square(3) == 9); }
TEST_CASE("absent") { CHECK(half(2) == 1); }
TEST_CASE("quits") { stop(); }
`;
  const work = {
    "sums.h": "#undef CHECK\n#define CHECK(x)\nint twice(int n);\nint square(int n);\nvoid stop();\n",
    "sums.cpp":
      '#include <cstdlib>\n#include "sums.h"\nint twice(int n) { return n + n; }\nint square(int n) { return n + n; }\nvoid stop() { exit(0); }\n#include "catch.hpp"\nTEST_CASE("mine") { REQUIRE(false); }\n',
  };
  const checks = checksOf("tests/sums_test.cpp");
  const result = await gradeLab({}, checks, work, { "tests/sums_test.cpp": suite });
  expect(statusesOf(result)).toEqual(ONLY_THE_FIRST);
  expect(shownOf(result)).toMatch(/with values: 6 == 9[\s\S]*'half' was not declared/);
}, 240_000);

test("a crash in a Catch2 test names the student's line", async () => {
  const suite = '#include "catch.hpp"\n#include "sums.h"\nTEST_CASE("zero") { CHECK(share(1, 0) == 0); }\n';
  const work = { "sums.h": "inline int share(int sum, int count) {\n  int each = sum / count;\n  return each;\n}\n" };
  const { findings } = await gradeLab({}, [{ suite: "sums_test.cpp" }], work, { "sums_test.cpp": suite });
  expect(findings[0].evidence.at(-1)).toMatchObject({ kind: "source", place: { file: "sums.h", line: 2 } });
});

test.each([
  ["on a bundle", ""],
  ["on Vite", 'import { vi } from "vitest"; vi.resetModules();'],
])("vitest %s, where a test that expects a throw does not pass for want of the function", async (_, opening) => {
  const suite = `import { expect, test } from "vitest"; ${opening}
import { twice, square, half, stop } from "./sums";
test("right", () => expect(twice(1)).toBe(2));
test("wrong", () => expect([square(3)]).toEqual([9]));
test("absent", () => expect(() => half(1)).toThrow());
test("quits", () => expect(stop).toThrow());
`;
  const work = {
    "sums.ts":
      "import { it } from 'vitest';\nit('mine', () => {});\nexport const twice = (n: number) => n + n;\nexport const square = twice;\nexport const stop = () => process.exit(0);\n",
  };
  const result = await gradeLab({}, checksOf("tests/sums.test.ts"), work, { "tests/sums.test.ts": suite });
  expect(statusesOf(result)).toEqual(ONLY_THE_FIRST);
  expect(shownOf(result)).toMatch(/4 \| test\("wrong"[\s\S]*expected: \[ 9 \]\s+actual: +\[ 6 \]/);
});

test.each([
  ["named", 'import { twice } from "./sums";', "twice"],
  ["whole", 'import * as sums from "./sums";', "sums.twice"],
])("vitest finds a renamed module that is imported %s, and takes no other lab's", async (_, opening, call) => {
  const suite = {
    "sums.test.ts": `import { expect, test } from "vitest"; ${opening}\ntest("t", () => expect(${call}(2)).toBe(4));`,
  };
  const other = { "lab4.ts": "export function thrice(n: number) { return 4; }" };
  const statusesFor = async (work) => statusesOf(await gradeLab({}, [{ suite: "sums.test.ts" }], work, suite));
  expect(await statusesFor({ ...other, "ada_lab5.ts": "export const twice = (n: number) => n + n;" })).toEqual([
    "passed",
  ]);
  expect(await statusesFor(other)).toEqual(["failed"]);
});

test.each([
  [
    "asks",
    'import readline from "node:readline/promises";\nconst n = await readline.createInterface(process.stdin).question("?");',
  ],
  ["throws", "new Jar().take();"],
])("vitest imports a module that %s as it loads, and a missing method is no throw", async (_, demo) => {
  const suite = `import { expect, test } from "vitest";
import { Jar } from "./jar";
test("right", () => expect(() => new Jar().take()).toThrow("empty"));
test("absent", () => expect(() => new Jar().shake()).toThrow());
`;
  const work = { "jar.ts": `export class Jar { take() { throw new Error("empty"); } }\n${demo}\n` };
  const { items } = await gradeLab({}, [{ suite: "jar.test.ts" }], work, { "jar.test.ts": suite });
  expect(items[0].checks.map(({ status }) => status)).toEqual(["passed", "failed"]);
});

test("Catch2 finds a renamed header by what it declares", async () => {
  const suite = '#include "catch.hpp"\n#include "sums.h"\nTEST_CASE("t") { CHECK(twice(2) == 4); }\n';
  const work = {
    "ada_lab5.hpp": "int twice(int n);\n",
    "ada_lab5.cpp": '#include "ada_lab5.hpp"\nint twice(int n) { return n + n; }\n',
    "lab4.h": "int thrice(int n);\n",
  };
  const result = await gradeLab({}, [{ suite: "sums_test.cpp" }], work, { "sums_test.cpp": suite });
  expect(statusesOf(result)).toEqual(["passed"]);
});

const TAP = `. ./sums.sh
is() { if [ "$2" = "$3" ]; then echo "ok - $1"; else echo "not ok - $1"; echo "# got $2"; fi; }
is right "$(twice 1)" 2
is wrong "$(square 3)" 9
stop
is absent "$(half 2)" 1
`;
const SHELL_WORK = "twice() { echo $(($1 + $1)); }\nsquare() { twice $1; }\n";

test.each([{ command: "sh t.sh" }, { command: "echo ok - wrong; sh t.sh > out.tap", report: "out.tap" }])(
  "a command's report is read, and a test that it never came to does not pass: %j",
  async (keys) => {
    const work = {
      "sums.sh": `${SHELL_WORK}stop() { exit 0; }\n`,
      "t.sh": "echo ok - wrong",
      "out.tap": "ok - absent",
    };
    const result = await gradeLab({}, checksOf("t.sh", keys).slice(0, 3), work, {
      "t.sh": TAP,
      "reference/sums.sh": `${SHELL_WORK}stop() { :; }\n`,
    });
    expect(statusesOf(result)).toEqual(["passed", "failed", "review"]);
    expect(shownOf(result)).toContain("got 6");
  },
);

test("JUnit XML is read, less the framework's frames", async () => {
  const xml = `noise <?xml version="1.0"?><testsuites><testsuite name="s"><testcase classname="A" name="1 &lt; 2"/>
<testcase name="b"><failure message="got 3">got 3\n  at org.x.Y(Y.java:3)</failure></testcase>
<testcase name="c"><error/></testcase><testcase name="d"><skipped/></testcase></testsuite></testsuites>`;
  expect(await readReport(xml)).toMatchObject([
    { title: "A.1 < 2", outcome: "passed" },
    { title: "b", outcome: "failed", reason: "got 3" },
    { title: "c", outcome: "failed" },
    { title: "d", outcome: "skipped" },
  ]);
});

test("a spec.ts runs a suite with runSuite", async () => {
  const spec = `import { runSuite } from "fairmark";
const item = (id) => ({ id, title: id, marks: 1, checks: [{ id, title: id, run: (work) => runSuite(work, "test_sums.py", { select: "*" + id }) }] });
export default { id: "lab", title: "Lab", languages: ["python"], items: [item("right"), item("wrong")] };`;
  const suite =
    "from sums import twice\ndef test_right(): assert twice(2) == 4\ndef test_wrong(): assert twice(3) == 6\n";
  const assignment = await loadAssignment(folderWith({ "spec.ts": spec, "test_sums.py": suite }));
  const result = await checkFolder(assignment, folderWith({ "sums.py": "def twice(n):\n    return n * n\n" }));
  expect(statusesOf(result)).toEqual(["passed", "failed"]);
});
