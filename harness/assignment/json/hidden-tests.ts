/** A public check runs in the same process as the student's code, and goes into a kit, so it is given nothing of a hidden test. */
import path from "node:path";
import { isCodeFile } from "../../languages/files.ts";
import type { InlinedContents, ResolvedSpec } from "./format.ts";
import { suitesIn } from "./suites.ts";

type Items = ResolvedSpec["items"];
type Inlined = Readonly<Record<string, InlinedContents>>;
type Span = readonly [first: number, last: number];

const LISTS_A_FOLDER = /\b(r?glob|listdir|iterdir|scandir|walk)\(/;

/** The text without the tests at these lines, or the comments above them. A class may have no other test in it. */
function blanked(text: string, spans: readonly Span[]): string {
  const lines = text.split("\n");
  for (const [first, last] of spans) {
    let top = first - 1;
    while (/^\s*#/.test(lines[top - 1] ?? "")) top--;
    const opening = (lines[first - 1] ?? "").replace(/\S.*/s, "pass");
    lines.fill("", top, last)[first - 1] = opening;
  }
  return lines.join("\n");
}

function textOf(suites: readonly Inlined[]): string {
  const code = new Set(
    suites.flatMap(Object.entries).flatMap(([name, text]) => (isCodeFile({ path: name }) ? text : [])),
  );
  return [...code].join("\n");
}

/** Whether the code could come to a file, by its name or by putting a name together. */
function mayOpen(code: string, file: string): boolean {
  const { name, ext } = path.posix.parse(file);
  const spellings = [name + ext, `"${name}"`, `'${name}'`, ...["}", "*", "%s", "%d", '"', "'"].map((gap) => gap + ext)];
  return spellings.some((spelling) => code.includes(spelling)) || LISTS_A_FOLDER.test(code);
}

export function withoutHiddenTests(items: Items): Items {
  const open = suitesIn(items, (audience) => audience !== "staff");
  const shown = open.map(({ test }) => `${test.file} ${test.lines}`);
  // Only pytest gives a test's lines.
  const hidden = suitesIn(items, (audience) => audience === "staff")
    .map(({ test }) => test)
    .filter(({ file, lines }) => lines && !shown.includes(`${file} ${lines}`));
  if (hidden.length === 0) return items;
  const withoutTests = (suite: Inlined): Inlined =>
    Object.fromEntries(
      Object.entries(suite).map(([name, contents]) => {
        const spans = hidden.flatMap(({ file, lines }) => (file === name && lines ? [lines] : []));
        return [name, typeof contents === "string" ? blanked(contents, spans) : contents];
      }),
    );
  const suites = open.map(({ suite }) => suite);
  const [whole, left] = [textOf(suites), textOf(suites.map(withoutTests))];
  const isSecret = (file: string): boolean =>
    !isCodeFile({ path: file }) && whole.includes(path.posix.basename(file)) && !mayOpen(left, file);
  const forStudents = (suite: Inlined): Inlined =>
    Object.fromEntries(Object.entries(withoutTests(suite)).filter(([name]) => !isSecret(name)));
  return items.map((item) => ({
    ...item,
    checks: item.checks.map(({ trial, ...check }) => ({
      ...check,
      trial: "suite" in trial && check.audience !== "staff" ? { ...trial, suite: forStudents(trial.suite) } : trial,
    })),
  }));
}
