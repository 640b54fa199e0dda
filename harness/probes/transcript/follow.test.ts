import { expect, test } from "vitest";
import { expectVerdicts, gradeLab, shownOf, statusesOf, toldOf } from "../../testing/labs.ts";

const WRONG = "The output is not what it should be.";
const WAITS = "The program waits for more input, where it should end.";
const doubles = { transcript: "«1»\n2\n«4»\n8\n" };
const greets = { transcript: "Name? «Jo»\nHi Jo\n" };
const GREET = "printf 'Name? '; read n; echo Hi $n";

test("a last read that only keeps the window open costs nothing", async () => {
  const { notes } = await expectVerdicts([
    [`${GREET}; read x`, greets, "passed"],
    [`${GREET}; read x; read y`, greets, "passed"],
    [`${GREET}; echo; printf 'Press Enter to close...'; read x`, greets, "passed"],
    [`${GREET}; pause; PAUSE >nul; color 0A; title Lab; timeout /t 5; cmd /c cls`, greets, "passed"],
    [`${GREET}; read x; echo again`, greets, WAITS],
    [`${GREET}; printf 'Name? '; read x`, { transcript: "Name? «Jo»\n{{...}}" }, WAITS],
    [`${GREET}; printf 'Name? '; read x`, greets, WRONG],
    ["printf 'Name? '; read n; echo Ho $n; read x", greets, WRONG],
  ]);
  expect(notes).toEqual([expect.stringContaining("waits for a key")]);
});

test("where nothing prompts, output may come late and input may be read to its end", async () => {
  const result = await expectVerdicts([
    ["read a; read b; echo $((a*2)); echo $((b*2))", doubles, "passed"],
    ["for n in $(cat); do echo $((n*2)); done", doubles, "passed"],
    ["while read n; do echo $((n*2)); done", doubles, "passed"],
    ["for n in $(cat); do echo $((n+1)); done", doubles, WRONG],
    ["read a; echo 2; echo 8", doubles, expect.stringMatching(/output is not/)],
    ["read n; echo Name? Hi $n", greets, WRONG],
    ["n=$(cat); echo Name? Hi $n", greets, expect.stringContaining("A person must judge")],
    ["cat >/dev/null; echo; echo done", { transcript: "«a»\n«{{end}}»\ndone\n" }, "passed"],
  ]);
  expect(result.findings[0].evidence).toMatchObject([{ expected: ["8"], actual: ["5"] }]);
});

test("a line on standard error costs nothing, and may be the one that is expected", async () => {
  const result = await expectVerdicts([
    [`echo start >&2; ${GREET}; echo n=$n >&2`, greets, "passed"],
    ["printf 'Sum: '; echo here >&2; echo 3", { transcript: "Sum: 3\n" }, "passed"],
    ["echo here >&2; echo No such file >&2", { transcript: "No such file\n" }, "passed"],
    ["echo here >&2; echo 4", { transcript: "3\n" }, WRONG],
    ["echo here; echo 3", { transcript: "3\n" }, WRONG],
    ["printf 'N? ' >&2; read n; echo 2", { transcript: "«1»\n2\n" }, WRONG],
  ]);
  expect(result.findings[0].evidence).toMatchObject([{ expected: ["3"], actual: ["4"] }]);
});

test("Python's prompt is no debugging line, though it goes to standard error", async () => {
  const work = { "main.py": 'import sys\nn = input("N:\\n")\nprint("n is", n, file=sys.stderr)\nprint(2)\n' };
  const result = await gradeLab({}, [{ transcript: "N:\n«1»\n2\n" }, { transcript: "«1»\n2\n" }], work);
  expect(statusesOf(result)).toEqual(["passed", "failed"]);
});

test("spaces that nobody can see count only where the check is exact", async () => {
  await expectVerdicts([
    ["printf 'Name?'; read n; echo \"Hi $n  \"", greets, "passed"],
    ["printf 'Name?'; read n; echo Hi $n", { ...greets, exact: true }, WRONG],
    [GREET, { ...greets, exact: true }, "passed"],
  ]);
});

test("the student is shown all that they need to run the case again", async () => {
  const typed = Array.from({ length: 30 }, (_, n) => `«line ${n}»\n`).join("");
  const check = { transcript: `${typed}{{/\\d+/}} lines\n`, filesGiven: { "in.txt": "a\nb\n" }, seeds: [7] };
  const shown = shownOf(await expectVerdicts([["head -30 >/dev/null", check, WRONG]]));
  for (const text of ["arguments 'head -30 >/dev/null'", "in.txt", "│ b", "seed      7", "«line 0»", "«line 29»"]) {
    expect(shown).toContain(text);
  }
  expect(shown).toContain("‹a whole number› lines");
});

const refuses = [{ transcript: "{{...}}", exitStatus: "non-zero" }];

test.each([
  ["main.py", "def f():\n    return [][0]\nf()\n", "IndexError: list index out of range", 2],
  [
    "Main.java",
    'class Main {\n  public static void main(String[] a) {\n    Integer.parseInt("x");\n  }\n}',
    "java.lang.NumberFormat",
    3,
  ],
  ["main.ts", "const list: number[][] = [];\nconsole.log(list[0].length);\n", "TypeError: Cannot read", 2],
])("an uncaught exception in %s is no exit status, and its line is shown", async (name, code, what, line) => {
  const { findings } = await gradeLab({}, refuses, { [name]: code });
  expect(findings).toMatchObject([{ cost: 1, message: expect.stringContaining(`crashed with ${what}`) }]);
  expect(findings[0].evidence.at(-1)).toMatchObject({ kind: "source", place: { file: name, line } });
});

test("a program that prints the trace of an exception that it has handled has not crashed", async () => {
  const code =
    "import sys, traceback\ntry:\n    1 / 0\nexcept ArithmeticError:\n    traceback.print_exc()\n    sys.exit(1)\n";
  expect(statusesOf(await gradeLab({}, refuses, { "main.py": code }))).toEqual(["passed"]);
});

test.each([
  ["main.py", "def unused():\n    return 1 +\nprint('hi')\n", "SyntaxError"],
  ["main.cpp", "#include <iostream>\nint main() { std::cout << totl; }\n", "'totl' was not declared"],
  [
    "main.cpp",
    "// Adds.\nint add(int);\nint main(int n, char**) { return n > 5 ? add(n) : 1; }\n",
    "add(int): it is used but never",
  ],
  ["Main.java", "class Main {\n  public static void main(String[] a) { int n = totl; }\n}", "totl"],
  ["main.ts", "function main() {\n  let n = ;\n}\nmain();\n", 'Unexpected ";"'],
])("a failed build of %s passes nothing, and shows its error and line", async (name, code, error) => {
  const { items, findings } = await gradeLab({}, [{ transcript: "{{...}}" }], { [name]: code });
  expect(items[0].status).toBe("blocked");
  expect(findings[0].evidence).toMatchObject([
    { message: expect.stringContaining(error), place: { file: name, line: 2 } },
  ]);
});

test("a crash for want of what the student's machine had waits for a person", async () => {
  const result = await gradeLab({}, [{ transcript: "hi\n" }], {
    "main.py": "import ctypes\nctypes.windll.kernel32.SetConsoleTitleW('a')\n",
  });
  expect([statusesOf(result), toldOf(result)]).toEqual([["review"], [expect.stringContaining("needs Windows")]]);
});

test("Python as it is written on Windows earns its marks", async () => {
  const code = String.raw`from turtle import title
import msvcrt, os
os.chdir("C:\\Users\\jo")
print("\fhi")
os.startfile("notes.txt")
msvcrt.getch()
`;
  expect(toldOf(await gradeLab({}, [{ transcript: "hi\n" }], { lab1: code }))).toEqual(["passed"]);
});

test("a line editor's echo of a long input is not output", async () => {
  const long = "ab ".repeat(120).trim();
  const work = { "main.py": "import readline\nprint(len(input('Line? ')))\n" };
  expect(statusesOf(await gradeLab({}, [{ transcript: `Line? «${long}»\n359\n` }], work))).toEqual(["passed"]);
});
