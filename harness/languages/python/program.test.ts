import { describe, expect, it } from "vitest";
import { buildOf, started, workWith } from "../../testing/programs.ts";
import { stubReached } from "../stub-reached.ts";
import { python } from "./index.ts";
import { systemPython } from "./toolchain.ts";

const asks = (words: string): string => `input("${words}")\n`;
const firstWords = async (files: Record<string, string>, entries: string[] = []): Promise<string> =>
  (await started(python, files, { entries })).reply.text.trim();

describe("the file that a Python program starts from", () => {
  it("is not an empty main.py, a scratch script or a demo", async () => {
    const files = {
      "main.py": "",
      "scratch.py": `import shelf\n${asks("scratch")}${"# notes\n".repeat(50)}`,
      "show_shelf.py": "import shelf\nprint(shelf)\n",
      "shelf.py": "class Shelf: pass\n",
      "library.py": `import shelf\n${asks("library")}`,
    };
    expect(await firstWords(files)).toBe("library");
  });

  it("is not an editor's sample main.py", async () => {
    expect(await firstWords({ "main.py": "print('Hi')\n", "library.py": asks("library") })).toBe("library");
  });

  it("is Main.py in any letter case, unless the spec prefers another", async () => {
    const files = { "Main.py": asks("main"), "library.py": asks("the library") };
    expect(await firstWords(files)).toBe("main");
    expect(await firstWords(files, ["library.py"])).toBe("the library");
  });

  it("is the longer of two programs, with a note, and goes to a person if they are much alike", async () => {
    const build = (last: string) => buildOf(python, workWith({ "one.py": asks("first"), "two.py": asks(last) }));
    expect(await build("a good deal longer")).toMatchObject({ notes: [expect.stringMatching(/^two.py was run/)] });
    expect(await build("second")).toMatchObject({ kind: "unsupported", reason: expect.stringContaining("either") });
  });

  it("goes to a person if the longer program stands alone and the shorter uses the other files", async () => {
    const files = {
      "one.py": asks("a long way round ".repeat(9)),
      "two.py": `import shelf\n${asks("")}`,
      "shelf.py": "A = 1",
    };
    expect(await buildOf(python, workWith(files))).toMatchObject({ kind: "unsupported" });
  });

  const inPackage = {
    "src/books/__init__.py": "",
    "src/books/words.py": "HELLO = 'hello'\n",
    "src/books/library.py":
      "from .words import HELLO\ndef main(who): input(HELLO + who)\nif __name__ == '__main__': main('!')\n",
  };

  it("is the launcher of a package", async () => {
    const files = { ...inPackage, "run_it.py": "from books.library import main\nmain(' launcher')\n" };
    expect(await firstWords(files, ["library.py"])).toBe("hello launcher");
  });

  it("may be inside a package", async () => {
    expect(await firstWords(inPackage)).toBe("hello!");
  });
});

describe("a Python program", () => {
  it("shows only the student's lines in a traceback", async () => {
    const text = await firstWords({ "main.py": "import json\ndef load():\n    json.loads('')\nload()\n" });
    expect(text.match(/File .*/g)).toEqual(['File "main.py", line 4, in <module>', 'File "main.py", line 3, in load']);
    expect(text).toContain("JSONDecodeError: Expecting value");
  });

  it.each([
    ["an open bracket", "def show():\n    print((1)\n", 3],
    ["an open string", 'def show():\n    """Shows.\n    print(1)\n', 3],
    ["a missing colon", "def show()\n    print(1)\n", 2],
    ["ragged indentation", "def show():\n    x = 1\n      print(x)\n", 4],
  ])("runs as far as a function with %s", async (_, broken, line) => {
    const files = { "main.py": `import sys\n${broken}def ask():\n    input('ready')\nask()\nshow()\n` };
    const session = await started(python, files);
    expect(session.reply.text).toBe("ready");
    const build = await buildOf(python, workWith(files));
    expect(stubReached((await session.type("")).text, build.kind === "built" ? build.repairs : [])).toMatchObject({
      reason: "show does not compile",
      diagnostic: { place: { file: "main.py", line } },
    });
  });

  it("is broken by a syntax error outside any function", async () => {
    const build = await buildOf(python, workWith({ "main.py": "def fine():\n    pass\nwhile True\n    fine()\n" }));
    expect(build).toMatchObject({ kind: "broken", diagnostic: { place: { file: "main.py", line: 3 } } });
  });

  it("may nest quotes in an f-string, as Python 3.12 allows", async () => {
    expect(await firstWords({ "main.py": 'row = {"a": 7}\ninput(f"is {row["a"]}")\n' })).toBe("is 7");
  });

  it("goes to a person if it needs a package, but not if it can do without", async () => {
    const build = await buildOf(python, workWith({ "main.py": `import colorama\n${asks("")}` }));
    expect(build).toEqual({ kind: "unsupported", reason: expect.stringContaining("colorama") });
    const optional = `try:\n    import colorama\nexcept ImportError:\n    pass\n${asks("plain")}`;
    expect(await firstWords({ "main.py": optional })).toBe("plain");
  });

  it("finds a module whose file has another letter case", async () => {
    const files = { "main.py": "from shelf import WORD\ninput(WORD)\n", "Shelf.py": "WORD = 'found'\n" };
    expect(await firstWords(files)).toBe("found");
  });

  it("may use a pool of processes", async () => {
    const code = `import multiprocessing
if __name__ == "__main__":
    with multiprocessing.Pool(2) as pool:
        found = pool.map(abs, [-1])
    input(found)
`;
    expect(await firstWords({ "main.py": code })).toBe("[1]");
  });

  it("names a module that was not handed in", async () => {
    const build = await buildOf(python, workWith({ "main.py": `from book_shelf import Shelf\n${asks("")}` }));
    expect(build).toEqual({ kind: "absent", lookedFor: "book_shelf.py, which main.py imports" });
  });

  it("finds a data file by a path that worked on Windows", async () => {
    const files = { "main.py": "input(open('Data\\\\Words.txt').read())\n", "data/words.txt": "found" };
    expect(await firstWords(files)).toBe("found");
  });

  it("says how to install a Python that is missing", () => {
    expect(() => systemPython("/usr/bin/no-such-python")).toThrow("sudo apt-get install python3");
  });
});
