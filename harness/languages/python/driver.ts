import type { Place } from "../../result/source.ts";
import { withFiles } from "../files.ts";
import type { Build, DriverParts, Work } from "../language.ts";
import { findClasses, functionHomes } from "./classes.ts";
import { foreignPackages, importName, reachOf } from "./imports.ts";
import { modulesOf } from "./modules.ts";
import { runtimeCommand } from "./toolchain.ts";

/** The driver's stack holds only the student's lines, innermost first, each as `file:line`. */
function locate(stack: string): Place | undefined {
  const [, file, line] = /^(.+):(\d+)$/m.exec(stack) ?? [];
  return file === undefined ? undefined : { file, line: Number(line) };
}

export async function buildDriver(work: Work): Promise<Build<DriverParts>> {
  const { files, starter, api, functions = {} } = work;
  const modules = await modulesOf(work);
  const classes = findClasses(api, modules);
  if (typeof classes === "string") return { kind: "absent", lookedFor: `a class named ${classes}` };
  const defined = functionHomes(functions, modules);
  const homes = [...classes.map(({ module }) => module), ...defined.map(([, module]) => module)];
  const reach = reachOf(homes, modules);
  const failure = homes.find((home) => home.failure)?.failure ?? foreignPackages(reach, starter.sources);
  if (failure !== undefined) return failure;

  const places = classes.map(({ id, name, module }) => [id, { name, ...importName(module, modules) }]);
  const copy = { ...files, sources: withFiles(files.sources, modules) };
  const command = await runtimeCommand(
    work.sandbox,
    "fairmark_start_driver.py",
    {
      classes: Object.fromEntries(places),
      functions: Object.fromEntries(defined.map(([id, module]) => [id, importName(module, modules)])),
    },
    copy,
    reach.folders,
  );
  const repairs = reach.modules.flatMap((reached) => reached.repairs);
  return { kind: "built", command: { ...command, startsEmpty: true }, repairs, notes: [], locate };
}
