import { expect, it } from "vitest";
import { testSandbox } from "../../testing/work.ts";
import { type Compiled, compile } from "./compiler.ts";

function compiled(text: string): Promise<Compiled> {
  return compile(testSandbox(), [{ path: "Work.java", text }], { purpose: "program" });
}

it("keeps nothing of one compilation for the next", async () => {
  expect((await compiled("public class Earlier { }")).kind).toBe("classes");
  expect(await compiled("class Later {\n  Earlier earlier;\n}")).toMatchObject({
    errors: [{ message: expect.stringContaining("cannot find symbol"), place: { file: "Work.java", line: 2 } }],
  });
});

it("hides no library class behind one of the runtime's own names", async () => {
  expect((await compiled("import java.time.*;\nclass Timer { Clock clock = Clock.systemUTC(); }")).kind).toBe(
    "classes",
  );
});

it("starts again after code that brings the compiler down", async () => {
  const depth = 500_000;
  const tooDeep = `class Deep { int one = ${"(".repeat(depth)}1${")".repeat(depth)}; }`;
  expect((await compiled(tooDeep)).kind).toBe("unsupported");
  expect((await compiled("class Shallow { }")).kind).toBe("classes");
});
