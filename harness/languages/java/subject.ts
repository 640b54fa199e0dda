/** Fits the spec's reference and fault code into a student's project, whatever its packages and class names. */
import type { Work } from "../language.ts";
import { type FoundClass, layOut, Project, type SourceLayout, SPEC_FOLDER, unitsIn } from "./project.ts";
import { moved, qualified, type Relocation, topLevelNames, type Unit } from "./units.ts";

/** The spec's helper classes take this prefix, so that the student's classes of the same names are still there. */
const SPEC_PREFIX = "Fairmark";
export const FAULT_CLASS = `${SPEC_PREFIX}Faults`;

function givenNames({ given = [] }: Work): string[] {
  return unitsIn(given).flatMap(topLevelNames);
}

/** The declared classes that the student writes, and so tests. */
export function subjectsOf(work: Work, { classes }: SourceLayout): Map<string, FoundClass> {
  const given = givenNames(work);
  return new Map([...classes].filter(([, { type }]) => !given.includes(type.name)));
}

/** How to put the spec's `units` beside `home`, where they use the student's copies of the given classes. */
function moveBeside(work: Work, project: Project, home: Unit, units: readonly Unit[]): Required<Relocation> {
  const imports = givenNames(work).flatMap((name) => {
    const copy = project.resolve(home, name) ?? project.units.find((unit) => topLevelNames(unit).includes(name));
    const isElsewhere = copy !== undefined && copy.packageName !== "" && copy.packageName !== home.packageName;
    return isElsewhere && units.some(({ mentions }) => mentions.has(name)) ? [qualified(copy.packageName, name)] : [];
  });
  return {
    packageName: home.packageName,
    leaving: [...units, ...unitsIn(work.given ?? [])].map(({ packageName }) => packageName),
    imports,
    renames: new Map(units.flatMap(topLevelNames).map((name) => [name, SPEC_PREFIX + name])),
  };
}

/** The student's project, with the reference's classes under the names of the student's own. */
export function withReference(work: Work, own: SourceLayout, referenceFiles: readonly Unit[]): SourceLayout {
  const given = givenNames(work);
  const written = referenceFiles.filter((unit) => !topLevelNames(unit).some((name) => given.includes(name)));
  const reference = layOut(written, work.api);
  const pairs = [...subjectsOf(work, own)].map(([id, subject]) => {
    const model = reference.classes.get(id);
    if (model === undefined) throw new Error(`the reference has no class ${id}`);
    return { subject, model };
  });
  const home = pairs[0]?.subject.unit;
  if (home === undefined) return own;

  const needed = reference.project.neededBy(pairs.map(({ model }) => model.unit));
  const move = moveBeside(work, own.project, home, needed);
  const renames = new Map([
    ...move.renames,
    ...pairs.map(({ subject, model }) => [model.type.name, subject.type.name] as const),
  ]);
  const standIns = needed.map((unit) => moved(unit, `${SPEC_FOLDER}/reference/${unit.path}`, { ...move, renames }));
  const kept = own.project.units.filter((unit) => !pairs.some(({ subject }) => subject.unit === unit));
  const standInLayout = new Project(standIns);
  const classes = new Map(own.classes);
  for (const [id, { type }] of subjectsOf(work, own)) {
    const standIn = standInLayout.find(type.name, { operations: {} });
    if (standIn !== undefined) classes.set(id, standIn);
  }
  return { project: new Project([...standIns, ...kept]).around(home), classes };
}

/** The spec's fault code, in the package of the class that it goes round. */
export function faultCodeFor(work: Work, layout: SourceLayout, faultCode: readonly Unit[]): Unit[] {
  const [subject] = subjectsOf(work, layout).values();
  if (subject === undefined) return [];
  const move = moveBeside(work, layout.project, subject.unit, faultCode);
  return faultCode.map((unit) => moved(unit, `${SPEC_FOLDER}/faults/${unit.path}`, move));
}
