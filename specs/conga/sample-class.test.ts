import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Ajv } from "ajv";
import { afterAll, test as always, beforeAll, expect } from "vitest";
import resultSchema from "../../harness/result/result.schema.json" with { type: "json" };
import similaritySchema from "../../harness/result/similarity.schema.json" with { type: "json" };
import { hasTurn } from "../../harness/testing/thorough.ts";
import { gradeFolder, lossesOf } from "../../harness/testing/work.ts";
import students from "./sample-class.json" with { type: "json" };

const test = always.runIf(hasTurn(0));
let out = "";
const entries = Object.entries(students);
const deductions = entries
  .filter(([, { deduction }]) => deduction)
  .sort(([, a], [, b]) => a.deduction.number - b.deduction.number);
let results = {};

beforeAll(() => {
  out = fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-test-"));
  results = gradeFolder("conga", "submissions/conga", out);
});
afterAll(() => fs.rmSync(out, { recursive: true }));

const taken = (student) => results[student].possible - results[student].score;

test("every student in the folder has expected marks", () => {
  expect(Object.keys(results).sort()).toEqual(Object.keys(students).sort());
});

test.each(entries)("%s gets the expected marks", (student, { language, loses }) => {
  expect(results[student].language).toBe(language);
  expect(lossesOf(results[student])).toEqual(loses);
});

test("every result fits the published schema, and its findings account for each lost mark", () => {
  const validate = new Ajv().compile(resultSchema);
  for (const result of Object.values(results)) {
    expect(validate(result), JSON.stringify(validate.errors)).toBe(true);
    expect(result.findings.reduce((sum, { cost }) => sum + cost, 0)).toBeCloseTo(taken(result.student));
  }
});

test("only the copy is flagged", () => {
  const similarity = JSON.parse(fs.readFileSync(path.join(out, "similarity.json"), "utf8"));
  const copies = entries.filter(([, { copyOf }]) => copyOf).map(([student, { copyOf }]) => [copyOf, student]);
  expect(similarity.pairs.map(({ a, b }) => [a, b])).toEqual(copies);
  expect(new Ajv().validate(similaritySchema, similarity)).toBe(true);
});

test("the efficiency evidence gives the counts", () => {
  expect(results["dee-invented"].findings[0].message).toBe(
    "With the target 4th of 200, your insertAfter visited 200 nodes; 4 are enough.",
  );
  expect(results["dee-invented"].findings[0].evidence[0].counts).toMatchObject([
    { position: 4, visits: 200, reference: 4 },
    { position: 101, visits: 200, reference: 101 },
    { position: 197, visits: 200, reference: 197 },
  ]);
});

test.each(deductions.filter(([, { deduction }]) => !deduction.differs))(
  "%s loses what the instructor took, to within 1 mark",
  (student, { deduction }) => {
    expect(Math.abs(taken(student) - deduction.instructor)).toBeLessThanOrEqual(1);
  },
);

test("docs/conga-deductions.md is current", async () => {
  const rows = deductions.map(([student, { deduction, copyOf }]) => {
    const charged = results[student].findings.filter(({ id, cost }) => cost > 0 && id !== "blocked");
    const ids = [...new Set(charged.map(({ id }) => `\`${id}\``))].join(", ");
    const cells = [
      deduction.number,
      deduction.mistake,
      student,
      deduction.instructor,
      taken(student),
      copyOf ? "a pair in similarity.json" : ids,
    ];
    return `| ${cells.join(" | ")} |`;
  });
  const exceptions = deductions.flatMap(([, { deduction }]) =>
    deduction.differs ? [`- ${deduction.number}: ${deduction.differs}`] : [],
  );
  const page = [
    "# Conga: the instructor's deductions and ours",
    "",
    "The handout ends with 18 deductions from past terms. Each has a student in submissions/conga who makes that mistake",
    "and no other. This page is written from their results by `npx vitest run specs/conga/sample-class.test.ts --update`.",
    "",
    "| # | Mistake | Student | Instructor | Ours | Findings |",
    "| ---: | --- | --- | ---: | ---: | --- |",
    ...rows,
    "",
    "Ours is within 1 mark of the instructor's, except where it differs on purpose:",
    "",
    ...exceptions,
    "",
  ];
  expect(rows).toHaveLength(18);
  await expect(page.join("\n")).toMatchFileSnapshot("../../docs/conga-deductions.md");
});
