import { describe, expect, it } from "vitest";
import type { Session } from "../terminal/session.ts";
import { started } from "../testing/programs.ts";
import { python } from "./python/index.ts";
import { typescript } from "./typescript/index.ts";

/** The words that were printed, with each pause between them in milliseconds. */
function story({ events }: Session): (string | number)[] {
  return events.flatMap((event): (string | number)[] => {
    if (event.kind === "pause") return [event.ms];
    return event.kind === "output" ? (event.text.match(/\S+/g) ?? []) : [];
  });
}

const A_MINUTE = ["a", 10_000, "b", 10_000, "c", 10_000, "d", 10_000, "e", 10_000, "f", 10_000, "passed"];

describe("virtual time", () => {
  it("records a minute of Python's sleeps in order, and moves the clocks on", async () => {
    const main = `
import asyncio, threading, time
from time import sleep
ways = [time.sleep, sleep, lambda s: asyncio.run(asyncio.sleep(s)), threading.Event().wait, sleep, sleep]
start = time.time(), time.monotonic()
for word, way in zip("abcdef", ways):
    print(word, end=" ")
    way(10)
print("passed" if min(time.time() - start[0], time.monotonic() - start[1]) >= 60 else "stood")
`;
    expect(story(await started(python, { "main.py": main }))).toEqual(A_MINUTE);
  });

  it("records a minute of TypeScript's sleeps in order, and moves the clock on", async () => {
    const main = `
      import { setTimeout as sleep } from "node:timers/promises";
      const ways = [
        sleep,
        (ms: number) => new Promise((done) => setTimeout(done, ms)),
        (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms),
      ];
      const start = Date.now();
      for (const [index, word] of [..."abcdef"].entries()) {
        process.stdout.write(word + " ");
        await ways[index % 3](10_000);
      }
      console.log(Date.now() - start >= 60_000 ? "passed" : "stood");`;
    expect(story(await started(typescript, { "main.ts": main }))).toEqual(A_MINUTE);
  });

  it("wakes Python's tasks in the order that they are due", async () => {
    const main = `
import asyncio
async def say(word, seconds):
    await asyncio.sleep(seconds)
    print(word)
async def main():
    await asyncio.gather(say("late", 3), say("soon", 1))
asyncio.run(main())
`;
    expect(story(await started(python, { "main.py": main }))).toEqual([1000, "soon", 2000, "late"]);
  });
});

describe("cls", () => {
  it.each([
    ["Python", python, { "main.py": "import os\nos.system('cls')\n" }],
    ["TypeScript", typescript, { "main.ts": 'require("child_process").execSync("cls", { stdio: "inherit" });' }],
  ])("clears the screen for a program in %s", async (_, language, files) => {
    expect(story(await started(language, files))).toEqual(["\x1b[H\x1b[2J\x1b[3J"]);
  });
});
