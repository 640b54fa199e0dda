import type { CommentRule } from "./documentation.ts";
import { isDoubtful, type ParsedFile } from "./parsed-file.ts";
import type { StyleNote, WrittenUnit } from "./report.ts";
import type { Unit } from "./units.ts";

/** Picks out the classes that are mostly tests or inherit them, and their helpers. Like tests, they need no comment. */
export function testScaffoldingIn(files: readonly ParsedFile[], assigned: readonly string[]): (unit: Unit) => boolean {
  const units = files.flatMap((file) => file.units);
  const isMostlyTests = (className: string) => {
    const members = units.filter(({ owner }) => owner === className);
    const tests = members.filter(({ kind }) => kind === "test");
    return tests.length > 0 && (/test/i.test(className) || tests.length * 2 >= members.length);
  };
  const inheritsTests = (className: string) =>
    units.some(({ kind, name, bases }) => kind === "class" && name === className && bases.some(isMostlyTests));
  const holdsTests = (className: string) => isMostlyTests(className) || inheritsTests(className);
  return ({ kind, name, owner }) => kind !== "test" && !assigned.includes(name) && holdsTests(owner ?? name);
}

export function writtenUnit(file: ParsedFile, unit: Unit, documented: boolean): WrittenUnit {
  const { kind, name, owner, line, endLine, statements, trivial, isPublic } = unit;
  return { kind, name, owner, place: { file: file.path, line, endLine }, documented, isPublic, statements, trivial };
}

export function undocumentedNotes(
  { kind, name, place, documented, isPublic }: WrittenUnit,
  rule: CommentRule,
): StyleNote[] {
  if (documented || kind === "test" || (rule === "doc" && !isPublic)) return [];
  const comment = rule === "doc" ? "doc comment" : "comment";
  const message =
    kind === "class"
      ? `Add a ${comment} above the class ${name} that says what it represents.`
      : `Add a ${comment} above ${name} that says what it does.`;
  return [{ rule: "undocumented", place: { file: place.file, line: place.line }, subject: name, message }];
}

export function giantNotes(file: ParsedFile, unit: Unit, mostStatements: number): StyleNote[] {
  const { kind, name, line, endLine, statements } = unit;
  if (kind !== "function" || statements <= mostStatements || isDoubtful(file, unit)) return [];
  const message = `${name} has ${statements} statements, more than ${mostStatements}: split it into functions that each do one job.`;
  return [{ rule: "giant-function", place: { file: file.path, line, endLine }, subject: name, message }];
}
