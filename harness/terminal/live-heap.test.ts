import { describe, expect, it } from "vitest";
import { cpp } from "../languages/cpp/index.ts";
import { python } from "../languages/python/index.ts";
import { typescript } from "../languages/typescript/index.ts";
import type { HeapGraph } from "../result/heap.ts";
import { started } from "../testing/programs.ts";
import { liveHeap } from "./live-heap.ts";
import type { Session } from "./session.ts";

/** The id of each node, by the word that it holds. */
function nodesIn(graph: HeapGraph | undefined): Record<string, number> {
  const nodes = (graph?.objects ?? []).flatMap(({ id, fields }) => {
    const word = fields.word ?? fields["#word"];
    return typeof word === "string" ? [[word, id]] : [];
  });
  return Object.fromEntries(nodes);
}

/** Each program keeps a stack: a word pushes itself, and "pop" takes the last one off. */
async function expectToFollowStack(session: Session): Promise<void> {
  expect(nodesIn(await liveHeap(session))).toEqual({});
  await session.type("fig");
  const { fig } = nodesIn(await liveHeap(session));
  await session.type("yam");
  const logged = session.events.length;
  expect(nodesIn(await liveHeap(session))).toEqual({ fig, yam: expect.any(Number) });
  expect(session.events).toHaveLength(logged);
  expect((await session.type("pop")).text.trim()).toBe(">");
  expect(nodesIn(await liveHeap(session))).toEqual({ fig });
}

const PYTHON_STACK = `
import asyncio, sys
TABLE = [{"number": n, "more": [n]} for n in range(5000)]
class Link:
    __slots__ = ("word", "below")
    def __getattr__(self, name): raise SystemExit("student code ran")
    def __eq__(self, other): raise SystemExit("student code ran")
    __repr__ = __hash__ = None
class Stack:
    def __init__(self): self.__top = None
    @property
    def trap(self): raise SystemExit("student code ran")
    def obey(self, line):
        if line == "pop":
            self.__top = self.__top.below
        else:
            link = Link()
            link.word, link.below, self.__top = line, self.__top, link
`;

const PYTHON_PROGRAMS = {
  "a module variable, at input()": 'stack = Stack()\nwhile True: stack.obey(input("> "))',
  "a local, with readline imported":
    'import readline\ndef main():\n  stack = Stack()\n  while True: stack.obey(input("> "))\nmain()',
  "a closure, at sys.stdin.readline()": `
def make():
  stack = Stack()
  return lambda line: stack.obey(line)
obey = make()
while True:
  print("> ", end="", flush=True)
  obey(sys.stdin.readline().strip())`,
  "a class attribute": 'class App:\n  stack = Stack()\nwhile True: App.stack.obey(input("> "))',
  "a suspended coroutine": `
async def main():
  stack = Stack()
  while True: stack.obey(await asyncio.to_thread(input, "> "))
asyncio.run(main())`,
};

const TYPESCRIPT_STACK = `
import fs from "node:fs";
import readline from "node:readline";
import promises from "node:readline/promises";
const TABLE = Array.from({ length: 5000 }, (_, number) => ({ number, more: [number] }));
const terminal = () => ({ input: process.stdin, output: process.stdout });
class Link {
  #word: string;
  constructor(word: string, readonly below?: Link) { this.#word = word; }
  get trap(): never { return process.exit(9); }
}
class Stack {
  #top?: Link;
  obey(line: string): void { this.#top = line === "pop" ? this.#top?.below : new Link(line, this.#top); }
}
`;

const TYPESCRIPT_PROGRAMS = {
  "a closure, at a readline event": `
    function main() {
      const stack = new Stack();
      const lines = readline.createInterface(terminal());
      lines.on("line", (line) => { stack.obey(line); lines.prompt(); }).prompt();
    }
    main();`,
  "a bound method's object": `
    class App {
      stack = new Stack();
      lines = readline.createInterface(terminal());
      ask() { this.lines.question("> ", this.hear.bind(this)); }
      hear(line: string) { this.stack.obey(line); this.ask(); }
    }
    new App().ask();`,
  "a suspended async function": `
    (async ({ stack }) => {
      const lines = promises.createInterface(terminal());
      for (;;) stack.obey(await lines.question("> "));
    })({ stack: new Stack() });`,
  "object literals in a local, at a blocking read": `
    function main() {
      let top: any;
      for (const buffer = Buffer.alloc(99); ; ) {
        fs.writeSync(1, "> ");
        const line = buffer.toString("utf8", 0, fs.readSync(0, buffer)).trim();
        if (line === "pop") { const removed = top; top = removed.below; } else top = { word: line, below: top };
      }
    }
    main();`,
  "a static field": `
    class App { static stack = new Stack(); }
    const lines = promises.createInterface(terminal());
    for (;;) App.stack.obey(await lines.question("> "));`,
};

describe("liveHeap", () => {
  it.each(Object.entries(PYTHON_PROGRAMS))("follows Python's nodes in %s", async (_, main) => {
    await expectToFollowStack(await started(python, { "main.py": `${PYTHON_STACK}\n${main}\n` }));
  });

  it.each(Object.entries(TYPESCRIPT_PROGRAMS))("follows TypeScript's nodes in %s", async (_, main) => {
    await expectToFollowStack(await started(typescript, { "main.ts": TYPESCRIPT_STACK + main }));
  });

  it("names roots and classes, and marks collections", async () => {
    const graph = await liveHeap(await started(python, { "main.py": "class Box: pass\nboxes = [Box()]\ninput()\n" }));
    expect(graph).toEqual({
      root: 0,
      objects: [
        { id: 0, type: "Roots", collection: false, fields: { "__main__.boxes": { ref: 1 } } },
        { id: 1, type: "list", collection: true, length: 1, fields: { 0: { ref: 2 } } },
        { id: 2, type: "Box", collection: false, fields: {} },
      ],
    });
  });

  it("gives nothing for a program that has ended", async () => {
    expect(await liveHeap(await started(python, { "main.py": "print(1)\n" }))).toBeUndefined();
  });

  it("gives nothing in C++, and leaves the program running", async () => {
    const session = await started(cpp, { "main.cpp": "#include <cstdio>\nint main() { getchar(); }\n" });
    expect(await liveHeap(session)).toBeUndefined();
    expect((await session.type("")).ending).toEqual({ kind: "exit", code: 0 });
  });
});
