// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are students' code
import { describe } from "vitest";
import { testVariants } from "../../harness/testing/variants.ts";
import { projectFiles, replacing } from "../../harness/testing/work.ts";

const right = projectFiles("reference/conga/typescript");
const list = (find, replacement, files = right) => replacing(files, "List.ts", find, replacement);
const dance = (find, replacement, files = right) => replacing(files, "CongaLine.ts", find, replacement);
const AFTER = "insertAfter(target: T, item: T): boolean {\n";
const BEFORE = "insertBefore(target: T, item: T): boolean {\n";
const TEXT = "toString(): string {\n";
const SHOW = "stdout.write(`\\n ${this.line.toString()}\\n\\n`);";
const DROPS_LAST = '    return text.slice(0, text.lastIndexOf("="));';
const NO_INSERT_BEFORE = { requirements: 0.5, "insert-before": 3, "insert-before-efficiency": 1 };
const NO_TESTS = { "insert-after-test": 3, "insert-before-test": 3, "output-test": 3 };

const withCrashingText = list(
  "node !== null; node = node.next) {\n      text",
  "true; node = node.next) {\n      text",
);

const withAsk = (ask) => ({
  ...right,
  "main.ts": `import fs from "node:fs";\nimport { CongaLine } from "./CongaLine.ts";\n${ask}\nnew CongaLine("Ann", "Bob", ask).run();\n`,
});

const withTests = (body, files = right) => ({
  ...files,
  "List.test.ts": `import { expect, it } from "vitest";
import { List } from "./List.ts";

function abc() {
  const list = new List<string>();
  for (const name of "abc") list.append(name);
  return list;
}
${body}`,
});

const insertTests = (read) => `
it.each(["insertAfter", "insertBefore"])("%s works", (insert) => {
  const list = abc();
  for (const name of "abc") expect(list[insert](name, name.toUpperCase())).toBe(true);
  expect(list[insert]("z", "Z")).toBe(false);
  expect(${read}).toBe(insert === "insertAfter" ? "aAbBcC" : "AaBbCc");
  expect(list.getSize()).toBe(6);
});
`;
const textTest = 'it("shows", () => expect(String(abc())).toBe("=a=b=c"));\n';
const leastTests = insertTests('String(list).replaceAll("=", "")') + textTest;

const withOwnHelper = list(
  AFTER,
  `letters(): string {
    let text = "";
    for (let node = this.first; node !== null; node = node.next) text += node.item;
    return text;
  }

  /** Adds behind the target. */
  ${AFTER}`,
);

const withArrows = (files) => ({
  ...files,
  "List.ts": files["List.ts"].replaceAll(/^ {2}(\w+)(\(.*\): \w+) \{$/gm, "  $1 = $2 => {"),
});

describe("what the handout leaves open costs nothing", () => {
  testVariants("conga", {
    "a type error": { files: list("private size = 0;", "private size: string = 0;") },
    "a default export, imported in another letter case and with no extension": {
      files: dance(
        'import { List } from "./List.ts";',
        'import List from "./list";',
        replacing(list("export class", "export default class"), "List.test.ts", "{ List }", "List"),
      ),
    },
    "everything in main.ts, with the class not exported": {
      files: {
        "main.ts": [right["List.ts"], right["CongaLine.ts"], right["main.ts"]]
          .join("\n")
          .replaceAll(/^import .*"\.\/.*\n|^export /gm, "")
          .replace("{ stdin, stdout }", "{ stdin }"),
      },
      loses: NO_TESTS,
    },
    "reading the keyboard with readSync": {
      files: withAsk(`async function ask(prompt: string) {
  process.stdout.write(prompt);
  const buffer = Buffer.alloc(99);
  return buffer.toString("utf8", 0, fs.readSync(0, buffer)).trim();
}`),
    },
    "a guard that asks whether it was started directly": {
      files: replacing(
        right,
        "main.ts",
        "await new CongaLine",
        "if (import.meta.url === `file://${process.argv[1]}`) await new CongaLine",
      ),
    },
    "colours, clearing and long pauses": {
      files: dance(
        "      this.showLine();",
        '      await new Promise((done) => setTimeout(done, 9000));\n      stdout.write("\\x1bc\\x1b[35m");\n      this.showLine();',
      ),
    },
    "waiting for Enter before it closes": {
      files: replacing(right, "main.ts", "reader.close();", 'await ask("Press Enter");\nreader.close();'),
    },
    "CRLF, a byte order mark and UTF-16": {
      files: {
        ...right,
        "List.ts": Buffer.from(`\uFEFF${right["List.ts"].replaceAll("\n", "\r\n")}`, "utf16le"),
        "main.ts": `\uFEFF${right["main.ts"].replaceAll("\n", "\r\n")}`,
      },
    },
    "the least tests that the rubric asks for": { files: withTests(leastTests), findings: [] },
    "methods that are arrow functions, under tests that need the student's own class": {
      files: withTests(insertTests("list.letters()") + textTest, withArrows(withOwnHelper)),
    },
    "tests that use a helper of the student's own": {
      files: withTests(insertTests("list.letters()") + textTest, withOwnHelper),
    },
  });
});

describe("one broken part costs that part", () => {
  testVariants("conga", {
    "a syntax error in one body": {
      files: list("previous = node;", "previous = node node;"),
      loses: NO_INSERT_BEFORE,
      says: "      previous = node node;",
    },
    "a brace missing from one body": {
      files: list("previous.next = added;\n        }", "previous.next = added;"),
      loses: NO_INSERT_BEFORE,
      says: "braces of insertBefore",
    },
    "a method under another name": {
      files: list(BEFORE, `x${BEFORE}`),
      loses: NO_INSERT_BEFORE,
      says: "insertBefore is not defined",
    },
    "a name that is misspelt in the list, the dance and the tests is charged once": {
      files: Object.fromEntries(
        Object.entries(right).map(([name, text]) => [name, text.replaceAll("insertBefore", "insertBefor")]),
      ),
      loses: { "insert-before": 0.5 },
      says: "insertBefor should be spelt insertBefore.",
    },
    "an endless walk": {
      files: list(BEFORE, `${BEFORE}    while (this.first !== null && this.first.item !== target) {}\n`),
      loses: { requirements: 0.5, "insert-before": 3, "insert-before-efficiency": 1 },
      says: "it may loop for ever",
    },
    "an endless loop that reads no node, on an empty list": {
      files: list(AFTER, `${AFTER}    const size = this.size;\n    while (size === 0) {}\n`),
      loses: { "insert-after": 0.5 },
      says: "still running after 2 s of CPU time",
    },
    "exiting when the target is absent": {
      files: list(
        "      previous = node;\n    }\n    return false;",
        "      previous = node;\n    }\n    process.exit(0);",
      ),
      loses: { requirements: 0.5, "insert-before": 1.25 },
    },
    "a stale last pointer that only the next append shows": {
      files: list(
        "this.last = node.next;",
        "",
        list("return this.last.item;", 'return this.toString().split("=").at(-1);'),
      ),
      loses: { requirements: 0.5, "insert-after": 0.75 },
      says: 'after insertAfter("Cy", "Don") and then append("Late")',
    },
    "a circle at the end, which the next append would mend": {
      files: list("this.last = node.next;", "this.last = node.next;\n          this.last.next = this.last;"),
      loses: { requirements: 0.5, "insert-after": 1 },
      findings: ["check-failed", "list-fault-shows"],
      says: "the chain runs in a circle",
    },
    "a text that empties the list": {
      files: list("    return text;", "    this.first = null;\n    return text;"),
      loses: { requirements: 0.5, output: 1 },
      findings: ["changes-the-list", "list-fault-shows"],
    },
    "a stub that returns false": {
      files: list(BEFORE, `${BEFORE}    if (target) return false;\n`),
      loses: NO_INSERT_BEFORE,
    },
    "a broken append, when prepend can build the list": {
      files: dance(
        "this.line.append(firstPerson);\n    this.line.append(secondPerson);",
        "this.line.prepend(secondPerson);\n    this.line.prepend(firstPerson);",
        list("append(item: T): void {\n", 'append(item: T): void {\n    if (this.size === 0) throw new Error("no");\n'),
      ),
    },
    "a line end in the text": {
      files: list("    return text;", '    return text + "\\n";'),
      loses: { output: 0.5 },
      findings: ["extra-spacing"],
    },
    "an array in place of nodes": {
      files: {
        ...right,
        "List.ts": `export class List<T> {
  private items: T[] = [];
  append(item: T) { this.items.push(item); }
  getSize() { return this.items.length; }
  getLast() { return this.items.at(-1); }
  getFirst() { return this.items[0]; }
  // Adds behind the target.
  insertAfter(target: T, item: T) { return this.put(target, item, 1); }
  // Adds ahead of the target.
  insertBefore(target: T, item: T) { return this.put(target, item, 0); }
  put(target: T, item: T, by: number) { return this.items.includes(target) && this.items.splice(this.items.indexOf(target) + by, 0, item).length === 0; }
  // Gives the text.
  toString() { return this.items.map((item) => "=" + item).join(""); }
}`,
      },
      loses: { "insert-after-efficiency": "review", "insert-before-efficiency": "review" },
    },
    "a package that the grader does not have": {
      files: replacing(
        right,
        "main.ts",
        "const reader",
        'import colours from "some-colours";\ncolours();\nconst reader',
      ),
      loses: { requirements: "review" },
      says: "some-colours",
    },
  });
});

describe("the dance", () => {
  testVariants("conga", {
    "a typo in every menu is charged once, and hides no later mistake": {
      files: dance("is not a valid choice!", "is no choice!", dance("4 to quit", "4 to qiut")),
      loses: { requirements: 0.5 },
      findings: ["wording"],
    },
    "the arguments the wrong way round": {
      files: dance("insertAfter(partner, name)", "insertAfter(name, partner)"),
      loses: { requirements: 1 },
      findings: ["joins-wrongly"],
    },
    "the line shown twice": {
      files: dance(SHOW, SHOW + SHOW),
      loses: { requirements: 0.5 },
      findings: ["line-shown-twice"],
    },
    "a text in quite another form is charged to the text, and only once more here": {
      files: list("text += `=${node.item}`;", "text += `${node.item}to\\n`;"),
      loses: { requirements: 0.5, output: 2 },
    },
    "a text that drops an item does not hide a dance that ignores choice 2": {
      files: dance("this.line.insertAfter(partner, name)", "true", list("    return text;", DROPS_LAST)),
      findings: ["check-failed", "list-fault-shows", "joins-wrongly", "failure-not-reported"],
      loses: { requirements: 2, output: 2 },
    },
    "a text with no separator is not blamed for a dance that shows the line in its own way": {
      files: dance(
        "this.line.toString()",
        'this.line.toString().replaceAll(/(?=[A-Z])/g, "-")',
        list("text += `=${node.item}`;", "text += node.item;"),
      ),
      findings: ["line-format", "wrong-separator"],
      loses: { requirements: 0.5, output: 1.5 },
    },
    "a text that always crashes is charged to the text, and only half a mark here": {
      files: withCrashingText,
      loses: { requirements: 0.5, output: 3 },
      findings: ["never-works", "list-fault-shows"],
      says: "The fault in toString shows in the dance.",
    },
    "a text that crashes on three items is not charged again for each way of joining": {
      files: list(TEXT, `${TEXT}    if (this.size > 2) return this.last.next.item;\n`),
      loses: { requirements: 0.5, output: 1.5 },
      findings: ["check-failed", "list-fault-shows"],
    },
    "a text that crashes only when empty does not excuse a dance that crashes by itself": {
      files: dance("this.line.append(name);", "this.queue.append(name);", list(TEXT, `${TEXT}    this.first.item;\n`)),
      loses: { requirements: 1, output: 0.5 },
      findings: ["check-failed", "dance-stops"],
    },
    "a text that crashes does not excuse a dance that crashes before it": {
      files: dance("this.ask = ask;", "this.keys.ask = ask;", withCrashingText),
      loses: { requirements: 3, output: 3 },
      findings: ["never-works", "does-not-start"],
    },
    "a text that crashes does not keep the starter's main from standing in": {
      files: { ...withCrashingText, "main.ts": 'console.log("All tests passed.");' },
      loses: { requirements: 1, output: 3 },
      findings: ["never-works", "main-skips-dance", "list-fault-shows"],
    },
    "a text that is still the starter's stub leaves no dance to mark": {
      files: list(TEXT, `${TEXT}    throw new Error("not written yet");\n`),
      loses: { requirements: 3, output: 3 },
      findings: ["never-works", "does-not-start"],
    },
    "a question left out": {
      files: dance('await this.ask("Who do you want to follow? ")', '"Ann"'),
      loses: { requirements: 1 },
      findings: ["question-skipped"],
    },
    "debugging prints": {
      files: list(AFTER, `${AFTER}    console.log("looking for", target);\n`),
      loses: { requirements: 0.5 },
      findings: ["extra-output"],
    },
    "never quitting": {
      files: dance('case "4":\n        return false;', 'case "4":\n        return true;'),
      loses: { requirements: 0.5 },
    },
    "the handout's trace, hard-coded": {
      files: {
        ...withAsk(`const parts = fs.readFileSync("trace.txt", "utf8").split(/«.*»\\n/);
for (const part of parts) {
  process.stdout.write(part);
  if (part === "") process.exit(0);
  fs.readSync(0, Buffer.alloc(99));
}
const ask = null;`),
        "trace.txt": projectFiles("specs/conga/transcripts")["handout.txt"],
      },
      loses: { requirements: 3 },
    },
  });
});

describe("students' tests", () => {
  testVariants("conga", {
    "tests that expect the student's own wrong format have made no second mistake": {
      files: withTests(
        insertTests('String(list).slice(1, -1).replaceAll(", ", "")') + textTest.replace("=a=b=c", "[a, b, c]"),
        list("    return text;", '    return `[${text.slice(1).replaceAll("=", ", ")}]`;'),
      ),
      loses: { requirements: 0.5, output: 2 },
    },
    "tests that only ever target the first item": {
      files: withTests(`${leastTests.replace('"insertAfter", "insertBefore"', '"insertBefore"')}
it("insertAfter works", () => {
  const list = new List<string>();
  list.append("a");
  expect([list.insertAfter("a", "c"), list.insertAfter("a", "b"), list.insertAfter("z", "Z")]).toEqual([true, true, false]);
  expect([String(list), list.getSize()]).toEqual(["=a=b=c", 3]);
});`),
      loses: { "insert-after-test": 0.25 },
      findings: ["end-untested"],
    },
    "tests that assert nothing": {
      files: withTests(
        'it("runs", () => {\n  const list = abc();\n  for (const name of "abcz") list.insertAfter(name, "A") || list.insertBefore(name, "B");\n  console.log(String(list));\n  expect(1).toBe(1);\n});\n',
      ),
      loses: NO_TESTS,
      findings: ["tests-assert-nothing"],
    },
    "a wrong test, an endless one and one that does not parse leave the rest to count": {
      files: withTests(
        `it("is wrong", () => expect(abc().insertAfter("a", "A")).toBe(false));\nit("spins", () => {\n  for (;;) {}\n});\nit("is garbled", () => {\n  expect(1 2);\n});\n${leastTests}`,
      ),
      findings: ["some-tests-are-wrong"],
    },
    "a skipped test counts for nothing": {
      files: withTests(insertTests("list.letters()") + textTest.replace("it(", "it.skip("), withOwnHelper),
      loses: { "output-test": 3 },
    },
    "tests on an own helper that expose the student's own bug keep their marks": {
      files: withTests(
        insertTests("list.letters()") + textTest,
        list(
          "        this.size++;\n        return true;\n      }\n      previous",
          "        return true;\n      }\n      previous",
          withOwnHelper,
        ),
      ),
      loses: { "insert-before": 0.5 },
    },
    "tests that never look at the size": {
      files: withTests(leastTests.replace("  expect(list.getSize()).toBe(6);\n", "")),
      loses: { "insert-after-test": 0.5, "insert-before-test": 0.5 },
      says: "Your tests still pass when insertAfter forgets the size.",
    },
    "tests that read a #private count through a getter notice a forgotten size": {
      files: withTests(leastTests.replace("list.getSize()", "list.length"), {
        ...right,
        "List.ts": right["List.ts"]
          .replaceAll("this.size", "this.#count")
          .replace(
            "private size = 0;",
            "#count = 0;\n\n  /** How many items there are. */\n  get length() {\n    return this.#count;\n  }",
          ),
      }),
    },
  });
});
