/** Cards by rank and then by suit, with one thing wrong at a time. */
import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { checkFolder } from "../../grading/grade.ts";
import { folderWith, lossesOf } from "../../testing/work.ts";
import { ordering } from "./ordering.ts";

const SPEC = `
import { ordering } from "fairmark";
const inOrder = [[2, 3], [5, 1], [5, 2], [9, 0]];
const order = ordering({ className: "Card", show: (it) => it.join(" of "), args: (it) => it }, { inOrder });
const checks = [
  order.declared("declared"),
  order.consistent("consistent"),
  order.puts("rank", { first: "the lower rank", among: (a, b) => a[0] !== b[0] }),
  order.puts("suit", { first: "the lower suit", among: (a, b) => a[0] === b[0] }),
];
export default { id: "cards", title: "Cards",
  api: { Card: { constructorParams: ["int", "int"], operations: order.operations } },
  items: checks.map((check) => ({ id: check.id, title: check.title, marks: 1, checks: [check] })) };`;

async function grade(files) {
  return checkFolder(await loadAssignment(folderWith({ "spec.ts": SPEC })), folderWith(files));
}

const RIGHT = "rank !== other.rank ? rank - other.rank : suit - other.suit";
const typescript = (body) => ({
  "card.ts": `export class Card {
  constructor(readonly rank: number, readonly suit: number) {}
  compareTo(other: Card) { const { rank, suit } = this; return ${body}; }
}`,
});
const java = (declared, parameter = "Card other", cast = "") => ({
  "Card.java": `public class Card ${declared} {
  int rank, suit;
  public Card(int rank, int suit) { this.rank = rank; this.suit = suit; }
  public int compareTo(${parameter}) { ${cast} return ${RIGHT.replace("!==", "!=")}; }
}`,
});

test.each([
  ["right", typescript(RIGHT), {}],
  ["backwards", typescript(`-(${RIGHT})`), { rank: 1, suit: 1 }],
  ["blind to suits", typescript("rank - other.rank"), { suit: 1 }],
  ["never tied", typescript(`(${RIGHT}) || 1`), { consistent: 1 }],
  ["a stub", typescript("0"), { declared: 1, consistent: 1, rank: 1, suit: 1 }],
  ["declared", java("implements Comparable<Card>"), {}],
  ["undeclared", java(""), { declared: 1 }],
  ["raw", java("implements Comparable", "Object given", "Card other = (Card) given;"), { declared: 1 }],
])("a compareTo that is %s", async (_, files, losses) => {
  expect(lossesOf(await grade(files))).toEqual(losses);
});

const python = (sign) => ({
  "card.py": `class Card:
    def __init__(self, rank, suit): self.rank, self.suit = rank, suit
    def __lt__(self, other): return (self.rank, self.suit) ${sign} (other.rank, other.suit)
`,
});
const cpp = (sign) => ({
  "card.h": `struct Card {
  int rank, suit;
  Card(int rank, int suit) : rank(rank), suit(suit) {}
  bool operator<(const Card& other) const { return rank != other.rank ? rank < other.rank : suit ${sign} other.suit; }
};`,
});

test.each([
  ["Python", python],
  ["C++", cpp],
])("less-than in %s must be false for equal objects", async (_, withSign) => {
  expect(lossesOf(await grade(withSign("<")))).toEqual({});
  const result = await grade(withSign("<="));
  expect(lossesOf(result)).toEqual({ consistent: 1 });
  expect(result.findings[0].message).toContain("does not give false for two equal objects");
});

test("Python may have compare_to in place of less-than, and is asked for the latter if it has neither", async () => {
  const named = (name) => ({
    "card.py": `class Card:
    def __init__(self, rank, suit): self.key = 4 * rank + suit
    def ${name}(self, other): return self.key - other.key
`,
  });
  expect(lossesOf(await grade(named("compare_to")))).toEqual({});
  expect((await grade(named("minus"))).findings[0].message).toBe("__lt__ is not defined.");
});

test("a check that could not fail is refused", () => {
  const objects = { className: "Card", show: String, args: (rank) => [rank] };
  expect(() => ordering(objects, { inOrder: [1, 1] })).toThrow("must tell them all apart");
  const order = ordering(objects, { inOrder: [1, 2] });
  expect(() => order.puts("none", { first: "it", among: () => false })).toThrow("picks no pair");
});
