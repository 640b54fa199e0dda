import { spawnSync } from "node:child_process";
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
  return {
    stdout,
    marked,
    starter: path.join(cwd, "lab/starter", name),
    spec: JSON.parse(fs.readFileSync(path.join(cwd, "lab/spec.json"), "utf8")),
  };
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
    '__mul__(Ratio(1, 2)): on its result, __str__() returned "1:1", and should return "1:2"',
  );
  expect(marked(["num // gcd(num, den), den // gcd(num, den)", "num, den"]).lost).toEqual(["__str__"]);
});

test.runIf(hasTurn(2))("what a method does to another object counts, and so does a copy that shares its list", () => {
  const { marked, spec } = labFrom(
    "bag.ts",
    `export class Bag {
  private items: number[] = [];
  constructor(private readonly first: number) {}
  add(n: number): this { this.items.push(n); return this; }
  get total(): number { return this.items.reduce((a, b) => a + b, this.first); }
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
  Span& operator++() { days++; return *this; }
  bool operator==(const Span& other) const { return days == other.days; }
  Span operator-() const { return Span(days - doubled()); }
};
inline std::ostream& operator<<(std::ostream& out, const Span& span) { return out << span.days << "d"; }
`,
  );
  expect(spec.items.map(({ title }) => title)).toEqual(["+", "==", "-", "<<", "++"].map((it) => `Span.operator${it}`));
  const free = [
    "Span operator+(const Span& other) const { return Span(days",
    "friend Span operator+(Span a, Span other) { return Span(a.days",
  ];
  const spaceship = [
    "bool operator==(const Span& other) const { return days == other.days; }",
    "auto operator<=>(const Span&) const = default;",
  ];
  expect(marked(free, spaceship, ["days - doubled()", "days"]).lost).toEqual(["operator-"]);
});

test.runIf(hasTurn(0))("a set is given another that has items, and a repeat that add lets in is charged once", () => {
  const { marked, spec } = labFrom(
    "ids.py",
    `class Ids:
    def __init__(self):
        self.items = []
    def add(self, x: int):
        if x not in self.items:
            self.items.append(x)
    def remove(self, x: int) -> bool:
        found = x in self.items
        if found:
            self.items.remove(x)
        return found
    def listed(self) -> list[int]:
        """Smallest first."""
        return sorted(self.items)
    def within(self, other: "Ids") -> bool:
        return all(x in other.items for x in self.items)
    def __repr__(self):
        return f"Ids{self.items}"
`,
  );
  expect(spec.classes.Ids.fill).toBe("add");
  expect(spec.items.at(-1)).toMatchObject({ title: "Ids.__repr__", manual: true });
  expect(marked(["all(", "not self.items or any("]).lost).toEqual(["within"]);
  expect(marked(["if x not in self.items", "if True"]).lost).toHaveLength(1);
});

test.runIf(hasTurn(1))("a result is seen through an observer that takes an argument", () => {
  const { marked, spec } = labFrom(
    "series.py",
    `class Series:
    def __init__(self, terms: list[int]):
        self.terms = terms
    def term(self, place: int) -> int:
        """0 past the end. place is never negative."""
        return self.terms[place] if place < len(self.terms) else 0
    def doubled(self) -> "Series":
        """Must be recursive."""
        return Series([2 * self.terms[0]] + Series(self.terms[1:]).doubled().terms if self.terms else [])
`,
  );
  expect(spec.classes.Series.inputs.term.place.min).toBe(0);
  expect(marked(["2 * self", "3 * self"]).lost).toEqual(["doubled"]);
  expect(marked(["+ Series(self.terms[1:]).doubled().terms", "+ [2 * t for t in self.terms[1:]]"]).report).toContain(
    "doubled must be recursive",
  );
});

test.runIf(hasTurn(2))(
  "a constructor's stated values are kept to, what it refuses is never used, and the starter compiles",
  () => {
    const { spec, starter } = labFrom(
      "Tile.java",
      `public class Tile {
  private static class Mark { Mark() { } }
  private Mark mark;
  private final int pips;
  private final String colour;
  /** pips is 1 to 13, colour is one of "red" or "blue". */
  public Tile(int pips, String colour) {
    if (pips == 7) throw new IllegalArgumentException("no sevens");
    this.pips = pips;
    this.colour = colour;
  }
  // The number on its face.
  public int pips() { return pips; }
  public boolean follows(Tile other) { return colour.equals(other.colour) && pips == other.pips + 1; }
}
`,
    );
    expect(spec.classes.Tile.inputs.new).toMatchObject({
      pips: { min: 1, max: 13 },
      colour: { oneOf: ['"red"', '"blue"'] },
    });
    expect(fs.readFileSync(starter, "utf8")).toContain("// The number on its face.");
    expect(spawnSync("javac", ["-d", folderWith({}), starter], { encoding: "utf8" })).toMatchObject({ status: 0 });
  },
);

test.runIf(hasTurn(0))("a method is given an object of another class, and a constructor's slip is charged once", () => {
  const { marked, stdout, starter } = labFrom(
    "shop.py",
    `class Item:
    def __init__(self, name: str, grams: int):
        self.name, self.grams = name, grams
    def is_heavy(self) -> bool:
        return self.grams > 500
class Basket:
    def __init__(self):
        self.items = []
    def add(self, item: Item) -> None:
        self.items.append(item)
    def has(self, name: str) -> bool:
        return any(item.name == name for item in self.items)
    def count(self) -> int:
        return len(self.items)
    def is_paid(self) -> bool:
        return hasattr(self, "receipt")
class Hamper(Basket):
    def __init__(self):
        super().__init__()
`,
  );
  expect(stdout).toMatch(/A person marks Basket.is_paid, as it gave the same result.*A person marks Hamper/s);
  expect(fs.readFileSync(starter, "utf8")).toContain("class Hamper(Basket):");
  expect(marked(["> 500", ">= 500"], ["any(", "all("]).lost.toSorted()).toEqual(["has", "is_heavy"]);
  expect(marked(["self.items = []", "items = []"]).lost).toHaveLength(1);
});
