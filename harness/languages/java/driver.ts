import type { Place } from "../../result/source.ts";
import { findFunctions } from "../find-functions.ts";
import type { Build, DriverParts, Work } from "../language.ts";
import { binaryNameIn, compileRepairing, studentJvm } from "./build.ts";
import { withoutCompactFiles } from "./compact-files.ts";
import { type FoundClass, lackingClass, layoutOf, SPEC_FOLDER } from "./project.ts";
import { javaSyntax } from "./syntax.ts";
import { WIRE_FLAG } from "./toolchain.ts";
import { qualified, topLevelNames, type Unit } from "./units.ts";

/** The first frame that is in a file of the student's. Each line of `stack` is a binary name, a colon and a line. */
function locateIn(units: readonly Unit[], stack: string): Place | undefined {
  const own = units.filter(({ path }) => !path.startsWith(`${SPEC_FOLDER}/`));
  for (const [, outermost, line] of stack.matchAll(/^([^$:\n]+)[^:\n]*:(\d+)$/gm)) {
    const holder = own.find((unit) =>
      topLevelNames(unit).some((name) => qualified(unit.packageName, name) === outermost),
    );
    if (holder !== undefined) return { file: holder.path, line: Number(line) };
  }
  return undefined;
}

/** A function is a method of any class. */
async function functionsIn(units: readonly Unit[], work: Work): Promise<(FoundClass & { id: string; name: string })[]> {
  return [...(await findFunctions(javaSyntax, units, work.functions))].flatMap(([id, [{ file, owner, name }]]) => {
    const unit = units.find(({ path }) => path === file);
    const type = unit?.types.find((declared) => declared.name === owner) ?? unit?.types[0];
    return unit && type ? [{ id, name, unit, type }] : [];
  });
}

export async function buildDriver(work: Work): Promise<Build<DriverParts>> {
  const layout = layoutOf(Object.keys(work.api).length === 0 ? withoutCompactFiles(work) : work);
  const lookedFor = lackingClass(layout, work.api);
  if (lookedFor !== undefined) return { kind: "absent", lookedFor };

  const declared = [...layout.classes];
  const functions = await functionsIn(layout.project.units, work);
  const homes = functions.map(({ unit }) => unit);
  const sources = layout.project.neededBy([...declared.map(([, { unit }]) => unit), ...homes]);
  const essential = declared.filter(([id]) => !work.api[id]?.optional).map(([, { unit }]) => unit);
  const classes = await compileRepairing(work, sources, [...essential, ...homes], { purpose: "driver" });
  if (classes.kind !== "classes") return classes;

  // Mending a badly broken file can leave nothing of its class.
  const isLost = declared.some(([id, found]) => !work.api[id]?.optional && binaryNameIn(classes, found) === undefined);
  const [firstRepair] = classes.repairs;
  if (isLost && firstRepair !== undefined) return { kind: "broken", diagnostic: firstRepair.diagnostic };

  const names = declared.flatMap(([id, found]) => {
    const binaryName = binaryNameIn(classes, found);
    return binaryName === undefined ? [] : [id, binaryName];
  });
  const places = functions.flatMap((found) => {
    const binaryName = binaryNameIn(classes, found);
    return binaryName === undefined ? [] : [`${found.id}()`, `${binaryName}/${found.name}`];
  });
  const main = ["fairmark.Driver", classes.folder, ...names, ...places];
  const jvm = await studentJvm(work, classes, { flags: [WIRE_FLAG], classPath: [], main });
  const command = { ...jvm, startsEmpty: true };
  const locate: DriverParts["locate"] = (stack) => locateIn(sources, stack);
  return { kind: "built", command, repairs: classes.repairs, notes: [], locate, isOneProcess: true };
}
