import { expect, test } from "vitest";
import { inBrief } from "./failure-words.ts";
import { check, finding, item, result } from "./fixtures/invented-results.ts";
import { Tally } from "./overview.ts";

test("causes come before their effects, and what costs nothing comes last", () => {
  const items = ["show", "push", "pop", "peek"].map((id) => item(id, 0, 9));
  const advice = finding("long-lines", "show", 0);
  const shows = finding("fault-shows", "show", 9, { knockOn: true });
  const [push, pop, peek] = [
    finding("drops-item", "push", 1),
    finding("check-failed", "pop", 2),
    finding("wrong-end", "peek", 3),
  ];
  const tally = new Tally();
  for (const findings of [
    [advice, shows, push, pop],
    [advice, push, pop],
    [advice, shows, peek],
  ]) {
    tally.add(result("someone", items, { findings }));
  }
  expect(tally.totals().findings.map(({ items, cost, knockOn }) => [items.join(), cost, knockOn])).toEqual([
    ["Item push", 2, undefined],
    ["Item pop", 4, true],
    ["Item peek", 3, undefined],
    ["Item show", 18, true],
    ["Item show", 0, undefined],
  ]);
});

function wrongOutput(itemId, checkId, actual, more = {}) {
  const piped = { lines: ["3", "4"], omitted: 0 };
  const evidence = [{ kind: "transcript", inputs: [], piped, before: [], expected: ["7"], actual: [actual] }];
  return finding("check-failed", itemId, 1, { check: checkId, message: "Wrong.", evidence, ...more });
}

test.each([
  ["whole", (each) => each],
  ["in brief", inBrief],
])("failing cases are one row for each item or symptom, and none is another's cause, %s", (_, kept) => {
  const cases = [check("secret", "failed", { audience: "staff" }), check("case2", "failed")];
  const items = [item("adds", 0, 2, { checks: cases }), item("signs", 0, 1), item("big", 0, 1)];
  const tally = new Tally();
  for (const answer of ["1", "12", "12"]) {
    const findings = [
      wrongOutput("adds", "secret", answer, { audience: "staff" }),
      wrongOutput("adds", "case2", `${answer}${tally.totals().rows.length}`),
      wrongOutput("signs", "signs", "-7"),
      finding("check-failed", "big", 0.5, { message: "The program crashed with IndexError." }),
    ];
    tally.add(result("someone", items, { findings: findings.map(kept) }));
  }
  const { findings, checks } = tally.totals();
  expect(
    findings.map(({ symptom, items, example, cost, knockOn }) => [symptom ?? items.join(), example, cost, knockOn]),
  ).toEqual([
    ["Item adds", "Wrong. Given «3 ↵ 4», it has «12» in place of «7».", 6, undefined],
    ["Item signs", "Wrong. Given «3 ↵ 4», it has «-7» in place of «7».", 3, undefined],
    ["Crashes with IndexError", "The program crashed with IndexError.", 1.5, undefined],
  ]);
  expect(checks.map(({ alike }) => alike)).toEqual([2, 1, 3, 3]);
});
