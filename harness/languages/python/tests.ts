import type { Files, SourceFile } from "../../result/source.ts";
import { namedOperations } from "../api.ts";
import { baseName, withFiles } from "../files.ts";
import type { Build, Repair, TestSetup, Work } from "../language.ts";
import { definesClass, type FoundClass, findClasses } from "./classes.ts";
import { foreignPackages, importName, reachOf } from "./imports.ts";
import { isNamedAsTest, type Module, modulesOf, pythonNaming } from "./modules.ts";
import { findPytest } from "./pytest.ts";
import { runtimeCommand } from "./toolchain.ts";

const PYTEST_MODULE = /^_?pytest(\.|$)/;

function holdsTests(module: Module): boolean {
  return baseName(module) !== "conftest.py" && (isNamedAsTest(module) || /^\s*def test/m.test(module.text));
}

function referenceInPlaceOf(classes: readonly FoundClass[], reference: Files): SourceFile[] {
  return classes.map(({ name, module }) => {
    const model = reference.sources.find((file) => definesClass(file, name));
    if (model === undefined) throw new Error(`the reference has no class ${name}`);
    return { path: module.path, text: model.text };
  });
}

function leftOut({ failure }: Module): Repair[] {
  return failure?.kind === "broken" ? [{ kind: "declaration", diagnostic: failure.diagnostic }] : [];
}

/** Each test file is a suite, so one that is beyond repair takes no other with it. */
export async function buildTests(work: Work, { subject, faultCode }: TestSetup): Promise<Build> {
  const { files, starter, api, sandbox } = work;
  const modules = await modulesOf(work);
  const testFiles = modules.filter(holdsTests);
  if (testFiles.length === 0) return { kind: "absent", lookedFor: "a file named like test_*.py" };
  const classes = findClasses(api, modules);
  if (typeof classes === "string") return { kind: "unsupported", reason: `there is no class named ${classes} to test` };
  const homes = classes.map(({ module }) => module);
  if (subject.kind === "reference" && homes.some(holdsTests)) {
    return { kind: "unsupported", reason: "they share a file with the class that they test" };
  }

  const suites = testFiles.filter(({ failure }) => failure === undefined);
  const reach = reachOf(suites, modules);
  const missing = reach.missing.filter(({ name }) => !PYTEST_MODULE.test(name));
  const needed = [...(suites.length === 0 ? testFiles : []), ...(subject.kind === "own" ? homes : [])];
  const unreadable = testFiles.find(({ failure }) => failure?.kind === "unsupported");
  const failure =
    (needed.find((module) => module.failure) ?? unreadable)?.failure ??
    foreignPackages({ ...reach, missing }, starter.sources);
  if (failure !== undefined) return failure;

  const classSettings = ({ id, name, module }: FoundClass): object => {
    const own = namedOperations(pythonNaming, api).filter(({ className }) => className === id);
    const wrapped = own.filter((operation) => operation.role !== "chained-text" && !operation.static);
    return { name, path: module.path, operations: Object.fromEntries(wrapped.map((made) => [made.id, made.name])) };
  };
  const settings = {
    suites: Object.fromEntries(suites.map((suite) => [suite.path, importName(suite, modules)])),
    classes: Object.fromEntries(classes.map((found) => [found.id, classSettings(found)])),
    mended: subject.kind === "own" ? subject.mended : [],
    faultFolder: sandbox.scratch.folder({ sources: faultCode }),
  };
  const replaced = subject.kind === "reference" ? referenceInPlaceOf(classes, subject.reference) : [];
  const copy = { ...files, sources: withFiles(files.sources, [...modules, ...replaced]) };
  const command = await runtimeCommand(work.sandbox, "fairmark_tests.py", settings, copy, reach.folders);
  return {
    kind: "built",
    command: {
      ...command,
      readable: [...(command.readable ?? []), settings.faultFolder],
      env: { ...command.env, PYTHONPATH: (await findPytest(sandbox)).folder },
    },
    repairs: [...suites.flatMap(({ repairs }) => repairs), ...testFiles.flatMap(leftOut)],
    notes: [],
  };
}
