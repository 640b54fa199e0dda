/** An editor may have put the student's classes in a package that an instructor's tests know nothing of. */
import { type Edit, edited } from "../files.ts";
import { Project } from "./project.ts";
import { moved, readUnit, topLevelNames, type Unit } from "./units.ts";

const STATIC_IMPORT = /\bimport\s+static\s+[\w.]+\.(\w+)\.(\w+|\*)\s*;/g;
const STATIC_MEMBER = /\bstatic\b[^;={(]*?(\w+)\s*[=(;]/g;

/** Nothing can be imported from the unnamed package, so each use of such a member gets its class's name. */
function withoutStaticImports(test: Unit, own: readonly Unit[]): Unit {
  const edits = [...test.code.matchAll(STATIC_IMPORT)].flatMap(
    ({ 0: line, 1: owner = "", 2: member, index }): Edit[] => {
      const home = own.find((unit) => topLevelNames(unit).includes(owner));
      if (home === undefined) return [];
      const names = member === "*" ? [...home.code.matchAll(STATIC_MEMBER)].map(([, name]) => name) : [member];
      const uses = [...test.code.matchAll(/(?<![\w.:]|\bvoid\s+)\w+/g)].filter(([name]) => names.includes(name));
      return [
        { start: index, end: index + line.length, text: "" },
        ...uses.map((use) => ({ start: use.index, end: use.index, text: `${owner}.` })),
      ];
    },
  );
  return readUnit(edited(test, edits));
}

export function besideTheirSubjects(tests: readonly Unit[], own: readonly Unit[]): Unit[] {
  const project = new Project([...tests, ...own]);
  const mentioned = own.filter((unit) => topLevelNames(unit).some((name) => tests.some((it) => it.mentions.has(name))));
  const [first] = mentioned;
  if (first === undefined || project.neededBy(tests).some((unit) => own.includes(unit))) return [...tests];
  const leaving = tests.map(({ packageName }) => packageName);
  return tests.map((unit) =>
    moved(withoutStaticImports(unit, own), unit.path, { packageName: first.packageName, leaving }),
  );
}
