import { expect, test } from "vitest";
import { evidenceLines } from "./evidence.ts";
import { painterFor, renderClass, renderResult } from "./terminal.ts";

const plain = painterFor({ isTTY: false });
const finding = (id, cost, more = {}) => ({
  id,
  item: "sums",
  check: "one",
  audience: "student",
  message: `about ${id}`,
  cost,
  evidence: [],
  ...more,
});
const resultWith = (findings, student = "ada") => ({
  title: "Sums",
  student,
  language: "cpp",
  score: 1,
  possible: 4,
  pending: 0,
  items: [{ id: "sums", title: "Adding", possible: 4, earned: 1, status: "partial", checks: [] }],
  findings,
  notes: [],
});

test("the worst problem comes first, and advice last", () => {
  const text = renderResult(resultWith([finding("advice", 0), finding("small", 1), finding("large", 2)]), plain);
  expect(text.match(/about \w+/g)).toEqual(["about large", "about small", "about advice"]);
});

test.each([
  [{ isTTY: true }, {}, true],
  [{ isTTY: true }, { NO_COLOR: "1" }, false],
  [{ isTTY: false }, {}, false],
])("colour on %j with %j: %s", (stream, env, isColoured) => {
  expect(renderResult(resultWith([]), painterFor(stream, env)).includes("\x1b[")).toBe(isColoured);
});

test("a mismatch shows the input that led there, and what cannot be seen", () => {
  const evidence = {
    kind: "transcript",
    inputs: ["2", "Ada"],
    before: ["Name?"],
    expected: ["Hi Ada"],
    actual: ["Hi\u00a0Ada\0\t  "],
  };
  expect(evidenceLines(evidence)).toEqual([
    "typed     «2» «Ada»",
    "after     Name?",
    "expected  Hi Ada",
    "yours     Hi<U+00A0>Ada␀→··",
  ]);
});

test("it says when only the spacing differs", () => {
  const lines = evidenceLines({ kind: "transcript", inputs: [], before: [], expected: ["a b"], actual: ["a  b"] });
  expect(lines).toEqual(["expected  a·b", "yours     a··b", "Only the spacing differs."]);
});

test("failures with the same stock message are told apart, each under its check's title", () => {
  const checks = ["one", "two"].map((id) => ({ id, title: `run ${id}`, status: "failed", audience: "student" }));
  const failure = (check) => finding("check-failed", 1, { check, evidence: [{ kind: "diagnostic", message: check }] });
  const result = resultWith([failure("one"), failure("two")]);
  const text = renderResult({ ...result, items: [{ ...result.items[0], checks }] }, plain);
  expect(text.match(/Adding \(.*?\)/g)).toEqual(["Adding (run one)", "Adding (run two)"]);
});

test("a kind of evidence that another release stored is given field by field", () => {
  const evidence = [{ kind: "hologram", expected: { faces: 6 }, actual: { faces: 5 } }];
  const text = renderResult(resultWith([finding("slip", 1, { evidence })]), plain);
  expect(text).toMatch(/hologram evidence.*\n +expected +\{"faces":6\}\n +actual +\{"faces":5\}/);
});

test("a group of copies takes one line of the class summary, and hides no other pair", () => {
  const names = [..."abcdefgh"];
  const inGroup = names.flatMap((a) => names.map((b) => ({ a, b, score: 1, cluster: 0 })));
  const similarity = {
    pairs: [...inGroup, { a: "y", b: "z", score: 0.8 }],
    clusters: [{ members: names.map((name) => ({ name })) }],
  };
  expect(renderClass([], similarity, plain)).toContain("  a group of 8: a, b, c, d, e, f, g and h\n  y and z (80%)\n");
});
