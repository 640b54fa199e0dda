/** Student code shares the driver's descriptor, so whatever arrives on it must give a value or a clear error. */
import { PassThrough } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CallFailed } from "./call-failed.ts";
import { Channel } from "./channel.ts";
import { Driver } from "./driver.ts";
import { python } from "./python/index.ts";
import { TestRunner } from "./test-runner.ts";

const SETTINGS = { seed: 1, numRuns: 400 };
const COMMAND = { argv: ["driver"] };
const FIELDS = [
  ...["value", "opaque", "handle", "type", "items", "printed", "touched", "graph", "root", "objects", "ids", "found"],
  ...["name", "methods", "interfaces", "threw", "stack", "types", "missing", "notCompiled", "runaway", "exited"],
  ...["childExit", "childSignal", "suites", "enter", "called", "failing", "unit", "outcome", "assertions", "reason"],
  ...["done", "toString", "valueOf", "__proto__"],
];

const field = fc.constantFrom(...FIELDS);
const awkward = fc.oneof(
  fc.anything({ key: field, maxDepth: 2, maxKeys: 3 }),
  fc.constant({ toString: 1, valueOf: 1 }),
);
const message = fc.dictionary(field, awkward, { maxKeys: 6 }).map((value) => JSON.stringify(value));
const lines = fc.array(fc.oneof(message, message, message, fc.string({ unit: "binary" }), fc.json()), {
  size: "max",
  maxLength: 12,
});

/** A sandbox whose process writes `chunks` whatever it is asked, and then exits. */
function sandboxSaying(chunks) {
  const nothing = () => undefined;
  const supervisor = { beginTurn: nothing, rest: nothing, stop: nothing, throwIfMachineFailed: nothing };
  return {
    serve() {
      const answers = new PassThrough();
      const ended = new Promise((resolve) => answers.on("end", () => resolve({ kind: "exit", code: 0 })));
      for (const chunk of chunks) answers.write(chunk);
      answers.end();
      return {
        requests: new PassThrough().resume(),
        answers,
        ended,
        supervisor: { ...supervisor, childEnding: (e) => e },
      };
    },
  };
}

const sandboxWithLines = (given) => sandboxSaying(given.map((line) => `${line}\n`));

test("a message arrives whole, wherever its bytes are split and whatever noise is beside it", async () => {
  const arrives = async (text, at) => {
    const bytes = Buffer.from(`noise\n[1]\n${JSON.stringify({ text })}\n`);
    const cut = at % bytes.length;
    const channel = new Channel(sandboxSaying([bytes.subarray(0, cut), bytes.subarray(cut)]), COMMAND);
    channel.send([text, "half a pair: \ud83d"]);
    expect(await channel.receive()).toEqual({ message: { text } });
  };
  await fc.assert(fc.asyncProperty(fc.string({ unit: "binary" }), fc.nat(), arrives), SETTINGS);
});

test("any answers give a script its values, a failed call, or an error that names the field", async () => {
  const api = { Box: { operations: { get: { params: [], returns: "object" } } } };
  const seen = new Set();
  const isHandled = async (given) => {
    const driver = new Driver(sandboxWithLines(given), { command: COMMAND, repairs: [] }, api, python);
    try {
      await driver.script(async (script) => {
        const box = await script.create("Box");
        await box.get();
        await script.count(box, "get", []);
        await script.about("Box");
        seen.add("values");
        expect((await script.snapshot(box)).objects).toBeInstanceOf(Array);
      });
    } catch (error) {
      seen.add(error instanceof CallFailed ? "failed call" : "error");
      if (!(error instanceof CallFailed)) expect(error.message).toMatch(/^The driver's answer has a malformed "\w+"/);
    }
  };
  await fc.assert(fc.asyncProperty(lines, isHandled), SETTINGS);
  expect([...seen].sort()).toEqual(["error", "failed call", "values"]);
});

test("any events give the test runner well-formed tests", async () => {
  const isHandled = async (given) => {
    const runner = new TestRunner(sandboxWithLines(given), COMMAND);
    for (const suite of (await runner.suites()) ?? []) expect(suite).toBeTypeOf("string");
    for (const { name, reason, assertions } of (await runner.runAll("suite")).units) {
      expect([name, reason, assertions].map((value) => typeof value)).toEqual(["string", "string", "number"]);
    }
  };
  await fc.assert(fc.asyncProperty(lines, isHandled), SETTINGS);
});
