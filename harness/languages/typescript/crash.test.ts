import { expect, test } from "vitest";
import { started } from "../../testing/programs.ts";
import { typescript } from "./index.ts";

test("a crash shows the student's own file and line, and not the bundle's", async () => {
  const { reply } = await started(typescript, {
    "main.ts": 'import { half } from "./sums/half.ts";\nhalf();\n',
    "sums/half.ts": "export function half(): number {\n  return (null as any).size;\n}\n",
  });
  expect(reply.text).toMatch(/^sums\/half.ts:2\n {2}return \(null as any\).size;/);
  expect(reply.text).not.toContain("bundle.mjs");
});
