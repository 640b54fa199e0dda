import { describe, expect, it } from "vitest";
import { workWith } from "../../testing/programs.ts";
import { Driver } from "../driver.ts";
import { python } from "./index.ts";

const call = { params: [], returns: "int" } as const;
const api = {
  Counter: {
    operations: { countUp: call, leave: call, spin: call, slip: call, refuse: call, die: call, absent: call },
  },
};

const COUNTER = `import os, sys
class Counter:
    total = 0
    def count_up(self):
        Counter.total += 1
        return Counter.total
    def leave(self): sys.exit(3)
    def spin(self):
        while self.total >= 0: pass
    def slip(self): return self.nothing
    def refuse(self): raise IndexError("no")
    def die(self): os._exit(0)

while True:
    input("no main guard")
`;

async function counterDriver(): Promise<Driver<typeof api>> {
  const work = workWith({ "counter.py": COUNTER }, { api });
  const build = await python.driver(work);
  if (build.kind !== "built") throw new Error(JSON.stringify(build));
  return new Driver(work.sandbox, build, api, python);
}

describe("the Python driver", () => {
  it("gives each script fresh state, even after one has died", async () => {
    const driver = await counterDriver();
    const countOnce = (): Promise<unknown> =>
      driver.script(async (script) => (await script.create("Counter")).countUp());
    expect([await countOnce(), await countOnce()]).toEqual([1, 1]);
    await expect(driver.script(async (script) => (await script.create("Counter")).die())).rejects.toMatchObject({
      call: { outcome: { kind: "ended", ending: { kind: "exit", code: 0 } } },
    });
    expect(await countOnce()).toBe(1);
  });

  it("fails one call at a time, and says how", async () => {
    const driver = await counterDriver();
    await driver.script(async (script) => {
      const counter = await script.create("Counter");
      for (const name of ["leave", "spin", "slip", "refuse", "absent", "countUp"]) {
        await counter[name]().catch(() => null);
      }
      expect(script.calls.map(({ outcome }) => outcome)).toMatchObject([
        { kind: "ended", ending: { kind: "exit", code: 3 } },
        { kind: "ended", ending: { kind: "limit", limit: "visits" } },
        { kind: "threw", deliberate: false, place: { file: "counter.py", line: 10 } },
        { kind: "threw", deliberate: true, message: "IndexError: no" },
        { kind: "missing", name: "absent" },
        { kind: "returned", value: 1 },
      ]);
    });
  });
});
