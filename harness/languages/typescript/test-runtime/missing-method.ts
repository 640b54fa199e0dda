/** Keeps an instructor's `toThrow()` from passing on the TypeError of a method that was never written. */
import { chai } from "vitest";
import { Interruption } from "../runtime/load.ts";

type Act = (...args: unknown[]) => unknown;

let isInstalled = false;

function noticingGaps(act: Act): Act {
  return () => {
    try {
      return act();
    } catch (error) {
      const name = /(\w+) is not a (function|constructor)$/.exec((error as Error | undefined)?.message ?? "")?.[1];
      throw name !== undefined && String(act).includes(`${name}(`) ? new Interruption({ missing: name }) : error;
    }
  };
}

export function noticeMissingMethods(): void {
  if (isInstalled) return;
  isInstalled = true;
  const { flag } = chai.util;
  for (const matcher of ["toThrow", "toThrowError"]) {
    chai.util.overwriteMethod(
      chai.Assertion.prototype,
      matcher,
      (original: Act) =>
        function (this: object, ...expected: unknown[]): unknown {
          const act: unknown = flag(this, "object");
          if (typeof act === "function" && expected[0] !== TypeError) flag(this, "object", noticingGaps(act as Act));
          return original.apply(this, expected);
        },
    );
  }
}
