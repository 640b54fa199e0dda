import { expect, test } from "vitest";
import { outcomesOf, testUnitsOf } from "../../testing/programs.ts";
import { typescript } from "./index.ts";

const NO_FAULTS = { path: "faults.ts", text: "export default { wrappers: {}, mended: {} };\n" };
const outcomes = async (files) => outcomesOf(await testUnitsOf(typescript, files, NO_FAULTS));

test("test.extend gives each test the fixtures that it names, and tears them down", async () => {
  const text = `import { expect, test as base } from "vitest";
const log: string[] = [];
const test = base
  .extend({
    size: 2,
    row: async ({ size }, use) => {
      log.push("up");
      await use(Array(size).fill(0));
      log.push("down");
    },
    broken: async ({}, use) => use(JSON.parse("{")),
  })
  .extend({ always: [async ({}, use) => use(log.push("auto")), { auto: true }] });
test("row", ({ row: zeros }) => expect(zeros).toEqual([0, 0]));
test("log", () => expect(log).toEqual(["auto", "up", "down", "auto"]));
test.for([{ n: 3 }])("for", ({ n }, { size }) => expect(size).toBe(n));
test("broken", ({ broken }) => broken);
`;
  expect(await outcomes({ "a.test.ts": text })).toEqual({
    row: "passed",
    log: "passed",
    for: expect.stringMatching(/^failed: .*expected 2 to be 3/),
    broken: expect.stringMatching(/^failed: SyntaxError/),
  });
});

test("what this runner lacks is no fault of the test's", async () => {
  const text = `import { onTestFailed, test, vi } from "vitest";
test("timers", () => vi.useFakeTimers());
test("hook", () => onTestFailed(() => {}));
test("helpers", () => [1].values().map(String).toArray());
test("slip", () => [1].mapp(String));
`;
  const files = { "a.test.ts": text, "b.test.ts": 'import { test } from "node:test";\ntest("b", () => {});\n' };
  expect(await outcomes(files)).toEqual({
    timers: "unsupported: vitest's vi.useFakeTimers",
    hook: "unsupported: vitest's onTestFailed",
    helpers: "Iterator" in globalThis ? "passed" : "unsupported: a newer Node",
    slip: expect.stringMatching(/^crashed: TypeError/),
    "b.test.ts": "unsupported: node:test",
  });
});

test("an assertion that is not awaited counts, and a misspelt matcher is no verdict", async () => {
  const text = `import { expect, test } from "vitest";
test("right", () => { expect(Promise.resolve(1)).resolves.toBe(1); });
test("wrong", () => { expect(Promise.resolve(1)).resolves.toBe(2); });
test("misspelt", () => expect(1).toEqaul(1));
test("absent", () => expect(() => JSON.parse("")).toThrowErrorMatchingSnapshot());
`;
  expect(await outcomes({ "a.test.ts": text })).toEqual({
    right: "passed",
    wrong: expect.stringMatching(/^failed: .*expected 1 to be 2/),
    misspelt: expect.stringMatching(/^crashed: .*toEqaul/),
    absent: "unsupported: vitest's toThrowErrorMatchingSnapshot",
  });
});
