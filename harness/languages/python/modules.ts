/** A submission's Python files, as Python's own parser sees them. */
import path from "node:path";
import type { Diagnostic } from "../../result/calls.ts";
import { describeEnding } from "../../result/ending.ts";
import type { SourceFile } from "../../result/source.ts";
import { BUILD_LIMITS } from "../../sandbox/limits.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { Naming } from "../api.ts";
import { baseName, hasExtension, nearestFirst } from "../files.ts";
import type { FailedBuild, Repair, Work } from "../language.ts";
import { WarmServer } from "../warm-server.ts";
import { pythonCommand, runtimeFolder } from "./toolchain.ts";

export const EXTENSIONS = [".py"];
export const pythonNaming: Naming = {
  id: "python",
  textName: "__str__",
  otherTextNames: ["__repr__"],
  notation: "python",
  hasOperators: true,
  literals: {
    ...{ none: "None", nan: "float('nan')", infinity: "float('inf')" },
    ...{ tuple: "(…)", set: "{…}", dict: "{…}", entry: "…: …", record: "…(…)", construction: "…" },
  },
  methodName: (operation) => operation.replaceAll(/(?<=[a-z\d])[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
};

export interface Import {
  readonly module: string;
  /** What `from module import` takes, any of which may be a module too. */
  readonly names: readonly string[];
  /** How many dots a relative import starts with. */
  readonly level: number;
  readonly optional: boolean;
  readonly standard: boolean;
}

/** A file, with each function that has a syntax error stubbed out. */
export interface Module extends SourceFile {
  readonly repairs: readonly Repair[];
  /** Why it cannot be imported even so. */
  readonly failure: FailedBuild | undefined;
  readonly imports: readonly Import[];
  /** Whether starting it does anything more than define things. */
  readonly runs: boolean;
}

interface Problem {
  readonly message: string;
  readonly line: number;
  readonly name: string;
}

/** What runtime/fairmark_survey.py answers for each file. */
interface Surveyed extends Pick<Module, "imports" | "runs"> {
  readonly text: string | null;
  readonly repairs: readonly Problem[];
  readonly problem: Problem | null;
  readonly needsNewerPython: boolean;
}

function moduleOf(file: SourceFile, { text, repairs, problem, needsNewerPython, imports, runs }: Surveyed): Module {
  const diagnose = ({ message, line }: Problem): Diagnostic => ({ message, place: { file: file.path, line } });
  const failureOf = (found: Problem): FailedBuild =>
    needsNewerPython
      ? { kind: "unsupported", reason: `line ${found.line} of ${file.path} needs a newer Python than the grader has` }
      : { kind: "broken", diagnostic: diagnose(found) };
  return {
    path: file.path,
    text: text ?? file.text,
    repairs: repairs.map((made) => ({ kind: "function", name: made.name, diagnostic: diagnose(made) })),
    failure: problem === null ? undefined : failureOf(problem),
    imports,
    runs,
  };
}

let parser: WarmServer | undefined;

/** The Python files among `files`, nearest first. */
export async function surveyModules(sandbox: Sandbox, files: readonly SourceFile[]): Promise<Module[]> {
  const sources = nearestFirst(files.filter((file) => hasExtension(file, EXTENSIONS)));
  const script = path.join(await runtimeFolder(sandbox), "fairmark_survey.py");
  const command = await pythonCommand(sandbox, {}, ["-S", script]);
  parser ??= new WarmServer({ ...command, limits: BUILD_LIMITS });
  const received = await parser.ask(sandbox.isolation, ["survey", ...sources.map(({ text }) => text)]);
  if (received.ending !== undefined) throw new Error(`Python's parser ${describeEnding(received.ending)}`);
  const { surveyed, failure } = received.message as { surveyed?: Surveyed[]; failure?: string };
  if (surveyed === undefined) throw new Error(`Python's parser failed: ${failure}`);
  return sources.map((file, index) => moduleOf(file, surveyed[index] as Surveyed));
}

/** Gives a file the letter case that it is imported by. If several spellings are in use, it gets each of them. */
function spelledAsImported(modules: readonly Module[]): Module[] {
  const imports = modules.flatMap((file) => file.imports).filter(({ standard }) => !standard);
  const stems = new Set(modules.map(stemOf));
  const imported = new Set(imports.flatMap(({ module }) => module.split(".")));
  const unmet = [...imported].filter((name) => !stems.has(name));
  return modules.flatMap((file) => {
    const { dir } = path.posix.parse(file.path);
    const isFolder = (name: string): boolean => modules.some((other) => `/${other.path}`.includes(`/${name}/`));
    const spellings = unmet.filter((name) => name.toLowerCase() === stemOf(file).toLowerCase() && !isFolder(name));
    const respelled = spellings.map((name) => ({ ...file, path: path.posix.join(dir, `${name}.py`) }));
    return respelled.length === 0 || imported.has(stemOf(file)) ? [file, ...respelled] : respelled;
  });
}

const surveys = new WeakMap<Work, Promise<Module[]>>();

/** The student's modules, and the given ones that they lack. The program, the driver and the tests share one survey. */
export function modulesOf(work: Work): Promise<Module[]> {
  const { files, given = [], sandbox } = work;
  const own = files.sources.map((file) => baseName(file).toLowerCase());
  const lacking = given.filter((file) => !own.includes(baseName(file).toLowerCase()));
  const survey = surveys.get(work) ?? surveyModules(sandbox, [...files.sources, ...lacking]).then(spelledAsImported);
  surveys.set(work, survey);
  return survey;
}

export function stemOf(file: { readonly path: string }): string {
  return baseName(file).replace(/\.py$/i, "");
}

export function isNamedAsTest(file: SourceFile): boolean {
  return /^(unit_?)?test|_test(s|er|ing)?$/i.test(stemOf(file)) || /[a-z]Test(s|er)?$/.test(stemOf(file));
}
