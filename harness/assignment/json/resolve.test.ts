import path from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../testing/work.ts";
import { loadAssignment, reviveAssignment } from "../load.ts";

function specWith({ spec = {}, item = {}, check = {} }) {
  const checks = [{ title: "one name", transcript: "Name? «Ada»\nHello, Ada!\n", ...check }];
  const items = [{ id: "greets", title: "Greets", marks: 2, checks, ...item }];
  return JSON.stringify({ id: "greeter", title: "Greeter", items, ...spec }, null, 2);
}

const load = (spec, files = {}) => loadAssignment(folderWith({ "spec.json": spec, ...files }));
const sourceOf = (assignment) => assignment.items[0].checks[0].source;
const fromFile = (transcriptFile, more = {}) => ({ check: { transcript: undefined, transcriptFile, ...more } });
const FILES = { "runs/one.txt": "a «b» c\n", "runs/two.txt": "b", "empty.txt": "", "hidden/secret.txt": "c" };

test.each([
  [{ item: { marks: undefined, mark: 2 } }, "line 14, at items[0].mark: unknown key `mark`; did you mean `marks`?"],
  [{ item: { points: 2 } }, "unknown key `points`; did you mean `marks`?"],
  [{ item: { marks: "2" } }, 'line 8, at items[0].marks: must be a number, and is "2"; leave out the quotes.'],
  [{ item: { marks: undefined } }, "line 5, at items[0]: the key `marks` is missing. It says what the item is worth"],
  [{ item: { marks: 0.333 } }, "0.333 is finer than a hundredth of a mark; write 0.33."],
  [{ item: { id: "Says Hi" } }, 'joined by hyphens, like "reads-a-name", and is "Says Hi".'],
  [{ item: { checks: [] } }, 'an item needs `checks`, or "manual": true'],
  [{ item: { manual: true } }, "a manual item has no checks"],
  [{ check: { weight: 0 } }, "every check has a weight of 0"],
  [{ check: { tolerances: ["spaceing"] } }, 'tolerances[0]: unknown value "spaceing"; did you mean `spacing`?'],
  [{ check: { exitStatus: 300 } }, 'must be a whole number from 0 to 255, or "non-zero", and is 300.'],
  [{ check: { exitStatus: 1, stillWaiting: true } }, "this needs a program that has ended"],
  [{ check: { transcript: "x\n{{/(/}}" } }, "the transcript, line 2: {{/(/}} is not a pattern"],
  [{ check: { transcript: "runs/one.txt" } }, "did you mean `transcriptFile`?"],
  [{ check: { transcript: `«${"x".repeat(4001)}»` } }, "types a line of more than 4000 bytes"],
  [{ check: { transcriptFile: "runs/two.txt" } }, "and this has both"],
  [{ check: { filesGiven: { "../x": "" } } }, '"../x" must be a path inside'],
  [fromFile("runs/tow.txt"), "there is no file runs/tow.txt; did you mean `runs/two.txt`?"],
  [fromFile("runs/one.txt"), "runs/one.txt, line 1: typed input goes between"],
  [fromFile("empty.txt"), "empty.txt is empty"],
  [fromFile("hidden/secret.txt"), "but students would see it"],
  [fromFile("runs/two.txt", { audience: "staff" }), "move it into hidden/"],
  [{ spec: { build: "make" } }, "`build` needs a `run` command"],
  [{ spec: { given: "data" } }, "there is no folder data"],
])("refuses mistake %# with its place and a mend", async (change, words) => {
  await expect(load(specWith(change), FILES)).rejects.toThrow(words);
});

test.each([
  ['{\n  "id": "a",\n}', "line 3, column 1, at `}`: remove the comma before this }."],
  ['{\n  "id": "a"\n  "title": "b"}', 'line 3, column 3, at `"title": "b"}`: a comma is missing'],
  ['{"id": greeter}', "line 1, column 8, at `greeter}`: keys and text go in double quotes"],
  ["{ // note\n}", "JSON has no comments"],
  ["{“id”: 1}", "straight double quotes"],
  ['{"id": "a\nb"}', "a string cannot run over a line"],
  ['{"id": "\\d"}', "a backslash in a string is written \\\\"],
  ['{"id": [', "the file ends too soon"],
  ['{"items": [{}, {"id": 1,\n"id": 2}]}', "line 2, at items[1].id: this key is given twice"],
  ["", "spec.json is empty."],
])("says where %j stops being JSON", async (text, words) => {
  await expect(load(text)).rejects.toThrow(words);
});

test("refuses a file that is too large", async () => {
  await expect(load(" ".repeat(5 * 2 ** 20))).rejects.toThrow("larger than the limit of 4 MB");
});

test("a spec and a transcript mean the same however they were saved", async () => {
  const [spec, transcript] = [specWith(fromFile("a.txt")), "Name? «Zoë»\nHello, Zoë!\n"];
  const clean = sourceOf(await load(spec, { "a.txt": transcript }));
  expect(clean).toContain("«Zoë»");
  for (const saved of [
    (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    (text) => Buffer.from(text, "latin1"),
  ]) {
    expect(sourceOf(await load(saved(spec), { "a.txt": saved(transcript) }))).toBe(clean);
  }
});

test("a check's source changes with what decides its verdict, and with nothing else", async () => {
  const usual = sourceOf(await load(specWith({})));
  const reworded = { item: { marks: 9, title: "x", hint: "y" }, check: { title: "z", weight: 3 } };
  expect(sourceOf(await load(specWith(reworded)))).toBe(usual);
  for (const spec of [{ tolerances: ["spacing"] }, { run: "./a" }, { filesGiven: { a: "b" } }, { exitStatus: 0 }]) {
    expect(sourceOf(await load(specWith({ spec })))).not.toBe(usual);
  }
});

test("a bundle revives without its folder, and with a course's seed", async () => {
  const assignment = await load(specWith(fromFile("a.txt")), { "a.txt": "Hi\n" });
  const folder = path.join(assignment.bundle.folder, "gone");
  const revived = await reviveAssignment(structuredClone({ ...assignment.bundle, folder, choices: { seed: 7 } }));
  expect([sourceOf(revived), revived.seed]).toEqual([sourceOf(assignment), 7]);
});

test("finds a reference by its language's folder or by its files, and still accepts every language", async () => {
  const { languages } = await load(specWith({}), { "reference/a.py": "", "starter/java/A.java": "" });
  expect(Object.entries(languages)).toEqual([
    ["python", { reference: "reference" }],
    ["c", {}],
    ["cpp", {}],
    ["java", { starter: "starter/java" }],
    ["typescript", {}],
  ]);
});
