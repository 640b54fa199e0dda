import { expect, test } from "vitest";
import { findMenu } from "./menu.ts";
import type { Plan } from "./plan.ts";
import { recognise, wordedLines } from "./recognise.ts";

const PLAN: Plan = {
  commands: {
    pay: { keys: ["pay", "p"], marksMenu: true },
    up: { keys: ["u", "up"] },
    down: { keys: ["d", "down"] },
    quit: { keys: ["q", "quit"], marksMenu: true },
  },
  questions: { amount: /how much|enter .*amount/i, way: /\bup\b.*\bdown\b/i },
};

const keysIn = (text: string): string =>
  (findMenu(PLAN, wordedLines(text.split("\n")))?.offers ?? [])
    .map(({ key }) => key)
    .toSorted()
    .join(" ");

test.each([
  ["Commands:\n\tPAY: Pay up\n\tU : Go up\n\tQ: Quit the bank\n>>", "pay q u"],
  ["pay: hand money over\nquit: leave", "pay quit"],
  ["[PAY] pay  [U] up  [D] down  [Q] quit", "d pay q u"],
  ["PAY: pay | U: up | Q: quit", "pay q u"],
  ["Command (pay/u/d/q): ", "d pay q u"],
  ["Options: pay, u, q\n> ", "pay q u"],
  ["Type 'pay' to pay or 'q' to quit.", "pay q"],
  ["Type PAY to pay\nType Q to quit", "pay q"],
  ["PAY - pay in, U or D\nU/D - change floor\nQ - leave", "d pay q u"],
  ["PAY: pay a bill (U/D not needed)\nQ: leave", "pay q"],
  ["│ PAY   pay a bill │\n│ Q     leave      │", "pay q"],
  ["u (up): climb\nd to go down\nq to quit", "d q u"],
  ["U: go up\nOther things\nQ: quit", "q u"],
  ["PAY: pay\nQ: quit\nYour choice (PAY, U, D, Q):", "pay q"],
  ["Pay: PAY\nUp: U\nQuit: Q", "pay q u"],
  ["(P)ay, (U)p or (Q)uit?", "p q u"],
  ["1. Pay a bill\n2. Go up\n3. Quit", "pay quit up"],
])("the keys of %j are %s", (text, keys) => {
  expect(keysIn(text)).toBe(keys);
});

test.each([
  ["PAY: pay\nU: go up, not down\nQ: quit\n>>", "menu"],
  ["PAY: pay\nQ: quit\nHow much?\n>>", "amount"],
  ["How much will you PAY? (Q to quit)", "amount"],
  ["Enter an amount and press Enter:", "amount"],
  ["U: up\nD: down\n>>", "way"],
  ["That is no amount. Press Enter to go on", "continue"],
  ["Click any button to continue", "continue"],
  ["How much is 1O? Did you mean 10? [Y/n]", "confirm"],
  ["Invalid amount\n>>", "unknown"],
])("%j waits for: %s", (text, expected) => {
  const waiting = recognise(PLAN, text.split("\n"), new Set());
  expect(waiting.kind === "question" ? waiting.question : waiting.kind).toBe(expected);
});
