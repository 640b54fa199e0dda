import { expect, test } from "vitest";
import { gradeLab, shownOf, statusesOf } from "../../testing/labs.ts";

const OUTPUT = "How many? Number 1: Number 2: prime\n";

function grade(printed) {
  const checks = printed.map((text) => ({ args: [text], input: "", output: OUTPUT }));
  const spec = { run: "./main", prompts: ["How many?", "Number 1:"] };
  return gradeLab(spec, checks, { main: '#!/bin/sh\nprintf "$1"\n' });
}

test("any prompt, or none, may stand in the place of the reference's", async () => {
  const printed = [OUTPUT, "prime\n", "Count: > > prime\n", "Please enter the count\nNumbers:\n\nprime\n"];
  expect(statusesOf(await grade(printed))).toEqual(printed.map(() => "passed"));
});

test("a prompt hides no wrong answer", async () => {
  const printed = ["Count: not prime\n", "Enter n not prime\n", "7\nprime\n", "Count: \n", "prime\nprime\n"];
  const result = await grade(printed);
  expect(statusesOf(result)).toEqual(printed.map(() => "failed"));
  expect(shownOf(result)).toContain("‹any prompt›prime");
});
