import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { FAIRMARK, fairmark, folderWith, projectFiles } from "../testing/work.ts";

const SPEC = `import { defineAssignment, fail, parseTranscript, pass, replay, transcriptEvidence } from "fairmark";

const transcript = parseTranscript("Name? «Ada»\\nHello, Ada!\\n");
export default defineAssignment({
  id: "greeter",
  title: "Greeter",
  languages: { typescript: { reference: "reference" } },
  api: {},
  mistakes: {},
  items: [{ id: "greets", title: "Greets by name", marks: 2, checks: [{ id: "ada", title: "one name", async run(submission) {
    if (submission.code[0].text.includes("trip the check")) throw new Error("the check is broken");
    const { turns } = await submission.session((session) => replay(session, transcript, []));
    const wrong = turns.find(({ differences }) => differences.length > 0);
    return wrong ? fail({ message: "It greets wrongly.", evidence: [transcriptEvidence(wrong)] }) : pass();
  } }] }],
});
`;

const greeter = (greeting) => `import fs from "node:fs";
process.stdout.write("Name? ");
const buffer = Buffer.alloc(99);
const name = buffer.toString("utf8", 0, fs.readSync(0, buffer)).trim();
fs.writeFileSync("log.txt", name);
console.log("${greeting}, " + name + "!");
`;

function course(more = {}) {
  const cwd = folderWith({
    "greeter/spec.ts": SPEC,
    "greeter/reference/main.ts": greeter("Hello"),
    "class/ada/main.ts": greeter("Hello"),
    "class/bo/main.ts": greeter("Hullo"),
    ...more,
  });
  const readJson = (file) => JSON.parse(fs.readFileSync(path.join(cwd, file), "utf8"));
  return { cwd, readJson, run: (line, input) => fairmark(line.split(" "), { cwd, input }) };
}

/** Runs the command on a machine that lacks one program, by mounting over it in a namespace of the test's own. */
function runWithout(programs, args, cwd) {
  const installed = [programs].flat().filter((program) => fs.existsSync(program));
  const hiding = installed.map((program) => `mount --bind /dev/null ${fs.realpathSync(program)} && `);
  const lacking = `${hiding.join("")}exec "$@"`;
  const namespace = process.getuid() === 0 ? ["--mount"] : ["--mount", "--map-current-user", "--keep-caps"];
  return spawnSync("unshare", [...namespace, "sh", "-c", lacking, "sh", process.execPath, FAIRMARK, ...args], {
    cwd,
    encoding: "utf8",
  });
}

describe("grade", () => {
  test("writes each result and the page, prints the table, and leaves the submissions as they were", () => {
    const { cwd, run, readJson } = course({ "class/stray.txt": "x", "class/cy/essay.pdf": "x" });
    fs.mkdirSync(path.join(cwd, "class/di"));
    const { status, stdout, stderr } = run("grade greeter class --jobs 2 --no-cache");

    expect(status).toBe(0);
    expect(stdout).toMatch(/^ada +typescript +2 \/ 2$/m);
    expect(stdout).toContain(path.join("reports", "greeter", "index.html"));
    expect(stderr).toMatch(/not graded.*stray.txt/);
    expect(stderr).toMatch(/cy goes to review\. .*found only essay.pdf/);
    expect(stderr).toContain("Graded 4 of 4");
    const resultOf = (student) => readJson(`reports/greeter/results/${student}.json`);
    expect(resultOf("bo")).toMatchObject({ format: 1, score: 0, possible: 2, isolation: "bubblewrap" });
    expect(resultOf("cy")).toMatchObject({ pending: 2, items: [{ status: "review" }] });
    expect(resultOf("di")).toMatchObject({ pending: 0, items: [{ status: "blocked" }] });
    expect(fs.readFileSync(path.join(cwd, "reports/greeter/index.html"), "utf8")).toContain("Hullo, Ada!");
    expect(fs.readdirSync(path.join(cwd, "class/ada"))).toEqual(["main.ts"]);
  });

  test("exits 1 when the grader fails on someone, and holds their marks as pending", () => {
    const { run, readJson } = course({ "class/cy/main.ts": "// trip the check" });
    expect(run("grade greeter class --out marks")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("cy. the check is broken"),
    });
    expect(readJson("marks/results/cy.json")).toMatchObject({ score: 0, pending: 2 });
    expect(readJson("marks/results/ada.json").score).toBe(2);
  });

  test("finds a copy of earlier work, without grading that work", () => {
    const under = (folder, files) => Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]);
    const work = projectFiles("submissions/conga/cy-madeup");
    const { cwd, run, readJson } = course(Object.fromEntries([...under("now/ada", work), ...under("2025/zed", work)]));
    expect(run("grade conga now --out marks --compare-with 2025").status).toBe(0);
    expect(readJson("marks/similarity.json").pairs).toMatchObject([{ a: "ada", b: "2025/zed", archived: true }]);
    expect(fs.readdirSync(path.join(cwd, "marks/results"))).toEqual(["ada.json"]);
    expect(readJson("marks/results/ada.json").score).toBe(25);
  });
});

describe("on a machine with no sandbox", () => {
  test("grade says how to get one, and goes on only when told to; check just runs", () => {
    const { cwd, readJson } = course();
    const run = (line) => runWithout("/usr/bin/bwrap", line.split(" "), cwd);
    expect(run("grade greeter class")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/apt-get install bubblewrap.*--no-sandbox/),
    });
    expect(run("grade greeter class --no-sandbox").status).toBe(0);
    expect(readJson("reports/greeter/results/ada.json")).toMatchObject({ score: 2, isolation: "none" });
    expect(run("check greeter class/ada").status).toBe(0);
  });
});

test("on a machine with no C++ compiler, only the style of C++ work is marked, and the message says what it needs", () => {
  const compilers = ["/usr/bin/g++", "/usr/bin/clang++"];
  const { status, stdout } = runWithout(compilers, ["check", "conga", "reference/conga/cpp"], process.cwd());
  expect(status).toBe(2);
  expect(stdout).toContain("sudo apt-get install g++");
  expect(stdout).toContain("Total: 2 / 25, and 23 not yet marked");
});

describe("check", () => {
  test("exits 0, 1 or 2, and with --json prints the result alone", () => {
    const { run } = course({ "class/cy/main.ts": "// trip the check" });
    expect(run("check greeter class/ada")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Total: 2 / 2"),
    });
    expect(run("check greeter class/bo")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("yours     Hullo, Ada!"),
    });
    expect(run("check greeter class/cy").status).toBe(2);
    expect(JSON.parse(run("check greeter class/bo --json").stdout)).toMatchObject({ student: "bo", score: 0 });
  });
});

test("play runs the reference, or a submission", () => {
  const { run } = course();
  expect(run("play greeter", "Zed\n")).toMatchObject({ status: 0, stdout: "Name? Zed\r\nHello, Zed!\r\n" });
  expect(run("play greeter class/bo", "Zed\n").stdout).toContain("Hullo, Zed!");
});

test.each([
  ["", /Name a command/],
  ["grade greeter", /Not enough non-option arguments/],
  ["grade greeter class --jobs 0", /--jobs takes a whole number from 1 to 256, and was given "0"/],
  ["grade greeter class --colour", /Unknown argument: colour/],
  ["grade greter class", /no assignment "greter".*built-in ones: .*conga/],
  ["grade greeter nowhere", /There is no folder or file nowhere/],
  ["grade greeter class/ada", /for a folder per student or an LMS's download, and found only main.ts/],
  ["check greeter essay", /Looked in essay for TypeScript \(.ts\) files, and found only essay.pdf/],
  ["play greeter two", /Looked for main.ts, and found only a.ts and b.ts/],
  ["play greeter --language cobol", /graded in typescript, and not in cobol/],
  ["check typo class/ada", /at items\[0\].mark: unknown key `mark`; did you mean `marks`\?/],
  ["check unparsable class/ada", /spec.ts, line 1: /],
])("`fairmark %s` exits 2 with one plain line", (line, message) => {
  const { cwd } = course({
    "essay/essay.pdf": "x",
    "two/a.ts": "1",
    "two/b.ts": "2",
    "typo/spec.ts": SPEC.replace("marks: 2", "mark: 2"),
    "unparsable/spec.ts": "export default {,",
  });
  const { status, stderr } = fairmark(line.split(" ").filter(Boolean), { cwd });
  expect(stderr).toMatch(message);
  expect([status, stderr.trimEnd().split("\n").length]).toEqual([2, 1]);
});

test("check --json prints JSON when there is nothing to grade", () => {
  const { status, stdout } = fairmark(["check", "conga", folderWith({ "notes.txt": "Later." }), "--json"]);
  expect(status).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ score: 0, pending: 25 });
  expect(JSON.parse(stdout).findings[0].message).toContain("found only notes.txt");
});
