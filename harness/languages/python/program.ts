import path from "node:path";
import { withFiles } from "../files.ts";
import type { Build, ProgramOptions, Work } from "../language.ts";
import { surrounded } from "../surroundings.ts";
import { findEntry } from "./entry.ts";
import { failureOf, importName, reachOf } from "./imports.ts";
import { modulesOf, surveyModules } from "./modules.ts";
import { pythonCommand, runtimeFolder } from "./toolchain.ts";

const STARTER_ENTRY = "fairmark_main.py";

export async function buildProgram(work: Work, { entry: whose, clock }: ProgramOptions): Promise<Build> {
  const { files, starter, sandbox, entries = [] } = work;
  const own = await modulesOf(work);
  const found = findEntry(whose === "own" ? own : await surveyModules(sandbox, starter.sources), entries);
  if (found === undefined) {
    const lookedFor =
      own.length > 0 ? "a file that starts the program, as by calling main() on its last line" : "main.py";
    return { kind: "absent", lookedFor: entries[0] ?? lookedFor };
  }
  const { file, others, rival } = found;
  if (rival !== undefined) {
    return {
      kind: "unsupported",
      reason: `${file.path} and ${rival.path} are both programs, and either could be meant`,
    };
  }
  const entry = whose === "own" ? file : { ...file, path: STARTER_ENTRY };
  const modules = whose === "own" ? own : [...own, entry];

  const reach = reachOf([entry], modules);
  const failure = failureOf(reach, starter.sources);
  if (failure !== undefined) return failure;

  // A file with relative imports can only be started as a module of its package.
  const { module, folder } = importName(entry, modules);
  const isInPackage = folder !== path.posix.dirname(entry.path);
  const command = await pythonCommand(
    sandbox,
    { ...files, sources: withFiles(files.sources, modules) },
    isInPackage ? ["-m", module] : [`./${entry.path}`],
    {
      PYTHONPATH: await runtimeFolder(sandbox),
      FAIRMARK_PATH: [folder, ...reach.folders].join(":"),
      FAIRMARK_CLOCK: clock,
    },
  );
  const notes = others.map((other) => `${file.path} was run as the program, and not the shorter ${other.path}.`);
  if (!reach.modules.some(({ runs }) => runs))
    notes.push(`${file.path} only defines things. Nothing in it calls them.`);
  const repairs = reach.modules.flatMap((reached) => reached.repairs);
  return { kind: "built", command: await surrounded({ ...command, startsEmpty: true }, clock), repairs, notes };
}
