import { expect, test } from "vitest";
import { Outbox } from "./outbox.ts";

const CRASH = { ending: { kind: "crash", signal: "SIGSEGV" } };

function outboxWith(answers) {
  const lines = [];
  const channel = { send: (...requests) => lines.push(requests.flat()), receive: async () => answers.shift() };
  return { outbox: new Outbox(channel), lines };
}

test("requests made together go in one line, behind those postponed, and each gets its own answer", async () => {
  const { outbox, lines } = outboxWith([0, 1, 2, 3].map((value) => ({ message: { value } })));
  outbox.postpone(["set"]);
  const answers = [...(await Promise.all([outbox.ask(["a"]), outbox.ask(["b"])])), await outbox.ask(["c"])];
  expect(lines).toEqual([["set", "a", "b"], ["c"]]);
  expect(answers.map(({ message }) => message.value)).toEqual([1, 2, 3]);
});

test("no answer is awaited from a process that has ended", async () => {
  const answers = [{ message: {} }, CRASH, { message: { ofTheNextScript: true } }];
  const { outbox } = outboxWith(answers);
  expect(await Promise.all(["a", "b", "c"].map((name) => outbox.ask([name])))).toEqual([{ message: {} }, CRASH, CRASH]);
  expect(answers).toHaveLength(1);
});

test("a postponed request never travels alone", async () => {
  const { outbox, lines } = outboxWith([0, 1, 2, 3].map((value) => ({ message: { value } })));
  await Promise.all([outbox.ask(["a"]), outbox.ask(["b"]).then(() => outbox.postpone(["set"]))]);
  await new Promise(setImmediate);
  await outbox.ask(["c"]);
  expect(lines).toEqual([
    ["a", "b"],
    ["set", "c"],
  ]);
});
