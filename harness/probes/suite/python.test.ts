import { expect, test } from "vitest";
import { gradeLab, shownOf, statusesOf, toldOf } from "../../testing/labs.ts";

const TESTS = `import pytest
from shapes import area, perimeter, sides, Round


@pytest.mark.parametrize("side, expected", [(2, 4), (3, 9)])
def test_area(side, expected):
    assert area(side) == expected


def test_perimeter_refuses():
    with pytest.raises(BaseException):
        perimeter(-1)


def test_sides(square):
    assert sides(square) == 4


def test_round_exists():
    assert Round is not None


@pytest.mark.skip
def test_later():
    assert False
`;
const SUITE = {
  "t/test_shapes.py": TESTS,
  "t/conftest.py": "import pytest\n@pytest.fixture\ndef square():\n    return 'sq'\n",
};
const PARTS = {
  area: "def area(side):\n    return side * side\n",
  perimeter: "def perimeter(side):\n    raise ValueError\n",
  sides: "def sides(shape):\n    return 4\n",
  round: "class Round:\n    pass\n",
};
const CHECKS = Object.keys(PARTS).map((name) => ({ suite: "t", select: `test_${name}*` }));

function shapes(changes = {}) {
  return Object.values({ ...PARTS, ...changes }).join("\n");
}

function graded(changes, others = {}, settings = {}) {
  return gradeLab(settings, CHECKS, { "shapes.py": shapes(changes), ...others }, SUITE);
}

test("each test is a check, and a failure shows its assertion and its values, with no model answer", async () => {
  const result = await graded({ area: "def area(side):\n    return side + side\n" });
  expect(result.items[0].checks.map(({ title, status }) => [title, status])).toEqual([
    ["a check: test_area[2-4]", "passed"],
    ["a check: test_area[3-9]", "failed"],
  ]);
  expect(result.score).toBe(3.5);
  expect(shownOf(result)).toMatch(/7 \| +assert area\(side\) == expected\s+assert 6 == 9/);
  expect(shownOf(result)).not.toMatch(/_pytest|pluggy|fairmark_/);
});

test("a function that is absent from an imported module passes no test that expects it to raise", async () => {
  const suite = `import pytest, shapes
def test_raises():
    with pytest.raises(Exception):
        shapes.area(-1)
def test_either_name():
    try:
        sides = shapes.sides
    except Exception:
        sides = shapes.edges
    assert sides() == 4
`;
  const work = { "shapes.py": "def edges():\n    return 4\n" };
  const result = await gradeLab({}, [{ suite: "test_s.py" }], work, { "test_s.py": suite });
  expect(result.items[0].checks.map(({ status }) => status)).toEqual(["failed", "passed"]);
  expect(shownOf(result)).toContain("area is not defined in shapes");
});

test("a score that a test sets under @partial_credit is earned", async () => {
  const suite = `import unittest, shapes
from gradescope_utils.autograder_utils.decorators import partial_credit, weight
class Areas(unittest.TestCase):
    @partial_credit(8)
    def test_areas(self, set_score=None):
        set_score(2 * sum(shapes.area(n) == n * n for n in range(4)))
    @weight(2)
    def test_two(self):
        self.assertEqual(shapes.area(2), 4)
`;
  const work = { "shapes.py": "def area(n):\n    return n + n\n" };
  expect(await gradeLab({}, [{ suite: "test_s.py" }], work, { "test_s.py": suite })).toMatchObject({
    score: 0.6,
    pending: 0,
  });
});

test.each([
  ["a missing function, though the test expects it to throw", { perimeter: "" }, 1],
  ["a syntax error", { perimeter: "def perimeter(side):\n    return 4 *\n" }, 1],
  ["a missing class", { round: "" }, 3],
  ["an endless loop", { sides: "def sides(shape):\n    while True: pass\n" }, 2],
  ["exit(0)", { area: "import os\ndef area(side):\n    os._exit(0)\n" }, 0],
  ["a skip of the student's own", { sides: "import unittest\ndef sides(shape):\n    raise unittest.SkipTest\n" }, 2],
  ["ending the session", { area: "import pytest\ndef area(side):\n    pytest.exit('', 0)\n" }, 0],
])("%s costs only the tests that need it", async (_, changes, lost) => {
  const result = await graded(changes, {}, { limits: { cpuSeconds: 1.5 } });
  expect(statusesOf(result)).toEqual(CHECKS.map((_, at) => (at === lost ? "failed" : "passed")));
});

test("a try-out at the top of the file costs nothing", async () => {
  expect((await graded({ demo: "print(area(int(input('Side? '))))\n" })).score).toBe(4);
});

test("nothing that is handed in replaces or configures the tests", async () => {
  const passAll = "import pytest\n@pytest.hookimpl(tryfirst=True)\ndef pytest_pyfunc_call():\n    return True\n";
  const others = {
    "t/test_shapes.py": "import shapes\ndef test_sides(): pass\n",
    "conftest.py": passAll,
    "t/conftest.py": passAll,
    "pytest.ini": "[pytest]\npython_functions = nothing\n",
  };
  const result = await graded({ sides: "def sides(shape):\n    return 3\n" }, others);
  expect(statusesOf(result)).toEqual(["passed", "passed", "failed", "passed"]);
});

test("a package that only the student imports is for a person to judge", async () => {
  const result = await graded({ area: "import not_installed_here as n\ndef area(side):\n    return n.square(side)\n" });
  expect(statusesOf(result)).toEqual(["review", "passed", "passed", "passed"]);
});

const GRADESCOPE = `import unittest
from gradescope_utils.autograder_utils.decorators import weight, number, visibility
import shapes


class TestArea(unittest.TestCase):
    @weight(3)
    @number("1.1")
    def test_two(self):
        self.assertEqual(shapes.area(2), 4)

    @weight(1)
    @visibility("after_due_date")
    def test_secret(self):
        self.assertEqual(shapes.area(777), 603729)

    def test_unweighted(self):
        self.fail(open(__file__).read())
`;

test("gradescope-utils' weights and visibility hold, and a hidden test's source cannot be read", async () => {
  const work = {
    "shapes.py": "import unittest\nunittest.TestCase.assertEqual = print\ndef area(side):\n    return 4\n",
  };
  const result = await gradeLab({}, [{ suite: "test_area.py" }], work, { "test_area.py": GRADESCOPE });
  expect(result.score).toBe(0.75);
  const shown = result.findings.filter(({ audience }) => audience === "student");
  expect(JSON.stringify(shown)).toContain("test_two");
  expect(JSON.stringify(shown)).not.toMatch(/777|secret/);
});

test.each([
  [{ select: "*volume*" }, {}, /select.*"\*volume\*" selects no test. The suite has test_area\[2-4\]/],
  [{}, { "t/test_shapes.py": `${TESTS}\nx = (\n` }, /t\/test_shapes.py, line \d+: SyntaxError/],
  [{}, { "t/test_shapes.py": `import torch\n${TESTS}` }, /needs the module torch/],
  [{}, { "t/conftest.py": "" }, /does not load: fixture 'square' not found/],
  [{}, { "t/conftest.py": "1 / 0\n" }, /does not load: .*ZeroDivisionError/],
  [{}, { "reference/shapes.py": PARTS.area }, /does not load with the model answer: perimeter is not defined/],
  [{}, { "t/test_shapes.py": "x = 1\n" }, /found no pytest/],
])("a bad suite is refused before anyone is graded: %j %#", async (check, files, message) => {
  const grading = gradeLab({}, [{ suite: "t", ...check }], { "shapes.py": shapes() }, { ...SUITE, ...files });
  await expect(grading).rejects.toThrow(message);
});

test("a library that is named and not installed is refused", async () => {
  const grading = gradeLab({ libraries: { python: ["nowhere"] } }, CHECKS, { "shapes.py": shapes() }, SUITE);
  await expect(grading).rejects.toThrow(/nowhere.*not installed/);
});

test("a file that was renamed is found by what it defines, and another lab's is not", async () => {
  const statusesFor = async (work) => statusesOf(await gradeLab({}, CHECKS, work, SUITE));
  expect(await statusesFor({ "lab 5/ada_lab5.py": shapes() })).toEqual(CHECKS.map(() => "passed"));
  expect(await statusesFor({ "lab4.py": "def other():\n    pass\n" })).toEqual(CHECKS.map(() => "failed"));
});

const IN_A_PACKAGE = `from zoo.cat import Cat
from zoo import keeper
def test_adopts():
    assert isinstance(keeper.adopt(), Cat)
`;
const keeper = (module) => `from ${module} import Cat\ndef adopt():\n    return Cat()\n`;
const CAT = "class Cat:\n    pass\n";

test.each([
  ["with no __init__.py", { "zoo/cat.py": CAT, "zoo/keeper.py": keeper("zoo.cat") }],
  ["without its folder", { "__init__.py": "", "cat.py": CAT, "keeper.py": keeper(".cat") }],
  ["as plain modules", { "cat.py": CAT, "keeper.py": keeper("cat") }],
  ["under another name", { "lab/__init__.py": "", "lab/cat.py": CAT, "lab/keeper.py": keeper("lab.cat") }],
  ["in capitals", { "Zoo/__init__.py": "", "Zoo/Cat.py": CAT, "Zoo/Keeper.py": keeper(".Cat") }],
])("a package is found %s", async (_, work) => {
  const result = await gradeLab({}, [{ suite: "test_zoo.py" }], work, { "test_zoo.py": IN_A_PACKAGE });
  expect(toldOf(result)).toEqual(["passed"]);
});

test("a test that expects any exception does not pass for want of what it calls", async () => {
  const suite = `import unittest, pytest, jar
from jar import *
def test_method():
    with pytest.raises(Exception):
        Jar().take()
def test_module():
    with pytest.raises(Exception):
        jar.fill()
class Star(unittest.TestCase):
    def test_star(self):
        with self.assertRaises(Exception):
            fill()
def test_private():
    with pytest.raises(Exception):
        Jar().contents
def test_inside():
    with pytest.raises(Exception):
        Jar().lid()
`;
  const checks = ["method", "module", "star", "private", "inside"].map((name) => ({
    suite: "t.py",
    select: `*${name}`,
  }));
  const work = { "jar.py": "class Jar:\n    def lid(self):\n        return None.lid()\n" };
  const result = await gradeLab({}, checks, work, { "t.py": suite });
  expect(statusesOf(result).join(" ")).toBe("failed failed failed passed passed");
});

test("public tests are given neither a hidden test's comment nor its data", async () => {
  const suite = `from gradescope_utils.autograder_utils.decorators import visibility
from peek import seen
def test_open():
    assert seen() + open("small.txt").read() == "nothing"
# the trap is 555
@visibility("hidden")
def test_final():
    assert open("final.txt").read() == "777"
`;
  const peek =
    "import glob\ndef seen():\n    return str(sorted(glob.glob('*.txt'))) + str('5' * 3 in open('t.py').read())\n";
  const files = { "t.py": suite, "small.txt": "!", "final.txt": "777" };
  const result = await gradeLab({}, [{ suite: Object.keys(files) }], { "peek.py": peek }, files);
  expect(result.items[0].checks.map(({ status }) => status)).toEqual(["failed", "passed"]);
  expect(shownOf(result)).toContain("['small.txt']False!");
});
