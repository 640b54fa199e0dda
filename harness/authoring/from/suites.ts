/** Makes an item of each file of pytest, unittest, JUnit, Catch2 or vitest tests. */
import path from "node:path";
import type { JsonItem } from "../../assignment/json/format.ts";
import { slugOf } from "../../assignment/slug.ts";
import { baseName, isCodeFile } from "../../languages/files.ts";
import { languageOfSuite } from "../../probes/suite/suite.ts";
import { decodeText } from "../../result/decode-text.ts";
import type { BinaryFile, SourceFile } from "../../result/source.ts";
import { counted, listed } from "../../result/words.ts";
import { type FoundTests, PRIVATE_FOLDER } from "./material.ts";

type Material = BinaryFile & SourceFile;

const ONE_TEST = /^\s*(?:(?:async\s+)?def test|public void test|(?:TEST_CASE|SCENARIO)|(?:it|test)[.(])/gm;
const JAVA_TEST = /^\s*@\w*Test\w*\b/gm;
const WEIGHT = /^\s*@(?:\w+\.)*(?:weight|partial_credit)\(\s*([\d.]+)\s*\)/gm;
const TEST_FOLDER = /(^|\/)(_*tests?_*|__snapshots__|fixtures)\//i;
const HELPER = /^(conftest\.py|\.?pytest\.ini)$|test|fixture/i;
/** The grader brings its own framework, and needs no runner. */
const NOT_NEEDED = /^(catch(_amalgamated)?\.[ch]pp|run_?tests\.\w+|CMakeLists\.txt)$/i;
const RUNS_OTHERS =
  /^\s*(#\s*define\s+CATCH_CONFIG_MAIN|@(\w+\.)*(Suite|SuiteClasses|SelectClasses|SelectPackages)\b)/m;
const TEST_RESOURCES = /(^|\/)test\/resources\//;
const LIBRARIES: Readonly<Record<string, RegExp>> = {
  python: /^\s*(?:import|from)\s+(numpy|pandas|scipy|matplotlib|sklearn|sympy|networkx|hypothesis|PIL|yaml)\b/gm,
  java: /\bimport\s+(?:static\s+)?(?:org|com\.google)\.(assertj|mockito|gson)\b/g,
  cpp: /#\s*include\s*[<"](boost)\//g,
};

function captured(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, group = ""]) => group);
}

function marksOf({ text }: SourceFile): number {
  const weights = captured(text, WEIGHT).reduce((sum, weight) => sum + Number(weight), 0);
  return Math.round(weights * 100) / 100 || captured(text, JAVA_TEST).length || captured(text, ONE_TEST).length;
}

/** A starter and a model answer often have their own copies. The one nearest the top is taken. */
function withoutCopies(files: readonly Material[]): Material[] {
  const nearest = files.toSorted((a, b) => a.path.length - b.path.length);
  return files.filter((file) => nearest.find(({ text }) => text === file.text) === file);
}

function helpersOf(test: Material, others: readonly Material[]): Material[] {
  const isNear = (file: Material): boolean => {
    const [home, folder] = [test, file].map((it) => `/${path.posix.dirname(it.path)}/`.replace("/./", "/"));
    return home !== undefined && folder !== undefined && (home.startsWith(folder) || folder.startsWith(home));
  };
  const isHelper = (file: Material): boolean =>
    TEST_FOLDER.test(file.path) ||
    HELPER.test(baseName(file)) ||
    (!isCodeFile(file) && test.text.includes(baseName(file)));
  const isTooSecret = (file: Material): boolean => PRIVATE_FOLDER.test(file.path) && !PRIVATE_FOLDER.test(test.path);
  const isRunner = (file: Material): boolean => NOT_NEEDED.test(baseName(file)) || RUNS_OTHERS.test(file.text);
  return others.filter(
    (file) =>
      (isNear(file) || TEST_RESOURCES.test(file.path)) && isHelper(file) && !isTooSecret(file) && !isRunner(file),
  );
}

/** How plainly code asks for a file: 2 by its name, 1 by its folder's, or 0. */
function claimOn(file: Material, code: readonly Material[]): number {
  const words = new Set(code.flatMap(({ text }) => text.split(/[^\w.-]+/)));
  const { base, name, dir } = path.posix.parse(file.path);
  if (words.has(base) || (isCodeFile(file) && words.has(name))) return 2;
  return words.has(path.posix.basename(dir)) ? 1 : 0;
}

/** A kit carries all that a public test is given, so it gets nothing that a hidden test asks for more plainly. */
function withoutSecrets(test: Material, helpers: readonly Material[], hidden: readonly Material[]): Material[] {
  const isSecret = (file: Material, code: readonly Material[]): boolean => claimOn(file, hidden) > claimOn(file, code);
  const code = [test, ...helpers.filter((file) => isCodeFile(file) && !isSecret(file, [test]))];
  return helpers.filter((file) => code.includes(file) || !isSecret(file, code));
}

export function suitesIn(files: readonly BinaryFile[]): FoundTests | undefined {
  const material = files.map((file) => ({ ...file, text: decodeText(Buffer.from(file.bytes))?.text ?? "" }));
  const language = languageOfSuite({ sources: material, binaries: [] });
  const written = material.filter((file) => language?.suite?.isIn(file) && marksOf(file) > 0);
  if (language === undefined || written.length === 0) return undefined;
  const others = material.filter((file) => !written.includes(file));

  const ids = new Set<string>();
  const hidden = written.filter((test) => PRIVATE_FOLDER.test(test.path));
  const groups = withoutCopies(written).map((test) => {
    const isHidden = hidden.includes(test);
    const members = [test, ...withoutSecrets(test, helpersOf(test, others), isHidden ? [] : hidden)];
    const prefix = isHidden && !members.every((file) => file.path.startsWith("hidden/")) ? "hidden/" : "";
    const copies = members.map(({ path: name, bytes }) => ({ path: prefix + name, bytes }));
    const title = path.posix.parse(test.path).name;
    const id = [slugOf(title) || "suite", slugOf(test.path)].find((it) => !ids.has(it)) ?? "suite";
    ids.add(id);
    // A test opens its data by the path that it had.
    const data = members.filter((file) => prefix !== "" && !isCodeFile(file) && !/\.(ini|snap)$/.test(file.path));
    const filesGiven = Object.fromEntries(data.map((file) => [file.path, { file: prefix + file.path }]));
    const check = {
      title: "test",
      suite: members.filter((file) => !data.includes(file)).map((file) => prefix + file.path),
      ...(data.length > 0 && { filesGiven }),
      ...(isHidden && { audience: "staff" as const }),
    };
    const item: JsonItem = { id, title, marks: marksOf(test), checks: [check] };
    return { test, members, copies, item, isHidden };
  });
  const pattern = LIBRARIES[language.id];
  const libraries = [...new Set(material.flatMap(({ text }) => (pattern ? captured(text, pattern) : [])))];
  const unneeded = others.filter((file) => NOT_NEEDED.test(baseName(file)) || language.suite?.isIn(file));
  return {
    items: groups.map(({ item }) => item),
    files: [...new Map(groups.flatMap(({ copies }) => copies).map((file) => [file.path, file])).values()],
    used: [...written, ...unneeded, ...groups.flatMap(({ members }) => members)].map((file) => file.path),
    settings: { languages: [language.id], ...(libraries.length > 0 && { libraries: { [language.id]: libraries } }) },
    found: groups.map(({ test, members: [, ...helpers], item }) => {
      const beside = helpers.length > 0 ? `, with ${listed(helpers.map((file) => file.path))}` : "";
      return `a suite in ${language.title}, worth ${counted(item.marks, "mark")}: ${test.path}${beside}`;
    }),
    assumed: [
      written.some(({ text }) => captured(text, WEIGHT).length > 0)
        ? "Each test is worth what its @weight says."
        : "A file is worth 1 mark for each test that is written in it, and its cases share those marks equally.",
      ...(libraries.length > 0 ? [`The work may use ${listed(libraries)}. "libraries" changes that.`] : []),
      ...groups
        .filter(({ isHidden }) => isHidden)
        .map(({ test }) => `The tests in ${test.path} are hidden from students.`),
    ],
  };
}
