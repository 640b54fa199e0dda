import { expect, test } from "vitest";
import { outcomesOf, testUnitsOf } from "../../testing/programs.ts";
import { python } from "./index.ts";

const NO_FAULTS = { path: "faults.py", text: "WRAPPERS = {}\nMENDED = {}\n" };
const outcomes = async (text, more = {}) =>
  outcomesOf(await testUnitsOf(python, { "test_it.py": `import pytest\n${text}`, ...more }, NO_FAULTS));

test("pytest.param gives a row, and one that is meant to fail may", async () => {
  const text = `
@pytest.mark.parametrize("a, b", [pytest.param(1, 1, id="same"), pytest.param(1, 2, marks=pytest.mark.xfail), (2, 3)])
def test_pair(a, b):
    assert a == b, f"{a} {b}"

@pytest.mark.parametrize("word", [pytest.param("x", marks=[pytest.mark.slow])])
class TestWords:
    def test_word(self, word):
        assert word == "x"
`;
  expect(await outcomes(text)).toEqual({
    "test_pair[same]": "passed",
    "test_pair[1-2]": "passed",
    "test_pair[2-3]": "failed: AssertionError: 2 3\nassert 2 == 3",
    "TestWords.test_word[x]": "passed",
  });
});

test("a fixture may have params, a name and a scope", async () => {
  const text = `
@pytest.fixture(params=[1, pytest.param(2, id="two")])
def size(request):
    return request.param

@pytest.fixture(name="row")
def make_row(size):
    yield [0] * size

@pytest.fixture(scope="module")
def seen():
    kept = []
    yield kept
    kept.clear()

def test_row(row, seen):
    seen.append(len(row))

def test_seen(seen):
    assert seen == [1, 2]

@pytest.mark.parametrize("size", [5], indirect=True)
def test_indirect(row):
    assert len(row) == 5
`;
  expect(await outcomes(text)).toEqual({
    "test_row[two]": "passed",
    "test_row[1]": "passed",
    test_seen: "passed",
    "test_indirect[5]": "passed",
  });
});

test("set-up functions, usefixtures, tmp_path, mock.patch and unittest's old names work", async () => {
  const text = `
import unittest
from unittest import mock
log = []

def setup_module():
    log.append("module")

@pytest.fixture
def noted():
    log.append("fixture")

@pytest.mark.usefixtures("noted")
class TestOrder:
    @classmethod
    def setup_class(cls):
        log.append("class")
    def test_log(self):
        assert log == ["module", "class", "fixture"]

@mock.patch("os.getcwd")
def test_file(getcwd, tmp_path):
    (tmp_path / "a").write_text("b")
    with pytest.raises(ValueError) as caught:
        int((tmp_path / "a").read_text())
    assert caught.match("invalid literal") and not getcwd.called

class Old(unittest.TestCase):
    def test_equal(self):
        self.assertEquals(1, 1)
`;
  expect(await outcomes(text)).toEqual({
    "TestOrder.test_log": "passed",
    test_file: "passed",
    "Old.test_equal": "passed",
  });
});

test("all of pytest is there", async () => {
  const text = `
import logging, os, warnings

def test_capture(capsys, caplog, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda prompt: "typed")
    print(input("?"))
    logging.warning("careful")
    printed, errors = capsys.readouterr()
    assert (printed, caplog.messages) == ("typed\\n", ["careful"])

class TestOuter:
    class TestInner:
        def test_close(self):
            assert {"third": 1 / 3} == pytest.approx({"third": 0.333}, abs=0.01)

class PileTest:
    def test_made(self, count):
        with pytest.warns(UserWarning):
            warnings.warn("x" * count)

def pytest_generate_tests(metafunc):
    if "count" in metafunc.fixturenames:
        metafunc.parametrize("count", [4])

def should_share(shared):
    assert shared == 7
`;
  const settings = {
    "conftest.py": "import pytest\n@pytest.fixture\ndef shared(): return 7\n",
    "pytest.ini": "[pytest]\naddopts = --cov=. -x\npython_functions = test should_\n",
  };
  expect(await outcomes(text, settings)).toEqual({
    test_capture: "passed",
    "TestOuter.TestInner.test_close": "passed",
    "PileTest.test_made[4]": "passed",
    should_share: "passed",
  });
});

test("a plugin, or a newer pytest or Python, is no fault of the test's", async () => {
  const text = `
def test_plugin(mocker): pass
async def test_later(): pass
def test_newer(): pytest.NotYetWritten
def test_slip(): pytest.rases(KeyError)
`;
  expect(await outcomes(text)).toEqual({
    test_plugin: "unsupported: the fixture mocker",
    test_later: "unsupported: a plugin for async tests",
    test_newer: "unsupported: a newer pytest",
    test_slip: expect.stringContaining("has no attribute"),
  });
});

test("a test that exits, dies, reads or cannot be collected takes no other with it", async () => {
  const text = `
import os, sys, unittest
def test_exits(): sys.exit(0)
def test_dies(): os.abort()
def test_reads(): input()
@pytest.mark.parametrize("misspelt", [1])
def test_slip(value): pass
class Parts(unittest.TestCase):
    def test_each(self):
        for number in (1, 2):
            with self.subTest(number=number):
                self.assertEqual(number, 2)
sys.exit(pytest.main())
`;
  expect(await outcomes(text)).toEqual({
    "test_it.py": "crashed: it ended the program",
    test_exits: "crashed: it ended the program",
    test_dies: expect.stringMatching(/^crashed: it /),
    test_reads: "crashed: an error: it waits for input",
    test_slip: expect.stringMatching(/^failed: .*misspelt/),
    "Parts.test_each (1, 1)": "failed: AssertionError: 1 != 2",
    "Parts.test_each (2, 2)": "passed",
    "Parts.test_each": "passed",
  });
});

test("tests that only their own main can run, on a module named like Python's own, count as one", async () => {
  const text = `import calendar
def test_days(month): assert calendar.days(month) == 28
if __name__ == "__main__": test_days(2)
`;
  const files = { "test_it.py": text, "calendar.py": "def days(month): return 28\n" };
  expect(await testUnitsOf(python, files, NO_FAULTS)).toMatchObject({
    "test_it.py": { outcome: "passed", assertions: 1 },
  });
});

test("a fixture that nobody has is the test's own fault, unless the test is skipped", async () => {
  const text = "def test_typo(lst): pass\n@pytest.mark.skip\ndef test_later(mocker): pass\n";
  expect(await outcomes(text)).toEqual({
    test_typo: "failed: fixture 'lst' not found",
    test_later: "passed",
  });
});

test("what a shared fixture asserts as it is torn down counts", async () => {
  const text = `
@pytest.fixture(scope="module")
def seen():
    kept = []
    yield kept
    assert kept == [], "left over"

def test_use(seen):
    seen.append(1)
`;
  expect(await outcomes(text)).toEqual({ test_use: "failed: AssertionError: left over\nassert [1] == []" });
});

test("doctests are not taken for no tests", async () => {
  expect(await outcomes("import doctest\n")).toMatchObject({ "test_it.py (doctest)": "unsupported: doctest" });
});
