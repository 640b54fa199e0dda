/** An instructor's pytest or unittest files. */
import fs from "node:fs";
import path from "node:path";
import { InputError } from "../../result/errors.ts";
import type { SourceFile } from "../../result/source.ts";
import { baseName, hasExtension, withFiles } from "../files.ts";
import type { Build, Work } from "../language.ts";
import { isAmong, ownFiles, placesIn, type SuiteParts, type SuiteSetup, together } from "../suite.ts";
import type { Packages } from "../toolchain.ts";
import { reachOf } from "./imports.ts";
import { lostPackages } from "./lost-package.ts";
import { EXTENSIONS, isNamedAsTest, modulesOf, surveyModules } from "./modules.ts";
import { findPytest } from "./pytest.ts";
import { underImportedNames } from "./renamed-modules.ts";
import { runtimeCommand } from "./toolchain.ts";

const SETTINGS_FILE = /^(\.?pytest\.ini|tox\.ini|setup\.cfg|pyproject\.toml)$/;
/** What pytest, or a test, would take for part of the framework. */
const FRAMEWORK = /(^|\/)(conftest|_?pytest|pluggy|unittest|gradescope_utils)(\.pyc?$|\/)/;
const HOLDS_TESTS = /^\s*(async\s+)?def test|^class \w+\(.*Test/m;
const GRADESCOPE_FOLDERS = { "/autograder/submission": ".", "/autograder/source": "." };
/** By the name that is imported, where Debian's is another. */
const DEBIAN_NAMES: Readonly<Record<string, string>> = { cv2: "opencv" };

export function pythonLibrary(name: string): Packages {
  const debian = DEBIAN_NAMES[name] ?? name.toLowerCase().replaceAll("_", "-");
  return { [`python3-${debian}`]: `/usr/lib/python3/dist-packages/${name}` };
}

export function holdsSuite(file: SourceFile): boolean {
  return hasExtension(file, EXTENSIONS) && baseName(file) !== "conftest.py" && HOLDS_TESTS.test(file.text);
}

export async function buildSuite(work: Work, { files: suite, libraries }: SuiteSetup): Promise<Build<SuiteParts>> {
  const { sandbox } = work;
  const pytest = await findPytest(sandbox);
  // pytest would import an __init__.py that lies above a test, and then look for the test's helpers elsewhere.
  const isAboveTests = (file: string): boolean =>
    /(^|\/)__init__\.py$/.test(file) &&
    suite.sources.some((test) => test.path.startsWith(file.replace("__init__.py", "")));
  const isBarred = (file: string): boolean =>
    FRAMEWORK.test(file) || SETTINGS_FILE.test(path.posix.basename(file)) || isAboveTests(file);
  const imports = (await surveyModules(sandbox, suite.sources)).flatMap((module) => module.imports);
  const isLibrary = (name: string): boolean =>
    imports.some(({ module, standard }) => standard && module === name) ||
    FRAMEWORK.test(`${name}.py`) ||
    Object.values(pythonLibrary(name)).some((folder) => libraries.includes(name) || fs.existsSync(folder));
  const own = ownFiles(work.files, suite, isBarred);
  const wanted = imports.filter(({ module, standard }) => !standard && !isLibrary(module.split(".")[0] ?? ""));
  const sources = [...own.sources, ...lostPackages(own.sources, suite.sources, wanted)];
  const files = together(underImportedNames({ ...own, sources }, suite, isLibrary), suite);
  const modules = await modulesOf({ ...work, files });
  const theirs = modules.filter((module) => isAmong(suite.sources, module.path));
  for (const { path: file, failure, repairs } of theirs) {
    const problem = failure?.kind === "broken" ? failure.diagnostic : repairs[0]?.diagnostic;
    if (problem !== undefined) throw new InputError(`${file}, line ${problem.place?.line}: ${problem.message}`);
  }
  const reach = reachOf(theirs, modules);
  const unreadable = reach.modules.find(({ failure }) => failure?.kind === "unsupported")?.failure;
  if (unreadable !== undefined) return unreadable;

  const candidates = suite.sources.filter(holdsSuite);
  const named = candidates.filter(isNamedAsTest);
  const settings = {
    suites: (named.length > 0 ? named : candidates).map((file) => file.path),
    files: theirs.map((file) => file.path),
    settingsFile: suite.sources.find((file) => SETTINGS_FILE.test(baseName(file)))?.path,
    libraries,
  };
  const hasHooks = theirs.some(({ text }) => /^(def pytest_|pytest_plugins)/m.test(text));
  const startsEmpty = settings.settingsFile === undefined && !hasHooks;
  const copy = { ...files, sources: withFiles(files.sources, modules) };
  const command = await runtimeCommand(
    sandbox,
    "fairmark_start_suite.py",
    { ...settings, startsEmpty },
    copy,
    reach.folders,
  );
  const isGradescopes = theirs.some(({ text }) => text.includes("/autograder/"));
  return {
    kind: "built",
    command: {
      ...command,
      env: { ...command.env, PYTHONPATH: pytest.folder, OPENBLAS_NUM_THREADS: "1", MPLBACKEND: "Agg" },
      ...(isGradescopes ? { aliases: GRADESCOPE_FOLDERS } : { startsEmpty }),
    },
    repairs: reach.modules.flatMap(({ repairs }) => repairs),
    notes: [],
    fileOf: (name) => name,
    explain: ({ account, stack }) => ({ reason: account, places: placesIn(stack) }),
  };
}
