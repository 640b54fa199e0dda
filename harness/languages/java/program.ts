import path from "node:path";
import { baseName } from "../files.ts";
import type { Build, ProgramOptions, Work } from "../language.ts";
import { surrounded } from "../surroundings.ts";
import { compileRepairing, studentJvm } from "./build.ts";
import { withoutCompactFiles } from "./compact-files.ts";
import { layOut, layoutOf, preferring, type SourceLayout, SPEC_FOLDER, unitsIn } from "./project.ts";
import { JUNIT_JARS } from "./toolchain.ts";
import { moved, qualified, readUnit, topLevelNames, type Unit, usesJUnit } from "./units.ts";

export const MAIN_METHOD = /\bvoid\s+main\s*\(/;
const CLASSIC_MAIN = /\b(public\s+static|static\s+public)\s+void\s+main\s*\(\s*String\b/;
const READS_KEYBOARD = /\bSystem\s*\.\s*(in|console)\b/;
const STARTER_MAIN = "FairmarkMain";

/** A folder may have several mains: the program's, a tester's, one for trying a class out, and those of other labs. */
function findEntry({ project, classes }: SourceLayout): Unit | undefined {
  const declared = [...classes.values()].map(({ unit }) => unit);
  return preferring(
    project.units.filter(({ code }) => MAIN_METHOD.test(code)),
    (unit) => project.neededBy([unit]).some((needed) => declared.includes(needed)),
    (unit) => project.neededBy([unit]).some(({ code }) => READS_KEYBOARD.test(code)),
    (unit) => !usesJUnit(unit) && !/test/i.test(baseName(unit)),
    (unit) => topLevelNames(unit).includes("Main"),
    (unit) => !declared.includes(unit),
  );
}

/** The starter's entry, under a name of its own, in the package of the student's classes that it starts. */
function starterEntry({ starter, api }: Work, { project }: SourceLayout): Unit | undefined {
  const entry = findEntry(layOut(unitsIn(starter.sources), api));
  if (entry === undefined) return undefined;
  const [ownName = ""] = topLevelNames(entry);
  const started = project.units.find((unit) =>
    topLevelNames(unit).some((name) => name !== ownName && entry.mentions.has(name)),
  );
  const renames = new Map([[ownName, STARTER_MAIN]]);
  const move = { packageName: started?.packageName ?? "", leaving: [], renames };
  return moved(entry, `${SPEC_FOLDER}/${STARTER_MAIN}.java`, move);
}

/** The binary name of the class that the file's main is in. */
export function mainClassOf(entry: Unit): string {
  const beforeMain = readUnit({ path: entry.path, text: entry.code.slice(0, entry.code.search(MAIN_METHOD)) });
  return qualified(entry.packageName, topLevelNames(beforeMain).at(-1) ?? "");
}

function sourceRootOf({ path: file, packageName }: Unit): string {
  const folder = `/${path.posix.dirname(file)}`;
  const ending = `/${packageName.replaceAll(".", "/")}`;
  return `.${folder.endsWith(ending) ? folder.slice(0, -ending.length) : folder}`;
}

export async function buildProgram(work: Work, { entry: whose, clock }: ProgramOptions): Promise<Build> {
  const layout = layoutOf(withoutCompactFiles(work));
  const entry = whose === "starter" ? starterEntry(work, layout) : findEntry(layout);
  if (entry === undefined) {
    const isBlueJ =
      Object.keys(work.api).length === 0 && work.files.binaries.some((file) => baseName(file) === "package.bluej");
    if (isBlueJ)
      return { kind: "unsupported", reason: "it has no main method, and BlueJ starts a program without one" };
    return { kind: "absent", lookedFor: "a class with a main method" };
  }

  const sources = layout.project.neededBy([entry]);
  const classes = await compileRepairing(work, sources, [entry], { purpose: "program" });
  if (classes.kind !== "classes") return classes;
  const command = await studentJvm(work, classes, {
    flags: [`-Dfairmark.clock=${clock}`],
    // An IDE copies the data files that lie among the sources to the class path.
    classPath: [classes.folder, ...JUNIT_JARS, ".", sourceRootOf(entry)],
    main: [...(CLASSIC_MAIN.test(entry.code) ? [] : ["fairmark.Launcher"]), mainClassOf(entry)],
  });
  return { kind: "built", command: await surrounded(command, clock), repairs: classes.repairs, notes: [] };
}
