import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { InputError } from "../result/errors.ts";
import { folderWith } from "../testing/work.ts";
import { check, finding, item, result, waiting, writeGrading } from "./fixtures/invented-results.ts";
import { readResults, writeClassReport, writeMarkerPages } from "./index.ts";

const ada = result("ada", [item("push", 1, 1)]);

describe("reading results", () => {
  test.each([
    ["cut short", JSON.stringify(ada).slice(0, 50), /Cannot read .*bo\.json: .*Grade the class again/],
    [
      "of a later format",
      JSON.stringify({ ...ada, format: 2 }),
      /bo\.json is in format 2, and this fairmark reads only/,
    ],
    ["not a result", "null", /bo\.json is damaged: it should be an object/],
    [
      "without a mark",
      JSON.stringify(ada).replace('"earned":1', '"earned":"1"'),
      /\/items\/0\/earned should be a number/,
    ],
  ])("a file that is %s is named, and the earlier page is left whole", async (_, text, message) => {
    const folder = writeGrading(folderWith({ "index.html": "earlier", "results/bo.json": text }), [ada]);
    const error = await writeClassReport(folder).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
    expect(fs.readdirSync(folder).sort()).toEqual(["index.html", "results"]);
    expect(fs.readFileSync(path.join(folder, "index.html"), "utf8")).toBe("earlier");
  });

  test("an editor's byte order mark and a file manager's litter change nothing", () => {
    const litter = { "results/.DS_Store": "x", "results/._ada.json": "x" };
    const folder = folderWith({ ...litter, "results/ada.json": `\ufeff${JSON.stringify(ada)}` });
    expect([...readResults(folder)]).toEqual([ada]);
  });
});

describe("splitting the review queue", () => {
  const stale = { source: "person", automatic: { earned: 0, pending: 1, status: "review" }, stale: true };
  const partlyBlocked = item("code", 1, 2, { checks: [check("a", "passed"), check("b", "blocked")] });
  const results = [
    result("ada", [waiting("essay", 1), item("code", 0, 2, { status: "blocked" })]),
    result("bo", [waiting("essay", 1), item("code", 2, 2)]),
    result("cy", [item("essay", 1, 1, { marked: stale }), partlyBlocked]),
    result("dee", [item("essay", 1, 1, { marked: { ...stale, stale: undefined } }), item("code", 0, 2)]),
    result("eli", [waiting("essay", 1)], { excused: true }),
  ];
  const resultsOn = ({ file }) =>
    [...fs.readFileSync(file, "utf8").matchAll(/id="result-\d+">(.*)<\/script>/g)].map((match) => JSON.parse(match[1]));
  const tasksOn = (page) => resultsOn(page).flatMap(({ student, items }) => items.map(({ id }) => `${student} ${id}`));

  test.each([
    ["student", ["ada essay", "ada code", "bo essay"], ["cy essay", "cy code"]],
    ["item", ["ada essay", "bo essay", "cy essay"], ["ada code", "cy code"]],
  ])("by %s gives all that waits to exactly one marker", async (by, ...hands) => {
    const pages = await writeMarkerPages(writeGrading(folderWith({}), results), ["ann", "bob"], { by });
    expect(pages.map(tasksOn)).toEqual(hands);
  });

  test.each([
    [[], /at least one marker/],
    [["ann", "Ann"], /"Ann" is named twice/],
    [["../ann"], /cannot name a marker's file/],
  ])("refuses the markers %j", async (markers, message) => {
    await expect(writeMarkerPages(writeGrading(folderWith({}), results), markers)).rejects.toThrow(message);
  });

  test("an anonymous page has no name, leaves the code as it was, and keeps its aliases", async () => {
    const text = [
      '"""Queues, by Max."""',
      "# Author: Somebody Unlisted",
      "# mq@example.edu, 7731905",
      'print("Quillfeather, Max wrote this", max(1, 2))',
    ].join("\n");
    const max = result("mquill7", [waiting("essay", 1)], {
      origin: { layout: "moodle", name: "Max Quillfeather", ids: { participant: "7731905" } },
      partners: ["zebedee"],
      notes: ["mquill7.zip was unpacked."],
      sources: [{ path: "quillfeather_hw/main.py", text }],
      findings: [finding("review", "essay", 0, { message: "See mquill7/main.py" })],
    });
    const folder = writeGrading(folderWith({ "aliases.json": '{"format":1,"aliases":{"anon-old":"left"}}' }), [max]);
    const split = async () => resultsOn((await writeMarkerPages(folder, ["ann"], { anonymous: true }))[0])[0];
    const shown = await split();
    const page = fs.readFileSync(path.join(folder, "markers", "ann.html"), "utf8");
    expect(page).not.toMatch(/quill|7731905|zebedee|Unlisted|mq@|by Max/i);
    expect(shown.sources[0].text.split("\n")[3]).toBe('print("▒▒▒ wrote this", max(1, 2))');
    expect(shown.submission).toBe(max.submission);
    expect((await split()).student).toBe(shown.student);
    const { aliases } = JSON.parse(fs.readFileSync(path.join(folder, "aliases.json"), "utf8"));
    expect(aliases).toEqual({ "anon-old": "left", [shown.student]: "mquill7" });
  });
});
