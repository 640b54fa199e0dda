/** Every driver gives back the values that a function, a method or a constructor is given, in each of its language's forms. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadAssignment } from "../assignment/load.ts";
import { withSubmission } from "../grading/run-checks.ts";
import { isSame } from "../probes/functions/compare.ts";
import { bestIsolation } from "../sandbox/confine.ts";
import { folderWith } from "../testing/work.ts";
import { decode, encode, isCompound } from "./data.ts";
import { plainOf } from "./plain-values.ts";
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
    method: (name) => `    def ${name}(self, v): return v`,
    inClass: (code) => `
class Echo:
    def __init__(self, table, limit): self.held = table
    def kept(self): return self.held
    def flip(self, v): v.reverse()
${code}`,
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
    method: (name, type) => `${name}(v: ${type}) { return v; }`,
    inClass: (code) => `
class Echo { ${code}
  private entries;
  constructor(table: Map<string, number[]>, limit: bigint) { this.entries = [...table.entries()]; limit + 1n; }
  kept() { return new Map(this.entries); }
  flip = (v: number[]) => { v.reverse(); }; }`,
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
    method: (name, type) => `${type} ${name}(${type} v) { return v; }`,
    inClass: (code) => `
class Echo { ${code}
  private TreeMap<String, long[]> table;
  Echo(TreeMap<String, long[]> table, long limit) { this.table = table; }
  Map<String, long[]> kept() { return table; }
  void flip(int[] v) { int first = v[0]; v[0] = v[2]; v[2] = first; } }`,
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
    method: (name, type) => `${type} ${name}(const ${type}& v) { return v; }`,
    inClass: (code) => `
class Echo {
  using Table = map<string, vector<int>>;
  Table held;
 public:
${code}
  Echo(const Table& table, size_t limit) : held(table) {}
  const Table& kept() const { return held; }
  void flip(int v[], int n) { reverse(v, v + n); }
};`,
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

const FLIPPED = [{ kind: "list", items: [3n, 2n, 1n] }];
const TABLE = new Map([["a", [1, 2]]]);

/** `call` gives a value to what is called `name`. */
async function expectEchoes(language, names, call) {
  const how = { tellsSequencesApart: language === "python" };
  for (const name of names) {
    for (const value of fc.sample(VALUES[name][1], { ...SETTINGS, numRuns: name === "ints" ? 6 : SETTINGS.numRuns })) {
      const applied = await call(name, value);
      expect(applied.outcome, name).toBeUndefined();
      const told = `${name}: ${showValue(value)} came back as ${showValue(applied.value)}`;
      expect(isSame(applied.value, value, how), told).toBe(true);
      if (isCompound(value)) expect(isSame(applied.after[0], value, how), told).toBe(true);
      if (typeof value === "number") expect(Number(applied.value) + 0, told).toBe(value + 0);
    }
  }
}

async function expectMethods(language, names, script) {
  const echo = await script.construct("Echo", TABLE, 2n ** 40n);
  expect(plainOf((await script.attempt(echo, "kept", [])).value)).toEqual(TABLE);
  await expectEchoes(language, names, (name, value) => script.attempt(echo, name, [plainOf(value)]));
  expect((await script.attempt(echo, "flip", [[1, 2, 3]])).after).toEqual(FLIPPED);
}

describe.each(Object.entries(LANGUAGES))("the driver of %s", (language, { file, types, ...write }) => {
  test("carries every value there and back, reads arguments back, and reports a throw", async () => {
    const names = Object.keys(types);
    const byName = (declare) => Object.fromEntries(names.map((name) => [name, declare(VALUES[name][0])]));
    const functions = {
      ...byName((type) => `(v: ${type}) -> ${type}`),
      flip: "(v: list[int]) -> None",
      refuse: "(v: int) -> int",
    };
    const operations = {
      ...byName((type) => ({ params: [type], returns: type })),
      ...{ kept: { params: [], returns: VALUES.table[0] }, flip: { params: ["list[int]"], returns: "None" } },
    };
    const api = write.inClass && { Echo: { constructorParams: [VALUES.table[0], "int"], operations } };
    const items = [{ id: "all", title: "All", marks: 1, manual: true }];
    const spec = { id: "lab", title: "Lab", functions, api, records: { Point: "(x: int, tagName: str)" }, items };
    const assignment = await loadAssignment(folderWith({ "spec.ts": `export default ${JSON.stringify(spec)};` }));
    const each = (define) => names.map((name) => define(name, types[name])).join("\n");
    const text = write.around(each(write.define)) + (write.inClass?.(each(write.method)) ?? "");
    const handIn = { kind: "work", language, files: { sources: [{ path: file, text }], binaries: [] }, notes: [] };

    await withSubmission(assignment, handIn, bestIsolation(), (submission) =>
      submission.script(async (script) => {
        await expectEchoes(language, names, (name, value) => script.apply(name, [value]));
        expect((await script.apply("flip", [{ kind: "list", items: [1n, 2n, 3n] }])).after).toEqual(FLIPPED);
        const { outcome } = await script.apply("refuse", [1n]);
        expect(outcome).toMatchObject(language === "c" ? { kind: "missing" } : { kind: "threw", deliberate: true });
        if (api) await expectMethods(language, names, script);
      }),
    );
  });
});
