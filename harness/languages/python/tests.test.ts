import { expect, test } from "vitest";
import { outcomesOf, testUnitsOf } from "../../testing/programs.ts";
import { python } from "./index.ts";

const NO_FAULTS = { path: "faults.py", text: "WRAPPERS = {}\nMENDED = {}\n" };
const outcomes = async (text, more = {}) =>
  outcomesOf(await testUnitsOf(python, { "test_it.py": `import pytest\n${text}`, ...more }, NO_FAULTS));

test("pytest.param gives a row, unless it is marked to be skipped", async () => {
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
    "test_pair[0]": "passed",
    "test_pair[1]": "failed: AssertionError: 2 3",
    "TestWords.test_word": "passed",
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
    "test_row[0]": "passed",
    "test_row[1]": "passed",
    test_seen: "passed",
    test_indirect: "passed",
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

test("a part of pytest that is not here is no fault of the test's", async () => {
  const text = `
def test_fixture(caplog):
    pass

def test_function():
    try:
        pytest.warns(Warning)
    except Exception:
        pass
`;
  expect(await outcomes(text, { "test_top.py": "from pytest import MonkeyPatch\ndef test_top(): pass\n" })).toEqual({
    test_fixture: "unsupported: pytest's fixture caplog",
    test_function: "unsupported: pytest's warns",
    "test_top.py": "unsupported: pytest's MonkeyPatch",
    test_top: "passed",
  });
});

test("a fixture that nobody has is the test's own fault, unless the test is skipped", async () => {
  const text = "def test_typo(lst): pass\n@pytest.mark.skip\ndef test_later(caplog): pass\n";
  expect(await outcomes(text)).toEqual({
    test_typo: "failed: LookupError: fixture 'lst' not found",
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
  expect(await outcomes(text)).toEqual({
    test_use: "passed",
    "test_it.py (teardown)": "failed: AssertionError: left over",
  });
});

test("doctests are not taken for no tests", async () => {
  expect(await outcomes("import doctest\n")).toMatchObject({ "test_it.py (doctest)": "unsupported: doctest" });
});
