import { expect, test } from "vitest";
import { describeStop } from "./crash.ts";

const traceback = (last) =>
  `Traceback (most recent call last):\n  File "carousel.py", line 9, in main\n    go()\n${last}\n`;

test.each([
  [`>> ${traceback("AttributeError: 'NoneType' object has no attribute 'next'")}`, "crashed with AttributeError"],
  [
    `${traceback("KeyError: 'x'")}\nDuring handling, another occurred:\n\n${traceback("ring.Full")}`,
    "crashed with ring.Full",
  ],
  [
    "main.js:3\n  a.b;\n    ^\n\nTypeError: a is null\r\n    at go (main.js:3:5)\n\nNode.js v20\n",
    "crashed with TypeError",
  ],
  ["Error: that is no emoji\nGoodbye\n", "exited with status 1"],
])("%j: the program %s", (output, words) => {
  expect(describeStop({ kind: "exit", code: 1 }, output)).toBe(words);
});

test("a trace that a program printed before a clean exit is no crash", () => {
  expect(describeStop({ kind: "exit", code: 0 }, traceback("KeyError: 'x'"))).toBe("exited");
});
