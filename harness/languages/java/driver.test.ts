import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { workWith } from "../../testing/programs.ts";
import type { Api } from "../api.ts";
import { CallFailed } from "../call-failed.ts";
import { Driver } from "../driver.ts";
import type { Work } from "../language.ts";
import { java } from "./index.ts";

const NUMBER = { params: [], returns: "int" } as const;
const api = {
  Pile: {
    implements: "Stack",
    operations: {
      push: { params: ["int"], returns: "void" },
      sum: NUMBER,
      made: { ...NUMBER, static: true },
      top: { params: [], returns: "object" },
      holds: { params: ["object"], returns: "boolean" },
      odd: NUMBER,
    },
  },
} as const satisfies Api;

function pile(members = "", opening = "class Pile"): string {
  return `${opening} {
    static class Cell { int value; Cell below; }
    private static int made;
    private Cell top;
    Pile() { made++; }
    static int made() { return made; }
    public void push(int value) { Cell cell = new Cell(); cell.value = value; cell.below = top; top = cell; }
    public int sum() { int sum = 0; for (Cell at = top; at != null; at = at.below) sum += at.value; return sum; }
    private Cell top() { return top; }
    boolean holds(Cell cell) { return cell == top; }
    ${members}
  }`;
}
const LINE_OF_MEMBERS = 11;

async function driverFor(files: Record<string, string>, more: Partial<Work> = {}): Promise<Driver<typeof api>> {
  const work = workWith(files, { api, ...more });
  const build = await java.driver(work);
  if (build.kind !== "built") throw new Error(JSON.stringify(build));
  return new Driver(work.sandbox, build, api, java);
}

/** How a call of odd() ends, and the sum that the same pile gives afterwards. */
function oddThenSum(driver: Driver<typeof api>): Promise<unknown[]> {
  return driver.script(async (script) => {
    const made = await script.construct("Pile");
    await made.push(7);
    const outcome = await made.odd().catch((error) => (error instanceof CallFailed ? error.call.outcome : error));
    return [outcome, await made.sum()];
  });
}

describe("calls", () => {
  it("starts each script with fresh static state", async () => {
    const driver = await driverFor({ "Pile.java": pile() });
    const makeOne = () =>
      driver.script(async (script) => {
        await script.construct("Pile");
        return script.statics("Pile").made();
      });
    expect([await makeOne(), await makeOne()]).toEqual([1, 1]);
  });

  it("passes objects back, reads the heap, and counts the nodes that a call reads", async () => {
    const driver = await driverFor({ "Pile.java": pile() });
    await driver.script(async (script) => {
      const made = await script.construct("Pile");
      for (const value of [1, 2]) await made.push(value);
      expect(await made.holds(await made.top())).toBe(true);
      expect((await script.snapshot(made)).objects).toEqual([
        { id: 0, type: "Pile", collection: false, fields: { top: { ref: 1 } } },
        { id: 1, type: "Cell", collection: false, fields: { value: 2, below: { ref: 2 } } },
        { id: 2, type: "Cell", collection: false, fields: { value: 1, below: null } },
      ]);
      expect(await script.count(made, "sum", [])).toEqual([0, 1, 2]);
      await script.set(made, ["top", "value"], 10);
      expect(await made.sum()).toBe(11);
    });
  });

  const place = { file: "Pile.java", line: LINE_OF_MEMBERS };
  const limit = (name: string) => ({ kind: "ended", ending: { kind: "limit", limit: name } });
  it.each([
    ["System.exit(3); return 0;", { kind: "ended", ending: { kind: "exit", code: 3 } }],
    ["while (top != null) { } return 0;", limit("visits")],
    ["while (true) { }", limit("turns")],
    ["try { while (top != null) { } } catch (Throwable any) { } return 0;", limit("visits")],
    ["return top.below.value;", { kind: "threw", deliberate: false, place }],
    ["throw new NullPointerException();", { kind: "threw", deliberate: true, place }],
    ["return odd();", { kind: "threw", message: "StackOverflowError", deliberate: false }],
    ["return topp.value;", { kind: "not-compiled", name: "odd", diagnostic: { place } }],
    ["return 1", { kind: "not-compiled", name: "odd" }],
    ['String open = "never closed;\nreturn 1;', { kind: "not-compiled", name: "odd" }],
    ["for (int at = 0; at < ; at++ { at = at +* 2 } return } int even() { return 2;", { kind: "not-compiled" }],
  ])("fails only the call whose body is %s", async (body, outcome) => {
    const driver = await driverFor({ "Pile.java": pile(`int odd() { ${body} }`) });
    expect(await oddThenSum(driver)).toMatchObject([outcome, 7]);
  });
});

describe("finding classes", () => {
  const STACK = "package given;\npublic interface Stack { void push(int value); int sum(); int odd(); }";
  const given = [{ path: "given/Stack.java", text: STACK }];

  it("finds an implementation of a given interface under any name, and reports the method that it lacks", async () => {
    const text = `package lab.two;\nimport given.Stack;\n${pile("", "public class Pile implements Stack")}`;
    const driver = await driverFor({ "elsewhere/Other.java": text.replaceAll("Pile", "Heap") }, { given });
    expect(await oddThenSum(driver)).toEqual([{ kind: "missing", name: "odd" }, 7]);
    expect(await driver.script((script) => script.about("Pile"))).toMatchObject({
      name: "Heap",
      interfaces: ["Stack"],
    });
  });

  it("prefers a finished class to the skeleton that has the declared name", async () => {
    const finished = pile("public int odd() { return 1; }", "class Pile implements given.Stack");
    const files = {
      "Heap.java": finished.replaceAll("Pile", "Heap"),
      "Pile.java": "class Pile implements given.Stack { }",
    };
    expect(await oddThenSum(await driverFor(files, { given }))).toEqual([1, 7]);
  });

  it("supplies a given file in the package where the student's code looks for it", async () => {
    const text = `package mine;\n${pile("public int odd() { return 1; }", "class Pile implements Stack")}`;
    expect(await oddThenSum(await driverFor({ "Pile.java": text }, { given }))).toEqual([1, 7]);
  });

  it("pays nothing for an old copy, an unrelated broken file, or a window that cannot be built", async () => {
    const driver = await driverFor({
      "src/Pile.java": pile("int odd() { return 1; }\nvoid show() { new Window(this); }"),
      "src/Pile old.java": pile("int odd() { return 2; }"),
      "src/Window.java": "import absent.Frame;\nclass Window extends Frame {\n  Window(Pile pile) { }\n}",
      "src/Notes.java": "class Notes { this is not Java",
    });
    expect(await oddThenSum(driver)).toEqual([1, 7]);
  });

  it.each([
    ["a field of an unknown type", (text: string) => text.replace("Pile() {", "Gone gone =\n new Gone();\nPile() {")],
    ["a second class that cannot be built", (text: string) => `${text}\nclass View extends Gone {\n int x;\n}`],
    ["the loss of the class's last brace", (text: string) => text.slice(0, -1)],
  ])("pays nothing for %s", async (_, spoil) => {
    expect(await oddThenSum(await driverFor({ "Pile.java": spoil(pile("int odd() { return 1; }")) }))).toEqual([1, 7]);
  });

  it("says what it looked for when the class is nowhere", async () => {
    const build = await java.driver(workWith({ "Other.java": "class Other { }" }, { api }));
    expect(build).toEqual({ kind: "absent", lookedFor: "a class that implements Stack" });
  });
});

describe("a JVM's life", () => {
  it("gives objects the same hashes however long it waited for its first request", async () => {
    const work = workWith({ "Pile.java": pile("int odd() { return new Object().hashCode(); }") }, { api });
    const build = await java.driver(work);
    const hashAfter = async (waitMs) => {
      const { requests, answers } = work.sandbox.serve(build.command);
      await sleep(waitMs);
      requests.write("begin new\tPile\tstring call\t0\todd\todd\tmethod\n");
      for await (const line of createInterface(answers)) {
        const [field] = JSON.parse(line).value ?? [];
        if (field?.startsWith("i")) return Number(field.slice(1));
      }
    };
    // Several at once, so that their threads are scheduled in different orders.
    const waits = [0, 0, 0, 0, 0, 0, 500, 2500];
    const hashes = await Promise.all(waits.map(hashAfter));
    expect([...new Set(hashes)]).toEqual([expect.any(Number)]);
  });

  it("is begun again if it ended between two scripts", async () => {
    const odd = `int odd() throws Exception {
      new ProcessBuilder("sh", "-c", "sleep 0.5; kill $PPID").start();
      return 7;
    }`;
    const work = workWith({ "Pile.java": pile(odd) }, { api });
    const serve = vi.spyOn(work.sandbox, "serve");
    const driver = new Driver(work.sandbox, await java.driver(work), api, java);
    await driver.script(async (script) => {
      await (await script.construct("Pile")).odd().catch(() => undefined);
    });
    await serve.mock.results[0].value.ended;
    expect(await driver.script(async (script) => (await script.construct("Pile")).sum())).toBe(0);
  });
});
