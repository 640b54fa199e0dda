import { expect, test } from "vitest";
import { finding, item, result } from "./fixtures/invented-results.ts";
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
    ["Item pop (the pop check)", 4, true],
    ["Item peek", 3, undefined],
    ["Item show", 18, true],
    ["Item show", 0, undefined],
  ]);
});
