/** Every driver gives back the values that it is given, in each of its language's forms. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadAssignment } from "../assignment/load.ts";
import { withSubmission } from "../grading/run-checks.ts";
import { isSame } from "../probes/functions/compare.ts";
import { bestIsolation } from "../sandbox/confine.ts";
import { folderWith } from "../testing/work.ts";
import { decode, encode } from "./data.ts";
import { showValue } from "./show.ts";

const SETTINGS = { seed: 7, numRuns: 40 };
const int = fc.integer().map(BigInt);
const str = fc.string({ unit: "binary" }).map((text) => text.replaceAll("\0", "%\t "));
const key = fc.oneof(str, fc.constantFrom("__proto__", "toString", "1"));
const list = (of, sizes = {}) => fc.array(of, sizes).map((items) => ({ kind: "list", items }));
const point = fc.tuple(int, str).map(([x, tag]) => ({
  kind: "record",
  name: "Point",
  fields: [
    ["x", x],
    ["tagName", tag],
  ],
}));

const VALUES = {
  whole: ["int", fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n })],
  huge: ["int", fc.bigInt({ min: -(10n ** 5000n), max: 10n ** 5000n })],
  real: ["float", fc.oneof(fc.double(), fc.constantFrom(Number.NaN, 1 / 0, -1 / 0, 0.1))],
  truth: ["bool", fc.boolean()],
  text: ["str", fc.oneof(str, fc.constant("long ".repeat(30_000)))],
  ints: ["list[int]", fc.oneof(list(int), list(int, { minLength: 12_000 }))],
  words: ["list[str]", list(str)],
  grid: ["list[list[int]]", list(list(int))],
  pair: ["tuple[int, str]", fc.tuple(int, str).map((items) => ({ kind: "tuple", items }))],
  bag: ["set[int]", fc.uniqueArray(int).map((items) => ({ kind: "set", items }))],
  table: [
    "dict[str, list[int]]",
    fc
      .uniqueArray(fc.tuple(key, list(int)), { selector: ([name]) => name })
      .map((entries) => ({ kind: "dict", entries })),
  ],
  maybe: ["int | None", fc.option(int)],
  points: ["list[Point]", list(point)],
};

/** By function, the type that it takes and returns, or else its whole definition. */
const LANGUAGES = {
  python: {
    file: "work.py",
    define: (name) => `def ${name}(v): return v`,
    types: Object.fromEntries(Object.keys(VALUES).map((name) => [name, ""])),
    around: (code) => `${code}
class Point:
    def __init__(self, x, tag_name): self.x, self.tag_name = x, tag_name
def flip(v): v.reverse()
def refuse(v): raise ValueError("no")`,
  },
  typescript: {
    file: "work.ts",
    define: (name, type) => `const ${name} = (v: ${type}) => v;`,
    types: {
      ...{ whole: "bigint", huge: "bigint", real: "number", truth: "boolean", text: "string", ints: "number[]" },
      ...{ words: "string[]", grid: "number[][]", pair: "[number, string]", bag: "Set<number>" },
      ...{ table: "Record<string, number[]>", maybe: "number | undefined", points: "Point[]" },
    },
    around: (code) => `${code}
function flip(v: number[]) { if (v instanceof Array) v.reverse(); }
function refuse(v: number) { throw new RangeError("no"); }`,
  },
  java: {
    file: "Work.java",
    define: (name, type) => `static ${type} ${name}(${type} v) { return v; }`,
    types: {
      ...{
        whole: "long",
        huge: "java.math.BigInteger",
        real: "double",
        truth: "boolean",
        text: "String",
        ints: "int[]",
      },
      ...{ words: "ArrayList<String>", grid: "List<int[]>", pair: "Map.Entry<Integer, String>", bag: "TreeSet<Long>" },
      ...{ table: "HashMap<String, List<Integer>>", maybe: "Optional<Integer>", points: "Point[]" },
    },
    around: (code) => `import java.util.*;
record Point(int x, String tagName) {}
class Work { ${code}
static void flip(List<Integer> v) { Collections.reverse(v); }
static int refuse(int v) { throw new IllegalArgumentException("no"); } }`,
  },
  cpp: {
    file: "work.cpp",
    define: (name, type) => `${type} ${name}(const ${type}& v) { return v; }`,
    types: {
      ...{
        whole: "long long",
        real: "double",
        truth: "bool",
        text: "string",
        ints: "vector<int>",
        words: "list<string>",
      },
      ...{ grid: "vector<vector<long>>", pair: "std::pair<int, string>", bag: "set<int>" },
      ...{ table: "map<string, vector<int>>", maybe: "optional<int>", points: "vector<Point>" },
    },
    around: (
      code,
    ) => `${["algorithm", "list", "map", "optional", "set", "stdexcept", "string", "vector"].map((it) => `#include <${it}>`).join("\n")}
using namespace std;
struct Point { int x; string tag_name; };
namespace work {
${code.replace("> pair(", "> pair_(")}
}
void flip(int v[], size_t n) { reverse(v, v + n); }
int refuse(int v) { throw invalid_argument("no"); }`,
  },
  c: {
    file: "work.c",
    define: (name, type) =>
      type.endsWith("[]")
        ? `${type.replace("[]", "*")} ${name}(${type.replace("[]", " v[]")}, int n, int *count) { *count = n; return v; }`
        : `static ${type} ${name}(${type} v) { return v; }`,
    types: {
      ...{ whole: "long long", real: "double", truth: "int", text: "const char *", ints: "int[]", words: "char *[]" },
      ...{ bag: "long[]", maybe: "int *", points: "Point[]" },
    },
    around: (code) => `typedef struct { int x; char tag_name[200]; } Point;
${code}
void flip(int *v, int n) { for (int i = 0; i < n / 2; i++) { int t = v[i]; v[i] = v[n - 1 - i]; v[n - 1 - i] = t; } }`,
  },
};

test("any value is read as it was written", () => {
  const values = fc.oneof(...Object.values(VALUES).map(([, arbitrary]) => arbitrary));
  fc.assert(
    fc.property(values, (value) => void expect(decode(encode(value))).toEqual([value])),
    SETTINGS,
  );
});

describe.each(Object.entries(LANGUAGES))("the driver of %s", (language, { file, define, types, around }) => {
  test("carries every value there and back, reads arguments back, and reports a throw", async () => {
    const functions = {
      ...Object.fromEntries(Object.entries(VALUES).map(([name, [type]]) => [name, `(v: ${type}) -> ${type}`])),
      ...{ flip: "(v: list[int]) -> None", refuse: "(v: int) -> int" },
    };
    const items = [{ id: "all", title: "All", marks: 1, manual: true }];
    const spec = { id: "lab", title: "Lab", functions, records: { Point: "(x: int, tagName: str)" }, items };
    const assignment = await loadAssignment(folderWith({ "spec.json": JSON.stringify(spec) }));
    const text = around(
      Object.entries(types)
        .map(([name, type]) => define(name, type))
        .join("\n"),
    );
    const handIn = { kind: "work", language, files: { sources: [{ path: file, text }], binaries: [] }, notes: [] };
    const how = { tellsSequencesApart: language === "python" };

    await withSubmission(assignment, handIn, bestIsolation(), (submission) =>
      submission.script(async (script) => {
        for (const name of Object.keys(types)) {
          for (const value of fc.sample(VALUES[name][1], {
            ...SETTINGS,
            numRuns: name === "ints" ? 6 : SETTINGS.numRuns,
          })) {
            const applied = await script.apply(name, [value]);
            expect(applied.outcome, name).toBeUndefined();
            const told = `${name}: ${showValue(value)} came back as ${showValue(applied.value)}`;
            expect([isSame(applied.value, value, how), isSame(applied.after[0], value, how)], told).toEqual([
              true,
              true,
            ]);
            if (typeof value === "number") expect(Number(applied.value) + 0, told).toBe(value + 0);
          }
        }
        const flipped = await script.apply("flip", [{ kind: "list", items: [1n, 2n, 3n] }]);
        expect(flipped.after).toEqual([{ kind: "list", items: [3n, 2n, 1n] }]);
        const { outcome } = await script.apply("refuse", [1n]);
        expect(outcome).toMatchObject(language === "c" ? { kind: "missing" } : { kind: "threw", deliberate: true });
      }),
    );
  });
});
