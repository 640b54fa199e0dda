// The same files go through `vitest run`, and through each of the grader's two ways to run vitest.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "../../sandbox/package-root.ts";
import { testUnitsOf } from "../../testing/programs.ts";
import { folderWith } from "../../testing/work.ts";
import { typescript } from "./index.ts";
import { needsVite } from "./vitest.ts";

const NO_FAULTS = { path: "faults.ts", text: "export default { wrappers: {}, mended: {} };\n" };
const IMPORTS = `import { afterAll, afterEach, aroundEach, assert, beforeAll, beforeEach, describe, expect, expectTypeOf, it,
  onTestFailed, onTestFinished, test, vi } from "vitest";\n`;

const FILES = {
  hooks: `
const log: string[] = [];
let pile = [1];
beforeEach(() => { log.push("before"); return () => log.push("cleanup"); });
afterEach(() => { log.push("first after"); pile = [1]; });
afterEach(() => { log.push("second after"); });
test("spoils", () => { pile.push(2); onTestFailed(() => { log.push("failed"); }); expect(pile).toHaveLength(1); });
test("is reset after a failure", () => expect(pile).toEqual([1]));
test("order", () => expect(log.slice(0, 5)).toEqual(["before", "second after", "first after", "cleanup", "failed"]));
test("finishes badly", () => onTestFinished(() => expect(1).toBe(2)));
describe("bad beforeEach", () => { beforeEach(() => { throw new Error("no"); }); test("a", () => {}); });
describe("bad afterEach", () => { afterEach(() => expect(1).toBe(2)); test("a", () => {}); });
describe("bad beforeAll", () => { beforeAll(() => { throw new Error("no"); }); describe("in", () => test("a", () => {})); });
describe("bad afterAll", () => { afterAll(() => { throw new Error("no"); }); test("a", () => {}); });
describe("around", () => {
  let depth = 0;
  aroundEach(async (run) => { depth++; await run(); });
  beforeEach((context) => { context.mine = 3; });
  test("a", ({ mine }) => expect([depth, mine]).toEqual([1, 3]));
});`,
  assertions: `
test("counted", () => { expect.assertions(1); expect(1).toBe(1); });
test("too few", () => { expect.assertions(1); try { JSON.parse("1"); } catch { expect(1).toBe(1); } });
test("none", () => expect.hasAssertions());
test("own expect", ({ expect }) => { expect.assertions(2); expect(1).toBe(1); });
test("soft", () => { try { expect.soft(1).toBe(2); } catch {} });
test("asymmetric", () => expect({ a: [1, 2], b: 0.3 }).toEqual({ a: expect.arrayContaining([2]), b: expect.closeTo(0.1 + 0.2) }));
test("strict", () => expect({ a: undefined }).toStrictEqual({}));
test("chai", () => { expect([1]).to.deep.equal([1]); assert.isTrue(true); expectTypeOf(1).toBeNumber(); });
test("chai fails", () => assert.equal(1, 2));
test("throws", () => expect(() => JSON.parse("")).toThrow(SyntaxError));
test("throws a string", () => { throw "text"; });
test("rejects", () => expect(Promise.reject(new Error("no"))).rejects.toThrow("no"));
test("not awaited", () => { expect(Promise.resolve(1)).resolves.toBe(2); });
test("polls", async () => { let n = 0; await expect.poll(() => ++n).toBe(2); });
expect.extend({ toBeEven: (n: number) => ({ pass: n % 2 === 0, message: () => "odd" }) });
test("even", () => expect(2).toBeEven());
test("odd", () => expect(3).toBeEven());
test("inline", () => expect({ a: "b" }).toMatchInlineSnapshot(\`
  {
    "a": "b",
  }
\`));
test("inline differs", () => expect("a").toMatchInlineSnapshot('"b"'));
test("inline error", () => expect(() => { throw new Error("no"); }).toThrowErrorMatchingInlineSnapshot("[Error: no]"));
test("new snapshot", () => expect([1]).toMatchSnapshot());
test("stored snapshot", () => expect(1).toMatchSnapshot());
test("stale snapshot", () => expect(1).toMatchSnapshot());`,
  modes: `
test.each([[1, 1], [1, 2]])("each %i %i (%#)", (a, b) => expect(a).toBe(b));
test.each([{ n: 1, word: "a" }])("named $n $word", ({ n }) => expect(n).toBe(1));
test.each\`
  a | b
  \${1} | \${2}
\`("table $a", ({ a, b }) => expect(a + 1).toBe(b));
test.for([[1, 2]])("for %i", ([a, b]) => expect(a).toBeLessThan(b));
describe.each(["x", "y"])("group %s", (word) => it("is x", () => expect(word).toBe("x")));
describe("late", async () => { await Promise.resolve(); test("a", () => {}); });
describe.concurrent("together", () => { test("a", async () => {}); test("b", async ({ expect }) => expect(1).toBe(2)); });
test.skip("skipped", () => expect(1).toBe(2));
test.skipIf(true)("skipped if", () => expect(1).toBe(2));
test.runIf(true)("run if", () => {});
test.todo("to do");
test.fails("fails", () => expect(1).toBe(2));
test.fails("does not fail", () => {});
let tries = 0;
test("retried", { retry: 2 }, () => expect(++tries).toBe(2));
const fixed = test.extend({ size: 2, row: async ({ size }, use) => use(Array(size).fill(0)) });
fixed("fixtures", ({ row }) => expect(row).toEqual([0, 0]));`,
  only: `
test("left out", () => {});
describe("group", () => { test.only("chosen", () => {}); test("left out", () => {}); });`,
  spies: `
test("fn", () => { const f = vi.fn().mockReturnValueOnce(2); expect(f(1)).toBe(2); expect(vi.mocked(f)).toHaveBeenCalledWith(1); });
test("clear", () => { const f = vi.fn(() => 1); f(); vi.clearAllMocks(); expect(f).not.toHaveBeenCalled(); vi.resetAllMocks(); });
test("spy", () => { vi.spyOn(Math, "abs").mockReturnValue(7); expect(Math.abs(1)).toBe(7); });
test("stays", () => expect(vi.isMockFunction(Math.abs)).toBe(true));
test("restored", () => { vi.restoreAllMocks(); expect(Math.abs(1)).toBe(1); });
test("global", () => { vi.stubGlobal("answer", 1); expect(answer).toBe(1); vi.unstubAllGlobals(); });
test("timers", () => {
  vi.useFakeTimers();
  vi.setSystemTime(0);
  const f = vi.fn();
  setTimeout(f, 60_000);
  vi.advanceTimersByTime(59_999);
  expect(f).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect([f.mock.calls.length, Date.now()]).toEqual([1, 60_000]);
  vi.useRealTimers();
});
test("sleeps", () => new Promise((done) => setTimeout(done, 5)));`,
};

const MOCKS = `${IMPORTS}import * as words from "./words.ts";
import { greet } from "./greet.js";
vi.mock("./words.ts", async (original) => ({ ...(await original()), name: () => "mock" }));
test("module", () => expect(greet()).toBe("Hello, mock"));
test("export", () => { vi.spyOn(words, "name").mockReturnValue("spy"); expect(greet()).toBe("Hello, mock"); });`;

const SUBMISSION = {
  ...Object.fromEntries(
    Object.entries(FILES).map(([name, text]) => [
      `${name}.test.ts`,
      `${IMPORTS}describe("${name}", () => {${text}\n});`,
    ]),
  ),
  "__snapshots__/assertions.test.ts.snap":
    "exports[`assertions > stored snapshot 1`] = `1`;\nexports[`assertions > stale snapshot 1`] = `2`;\n",
};
const WITH_MOCKS = {
  ...SUBMISSION,
  "mocks.test.ts": MOCKS,
  "words.ts": 'export const name = () => "real";',
  "greet.ts": 'import { name } from "./words";\nexport const greet = () => "Hello, " + name();',
};

/** Whether each test passed. One that is skipped is left out, unless it is the failure of a hook that skipped it. */
function verdictsOfVitest(files) {
  const root = folderWith(files);
  fs.symlinkSync(path.join(packageRoot, "node_modules"), path.join(root, "node_modules"));
  const command = [path.join(packageRoot, "node_modules/vitest/vitest.mjs"), "run", "--reporter=json", "--no-cache"];
  const { stdout } = spawnSync(process.execPath, [...command, "--maxWorkers=1", "--testTimeout=0"], {
    cwd: root,
    env: {},
    encoding: "utf8",
  });
  const results = JSON.parse(stdout).testResults.flatMap((file) => file.assertionResults);
  return results
    .map(({ ancestorTitles, title, status }) => [[...ancestorTitles, title].join(" > "), status])
    .filter(([name, status]) => ["passed", "failed"].includes(status) || name.includes("bad beforeAll"))
    .map(([name, status]) => [name, status === "passed"]);
}

async function verdictsOfGrader(files) {
  const units = Object.values(await testUnitsOf(typescript, files, NO_FAULTS));
  return Object.fromEntries(units.map(({ name, outcome }) => [name, outcome === "passed"]));
}

test("with Vite and without it, each test has the verdict that `vitest run` gives it", async () => {
  const verdicts = Object.fromEntries(verdictsOfVitest(WITH_MOCKS));
  const { module, export: spied, ...withoutMocks } = verdicts;
  expect([module, spied]).toEqual([true, false]);
  expect(Object.values(withoutMocks).filter((passed) => passed)).toHaveLength(35);
  expect(Object.values(withoutMocks).filter((passed) => !passed)).toHaveLength(20);

  expect(Object.values(SUBMISSION).filter((text) => needsVite({ text }))).toEqual([]);
  expect(await verdictsOfGrader(SUBMISSION)).toEqual(withoutMocks);
  expect(await verdictsOfGrader(WITH_MOCKS)).toEqual(verdicts);
});

test.each([
  'vi.mock("./a.ts");',
  "await vi.waitFor(ready);",
  "const { mock } = vi;",
  'import { vi as mocks } from "vitest";',
  'import * as all from "./a.ts";\nvi.spyOn(all, "one");',
])("%s goes to Vite", (text) => expect(needsVite({ text })).toBe(true));
