import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Ajv } from "ajv";
import { afterAll, test as always, beforeAll, expect } from "vitest";
import resultSchema from "../../harness/result/result.schema.json" with { type: "json" };
import { hasTurn } from "../../harness/testing/thorough.ts";
import { fairmark, lossesOf } from "../../harness/testing/work.ts";
import deshredders from "./deshredder/sample-class.json" with { type: "json" };
import sokobans from "./sample-class.json" with { type: "json" };

const test = always.runIf(hasTurn(2));
let out = "";
const results = {};

beforeAll(() => {
  out = fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-test-"));
  // A second job would start a second Java compiler, which costs more than it saves on five students.
  const run = fairmark(["grade", "lists-and-stacks", "submissions/lists-and-stacks", "--out", out, "--jobs", "1"]);
  expect(run.status, run.stderr).toBe(0);
  for (const name of fs.readdirSync(path.join(out, "results"))) {
    results[path.parse(name).name] = JSON.parse(fs.readFileSync(path.join(out, "results", name), "utf8"));
  }
});
afterAll(() => fs.rmSync(out, { recursive: true }));

const findingOf = (student, mistake) => results[student].findings.find(({ id }) => id === mistake);

test("the folder holds just the students who have expected marks", () => {
  expect(Object.keys(results).sort()).toEqual(Object.keys(sokobans));
});

test.each(Object.entries(sokobans))("%s gets the expected marks", (student, { language, loses }) => {
  const result = results[student];
  const told = result.findings.map(({ item, message }) => `${item}: ${message}`).join("\n");
  expect(lossesOf(result), told).toEqual({ ...deshredders[student].loses, ...loses });
  expect(result).toMatchObject({ language, possible: 90, pending: 0 });
  expect(new Ajv({ strict: false, logger: false }).validate(resultSchema, result)).toBe(true);
});

test("a box that is left behind is drawn beside where it should be, with every picture that is needed", () => {
  const [canvas] = findingOf("eli-pretend", "push-not-undone").evidence;
  expect(canvas.steps).toEqual(["press left", "press left", "press UNDO"]);
  expect([canvas.expected.rows[5], canvas.actual.rows[5]]).toEqual(["#s.bw..bs.#", "#sb.w..bs.#"]);
  const files = [...canvas.expected.shapes, ...canvas.actual.shapes].map(({ file }) => file);
  expect(Object.keys(canvas.pictures).sort()).toEqual([...new Set(files)].sort());
});

test("an exception is shown at the student's line, and a walk that never ends with its click", () => {
  expect(findingOf("cy-invented", "empty-history").evidence[1].lines).toEqual([
    expect.stringContaining("history.pop()"),
  ]);
  const endless = findingOf("eli-pretend", "no-turning-walk");
  expect(endless.message).toContain("20,000,000 turns");
  expect(endless.evidence[0].drag).toEqual({ from: { x: 227, y: 77 }, to: { x: 227, y: 77 } });
});

test("what the course let pass is found, and costs nothing", () => {
  const free = { "ada-example": "stale-redo", "di-madeup": "walk-not-recorded", "eli-pretend": "history-not-a-stack" };
  for (const [student, mistake] of Object.entries(free)) expect(findingOf(student, mistake)?.cost, mistake).toBe(0);
});
