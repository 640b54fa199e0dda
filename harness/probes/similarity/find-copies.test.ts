import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { cppSyntax } from "../../languages/cpp/syntax.ts";
import { typescriptSyntax } from "../../languages/typescript/syntax.ts";
import type { Similarity } from "../../result/similarity.ts";
import { disguised, filesOf, GIVEN, honestStudent, type Student, TEXTBOOK_METHODS } from "./fixtures/invented-class.ts";
import { type FingerprintedWork, findCopies, fingerprint } from "./index.ts";

const UNUSUAL_METHODS = [
  `*cells() { for (let slot = { owner: this, field: "head" }; slot.owner[slot.field];
    slot = { owner: slot.owner[slot.field], field: "next" }) yield slot; }`,
  "slotOf(key) { return [...this.cells()].find(({ owner, field }) => owner[field].value === key); }",
  `addAfter(key, value) { const slot = this.slotOf(key); const here = slot?.owner[slot.field];
    if (here) here.next = new Cell(value, here.next); this.recount(); return Boolean(here); }`,
  `drop(key) { const slot = this.slotOf(key); if (slot) slot.owner[slot.field] = slot.owner[slot.field].next;
    this.recount(); return slot !== undefined; }`,
  `recount() { const all = [...this.cells()].map((slot) => slot.owner[slot.field]);
    [this.count, this.tail] = [all.length, all.at(-1) ?? null]; }`,
];

const ada: Student = { methods: UNUSUAL_METHODS, tests: honestStudent(1000).tests };

function entriesOf(students: Record<string, Student>, archived = false): Promise<FingerprintedWork[]> {
  return Promise.all(
    Object.entries(students).map(async ([name, student]) => {
      const print = await fingerprint(typescriptSyntax, filesOf(student), GIVEN);
      return { name, archived, fingerprint: structuredClone(print) };
    }),
  );
}

function many(prefix: string, count: number, make: (seed: number) => Student): Record<string, Student> {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`${prefix}${index + 1}`, make(index + 1)]));
}

const honest = (count: number) => many("honest", count, honestStudent);
const check = async (students: Record<string, Student>) => findCopies(await entriesOf(students));
const namesIn = ({ pairs }: Similarity) => pairs.map(({ a, b }) => `${a} ${b}`).sort();

describe.each([0, 6, 40])("with %i honest classmates", (classmates) => {
  const other = honestStudent(2000);

  it.each<[string, Student, string[]]>([
    ["an exact copy", ada, ["chain.test.ts", "chain.ts"]],
    ["new names, comments, layout and order", disguised(ada, 7), ["chain.test.ts", "chain.ts"]],
    ["a disguised solution alone", { ...other, methods: disguised(ada, 7).methods }, ["chain.ts"]],
    ["disguised tests alone", { ...other, tests: disguised(ada, 7).tests }, ["chain.test.ts"]],
  ])("finds %s", async (_, bo, files) => {
    const found = await check({ ...honest(classmates), ada, bo });
    expect(found.pairs).toMatchObject([{ a: "ada", b: "bo", score: 1, archived: false }]);
    expect([...new Set(found.pairs[0]?.regions.map(({ b }) => b.file))]).toEqual(files);
    expect(found.clusters).toEqual([]);
  });

  it("leaves two untouched starters alone", async () => {
    const advice = `Replace the line below with your own code. Draw the cells and their links on paper first, then think
      about an empty chain, a chain of one, and a key that is at either end or nowhere, and write a test for each.`;
    const stub = (name: string) => `${name}() { todo(); /* ${advice} */ }`;
    const untouched = { methods: [stub("addAfter"), stub("drop")], tests: [] };
    expect(namesIn(await check({ ...honest(classmates), ada: untouched, bo: untouched }))).toEqual([]);
  });
});

describe("honest work", () => {
  it("is not flagged in a class of 200", async () => {
    expect(await check(honest(200))).toMatchObject({ format: 1, pairs: [], clusters: [] });
  });

  it.each([2, 12])("is not flagged when %i keep the course's comments on the obvious solution", async (size) => {
    const heading = `/** Looks for the first cell whose value equals the key, starting from the head of the chain, and
      changes the links around it. The count and the tail must stay right, and a missing key changes nothing. */`;
    const methods = TEXTBOOK_METHODS.map((method) => `${heading}\n${method}`);
    const students = many("plain", size, (seed) => ({ ...honestStudent(seed), methods }));
    expect(namesIn(await check(students))).toEqual([]);
  });

  it("is not flagged for tests that the course gave everyone who uses that language", async () => {
    const students = await entriesOf(many("student", 8, (seed) => ({ ...honestStudent(seed), tests: ada.tests })));
    const inAnotherLanguage = (await entriesOf(many("other", 8, (seed) => honestStudent(seed + 100)))).map((entry) => ({
      ...entry,
      fingerprint: { ...entry.fingerprint, grammar: "another" },
    }));
    expect(namesIn(findCopies([...students, ...inAnotherLanguage]))).toEqual([]);
  });
});

it("finds an obvious solution that has another student's own comments", async () => {
  const remark = `// took me ages to see that the tail has to move as well, or the next push goes missing entirely
    // my tutor drew this with boxes and arrows on the whiteboard and then it finally made some sense\n`;
  const methods = TEXTBOOK_METHODS.map((method) => method.replace("while", `${remark} while`));
  const found = await check({ ...honest(40), ada: { ...ada, methods }, bo: { ...honestStudent(2000), methods } });
  expect(namesIn(found)).toEqual(["ada bo"]);
});

it("sets each function beside its counterpart", async () => {
  const methods = UNUSUAL_METHODS.map((method) => method.replaceAll("\n", " "));
  const found = await check({ ada: { methods, tests: [] }, bo: { methods: methods.toReversed(), tests: [] } });
  const place = (line: number) => ({ file: "chain.ts", line, endLine: line });
  expect(found.pairs[0]?.regions).toEqual(
    [11, 12, 13, 14, 15].map((line) => ({ a: place(line), b: place(26 - line) })),
  );
});

describe("a ring", () => {
  it("lists every pair when it is small", async () => {
    const found = await check({ ...honest(5), ada, bo: disguised(ada, 1), cy: disguised(ada, 2) });
    expect(namesIn(found)).toEqual(["ada bo", "ada cy", "bo cy"]);
    expect(found.pairs.map(({ cluster }) => cluster)).toEqual([0, 0, 0]);
  });

  it.each([0, 5])("of 60 is one cluster beside %i honest students, and its pairs name everyone", async (classmates) => {
    const ring = many("ring", 60, (seed) => disguised(ada, seed));
    const { pairs, clusters } = await check({ ...honest(classmates), ...ring });
    const names = Object.keys(ring).sort();
    expect(clusters.map(({ members }) => members.map(({ name }) => name))).toEqual([names]);
    expect(clusters[0]?.members.every(({ regions }) => regions.length >= UNUSUAL_METHODS.length)).toBe(true);
    expect(pairs).toHaveLength(59);
    expect([...new Set(pairs.flatMap(({ a, b }) => [a, b]))].sort()).toEqual(names);
  });

  it("that shares only the solution does not pass for the starter", async () => {
    const { clusters } = await check(many("ring", 20, (seed) => ({ ...honestStudent(seed), methods: ada.methods })));
    expect(clusters.map(({ members }) => members.length)).toEqual([20]);
  });
});

describe("archived work", () => {
  it("is never matched with itself", async () => {
    const archive = await entriesOf({ old1: ada, old2: ada }, true);
    expect(findCopies([...archive, ...(await entriesOf(honest(3)))]).pairs).toEqual([]);
  });

  it("is matched with the class, even under the same name", async () => {
    const archive = await entriesOf({ ada, zed: ada }, true);
    const { pairs } = findCopies([...archive, ...(await entriesOf({ zed: disguised(ada, 1) }))]);
    expect(pairs).toMatchObject([
      { a: "zed", b: "ada", archived: true },
      { a: "zed", b: "zed", archived: true },
    ]);
  });

  it("does not crowd out the one student who copied it", async () => {
    const copies = many("old", 40, () => ada);
    const { pairs } = findCopies([...(await entriesOf(copies, true)), ...(await entriesOf({ zed: ada }))]);
    expect(pairs.map(({ a }) => a)).toEqual(Array(40).fill("zed"));
  });
});

it("gives the same answer in any order, and one that fits the schema", async () => {
  const pair = { bo: honestStudent(77), cy: honestStudent(77) };
  const entries = await entriesOf({ ...honest(10), ...pair, ...many("ring", 12, (seed) => disguised(ada, seed)) });
  const found = findCopies(entries);
  expect(found.pairs).toHaveLength(12);
  expect(findCopies(entries.toReversed())).toEqual(found);

  const schema = JSON.parse(readFileSync(new URL("../../result/similarity.schema.json", import.meta.url), "utf8"));
  const validate = new Ajv().compile(schema);
  validate(found);
  expect(validate.errors).toBeNull();
});

it("has nothing to say of an empty class", () => {
  expect(findCopies([])).toEqual({ format: 1, pairs: [], clusters: [], closest: [], identical: [] });
});

it("a short program's identical files are told, and its near copy heads the ranking with its rare lines", async () => {
  const program = (total, remark = "", gap = " ") =>
    `function sum(values: number[]) {\n  let ${total} = 0;${remark}\n  for (const value of values) {\n    if (value > 0) ${total}${gap}+= value;\n    else ${total} -= value;\n  }\n  console.log(${total});\n  return ${total} / values.length;\n}\n`;
  const starter = { path: "given.ts", text: "export const LIMIT = 3;\n" };
  const entriesFor = (programs) =>
    Promise.all(
      Object.entries(programs).map(async ([name, text]) => {
        const files = [{ path: `${name}.ts`, text }, starter, { path: "empty.ts", text: "\n" }];
        return {
          name,
          archived: false,
          fingerprint: await fingerprint(typescriptSyntax, files, { starter: [starter], assigned: [] }),
        };
      }),
    );
  const others = Object.fromEntries(["acc", "s", "res", "all", "n", "out"].map((name) => [name, program(name)]));

  const twins = findCopies(await entriesFor({ ...others, ada: program("total"), bo: program("total") }));
  const holders = ["ada", "bo"].map((name) => ({ name, archived: false, file: `${name}.ts` }));
  expect(twins.identical).toEqual([{ lines: 9, holders }]);

  const near = findCopies(
    await entriesFor({ ...others, ada: program("total", " // strat"), bo: program("total", " // strat", "  ") }),
  );
  expect([near.pairs, near.identical]).toEqual([[], []]);
  expect(near.closest[0]).toMatchObject({ a: "ada", b: "bo" });
  expect(near.closest[0].rare.map(({ a }) => a.line).sort()).toEqual([2, 5, 7, 8]);
});

describe("an identical file", () => {
  const header = { path: "stack.h", text: "#pragma once\nstruct Stack { int top; };\nvoid push(Stack *s, int x);\n" };
  const code = { path: "stack.h", text: "inline int top(int *s) {\n  return s[0];\n}\n" };
  const commented = { ...code, text: code.text.replace("return", "// return") };
  const reindented = { path: "Stack.h", text: `${code.text.replace("  ", "\t")}\n` };

  it.each([
    ["is not told if it is one line", { path: "all.cpp", text: '\n#include "stack.h"\n' }, 2, {}, false],
    ["is told if it is a program on one line", { path: "all.cpp", text: "int x = 1; ".repeat(30) }, 2, {}, true],
    ["is not told if it is the starter's, laid out afresh", reindented, 2, { starter: [code] }, false],
    ["is not told if it is the starter's, uncommented", code, 2, { starter: [commented] }, false],
    ["is not told if it has the reference's declarations", header, 2, { reference: [header] }, false],
    ["is not told if it has most of the class's declarations", header, 4, {}, false],
    ["is told if it has a few students' declarations", header, 2, {}, true],
    ["is told if it has the reference's code, whoever has it", code, 6, { reference: [code] }, true],
  ])("%s", async (_, file, holders, given, isTold) => {
    const entries = await Promise.all(
      [..."abcdef"].map(async (name, place) => ({
        name,
        archived: false,
        fingerprint: await fingerprint(cppSyntax, place < holders ? [file] : [], {
          starter: [],
          assigned: [],
          ...given,
        }),
      })),
    );
    expect(findCopies(entries).identical.map((each) => each.holders.length)).toEqual(isTold ? [holders] : []);
  });
});
