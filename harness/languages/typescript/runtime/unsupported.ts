/** Tells a test that needs more than this runner has from one that is wrong. */
import { types } from "node:util";

const ABSENT_EXPORTS = ["onTestFinished", "onTestFailed", "aroundEach", "aroundAll", "inject", "should"];
const ABSENT_OBJECTS = ["chai", "vitest"];

/** How Node 20 fails on iterator helpers, set operations and the other built-ins that Node 22 added. */
const NEWER_BUILT_IN =
  /\(\.\.\.\)\.(map|filter|take|drop|flatMap|reduce|forEach|some|every|find) is not a function|\.(toArray|groupBy|union|intersection|difference|isSubsetOf|fromAsync|withResolvers) is not a function|^Iterator is not defined/;
const ABSENT_MATCHER = /^Invalid Chai property: (toMatchFileSnapshot|toThrowErrorMatching(Inline)?Snapshot)\b/;
const hasNewerBuiltIns = "Iterator" in globalThis;

class Unsupported {
  constructor(readonly what: string) {}
}

export function refuse(what: string): never {
  throw new Unsupported(what);
}

/** `known`, with a function that refuses for each member that it lacks. */
export function refusingOthers<Known extends object>(name: string, known: Known): Known {
  return new Proxy(known, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || key === "then") return Reflect.get(target, key);
      return () => refuse(`vitest's ${name}.${key}`);
    },
  });
}

export const absentExports: Record<string, unknown> = Object.fromEntries([
  ...ABSENT_EXPORTS.map((name) => [name, () => refuse(`vitest's ${name}`)]),
  ...ABSENT_OBJECTS.map((name) => [name, refusingOthers(name, {})]),
]);

/** What the grader would need to run the test that threw `error`, if that is why it threw. */
export function lackedBy(error: unknown): string | undefined {
  if (error instanceof Unsupported) return error.what;
  if (!types.isNativeError(error)) return undefined;
  const matcher = ABSENT_MATCHER.exec(error.message)?.[1];
  if (matcher !== undefined) return `vitest's ${matcher}`;
  return !hasNewerBuiltIns && NEWER_BUILT_IN.test(error.message) ? "a newer Node" : undefined;
}
