import { posix } from "node:path";
import type { ParsedFile } from "./parsed-file.ts";
import { withoutSpace } from "./spans.ts";
import type { Unit } from "./units.ts";

/** The student's part of one file. */
export interface AuthoredPart {
  readonly file: ParsedFile;
  readonly units: ReadonlySet<Unit>;
  /** The student's functions whose signature, and so the depth of the body, came from the starter. */
  readonly filledIn: ReadonlySet<Unit>;
  /** Whether the file began as one of the starter's. */
  readonly isGiven: boolean;
  /** Whether a line outside every function and class is the student's. */
  wroteLooseLine(line: number): boolean;
}

/** Tells the student's work from the starter's by names, since a course's starter is never byte for byte ours. */
export function workIn(
  files: readonly ParsedFile[],
  starter: readonly ParsedFile[],
  assigned: readonly string[],
): AuthoredPart[] {
  const givenUnits = starter.flatMap((file) => file.units);
  const givenNames = new Set(starter.map(baseName));
  const givenLines = new Set(starter.flatMap((file) => file.lines.map(withoutSpace)));
  const originalsOf = (unit: Unit) => givenUnits.filter((given) => isSameUnit(given, unit));

  return files.map((file) => {
    const units = file.units.filter((unit) => isStudents(unit, originalsOf(unit), assigned));
    const isGiven = givenNames.has(baseName(file)) || file.units.some((unit) => originalsOf(unit).length > 0);
    return {
      file,
      units: new Set(units),
      filledIn: new Set(units.filter((unit) => originalsOf(unit).length > 0)),
      isGiven,
      wroteLooseLine: (line) => !isGiven || !givenLines.has(withoutSpace(file.lines[line - 1] ?? "")),
    };
  });
}

function baseName({ path }: ParsedFile): string {
  return posix.basename(path).toLowerCase();
}

function isSameUnit(given: Unit, unit: Unit): boolean {
  if (given.kind !== unit.kind) return false;
  if (unit.kind === "test") return given.name === unit.name || given.tokens === unit.tokens;
  return given.name === unit.name && given.owner === unit.owner;
}

function isStudents(unit: Unit, originals: readonly Unit[], assigned: readonly string[]): boolean {
  if (originals.length === 0) return true;
  const isLeftToWrite = unit.kind === "test" ? originals.every(({ trivial }) => trivial) : assigned.includes(unit.name);
  const isStillStub = unit.trivial || originals.some(({ tokens }) => tokens === unit.tokens);
  return isLeftToWrite && !isStillStub;
}
