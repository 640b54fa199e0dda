import { describe, expect, it } from "vitest";
import { cppSyntax } from "../../languages/cpp/syntax.ts";
import { pythonSyntax } from "../../languages/python/syntax.ts";
import type { Syntax } from "../../languages/syntax.ts";
import { typescriptSyntax } from "../../languages/typescript/syntax.ts";
import { readStyle } from "./index.ts";

const asFiles = (texts: readonly string[]) => texts.map((text, index) => ({ path: `part${index}.txt`, text }));

async function undocumented(syntax: Syntax, texts: readonly string[], starter: readonly string[] = []) {
  const { notes } = await readStyle(syntax, asFiles(texts), { starter: asFiles(starter), assigned: ["push"] });
  return notes.filter(({ rule }) => rule === "undocumented").map(({ subject }) => subject);
}

const PUSH = "template <class T>\nvoid Pile<T>::push(T x) {\n  add(x);\n}";
const PRINT = "template <class T>\nostream& operator<<(ostream& out, const Pile<T>& pile) { return out << 1; }";
const pile = (members: string) => `// A Pile.\ntemplate <class T> class Pile {\npublic:\n${members}\n};`;

describe("documentation", () => {
  it.each<[string, Syntax, ...string[]]>([
    ["above the template line, across a blank line", cppSyntax, `#pragma once\n/* Adds x. */\n\n${PUSH}`],
    ["below the template line", cppSyntax, PUSH.replace("\n", "\n// Adds x.\n")],
    ["after the signature", cppSyntax, PUSH.replace("{", "{ // adds x")],
    ["after a one-line function", cppSyntax, "int one() { return 1; } // the first number"],
    ["at the top of the body", cppSyntax, PUSH.replace("{", "{\n  // Adds x.")],
    ["above the declaration in another file", cppSyntax, pile("  // Adds x.\n  void push(T x);"), PUSH],
    ["after the declaration", cppSyntax, pile("  void push(T x); // adds x"), PUSH],
    [
      "on a friend",
      cppSyntax,
      pile("  // Prints.\n  friend ostream& operator<< <>(ostream& o, const Pile<T>& p);"),
      PRINT,
    ],
    ["shared by name", cppSyntax, pile("  // pop and push work at the top.\n  T pop();\n  void push(T x);"), PUSH],
    ["that a parser could take for code", cppSyntax, `#pragma once\n// Returns nothing;\n${PUSH}`],
    ["under a reminder", cppSyntax, `#pragma once\n// TODO: speed up\n// adds x\n${PUSH}`],
    ["above overloads", typescriptSyntax, "/** Halves. */\nexport function half(x: 1): 1;\nexport function half(x) {}"],
    ["above a decorator", typescriptSyntax, "/** A pile. */\nclass Pile {\n  // Adds.\n  @logged\n  push() {}\n}"],
    [
      "on an interface",
      typescriptSyntax,
      "interface Stack {\n  /** Adds. */\n  push(): void;\n}",
      "// A pile.\nclass Pile implements Stack {\n  push() {}\n}",
    ],
    [
      "on the function around a local helper",
      typescriptSyntax,
      "// Runs.\nfunction run() {\n  go();\n  const twice = (x) => x * 2;\n}",
    ],
    [
      "in a docstring",
      pythonSyntax,
      'class Pile:\n    "A pile."\n    def push(self):\n        """Adds."""\n        go()',
    ],
    [
      "after another function's body",
      pythonSyntax,
      "def a():  # first\n    go()\n# Second.\n@cache\ndef b():\n    go()",
    ],
    ["that gives a cost", pythonSyntax, "def a():\n    # Time: len(x)\n    go()"],
  ])("counts %s", async (_, syntax, ...texts) => {
    expect(await undocumented(syntax, texts)).toEqual([]);
  });

  it.each<[string, Syntax, string]>([
    ["nothing", cppSyntax, PUSH],
    ["the file's header", cppSyntax, `// Lab 4, piles\n\n${PUSH}`],
    ["a header that touches the function", cppSyntax, `// part0.txt\n// Author: Ada\n${PUSH}`],
    ["a reminder", cppSyntax, PUSH.replace("{", "{\n  // TODO: write this")],
    ["commented-out code", cppSyntax, `#pragma once\n// void push(T x) {\n//   add(x);\n// }\n${PUSH}`],
    ["a rule", cppSyntax, `#pragma once\n// ---------\n${PUSH}`],
    ["the end of the line above", cppSyntax, `int size; // how many\n${PUSH}`],
    ["a comment deep in the body", cppSyntax, PUSH.replace("}", "  // done\n}")],
    ["the class's docstring", pythonSyntax, 'class Pile:\n    """A pile."""\n    def push(self):\n        go()'],
    ["the end of the body above", pythonSyntax, 'def a():\n    "A."\n    go()\n    # done\n\ndef push():\n    go()'],
  ])("does not count %s", async (_, syntax, text) => {
    expect(await undocumented(syntax, [text])).toEqual(["push"]);
  });

  it("does not count any line of the starter's reminder", async () => {
    const opening = "function push(x) {\n  // TODO: add x\n  // to the top of the pile.\n";
    expect(await undocumented(typescriptSyntax, [`${opening}  add(x);\n}`], [`${opening}}`])).toEqual(["push"]);
  });

  it.each<[Syntax, string]>([
    [cppSyntax, 'TEST_CASE("adds") {\n  REQUIRE(1);\n}'],
    [
      cppSyntax,
      "class PileTester { void testPush(); };\nvoid PileTester::testPush() { go(); }\nvoid PileTester::run() { go(); }",
    ],
    [typescriptSyntax, 'it("adds", () => { go(); });'],
    [
      pythonSyntax,
      "class Piles(TestCase):\n    def setUp(self):\n        go()\n    def test_push(self):\n        go()",
    ],
    [
      pythonSyntax,
      "class Checks:\n    def test_push(self):\n        go()\nclass Small(Checks, TestCase):\n    size = 1",
    ],
  ])("is not asked of tests (%#)", async (syntax, text) => {
    expect(await undocumented(syntax, [text])).toEqual([]);
  });

  it("is not asked where a syntax error may hide it", async () => {
    expect(await undocumented(pythonSyntax, ['def push():\n    ""Adds x."""\n    go()\n'])).toEqual([]);
  });
});
