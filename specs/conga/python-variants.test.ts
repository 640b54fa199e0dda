import { describe } from "vitest";
import { testVariants } from "../../harness/testing/variants.ts";
import { projectFiles, replacing } from "../../harness/testing/work.ts";

const right = projectFiles("reference/conga/python");
const list = (find, replacement, files = right) => replacing(files, "linked_list.py", find, replacement);
const AFTER_LINKS = "node.next = Node(item, node.next)";
const inCamelCase = (text) =>
  text.replaceAll(/\b(get|insert)_(\w)/g, (_, verb, initial) => verb + initial.toUpperCase());

const withTests = (body, files = right) => ({
  ...files,
  "test_list.py": `from linked_list import List


def abc():
    line = List()
    for name in "abc":
        line.append(name)
    return line

${body}`,
});

const plainChecks = (indent, read = "str(line).replace('=', '')") =>
  [
    "line = abc()",
    'assert str(line) == "=a=b=c"',
    'for name in "abc":',
    "    assert getattr(line, insert)(name, name.upper()) is True",
    'assert getattr(line, insert)("z", "Z") is False',
    `assert ${read} == expected`,
    "assert line.get_size() == 6",
  ]
    .map((line) => `${indent}${line}\n`)
    .join("");
const ROWS = '[("insert_after", "aAbBcC"), ("insert_before", "AaBbCc")]';

const pytestStyle = (read) => `
import pytest

@pytest.mark.parametrize("insert, expected", ${ROWS})
def test_inserts(insert, expected):
${plainChecks("    ", read)}`;

const subTests = `
import unittest

class Inserts(unittest.TestCase):
    def test_inserts(self):
        for insert, expected in [("insert_after", "a wrong idea"), *${ROWS}]:
            with self.subTest(insert=insert):
${plainChecks(" ".repeat(16))}
unittest.main()
`;

const HELPER = `    def letters(self):
        """Return the items, joined."""
        node, text = self._first, ""
        while node:
            node, text = node.next, text + node.item
        return text

    def get_size(`;

describe("Conga in Python", () => {
  testVariants("conga", {
    "camelCase names cost nothing": {
      files: Object.fromEntries(Object.entries(right).map(([name, text]) => [name, inCamelCase(text)])),
    },
    "a list module that asks for input as it is imported can still be called": {
      files: {
        ...right,
        "linked_list.py": `${right["linked_list.py"]}\n\nif __import__("sys").stdin.isatty() is False:\n    input()\n`,
      },
    },
    "pytest's plain asserts and parameters count": { files: withTests(pytestStyle()) },
    "one wrong subTest does not spoil the others": { files: withTests(subTests), findings: ["some-tests-are-wrong"] },
    "a script of asserts counts": {
      files: withTests(
        `if __name__ == "__main__":\n    for insert, expected in ${ROWS}:\n${plainChecks(" ".repeat(8))}`,
      ),
    },
    "tests that use the student's own helper run on their class, with its wrong insert mended": {
      files: withTests(
        pytestStyle("line.letters()"),
        list(
          "self._last = node.next\n                self._size += 1",
          "self._last = node.next",
          list("    def get_size(", HELPER),
        ),
      ),
      loses: { "insert-after": 0.5 },
      findings: ["forgets-size"],
    },
    "a syntax error costs only its own operation, and is quoted": {
      files: list(AFTER_LINKS, "node.next = Node(item, node.next"),
      loses: { requirements: 0.5, "insert-after": 3, "insert-after-efficiency": 1 },
      says: "SyntaxError",
    },
    "a __str__ that prints and returns nothing is not charged again for the dance that it stops": {
      files: list('return "".join(parts)', 'print("".join(parts))'),
      loses: { requirements: 0.5, output: 3 },
      says: "The fault in __str__ shows in the dance.",
    },
    "tests that need a package which the grader lacks go to a person": {
      files: withTests("import hypothesis\n\ndef test_all():\n    pass\n"),
      loses: { "insert-after-test": "review", "insert-before-test": "review", "output-test": "review" },
      says: "hypothesis",
    },
    "a test helper that does not compile is quoted": {
      files: withTests(
        "def check(line):\n    assert line.get_size( == 4\n\ndef test_all():\n    line = abc()\n" +
          "    line.insert_after('a', 'x')\n    line.insert_before('a', 'y')\n    str(line)\n    check(line)\n",
      ),
      loses: { "insert-after-test": 3, "insert-before-test": 3, "output-test": 3 },
      findings: ["tests-do-not-compile"],
      says: "SyntaxError",
    },
  });
});
