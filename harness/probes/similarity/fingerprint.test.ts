import { describe, expect, it } from "vitest";
import { cppSyntax } from "../../languages/cpp/syntax.ts";
import { pythonSyntax } from "../../languages/python/syntax.ts";
import type { Syntax } from "../../languages/syntax.ts";
import { typescriptSyntax } from "../../languages/typescript/syntax.ts";
import { fingerprint, type Given } from "./index.ts";

const SUM: Given = { starter: [], assigned: ["sumOf"] };

async function passagesOf(syntax: Syntax, text: string, given = SUM) {
  return (await fingerprint(syntax, [{ path: "work", text }], given)).passages;
}

async function shapesOf(syntax: Syntax, text: string, given = SUM) {
  return (await passagesOf(syntax, text, given)).flatMap(({ shapes }) => [...shapes]);
}

describe("shapes", () => {
  const inCpp = "int Bag::sumOf() { int t = 0; for (N* n = top; n != nullptr; n = n->next) t += n->size; return t; }";

  it.each<[string, Syntax, string, string]>([
    [
      "C++",
      cppSyntax,
      inCpp,
      `long Bag::sumOf() const {
        long all = 0; // so far
        for (Link* at = this->first; at != NULL; at = at->link) { all += at->weight; }
        return (all);
      }`,
    ],
    [
      "TypeScript",
      typescriptSyntax,
      'function sumOf(xs) { let t = 0; for (const x of xs) if (x !== "") t += x; return t }',
      `const sumOf = (items: number[]): number => {
        var all: number = 0;
        for (let item of items) { /* skip blanks */ if (item != '') { all += item; } }
        return all;
      };`,
    ],
    [
      "Python",
      pythonSyntax,
      "def sum_of(xs):\n  t = 0\n  for x in xs:\n    t += x\n  return t\n",
      'def sumOf(items):\n\t"""Adds up."""\n\tn = 0  # so far\n\tfor item in items: n += item\n\treturn n\n',
    ],
  ])("survive a disguise in %s", async (_, syntax, original, copy) => {
    const shapes = await shapesOf(syntax, original);
    expect(shapes.length).toBeGreaterThan(2);
    expect(await shapesOf(syntax, copy)).toEqual(shapes);
  });

  it("tell which variable is used where", async () => {
    const changed = inCpp.replace("n = n->next", "n = top->next");
    expect(await shapesOf(cppSyntax, changed)).not.toEqual(await shapesOf(cppSyntax, inCpp));
  });

  it("leave out the starter's code under any name", async () => {
    const starter = [{ path: "given", text: inCpp.replace("sumOf", "example") }];
    expect(await shapesOf(cppSyntax, inCpp, { ...SUM, starter })).toEqual([]);
  });
});

describe("the student's own work", () => {
  const starter = [{ path: "given", text: "int Bag::size() { return count; }" }];
  const work = [
    "int Bag::size() { return last - first; }",
    "int Bag::at(int i) { return first[i]; }",
    "int Bag::from(int i) { return i < size() ? at(i) + from(i + 1) : 0; }",
    "int Bag::sumOf() { return from(0); }",
    "int main() { return Bag().sumOf(); }",
    'TEST_CASE("from an earlier lab") { CHECK(Bag().at(0) == 0); }',
    "void sumsTo(Bag bag, int total) { CHECK(bag.sumOf() == total); }",
    'TEST_CASE("new") { sumsTo(Bag(), 0); }',
    "void BagTester::testSum() { assert(Bag().sumOf() == 0); }",
  ].join("\n");

  it("is the assigned functions, their tests, and the new helpers of both", async () => {
    const passages = await passagesOf(cppSyntax, work, { ...SUM, starter });
    expect(Object.fromEntries(passages.map(({ place, role }) => [place.line, role]))).toEqual({
      3: "solution",
      4: "solution",
      7: "support",
      8: "support",
      9: "support",
    });
  });

  it("is all but the starter when no function is assigned", async () => {
    const passages = await passagesOf(cppSyntax, `${work}\nint table[] = {1, 2};`, { starter, assigned: [] });
    expect(passages.map(({ place }) => place.line)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  it("does not include a function in another file that is named like a library call", async () => {
    const files = [
      { path: "bag.py", text: 'def sum_of(xs):\n  return "+".join(xs)\n' },
      { path: "main.py", text: "def join(club):\n  club.add(input())\n" },
    ];
    const { passages } = await fingerprint(pythonSyntax, files, SUM);
    expect(passages.map(({ place }) => place.file)).toEqual(["bag.py"]);
  });

  it("does not include a bundled library", async () => {
    expect(await passagesOf(cppSyntax, `${work}\n`.repeat(300))).toEqual([]);
  });
});

it("reads empty, broken and deeply nested files", async () => {
  expect(await passagesOf(cppSyntax, "")).toEqual([]);
  expect(await passagesOf(cppSyntax, "}}} \0 ((( @")).toEqual([]);
  const nested = `int sumOf() { return ${"(".repeat(20_000)}1${")".repeat(20_000)}; }`;
  expect(await passagesOf(cppSyntax, nested)).toHaveLength(1);
});
