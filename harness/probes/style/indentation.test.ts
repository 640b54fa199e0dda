import { describe, expect, it } from "vitest";
import { cppSyntax } from "../../languages/cpp/syntax.ts";
import { pythonSyntax } from "../../languages/python/syntax.ts";
import type { Syntax } from "../../languages/syntax.ts";
import { typescriptSyntax } from "../../languages/typescript/syntax.ts";
import { readStyle } from "./index.ts";

async function notesOn(syntax: Syntax, text: string, starterText?: string) {
  const starter = starterText === undefined ? [] : [{ path: "work", text: starterText }];
  const { notes } = await readStyle(syntax, [{ path: "work", text }], { starter, assigned: ["total"] });
  return notes.filter(({ rule }) => rule === "indentation");
}

const TIDY = `int total(int limit) {
    int sum = 0;
    for (int i = 0; i < limit; i++) {
        if (i % 2 == 0) {
            sum += i;
            log(sum);
        } else {
            sum--;
        }
        tick();
    }
    return sum;
}`;

/** Gives each line the indentation that `indent` makes of its depth and its line number. */
function reindented(text: string, indent: (depth: number, line: number) => string): string {
  const lines = text.split("\n");
  return lines.map((line, index) => indent(line.search(/\S|$/) / 4, index + 1) + line.trimStart()).join("\n");
}

const spaces = (count: number) => " ".repeat(count);
const withBraces = (brace: number, body: number) =>
  [0, 1, 2, 3]
    .map((depth) => `${spaces(depth * body)}${depth ? "if (a)" : "void f()"}\n${spaces(depth * body + brace)}{\n`)
    .join("")
    .concat(`${spaces(4 * body)}a();\n${spaces(4 * body)}b();\n`)
    .concat([3, 2, 1, 0].map((depth) => `${spaces(depth * body + brace)}}\n`).join(""));

describe("consistent styles pass", () => {
  it.each(
    Object.entries({
      "four spaces": TIDY,
      "three spaces": reindented(TIDY, (depth) => spaces(3 * depth)),
      tabs: reindented(TIDY, (depth) => "\t".repeat(depth)),
      "tabs that line up with spaces": reindented(TIDY, (depth, line) => (line % 2 ? "\t" : "  ").repeat(depth)),
      "Windows line ends": TIDY.replaceAll("\n", "\r\n"),
      Allman: withBraces(0, 4),
      GNU: withBraces(2, 4),
      Whitesmiths: withBraces(4, 4),
      "two stray lines": reindented(TIDY, (depth, line) => spaces(line === 2 || line === 10 ? 0 : 4 * depth)),
      "a stray line that opens a block": reindented(TIDY, (depth, line) => spaces(line === 3 ? 12 : 4 * depth)),
      "labels, cases and directives": `namespace shop {
class Till {
  int cash;
  public:
    void ring(int key) {
        switch (key) {
        case 1:
            open();
            break;
        default: {
            beep();
        }
        }
#ifdef LOUD
          beep();
#endif
again:
        if (key) open();
        else if (cash)
            beep();
        else
        if (key > 1)
            goto again;
        cout << "a"
   << R"(b
c)";
/* one
 two */
    }
};
}`,
      "test macros": `TEST_CASE("till")
    {
    Till till;
    SECTION("rings")
        {
        REQUIRE_THROWS_AS(till.ring(), const Jam&);
        CHECK(till.isOpen());
        }
    }`,
    }),
  )("%s", async (_, text) => {
    expect(await notesOn(cppSyntax, text)).toEqual([]);
  });

  it("chains, callbacks and templates", async () => {
    const text = `function names(people) {
  const found = people
      .filter((person) => {
        check(person);
        return person.age;
      })
      .map(name, \`a
b\`);
  send(found,
       () => {
    first();
    second();
    third();
  });
}`;
    expect(await notesOn(typescriptSyntax, text)).toEqual([]);
  });

  it("says nothing where a brace is missing", async () => {
    const text = `${TIDY.slice(0, -1)}\n${"void other() {\n    tick();\n}\n".repeat(6)}`;
    expect(await notesOn(cppSyntax, text)).toEqual([]);
  });

  it("leaves the starter's functions alone", async () => {
    const flat = reindented(TIDY, () => "").replace("total", "given");
    expect(await notesOn(cppSyntax, `${flat}\n${TIDY}`, "int given(int) { return 1; }")).toEqual([]);
  });
});

describe("poor indentation", () => {
  it.each(
    Object.entries({
      "none at all": reindented(TIDY, () => ""),
      "nested blocks flush with their parent": reindented(TIDY, (depth) => spaces(depth ? 4 : 0)),
      random: reindented(TIDY, (depth, line) => spaces(depth ? (line * 7) % 11 : 0)),
    }),
  )("is found in one function among tidy ones: %s", async (_, text) => {
    const tidy = TIDY.replace("total", "other");
    const notes = await notesOn(cppSyntax, [tidy, tidy, text, tidy].join("\n"));
    expect(notes.map(({ subject }) => subject)).toEqual(["total"]);
  });

  it("names the lines", async () => {
    const text = "function f() {\n  while (a) {\n  b();\n  c();\n  d();\n  }\n}";
    expect(await notesOn(typescriptSyntax, text)).toEqual([
      {
        rule: "indentation",
        place: { file: "work", line: 3, endLine: 5 },
        subject: "f",
        message:
          "Lines 3, 4 and 5 are not indented: move the inside of each block one step further in than the line that opens it.",
      },
    ]);
  });

  it("adds up over short functions", async () => {
    const text = ["a", "b", "c"].map((name) => `void ${name}() {\ntick();\ntock();\n}`).join("\n");
    expect(await notesOn(cppSyntax, text)).toMatchObject([{ subject: "a", place: { line: 2, endLine: 11 } }]);
  });
});

describe("where the language enforces structure", () => {
  const loops = (name: string, width: number) =>
    reindented(`def ${name}(rows):\n    for row in rows:\n        if row:\n            show(row)\n`, (depth) =>
      spaces(width * depth),
    );

  it("finds mixed widths in a file", async () => {
    const notes = await notesOn(pythonSyntax, loops("a", 4) + loops("b", 4) + loops("c", 2));
    expect(notes).toMatchObject([{ subject: "c", place: { line: 10, endLine: 12 } }]);
  });

  it("lets one odd block pass", async () => {
    expect(await notesOn(pythonSyntax, `${loops("a", 4)}def b():\n   pass\n`)).toEqual([]);
  });

  it("lets the student's width differ from the starter's", async () => {
    const starter = loops("a", 4) + loops("b", 4);
    expect(await notesOn(pythonSyntax, starter + loops("c", 2), starter)).toEqual([]);
  });
});
