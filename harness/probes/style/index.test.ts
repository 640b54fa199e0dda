import { describe, expect, it } from "vitest";
import { cppSyntax } from "../../languages/cpp/syntax.ts";
import { pythonSyntax } from "../../languages/python/syntax.ts";
import type { Syntax } from "../../languages/syntax.ts";
import { typescriptSyntax } from "../../languages/typescript/syntax.ts";
import { readStyle, type StyleOptions, type StyleRule } from "./index.ts";

function read(syntax: Syntax, text: string, options: Partial<StyleOptions> = {}) {
  return readStyle(syntax, [{ path: "work", text }], { starter: [], assigned: [], ...options });
}

async function notesOf(rule: StyleRule, ...request: Parameters<typeof read>) {
  return (await read(...request)).notes.filter((note) => note.rule === rule);
}

describe("what the student wrote", () => {
  const given = `class Pile {
  size() { return this.count; }
  push(x) { throw new Error("not written"); }
}
it("starts empty", () => { expect(new Pile().size()).toBe(0); });`;
  const options = { starter: [{ path: "work", text: given }], assigned: ["push"] };
  const writtenIn = async (text: string) => (await read(typescriptSyntax, text, options)).written;

  it("is nothing in an untouched starter", async () => {
    expect(await read(typescriptSyntax, given, options)).toEqual({ notes: [], written: [], topLevelStatements: 0 });
  });

  it("is nothing in a course's own version of the starter", async () => {
    const theirs = given.replace("this.count", "this.items.length").replace(/throw .*;/, "return false;");
    expect(await writtenIn(theirs.replace("starts empty", "is empty at first"))).toEqual([]);
  });

  it("is an assigned function once it is filled in, and anything new", async () => {
    const text = `${given.replace(/throw .*;/, "if (x) this.count++;")}\nit("grows", () => {});`;
    expect(await writtenIn(text)).toEqual([
      {
        kind: "function",
        name: "push",
        owner: "Pile",
        place: { file: "work", line: 3, endLine: 3 },
        documented: false,
        isPublic: true,
        statements: 2,
        trivial: false,
      },
      {
        kind: "test",
        name: "grows",
        owner: undefined,
        place: { file: "work", line: 6, endLine: 6 },
        documented: false,
        isPublic: true,
        statements: 0,
        trivial: true,
      },
    ]);
  });

  it.each<[Syntax, string, boolean]>([
    [cppSyntax, "bool f(int x) { (void)x; return false; }", true],
    [cppSyntax, "ostream& f(ostream& out) { return out; }", true],
    [cppSyntax, "int f() { return count; }", false],
    [typescriptSyntax, "const f = () => 0;", true],
    [typescriptSyntax, "const f = (x) => x + 1;", false],
    [pythonSyntax, 'def f():\n    """Soon."""\n    raise NotImplementedError', true],
    [pythonSyntax, 'def f(x):\n    return f"{x}!"', false],
  ])("tells stubs from work (%#)", async (syntax, text, trivial) => {
    expect((await read(syntax, text)).written).toMatchObject([{ name: "f", trivial }]);
  });
});

describe("statements outside functions", () => {
  it.each<[Syntax, string, number]>([
    [pythonSyntax, '"""Doc."""\nimport os\nLIMIT = 5\nART = " x ".strip()\ndef main():\n    go()\nmain()', 1],
    [pythonSyntax, "data = load()\nwhile True:\n    done = False\n    if done:\n        break", 5],
    [typescriptSyntax, "const limit = 5;\nconst run = () => { go(); };\nconst keys = { q: () => { go(); } };", 0],
    [typescriptSyntax, "for (let i = 0; i < 3; i++) {\n  go();\n}", 2],
    [cppSyntax, 'const int LIMIT = 5;\nTEST_CASE("a") { go(); }', 0],
  ])("are counted without imports and constants (%#)", async (syntax, text, count) => {
    expect((await read(syntax, text)).topLevelStatements).toBe(count);
  });
});

describe("giant functions", () => {
  const long = (statements: number) => `def main():\n${"    go()\n".repeat(statements)}`;

  it("have more than 60 statements, unless the spec says otherwise", async () => {
    expect(await notesOf("giant-function", pythonSyntax, long(60))).toEqual([]);
    expect(await notesOf("giant-function", pythonSyntax, long(61))).toMatchObject([
      { subject: "main", place: { line: 1, endLine: 62 } },
    ]);
    expect(await notesOf("giant-function", pythonSyntax, long(11), { giantStatements: 10 })).toHaveLength(1);
  });
});

describe("commented-out code", () => {
  const inFunction = (syntax: Syntax, comment: string) =>
    syntax === pythonSyntax
      ? `def f():\n    go()\n    ${comment.replaceAll("\n", "\n    ")}\n    go()`
      : `${syntax === cppSyntax ? "void" : "function"} f() {\n  go();\n${comment}\n  go();\n}`;

  it.each<[Syntax, string, number, number]>([
    [cppSyntax, "// cout << size << endl;", 3, 3],
    [cppSyntax, "/* while (p) {\n     p = p->next;\n   } */", 3, 5],
    [typescriptSyntax, "// first try\n// const top = items.pop();\n// return top;", 4, 5],
    [pythonSyntax, "# for row in rows:\n#     print(row)", 3, 4],
  ])("is found (%#)", async (syntax, comment, line, endLine) => {
    const notes = await notesOf("commented-out-code", syntax, inFunction(syntax, comment));
    expect(notes).toMatchObject([{ subject: "f", place: { line, endLine } }]);
  });

  it.each<[Syntax, string]>([
    [cppSyntax, "// increment size;"],
    [cppSyntax, "// push(x) does the rest"],
    [typescriptSyntax, "// For example:\n// pile.push(1);\n// pile.push(2);"],
    [pythonSyntax, "# left = previous"],
    [pythonSyntax, "# O(n)"],
    [pythonSyntax, "# size() is not zero"],
    [pythonSyntax, "# load() cache"],
  ])("is not an explanation (%#)", async (syntax, comment) => {
    expect(await notesOf("commented-out-code", syntax, inFunction(syntax, comment))).toEqual([]);
  });

  it("is not what the starter came with", async () => {
    const starter = [{ path: "work", text: "void f() {\n  // show(pile);\n}" }];
    const text = inFunction(cppSyntax, "// show(pile);");
    expect(await notesOf("commented-out-code", cppSyntax, text, { starter, assigned: ["f"] })).toEqual([]);
  });
});

it.each([cppSyntax, typescriptSyntax, pythonSyntax])(
  "survives empty, garbled and deep files in $grammar",
  async (syntax) => {
    for (const text of ["", "\0}{)(\uFFFD\"'/*", `x = ${"(".repeat(5000)}1${")".repeat(5000)};`]) {
      expect((await read(syntax, text)).notes).toEqual([]);
    }
  },
);
