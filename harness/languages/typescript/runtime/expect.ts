/** vitest's `expect`, `assert` and the common part of `vi`, from vitest's own packages. */
import {
  ASYMMETRIC_MATCHERS_OBJECT,
  customMatchers,
  GLOBAL_EXPECT,
  getState,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
} from "@vitest/expect";
import { format } from "@vitest/pretty-format";
import * as spy from "@vitest/spy";
import * as chai from "chai";

let assertions = 0;

/** How many assertions were made since the last call. */
export function takeAssertionCount(): number {
  const count = assertions;
  assertions = 0;
  return count;
}

function withoutIndentation(text: string): string {
  return text.replaceAll(/^[ \t]+/gm, "").trim();
}

/** A stored snapshot is what correct code gave, so the first run records it and the runs with a fault compare. */
const snapshots = new Map<string, string>();
let snapshotKey = "";
let snapshotsInTest = 0;

export function beginTest(name: string): void {
  snapshotKey = name;
  snapshotsInTest = 0;
}

function matchSnapshot(this: Chai.AssertionStatic, inline?: unknown): void {
  const actual = format(chai.util.flag(this, "object"), { printBasicPrototype: false, escapeString: false });
  const key = `${snapshotKey} ${snapshotsInTest++}`;
  if (!snapshots.has(key)) snapshots.set(key, typeof inline === "string" ? inline : actual);
  chai.assert.strictEqual(withoutIndentation(actual), withoutIndentation(snapshots.get(key) ?? ""));
}

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);
chai.Assertion.addMethod("toMatchInlineSnapshot", matchSnapshot);
chai.Assertion.addMethod("toMatchSnapshot", function (this: Chai.AssertionStatic) {
  matchSnapshot.call(this);
});

function expectValue(value: unknown, message?: string): Chai.Assertion {
  assertions++;
  return chai.expect(value, message);
}

const statics = chai.expect as unknown as { extend(expect: unknown, matchers: unknown): void };
export const expect = Object.assign(expectValue, chai.expect, Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT), {
  // A soft failure fails the test just the same, and only the verdict matters here.
  soft: expectValue,
  assertions: () => undefined,
  hasAssertions: () => undefined,
  unreachable: (message?: string) => chai.assert.fail(message),
  getState: () => getState(expect),
  setState: (state: object) => setState(state, expect),
  extend: (matchers: unknown) => statics.extend(expect, matchers),
});
Object.defineProperty(globalThis, GLOBAL_EXPECT, { value: expect });
setState({ assertionCalls: 0 }, expect);
expect.extend(customMatchers);

export const assert = new Proxy(chai.assert, {
  get(target, name) {
    assertions++;
    return Reflect.get(target, name);
  },
  apply(target, self, args) {
    assertions++;
    return Reflect.apply(target, self, args);
  },
});

export const vi = {
  fn: spy.fn,
  spyOn: spy.spyOn,
  mocked: (value: unknown) => value,
  clearAllMocks: spy.clearAllMocks,
  resetAllMocks: spy.resetAllMocks,
  restoreAllMocks: spy.restoreAllMocks,
};
