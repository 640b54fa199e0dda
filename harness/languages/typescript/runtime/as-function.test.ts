import vm from "node:vm";
import { expect, test } from "vitest";
import { asFunction } from "./as-function.ts";

test("every form of import is bound, and lines keep their places", async () => {
  const module = `import whole, { a as first } from "x";
import * as all from "x";
import {
  a,
  b as second
} from "x";
import "y";
return [whole.a, first, all.b, a, await second];`;
  const script = asFunction(module);
  expect(await vm.runInThisContext(script)(() => ({ a: 1, b: 2 }))).toEqual([1, 1, 2, 1, 2]);
  expect(script.split("\n").indexOf(module.split("\n").at(-1))).toBe(8);
});
