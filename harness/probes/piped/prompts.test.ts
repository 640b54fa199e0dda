import { expect, test } from "vitest";
import { gradeLab, shownOf, statusesOf } from "../../testing/labs.ts";
import { freePromptsIn } from "./find-prompts.ts";

const OUTPUT = "How many? Number 1: Number 2: prime\n";

function grade(printed) {
  const checks = printed.map((text) => ({ args: [text], input: "", output: OUTPUT }));
  const spec = { run: "./main", prompts: ["How many?", "Number 1:"] };
  return gradeLab(spec, checks, { main: '#!/bin/sh\nprintf "$1"\n' });
}

test("any prompt, or none, may stand in the place of the reference's", async () => {
  const printed = [OUTPUT, "prime\n", "Count = > > prime\n", "Please enter the count\nNumbers:\n\nprime\n"];
  expect(statusesOf(await grade(printed))).toEqual(printed.map(() => "passed"));
});

test("a prompt hides no wrong answer", async () => {
  const printed = ["Count: not prime\n", "Enter n not prime\n", "7\nprime\n", "Count: \n", "prime\nprime\n"];
  const result = await grade(printed);
  expect(statusesOf(result)).toEqual(printed.map(() => "failed"));
  expect(shownOf(result)).toContain("‹any prompt›prime");
});

test.each([
  ["c", 'int main() { printf("Size? "); fflush(stdout); scanf("%d", &n); printf("Sum: %d\\n", n); }', ["Size?"]],
  ["c", 'int main() { for (;;) { printf("Mark %d: ", i); scanf("%d", &m); } }', ["Mark 1:"]],
  ["c", 'int main() { while (n) { printf("Sum: %d\\n", n); scanf("%d", &n); } }', []],
  ["cpp", 'int main() { cout << "Age " << i << ":" << endl; cin >> n; cout << "Sum: " << n; cin >> n; }', ["Age 1:"]],
  ["java", 'class A { void f() { System.out.println("Enter a year"); int y = in.nextInt(); } }', ["Enter a year"]],
  ["python", 'print("Name:", end=" ")\nname = input()\nage = int(input(f"Age of {name}? "))\n', ["Age of 1?", "Name:"]],
  ["python", 'print("Total:", total)\nmore = input()\n', []],
])("the prompts of a program in %s", (_, text, prompts) => {
  expect(freePromptsIn(text, "")).toEqual(prompts);
});

test("a prompt that the handout shows is not free", () => {
  expect(freePromptsIn('n = input("Size? ")\n', "Ask `Size? ` first.")).toEqual([]);
});

test("a heading, and a prompt that reads as none, are known by the read that follows them", async () => {
  const asking = 'print("Welcome to my program")\nn = int(input("Size "))\n';
  const check = { input: "4\n", output: "How many? even\n" };
  const spec = { languages: ["python"], prompts: ["How many?"] };
  const statusOf = async (rest) => statusesOf(await gradeLab(spec, [check], { "main.py": asking + rest }));
  expect(await statusOf('print("even")\n')).toEqual(["passed"]);
  expect(await statusOf('print("odd")\nprint("even")\n')).toEqual(["failed"]);
});

test("a prompt of any form is passed over, though a menu is printed just before a read too", async () => {
  const code = 'print("1. Pay")\nchoice = input("Choice: ")\nprint("Paid", input("In dollars: $"))\n';
  const check = { input: "1\n5\n", output: "1. Pay\nChoice: Amount: Paid 5\n" };
  const result = await gradeLab({ prompts: ["Choice:", "Amount:"] }, [check], { "a.py": code });
  expect(result.score).toBe(1);
});
