/**
 * Finds tests that use no framework: methods of a tester class, or free functions, that check with `assert`.
 * They are run through the student's own runner (runTests, or main), so a test that nothing calls counts for nothing.
 */
import type { SourceFile } from "../../result/source.ts";
import { baseName, edited } from "../files.ts";
import { type FunctionOutline, outline } from "../syntax.ts";
import { cppSyntax } from "./syntax.ts";

/** The statements that `markPlainTests` puts at the start of each test. */
export const TEST_GUARD = /::fairmark::PlainTest .*? return; /;

export interface PlainTests {
  /** The sources, with each test marked and each runner registered. */
  readonly sources: SourceFile[];
  /** The files, as they were given, that hold a test or a runner. Empty if nothing would run a test. */
  readonly testFiles: SourceFile[];
}

function takesNothing({ parameters, name, owner }: FunctionOutline): boolean {
  const isSpecial = name === owner || name.startsWith("~") || name === "main";
  return !isSpecial && parameters.every((parameter) => parameter === "void");
}

function mentionsAny(caller: FunctionOutline, functions: readonly FunctionOutline[]): boolean {
  return functions.some((callee) => callee !== caller && caller.mentions.has(callee.name));
}

function registration({ name, owner }: FunctionOutline): string {
  const title = owner === undefined ? name : `${owner}::${name}`;
  const freeCall = name === "main" ? "char* none[] = {nullptr}; __real_main(0, none);" : `${name}();`;
  const call = owner === undefined ? freeCall : `${owner} tester; tester.${name}();`;
  const run = `[](const std::string& name) { ::fairmark::run_plain(name, [] { ${call} }); }`;
  return `\nstatic ::fairmark::PlainSuite fairmark_suite_${owner ?? ""}_${name}("${title}", ${run});\n`;
}

function returnsNothing(file: SourceFile, { start, bodyStart }: FunctionOutline): boolean {
  return /\bvoid\s+[\w:]+\s*\(/.test(file.text.slice(start, bodyStart));
}

/** `others` are not searched: the class under test, whose own asserts are no tests, and a framework's files. */
export async function markPlainTests(
  sources: readonly SourceFile[],
  others: readonly SourceFile[],
): Promise<PlainTests> {
  const functions = await outline(
    cppSyntax,
    sources.filter((file) => !others.includes(file)),
  );
  const isAboutTests = ({ name, owner, file }: FunctionOutline): boolean =>
    /test/i.test(`${name} ${owner} ${baseName({ path: file })}`);
  const candidates = functions.filter(
    (found) => found.kind === "function" && takesNothing(found) && isAboutTests(found),
  );
  const namedAsTests = candidates.filter(({ name }) => /test/i.test(name));
  const isRunner = (found: FunctionOutline): boolean => /^run/i.test(found.name) || mentionsAny(found, namedAsTests);
  const tests = candidates.filter(
    (found) => !isRunner(found) && (namedAsTests.includes(found) || found.mentions.has("assert")),
  );

  // Students switch the call of runTests off in main to try the program, so a runner counts even if nothing calls it.
  const groups = candidates.filter(isRunner);
  const isCalledByGroup = (found: FunctionOutline): boolean => groups.some((group) => mentionsAny(group, [found]));
  const runners = groups.filter((found) => /run|all|tests/i.test(found.name) && !isCalledByGroup(found));
  const direct = [...tests, ...groups.filter((found) => !runners.includes(found))];
  const main = functions.find(
    (found) => found.name === "main" && (found.mentions.has("assert") || mentionsAny(found, direct)),
  );
  const roots = main === undefined ? runners : [...runners, main];

  const marked = sources.map((file) => {
    const guards = tests
      .filter((test) => test.file === file.path && returnsNothing(file, test))
      .map(({ name, bodyStart }) => ({
        start: bodyStart + 1,
        end: bodyStart + 1,
        text: ` ::fairmark::PlainTest fairmark_test("${name}"); if (fairmark_test.skipped()) return; `,
      }));
    const registrations = roots.filter((root) => root.file === file.path).map(registration);
    return { path: file.path, text: edited(file, guards).text + registrations.join("") };
  });
  const holders = roots.length === 0 ? [] : [...roots, ...groups, ...tests].map(({ file }) => file);
  return { sources: marked, testFiles: sources.filter(({ path }) => holders.includes(path)) };
}
