import { expect, test } from "vitest";
import { gradeLab, statusesOf } from "../../testing/labs.ts";

const run = async (script, check, files = {}, settings = {}, specFiles = {}) =>
  statusesOf(
    await gradeLab({ run: "sh main.sh", ...settings }, [check], { "main.sh": script, ...files }, specFiles),
  )[0];

const reads = { transcript: "given\n", filesGiven: { "data.txt": "given\n" } };

test.each([
  ['cat "Data.TXT"', { "Data.TXT": "own\n" }],
  ['cat "Data.txt"', {}],
  ['cat "src/data.txt"', { "src/data.txt": "own\n" }],
  ['cat "../data.txt"', {}],
  ["cat 'C:\\Users\\jo\\data.txt'", {}],
  ['cat "files/""data.txt"', {}],
  ['cat "/Users/jo/lab/data.txt"', {}],
  ['cd "/Users/jo/lab" && cat data.txt', {}],
  ["cat $PWD'\\data.txt'", {}],
])("%s reads the check's file", async (script, files) => {
  expect(await run(script, reads, files)).toBe("passed");
});

test("the student's own data is found from the folder that their IDE ran in", async () => {
  expect(await run('cat "lab/words.txt"', { transcript: "own\n" }, { "words.txt": "own\n" })).toBe("passed");
});

test("a path that cannot be made here waits for a person", async () => {
  expect(await run('cat "~/lab/data.txt"', reads)).toBe("review");
});

test("Java finds a file on its class path", async () => {
  const main = `class Main { public static void main(String[] a) throws Exception {
    Main.class.getResourceAsStream("data.txt").transferTo(System.out); } }`;
  const files = { "src/Main.java": main, "src/data.txt": "own", "build.xml": "" };
  expect(statusesOf(await gradeLab({}, [reads], files))).toEqual(["passed"]);
});

test("a file that the program's last run left behind is not held against it", async () => {
  const script = 'echo x >> "saved.txt"; wc -l < "saved.txt"';
  expect(await run(script, { transcript: "1\n" }, { "saved.txt": "x\nx\n" })).toBe("passed");
});

const writes = { transcript: "", filesExpected: { "out.txt": "new\n" } };

test.each([
  ["true", { "out.txt": "new\n" }, "failed"],
  ["true", { "Out.txt": "new\n" }, "failed"],
  ["echo new >> out.txt", { "out.txt": "old\n" }, "passed"],
  ['echo new > "Out.txt"', {}, "passed"],
  ['echo new > "src/out.txt"', {}, "passed"],
  ['echo new > "other.txt"', {}, "failed"],
])("%s, handed in with %j, has %s in writing a file", async (script, files, status) => {
  expect(await run(script, writes, files)).toBe(status);
});

test("a file to amend starts as the spec gives it", async () => {
  const check = { transcript: "", filesExpected: { "log.txt": "first\nnew\n" } };
  const handedIn = { "log.txt": "first\nnew\n" };
  const supplied = [{ given: "given" }, { "given/log.txt": "first\n" }];
  expect(await run("echo new >> log.txt", check, handedIn, ...supplied)).toBe("passed");
  expect(await run("true", check, handedIn, ...supplied)).toBe("failed");
});
