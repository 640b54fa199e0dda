import path from "node:path";
import { baseName } from "../files.ts";
import type { Build, WindowParts, WindowSetup, Work } from "../language.ts";
import { compileRepairing, studentJvm } from "./build.ts";
import { MAIN_METHOD, mainClassOf } from "./program.ts";
import { layoutOf, locateIn, preferring, SPEC_FOLDER, unitsIn } from "./project.ts";
import { WIRE_FLAG } from "./toolchain.ts";
import { topLevelNames, type Unit } from "./units.ts";

/** WindowHost.java needs the second to seed Collections.shuffle. */
const FLAGS = [WIRE_FLAG, "--add-opens=java.base/java.util=ALL-UNNAMED"];

/** The file of the program's class. A student may have added to its name, or kept the starter's copy as well. */
function findProgram(units: readonly Unit[], program: string): Unit | undefined {
  const isLike = (name: string): boolean => name.toLowerCase().includes(program.toLowerCase());
  const longestFirst = units.toSorted((a, b) => b.code.split(";").length - a.code.split(";").length);
  return preferring(
    longestFirst.filter((unit) => topLevelNames(unit).some(isLike) || isLike(baseName(unit))),
    (unit) => topLevelNames(unit).includes(program),
    (unit) => baseName(unit) === `${program}.java`,
    (unit) => MAIN_METHOD.test(unit.code),
  );
}

function findMain(units: readonly Unit[], program: Unit): Unit | undefined {
  const starts = (unit: Unit): boolean => topLevelNames(program).some((name) => unit.mentions.has(name));
  return [program, ...units.filter(starts)].find(({ code }) => MAIN_METHOD.test(code));
}

export async function buildWindow(work: Work, { program, library }: WindowSetup): Promise<Build<WindowParts>> {
  const supplied = unitsIn(library.map((file) => ({ ...file, path: `${SPEC_FOLDER}/library/${file.path}` })));
  const isLibrary = (unit: Unit): boolean => supplied.some(({ packageName }) => packageName === unit.packageName);
  const { project } = layoutOf(work);
  const found = findProgram(project.units, program);
  if (found === undefined) return { kind: "absent", lookedFor: `${program}.java` };
  const entry = findMain(project.units, found);
  if (entry === undefined) return { kind: "unsupported", reason: `${found.path} has no main method` };

  const needed = project.around(found).neededBy([...new Set([entry, found])]);
  const sources = needed.filter((unit) => !isLibrary(unit));
  const classes = await compileRepairing(work, [...sources, ...supplied], [entry, found], { purpose: "driver" });
  if (classes.kind !== "classes") return classes;
  const { repairs } = classes;
  // Mending a badly broken file can leave nothing of its class.
  if (!classes.names.includes(mainClassOf(entry)) && repairs[0] !== undefined) {
    return { kind: "broken", diagnostic: repairs[0].diagnostic };
  }

  const main = ["fairmark.WindowHost", classes.folder, mainClassOf(entry)];
  const command = await studentJvm(work, classes, { flags: FLAGS, classPath: [], main });
  return {
    kind: "built",
    command: { ...command, workplace: { copyOf: {} } },
    repairs,
    notes: [],
    home: path.posix.dirname(found.path),
    locate: (stack) => locateIn(sources, stack),
  };
}
