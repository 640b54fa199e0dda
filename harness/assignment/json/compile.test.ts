/** Grades small programs with a spec.json. Most are shell scripts, which start fastest. */
import { expect, test } from "vitest";
import { studentView } from "../../report/student-view.ts";
import { expectVerdicts, gradeLab as grade } from "../../testing/labs.ts";

test("judges how a program ends", async () => {
  await expectVerdicts([
    ["exit 3", {}, "passed"],
    ["exit 3", { exitStatus: 3 }, "passed"],
    ["exit 3", { exitStatus: 0 }, "The program exited with status 3, and should exit with status 0."],
    ["exit 0", { exitStatus: "non-zero" }, "The program exited with status 0, and should exit with any status but 0."],
    ["kill -SEGV $$", { exitStatus: "non-zero" }, expect.stringContaining("crashed with a segmentation fault")],
    ["echo oops", {}, "The output is not what it should be."],
    ["echo oops; exit 1", {}, "The program exited with status 1, and its output is not what it should be."],
    ["while read x; do :; done", {}, "The program waits for more input, where it should end."],
    ["printf '> '; read x", { transcript: "> \n", stillWaiting: true }, "passed"],
    ["printf '> '", { transcript: "> «a»\n" }, "The program exited, where it should wait for input."],
    ["wc -l", { transcript: "«a»\n«b»\n«{{end}}»\n2\n" }, "passed"],
    ["while :; do :; done", { limits: { cpuSeconds: 0.5 } }, expect.stringContaining("after 0.5 s of CPU time")],
    ["seq 9999", { transcript: "{{...}}", limits: { outputMB: 0.01 } }, expect.stringContaining("more than 0.01 MB")],
  ]);
});

test("gives files, and reads back the files that were written", async () => {
  const picture = { file: "dot.png" };
  const writes = (contents) => ({ filesExpected: { "out/a b.txt": contents } });
  const result = await expectVerdicts(
    [
      ["cat in.txt", { filesGiven: { "in.txt": "given" }, transcript: "given" }, "passed"],
      ["cat in.txt", { transcript: "own" }, "passed"],
      ["mkdir out; echo 'x 1' >'out/a b.txt'; printf ok", { ...writes("x {{*}}\n"), transcript: "ok" }, "passed"],
      ["mkdir out; echo y >'out/a b.txt'", writes("x"), "The file out/a b.txt does not hold what it should."],
      ["true", writes(""), "The program did not write the file out/a b.txt."],
      ["cp a b; exit 4", { filesGiven: { a: picture }, filesExpected: { b: picture }, exitStatus: 4 }, "passed"],
      [
        "cat a a >b",
        { filesGiven: { a: picture }, filesExpected: { b: picture } },
        expect.stringContaining("not hold"),
      ],
    ],
    { "dot.png": Uint8Array.of(137, 0, 13, 10, 255) },
  );
  expect(result.findings[0].evidence).toMatchObject([{ expected: ["x"], actual: ["y"] }]);
});

test("builds before it runs, and tells a broken build from a missing tool", async () => {
  const run = (build) => grade({ build, run: "sh made" }, [{ transcript: "hi\n" }], { "a.src": "echo hi" });
  expect((await run("cp a.src made")).score).toBe(1);
  expect(await run("cp b.src made")).toMatchObject({
    items: [{ status: "blocked" }],
    findings: [{ evidence: [{ message: expect.stringContaining("b.src") }] }],
  });
  expect(await run("no-such-compiler a.src")).toMatchObject({ pending: 1, items: [{ status: "error" }] });
});

test("shows a hint, keeps a hidden check from the student, and leaves a manual item to a person", async () => {
  const checks = [
    { transcript: "Name? «Ada»\nHello, Ada!\n", hint: "Say hello." },
    { transcriptFile: "hidden/a.txt", audience: "staff", hint: "Secret advice." },
    { manual: true },
    { transcript: "Name? «Bo»\nHi Bo {{*}}\n", args: ["-x"] },
  ];
  const work = { "greet.py": 'import sys\nprint("Hi", input("Name? "), *sys.argv[1:])\n' };
  const result = await grade({}, checks, work, { "hidden/a.txt": "Name? «Secret»\nHello, Secret!\n" });
  expect(result).toMatchObject({ language: "python", score: 1, pending: 1, possible: 4 });
  expect(result.findings[0]).toMatchObject({
    hint: "Say hello.",
    evidence: [{ inputs: ["Ada"], expected: ["Hello, Ada!"], actual: ["Hi Ada"] }],
  });
  expect(JSON.stringify(result)).toContain("Secret");
  expect(JSON.stringify(studentView(result))).not.toContain("Secret");
});
