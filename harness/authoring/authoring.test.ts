import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../assignment/load.ts";
import { checkFolder } from "../grading/grade.ts";
import { LANGUAGES } from "../languages/registry.ts";
import { fairmark, folderWith } from "../testing/work.ts";
import { initAssignment } from "./init.ts";
import { verifyAssignment } from "./verify.ts";

async function claimsOn(folder) {
  const claims = [];
  for await (const claim of verifyAssignment(await loadAssignment(folder))) claims.push(claim);
  return claims.map(({ status, sentence }) => `${status}: ${sentence}`);
}

const specOf = (checks, settings = {}) =>
  JSON.stringify({ id: "lab", title: "Lab", items: [{ id: "a", title: "A", marks: 2, checks }], ...settings });
const SAYS_HI = [{ title: "says hi", transcript: "hi\n" }];

test.each(LANGUAGES.map(({ id }) => id))("a new assignment in %s is ready for a class", async (language) => {
  const folder = path.join(folderWith({}), "Lab 1");
  initAssignment(folder, language);
  expect(await loadAssignment(folder)).toMatchObject({ id: "lab-1", title: "Lab 1" });
  expect(await claimsOn(folder)).toEqual([
    expect.stringMatching(/^holds: The marks/),
    expect.stringMatching(/^holds: .* reference earns 5 of 5/),
    expect.stringMatching(/^holds: .* starter earns nothing/),
  ]);
});

test("init overwrites nothing", () => {
  const folder = folderWith({ "reference/mine.py": "" });
  expect(() => initAssignment(folder, "python")).toThrow("already has reference");
  expect(fs.readdirSync(folder)).toEqual(["reference"]);
});

test("verify names each thing that is wrong with a spec", () => {
  const folder = folderWith({
    "spec.json": specOf(SAYS_HI, { run: "sh main", total: 3 }),
    "reference/main": "echo ho",
    "starter/main": "echo hi",
    "wrong/unnoticed/main": "echo hi",
  });
  const { status, stdout } = fairmark(["verify", folder]);
  expect(stdout.match(/^FAILED.*/gm)).toEqual([
    "FAILED   The marks of 1 item add up to 2, and not to 3, the total.",
    "FAILED   The reference earns 0 of 2. It falls short in a.",
    expect.stringContaining("The starter earns 2, in a."),
    expect.stringContaining("wrong/unnoticed loses no mark."),
  ]);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/expected +hi\n +yours +ho/)]);
});

test("verify proves nothing without a model answer, or without the tool that runs it", async () => {
  expect(await claimsOn(folderWith({ "spec.json": specOf(SAYS_HI) }))).toContainEqual(
    expect.stringContaining("fails: There is no model answer."),
  );
  const folder = folderWith({ "spec.json": specOf(SAYS_HI, { run: "no-such-tool main" }), "reference/main": "x" });
  expect(await claimsOn(folder)).toContain("unknown: The reference could not be checked.");
});

test("verify accepts a starter that has no code", async () => {
  const folder = folderWith({ "spec.json": specOf(SAYS_HI), "starter/python/README.md": "Begin from nothing." });
  expect(await claimsOn(folder)).toContain("holds: The Python starter has no code, so it earns nothing.");
});

test("verify names a fault that gets through, though it costs no mark", async () => {
  const folder = folderWith({
    "spec.ts": `export default {
      id: "lab", title: "Lab",
      api: { Box: { operations: { size: { params: [], returns: "int" } } } },
      mistakes: { missed: { cost: 0, hint: "" } },
      faults: [{ id: "harmless", operation: "size", mistake: "missed", sentence: "is right" }],
      items: [{ id: "a", title: "A", marks: 1, manual: true }],
    };`,
    "reference/box.py": "class Box:\n    def size(self):\n        return 0\n",
    "reference/test_box.py": "from box import Box\n\ndef test_size():\n    assert Box().size() == 0\n",
    "faults/python/faults.py": 'WRAPPERS = {"size": lambda context: context.real["size"]()}\nMENDED = {}\n',
  });
  expect(await claimsOn(folder)).toContain("fails: The Python reference has no test that catches harmless.");
});

test("record saves a session that its check then passes, with that check's arguments and files", async () => {
  const check = { title: "t", transcriptFile: "runs/a.txt", args: ["{{*}}"], filesGiven: { motto: "«hi»\n" } };
  const folder = folderWith({
    "spec.json": specOf([check], { run: "sh main" }),
    "reference/main": 'cat motto; printf "$1? "; read name; echo "Hello, $name"; wc -l',
  });
  const record = () => fairmark(["record", ".", "runs/a.txt"], { cwd: folder, input: "Zoë\r\nx\n" });
  expect(record().status).toBe(0);
  expect(fs.readFileSync(path.join(folder, "runs/a.txt"), "utf8")).toBe(
    "\\«hi\\»\n\\{{*}}? «Zoë»\nHello, Zoë\n«x»\n«{{end}}»\n1\n",
  );
  expect((await checkFolder(await loadAssignment(folder), path.join(folder, "reference"))).score).toBe(2);
  expect(record()).toMatchObject({ status: 2, stderr: expect.stringContaining("Add --force") });
});

test("record stops at the prompt of a program that does not expect its input to end", () => {
  const folder = folderWith({ "spec.json": specOf(SAYS_HI), "reference/main.py": 'while True:\n    input("> ")\n' });
  const { stderr } = fairmark(["record", folder], { input: "a\n" });
  expect(fs.readFileSync(path.join(folder, "transcripts/session-1.txt"), "utf8")).toBe("> «a»\n> ");
  expect(stderr).toContain('"transcriptFile": "transcripts/session-1.txt", "stillWaiting": true }');
});
