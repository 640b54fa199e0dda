import { expect, test } from "vitest";
import { gradeLab, statusesOf, toldOf } from "../../testing/labs.ts";

const hi = [{ transcript: "hi\n" }];
const refuses = [{ transcript: "{{...}}", exitStatus: "non-zero" }];
const SAY = "echo hi\n";

test.each([
  ["sh ex-1.sh", { "ex-1-2.sh": SAY, "ex-1-1.sh": "echo old\n" }],
  ["sh ex-1.sh", { "ex-1 (1).sh": SAY, "ex-2.sh": "echo other\n" }],
  ["sh say.sh", { "Say.sh.txt": SAY }],
  ["sh say.sh", { "my_answer.sh": SAY }],
  ["sh say.sh", { "notes.txt": "", "lab/say.sh": ". ./words.sh", "lab/words.sh": SAY }],
  ["cd ./src && sh say.sh", { "notes.txt": "", "src/say.sh": SAY }],
  ["sh src/say.sh", { "src/say.sh": SAY }],
  ["cat *.sh | sh", { "notes.txt": "", "lab/any.sh": SAY }],
  ["sh run.sh", { "README.md": "Do it.", "given/run.sh": ". ./say.sh", "work/say.sh": SAY }],
])("`%s` finds the work in %j", async (run, files) => {
  expect(toldOf(await gradeLab({ run }, hi, files))).toEqual(["passed"]);
});

test("the starter does not hide the work that lies beside it under a download's name", async () => {
  const files = { "say.sh": "echo todo\n", "say (1).sh": SAY };
  const result = await gradeLab({ run: "sh say.sh" }, hi, files, { "starter/say.sh": "echo todo\n" });
  expect(statusesOf(result)).toEqual(["passed"]);
});

test.each([
  ["python3 main.py", { "main.py": "print(1 // 0)\n" }],
  ["python3 main.py", { "main.py": "print(1\n" }],
  ["PYTHONPATH=lib python3 main.py", { "main.py": "import sums\n", "lib/sums.py": "print(1 // 0)\n" }],
  ["python3 main.py", { "a.py": "", "b.py": "1" }],
  ["./main", { main: "#!/usr/bin/python3\nprint(1 // 0)\n" }],
  ["bash main.sh", { "main.sh": "if true; then\n" }],
  ["bash main.sh", { "notes.txt": "I ran out of time." }],
])("`%s` does not pass by crashing on %j", async (run, files) => {
  expect(statusesOf(await gradeLab({ run }, refuses, files))).toEqual(["failed"]);
});

test.each([
  [{ run: "python3 -m absent_runner main.py" }, "error"],
  [{ run: "true && absent-tool main.py" }, "error"],
  [{ build: "true && absent-tool main.py", run: "python3 main.py" }, "error"],
  [{ run: "python3 drive.py", filesGiven: { "drive.py": "import absent_library\n" } }, "error"],
  [{ run: "python3 main.py" }, "review"],
])("what the machine lacks under %j costs nothing", async (settings, status) => {
  const result = await gradeLab(settings, refuses, { "main.py": "import absent_package\n" });
  expect([statusesOf(result), result.pending]).toEqual([[status], 1]);
});

test("javac builds, and its error is shown with its line", async () => {
  const settings = { build: "javac Main.java", run: "java Main" };
  const saying = (what) => ({
    "Main.java": `class Main {\n  public static void main(String[] a) { System.out.println(${what}); }\n}`,
  });
  expect(statusesOf(await gradeLab(settings, hi, saying('"hi"')))).toEqual(["passed"]);
  expect((await gradeLab(settings, hi, saying("hi"))).findings[0].evidence).toMatchObject([
    { message: "cannot find symbol; symbol: variable hi", place: { file: "Main.java", line: 2 } },
  ]);
});

const SAY_IN_C = '#include <stdio.h>\nint main() { puts("hi"); }\n';

test.each([
  [{ "mine.c": "#include <stdio.h>\nint main() { return totl; }\n" }, "blocked", '"file":"mine.c","line":2'],
  [{ "main.c": "#include <graphics.h>\nint main() {}\n" }, "review", "line 1 of main.c needs <graphics.h>"],
  [
    { "main.c": '#include <conio.h>\nvoid main() { int n; printf_s("hi"); if (0) scanf_s("%d", &n); getch(); }' },
    "passed",
    "",
  ],
  [{ "notes.txt": "", "say/main.c": SAY_IN_C }, "passed", ""],
  [{ "Untitled1.cpp": SAY_IN_C }, "passed", ""],
])("under gcc, %j is %s", async (files, status, words) => {
  const result = await gradeLab({ build: "gcc -o say main.c", run: "./say" }, hi, files);
  expect([statusesOf(result), JSON.stringify(result.findings)]).toEqual([[status], expect.stringContaining(words)]);
});

test("another lab beside the work, which the build command takes too, waits for a person", async () => {
  const files = { "lab1.c": "int main() {}\n", "lab2.c": SAY_IN_C };
  const result = await gradeLab({ build: "gcc *.c -o say", run: "./say" }, hi, files);
  expect(statusesOf(result)).toEqual(["review"]);
});
