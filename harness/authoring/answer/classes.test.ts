import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { hasTurn } from "../../testing/thorough.ts";
import { fairmark, folderWith } from "../../testing/work.ts";

/** Makes a spec from `code`. `marked` grades a copy with some text replaced, and gives the items that lose or wait. */
function labFrom(name, code) {
  const cwd = folderWith({ [name]: code });
  const { stdout, stderr } = fairmark(["init", "lab", "--from", name, "--seconds", "1"], { cwd });
  expect(stdout + stderr).toContain("is ready for a class");
  const marked = (...edits) => {
    for (const [from] of edits) expect(code).toContain(from);
    const work = folderWith({ [name]: edits.reduce((text, [from, to]) => text.replace(from, to), code) });
    const report = fairmark(["check", "lab", work], { cwd }).stdout;
    const named = (pattern) => [...new Set([...report.matchAll(pattern)].map(([, method]) => method))];
    return { report, lost: named(/^-[\d.]+ +\w+\.(\S+)/gm), waiting: named(/But (\S+) may only/g) };
  };
  return { stdout, marked, spec: JSON.parse(fs.readFileSync(path.join(cwd, "lab/spec.json"), "utf8")) };
}

test("an operator's result is seen through the observers, and each mistake is charged once", () => {
  const { marked, stdout } = labFrom(
    "ratio.py",
    `from math import gcd
class Ratio:
    def __init__(self, num, den):
        self.num, self.den = num // gcd(num, den), den // gcd(num, den)
    def __str__(self):
        return f"{self.num}:{self.den}"
    def __mul__(self, other):
        return Ratio(self.num * other.num, self.den * other.den)
    def squared(self):
        return self * self
    def __eq__(self, other):
        return (self.num, self.den) == (other.num, other.den)
    def __gt__(self, other):
        return self.num * other.den > other.num * self.den
    def __hash__(self):
        return 31 * self.num + self.den
`,
  );
  expect(stdout).toContain("A person marks Ratio.__hash__");
  const other = marked(["__gt__", "__lt__"], ["> other", "< other"]);
  expect(other).toMatchObject({ lost: [], waiting: [] });
  const product = marked(["self.den * other.den)", "self.den)"]);
  expect(product).toMatchObject({ lost: ["__mul__"], waiting: ["squared"] });
  expect(product.report).toContain(
    '__mul__(new Ratio(1, 2)): on its result, __str__() returned "1:1", and should return "1:2"',
  );
  expect(marked(["num // gcd(num, den), den // gcd(num, den)", "num, den"]).lost).toEqual(["__str__"]);
});

test("what a method does to another object counts, and so does a copy that shares its list", () => {
  const { marked, spec } = labFrom(
    "bag.ts",
    `export class Bag {
  private items: number[] = [];
  constructor(private readonly first: number) {}
  add(n: number): this { this.items.push(n); return this; }
  total(): number { return this.items.reduce((a, b) => a + b, this.first); }
  pour(into: Bag): void { into.items.push(...this.items); this.items = []; }
  copy(): Bag { const bag = new Bag(this.first); bag.items = [...this.items]; return bag; }
}
`,
  );
  expect(spec.classes.Bag).toMatchObject({ new: "(first: int)", builders: ["add"], observers: ["total"] });
  const { lost, report } = marked(["into.items.push(...this.items);", ""], ["= [...this.items]", "= this.items"]);
  expect(lost.toSorted()).toEqual(["copy", "pour"]);
  expect(report).toMatch(/(?=.*on its argument, total)(?=.*on the earlier result, which should not have changed)/s);
});

test.runIf(hasTurn(2))("taking the last item is tried, though an observer then fails", () => {
  const { marked } = labFrom(
    "pile.py",
    `class Pile:
    def __init__(self):
        self.items = []
    def put(self, x):
        self.items.append(x)
    def drop(self):
        del self.items[-1]
    def top(self):
        return self.items[-1]
    def size(self):
        return len(self.items)
    def owner(self):
        return [self]
`,
  );
  expect(marked(["del self.items[-1]", "self.items = self.items[:-1] or self.items"]).lost).toEqual(["drop"]);
});

test.runIf(hasTurn(0))("compareTo may give any number of the right sign", () => {
  const { marked } = labFrom(
    "Age.java",
    `public class Age implements Comparable<Age> {
  private final int years;
  public Age() { this(0); }
  public Age(int years) { this.years = years; }
  public int getYears() { return years; }
  public int compareTo(Age other) { return years - other.years; }
  public boolean equals(Object o) { return o instanceof Age && ((Age) o).years == years; }
}
`,
  );
  expect(marked(["years - other.years", "Integer.compare(years, other.years)"]).lost).toEqual([]);
  expect(marked(["years - other.years", "other.years - years"], ["== years", ">= years"]).lost).toHaveLength(2);
});

test.runIf(hasTurn(1))("an operator of C++ may be a member or not, and a private method gets no item", () => {
  const { marked, spec } = labFrom(
    "Span.h",
    `#include <iostream>
class Span {
  int doubled() const { return 2 * days; }
 public:
  int days;
  Span(int days) : days(days) {}
  Span operator+(const Span& other) const { return Span(days + other.days); }
  Span operator-() const { return Span(days - doubled()); }
};
inline std::ostream& operator<<(std::ostream& out, const Span& span) { return out << span.days << "d"; }
`,
  );
  expect(spec.items.map(({ title }) => title)).toEqual(["Span.operator+", "Span.operator-", "Span.operator<<"]);
  const free = [
    "Span operator+(const Span& other) const { return Span(days",
    "friend Span operator+(Span a, Span other) { return Span(a.days",
  ];
  expect(marked(free, ["days - doubled()", "days"]).lost).toEqual(["operator-"]);
});
