import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Ajv } from "ajv";
import { afterAll, test as always, beforeAll, expect } from "vitest";
import resultSchema from "../../harness/result/result.schema.json" with { type: "json" };
import { hasTurn } from "../../harness/testing/thorough.ts";
import { gradeFolder, lossesOf } from "../../harness/testing/work.ts";
import students from "./sample-class.json" with { type: "json" };

const test = always.runIf(hasTurn(0));
let out = "";
let results = {};

beforeAll(() => {
  out = fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-test-"));
  results = gradeFolder("necklace", "submissions/necklace", out);
});
afterAll(() => fs.rmSync(out, { recursive: true }));

test("the folder holds just the students who have expected marks", () => {
  expect(Object.keys(results).sort()).toEqual(Object.keys(students));
});

test.each(Object.entries(students))("%s gets the expected marks", (student, { language, loses }) => {
  const result = results[student];
  const told = result.findings.map(({ item, message }) => `${item}: ${message}`).join("\n");
  expect(lossesOf(result), told).toEqual({ ...loses, "partner-evaluation": "review" });
  expect(result).toMatchObject({ language, possible: 17, pending: 1 });
  expect(new Ajv().validate(resultSchema, result)).toBe(true);
});

test("lost beads are shown by the shortest calls, and drawn", () => {
  const { evidence } = results["gus-imaginary"].findings.find(({ id }) => id === "loses-beads");
  expect(evidence[0].calls.map(({ name }) => name)).toEqual([...Array(3).fill("addLastBead"), "removeBead"]);
  expect(evidence[1]).toEqual({
    kind: "chain",
    expected: ["colour 1, size 25", "colour 9, size 25"],
    actual: { items: ["colour 1, size 25"], end: { kind: "end" } },
  });
});

test("a wrong size is drawn, and a stale tail quotes the method that left it so", () => {
  const evidenceOf = (mistake) => results["cy-madeup"].findings.find(({ id }) => id === mistake).evidence;
  const [calls, chain] = evidenceOf("size-not-updated");
  expect(chain.actual.items).toEqual(chain.expected);
  expect(calls.expected).toEqual({ opaque: String(chain.expected.length) });
  const quotes = evidenceOf("stale-tail").filter(({ kind }) => kind === "source");
  expect(quotes.map(({ lines }) => lines[0])).toEqual([expect.stringContaining("removeBead(")]);
});

test("a crash is drawn with the beads that it left", () => {
  const { evidence } = results["fay-fictional"].findings.find(({ id }) => id === "crashes");
  expect(evidence.find(({ kind }) => kind === "chain")).toMatchObject({
    expected: { length: 1 },
    actual: { items: [] },
  });
});
