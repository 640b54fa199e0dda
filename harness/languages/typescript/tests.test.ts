import { expect, test } from "vitest";
import { outcomesOf, testUnitsOf, workWith } from "../../testing/programs.ts";
import { TestRunner } from "../test-runner.ts";
import { typescript } from "./index.ts";

const NO_FAULTS = { path: "faults.ts", text: "export default { wrappers: {}, mended: {} };\n" };
const outcomes = async (files) => outcomesOf(await testUnitsOf(typescript, files, NO_FAULTS));

test("what the grader lacks is no fault of the test's", async () => {
  const text = `import { test } from "vitest";
test("helpers", () => [1].values().map(String).toArray());
test("slip", () => [1].mapp(String));
`;
  const files = { "a.test.ts": text, "b.test.ts": 'import { test } from "node:test";\ntest("b", () => {});\n' };
  expect(await outcomes(files)).toEqual({
    helpers: "Iterator" in globalThis ? "passed" : "unsupported: a newer Node",
    slip: expect.stringMatching(/^crashed: TypeError/),
    "b.test.ts": "unsupported: node:test",
  });
});

test("a misspelt matcher is no verdict, and a test that exits or waits for ever takes no other with it", async () => {
  const text = `import { expect, test } from "vitest";
test("misspelt", () => expect(1).toEqaul(1));
test("exits", () => process.exit(0));
test("waits", () => new Promise(() => {}));
test("gives up", ({ skip }) => skip());
test("slow", () => { for (const start = process.hrtime.bigint(); process.hrtime.bigint() - start < 5e6; ); }, 1);
test("wrong", () => expect(1).toBe(2));
test("wrong", () => {});
`;
  expect(await outcomes({ "a.test.ts": text })).toEqual({
    misspelt: expect.stringMatching(/^crashed: .*toEqaul/),
    exits: "crashed: it threw an error: it ended the program",
    waits: "crashed: it threw an error: it waits for something that never comes",
    "gives up": "passed",
    slow: "passed",
    wrong: expect.stringMatching(/^failed: .*expected 1 to be 2/),
    "wrong (2)": "passed",
  });
});

test("the set-up files that the student's settings name are loaded first", async () => {
  const files = {
    "vitest.config.ts": 'export default { test: { globals: true, setupFiles: ["./test/setup.ts"] } };',
    "test/setup.ts": 'import { expect } from "vitest";\nexpect.extend({ toBeOne: (n) => ({ pass: n === 1 }) });',
    "test/a.test.ts": 'test("one", () => expect(1).toBeOne());',
  };
  expect(await outcomes(files)).toEqual({ one: "passed" });
});

const COUNTER = `import { log } from "./log.ts";
export class Counter {
  #count = 0;
  add(): void { log(); this.#count++; }
  total(): number { return this.#count; }
}`;
const FORGETS = `export default { mended: {}, wrappers: { add(context) {
  context.real.add();
  if (context.faultIs("forgets")) context.reset();
} } };`;
const api = {
  Counter: { operations: { add: { params: [], returns: "void" }, total: { params: [], returns: "int" } } },
};

test.each([
  ["without Vite", ""],
  ["with Vite", 'vi.mock("./log.ts");'],
])("%s, faults go round a class with #private fields", async (_, mock) => {
  const tests = `import { assert, test, vi } from "vitest";
import { Counter } from "./Counter.ts";
${mock}
test("adds", () => { const counter = new Counter(); counter.add(); assert.equal(counter.total(), 1); });
test("idles", () => { new Counter().add(); });`;
  const files = { "Counter.ts": COUNTER, "log.ts": "export function log() {}", "a.test.ts": tests };
  const work = workWith(files, { api });
  const faultCode = [{ path: "faults.ts", text: FORGETS }];
  const build = await typescript.tests(work, { subject: { kind: "own", mended: [] }, faultCode });
  const runner = new TestRunner(work.sandbox, build.command);
  expect((await runner.runAll("a.test.ts")).units).toMatchObject([
    { outcome: "passed", assertions: 1, called: new Set(["add", "total"]) },
    { outcome: "passed", assertions: 0, called: new Set(["add"]) },
  ]);
  const { units } = await runner.runOnce("a.test.ts", "forgets", []);
  expect(units.map(({ outcome }) => outcome)).toEqual(["failed", "passed"]);
});
