import path from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { checkFolder } from "../../grading/grade.ts";
import { unpackParcel } from "../../kit/parcel.ts";
import { parcelIn } from "../../kit/places.ts";
import { writeKit } from "../../kit/student/write.ts";
import { studentView } from "../../report/student-view.ts";
import { expectVerdicts, gradeLab, shownOf, statusesOf, toldOf } from "../../testing/labs.ts";
import { folderWith } from "../../testing/work.ts";
import { casesAmong } from "./cases.ts";

const WRONG = "The output is not what it should be.";
const echoes = { input: "a\nb", output: "a\nb\n" };

test("the input is a pipe that ends, and only standard output is compared", async () => {
  await expectVerdicts(
    [
      ["cat", echoes, "passed"],
      ["test -p /dev/stdin && cat /dev/stdin >/dev/stdout; echo note >/dev/stderr", echoes, "passed"],
      ["wc -c", { input: { file: "big.in" }, output: "6000000" }, "passed"],
      ["cat", { input: { file: "big.in" }, output: { file: "big.in" } }, "passed"],
      ["echo early", { input: "x".repeat(300_000), output: "early" }, "passed"],
      ["cat", { input: "", output: "" }, "passed"],
      ["cls; cat; echo; echo Press any key to continue", echoes, "passed"],
      ["cat >&2", echoes, expect.stringContaining("is printed to standard error")],
      ["cat", { ...echoes, exact: true }, WRONG],
      ["cat; kill -SEGV $$", echoes, expect.stringContaining("segmentation fault")],
      ["cat; exit 2", { ...echoes, exitStatus: 0 }, expect.stringContaining("status 2")],
      ["yes", echoes, expect.stringContaining("printed more than")],
    ],
    { "big.in": "some text\n".repeat(600_000) },
  );
});

test("the student is shown the arguments, the input and the first difference", async () => {
  const shown = shownOf(await expectVerdicts([["sed s/c/x/", { input: "a\nb\nc\n", output: "a\nb\nc\n" }, WRONG]]));
  expect(shown).toMatch(/arguments 'sed s\/c\/x\/'\s+input +a\s+b\s+c\s+The first difference is on line 3\./);
  expect(shown).toMatch(/expected +c\s+yours +x/);
});

test("a last read that keeps a window open costs nothing, and a loop that runs off the input does", async () => {
  const told = async (code) => toldOf(await gradeLab({}, [{ input: "a", output: "a" }], { "main.py": code }))[0];
  expect(await told("print(input())\ninput('Press Enter to exit')\n")).toBe("passed");
  expect(await told("while True:\n    print(input())\n")).toContain("EOFError");
});

const DOUBLER = { "reference/main.py": "print(2 * int(input()))\n" };

test("the reference answers for every language, and its crash costs no student a mark", async () => {
  const checks = [{ input: "2\n" }, { input: "3\n" }, { input: "x\n" }];
  const work = { "main.ts": 'console.log(Number(require("fs").readFileSync("/dev/stdin", "utf8")) ** 2);' };
  const result = await gradeLab({}, checks, work, DOUBLER);
  expect(statusesOf(result)).toEqual(["passed", "failed", "error"]);
  expect(toldOf(result)[2]).toContain("The reference crashed with ValueError");
});

test("a kit carries the reference's answers to public checks alone", async () => {
  const checks = [
    { title: "shown", input: "1111\n" },
    { title: "secret", input: "4444\n", audience: "staff" },
  ];
  const spec = JSON.stringify({ id: "lab", title: "Lab", items: [{ id: "all", title: "All", marks: 2, checks }] });
  const kit = path.join(folderWith({}), "kit");
  await writeKit(await loadAssignment(folderWith({ "spec.json": spec, ...DOUBLER })), kit);
  const { assignment } = await unpackParcel(parcelIn(kit));
  expect(Object.values(assignment.bundle.answers)).toEqual(["2222\n"]);
  const { items } = await checkFolder(assignment, folderWith({ "a.py": "print(int(input()) * 2)" }));
  expect(items[0].checks[0].status).toBe("passed");
});

test("each case is a check with its share, its text is literal, and a folder can be hidden", async () => {
  const files = {
    ...{ "tests/1.in": "{{*}}\r\n", "tests/1.out": "{{*}}\r\n", "tests/2.in": "b", "tests/2.ans": "{{*}}" },
    ...{ "hidden/more/input1.txt": "secret", "hidden/more/output1.txt": "other" },
  };
  const checks = [{ cases: "tests" }, { cases: "hidden/more", audience: "staff" }];
  const result = await gradeLab({ run: "sh cat.sh" }, checks, { "cat.sh": "cat" }, files);
  expect(result.items.map(({ earned }) => earned)).toEqual([0.5, 0]);
  expect(result.items[0].checks.map(({ title }) => title)).toEqual(["a check: 1", "a check: 2"]);
  expect(JSON.stringify(studentView(result))).not.toContain("secret");
});

test.each([
  [
    ["10.in", "10.out", "9.in", "9.expected", "README.md", "a.out", "input.py", "9.in~"],
    ["9", "10"],
  ],
  [
    ["input.txt", "output.txt", "Input_2.txt", "output2.txt"],
    ["2", "case"],
  ],
  [
    ["input/input00.txt", "output/output00.txt", "b/inputs/x.txt", "b/outputs/x.txt"],
    ["b/x", "00"],
  ],
  [
    ["a.in", "b.in"],
    ["a", "b"],
  ],
])("%j holds the cases %j", (files, names) => {
  expect(casesAmong(files, "t").map(({ name }) => name)).toEqual(names);
});

test.each([
  [{ cases: "t" }, { "t/1.in": "", "t/1.out": "", "t/2.in": "" }, "t/2.in has no output beside it"],
  [{ cases: "t" }, { "t/1.out": "" }, "t/1.out has no input beside it"],
  [{ cases: "t" }, { "t/1.in": "", "t/1.out": "", "t/1.ans": "" }, "belong to one case"],
  [{ cases: "t" }, { "t/notes.md": "" }, "t holds only notes.md"],
  [{ cases: "test" }, { "tests/1.in": "" }, "there is no folder test; did you mean `tests`?"],
  [{ cases: "hidden" }, { "hidden/1.in": "", "hidden/1.out": "" }, "but students would see it"],
  [{ input: "1" }, {}, "there is no model answer"],
  [{ input: "a.in", output: "" }, { "a.in": "" }, 'write { "file": "a.in" }'],
  [{ input: "1", transcript: "" }, {}, "are two kinds of check"],
])("%j is refused before anyone is graded", async (check, files, words) => {
  await expect(gradeLab({}, [check], { "main.py": "" }, files)).rejects.toThrow(words);
});

test("a spec.ts has the same kinds", async () => {
  const spec = `import { defineAssignment, pipeCases, pipeInput } from "fairmark";
    const checks = [
      { id: "one", title: "One", run: (submission) => pipeInput(submission, "2") },
      { id: "all", title: "All", run: (submission) => pipeCases(submission, "tests") },
    ];
    export default defineAssignment({ id: "lab", title: "Lab", items: [{ id: "a", title: "A", marks: 2, checks }] });`;
  const assignment = await loadAssignment(
    folderWith({ "spec.ts": spec, "tests/big.in": "5", "tests/big.out": "10", ...DOUBLER }),
  );
  const { score, findings } = await checkFolder(assignment, folderWith({ "main.py": "print(int(input()) + 2)" }));
  expect([score, findings[0].message]).toEqual([1, `Case big: ${WRONG}`]);
});
