import { type Mistake, TEST_MISTAKES } from "fairmark";
import { CHECKS } from "./cases.ts";

/** One item covers the tests of ten operations, so a mistake in the tests of one costs only that operation's share. */
const ofTests = Object.entries(TEST_MISTAKES).map(([id, { cost, hint }]): [string, Mistake] => [
  id,
  { cost: cost === "item" ? "share" : cost, hint },
]);

export const mistakes: Record<string, Mistake> = {
  ...Object.fromEntries([...CHECKS.flatMap((check) => Object.entries(check.mistakes)), ...ofTests]),

  // Any operation
  "no-constructor": { cost: "item", hint: "Give the board a constructor that takes no arguments, and does not throw." },
  "boards-share-state": {
    cost: 1,
    hint: "Keep lists and counts in the object. A static field is shared by all boards.",
  },
  "not-written": { cost: "share", hint: "Write it with the name and the parameters that AmidaInterface gives." },
  "does-not-compile": {
    cost: "share",
    hint: "Start from the compiler's first message. The rest of your work was marked without this part.",
  },
  "never-works": { cost: "share", hint: "Draw a small board, and follow your code through it one line at a time." },
  "wrong-exception": { cost: 0.5, hint: "Callers catch AmidaException, so a refusal has to be one." },

  // The nodes
  "lines-not-linked": { cost: 12, hint: "Give each line a LineNode that points at the next, and keep only the ends." },
  "edges-not-linked": { cost: 12, hint: "Give each edge an EdgeNode that points at the next one of the same line." },

  // The tests
  "fault-missed": {
    cost: 1,
    hint: "Add a test that makes this call, and asserts the result and the board afterwards.",
  },
  "subtle-fault-missed": { cost: 0, hint: "One more test would catch this." },

  // Style
  "undocumented-class": { cost: 0.5, most: 2, hint: "A doc comment starts with /** and stands just above the class." },
  "undocumented-method": {
    cost: 0.5,
    most: 3,
    hint: "A doc comment starts with /** and stands just above the method.",
  },
};
