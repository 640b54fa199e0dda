/** Finds classes in a folder of Java files, whatever its layout, and the other files that each one needs. */
import path from "node:path";
import type { Place, SourceFile } from "../../result/source.ts";
import { type Api, type ClassDeclaration, classNameIn } from "../api.ts";
import { baseName, hasExtension, nearestFirst } from "../files.ts";
import type { Work } from "../language.ts";
import {
  type DeclaredType,
  EXTENSIONS,
  javaNaming,
  moved,
  qualified,
  readUnit,
  topLevelNames,
  type Unit,
  usesJUnit,
} from "./units.ts";

/** The spec's own files are compiled under this folder, apart from any of the student's. */
export const SPEC_FOLDER = "fairmark_spec";

export interface FoundClass {
  readonly unit: Unit;
  readonly type: DeclaredType;
}

export function unitsIn(sources: readonly SourceFile[]): Unit[] {
  return nearestFirst(sources.filter((file) => hasExtension(file, EXTENSIONS))).map(readUnit);
}

/** The best of `items` by the first test that tells them apart, or else the earliest. */
export function preferring<T>(items: readonly T[], ...tests: ((item: T) => boolean)[]): T | undefined {
  return tests.reduce((best, test) => (best.some(test) ? best.filter(test) : best), items)[0];
}

function isNamedAfter(unit: Unit, typeName: string): boolean {
  return baseName(unit) === `${typeName}.java`;
}

/** Roughly, the number of statements. */
function sizeOf({ code }: Unit): number {
  return code.split(";").length;
}

function canSee(user: Unit, packageName: string, name: string): boolean {
  const isImported = user.imports.includes(`${packageName}.*`) || user.code.includes(`${packageName}.${name}`);
  return user.packageName === packageName || (packageName !== "" && isImported);
}

export class Project {
  /** Where there are two copies of a class, the one in `homeFolder` is preferred. */
  constructor(
    readonly units: readonly Unit[],
    private readonly homeFolder?: string,
  ) {}

  /** This project, with `added` in place of any files at the same paths. */
  with(added: readonly Unit[]): Project {
    const kept = this.units.filter((unit) => !added.some((other) => other.path === unit.path));
    return new Project([...added, ...kept], this.homeFolder);
  }

  around(home: Unit): Project {
    return new Project(this.units, path.posix.dirname(home.path));
  }

  /** The file that `name` means when `user` mentions it. */
  resolve(user: Unit, name: string): Unit | undefined {
    const visible = this.units.filter(
      (unit) => topLevelNames(unit).includes(name) && canSee(user, unit.packageName, name),
    );
    return preferring(
      visible,
      (unit) => unit.path.startsWith(`${SPEC_FOLDER}/`),
      (unit) => user.imports.includes(qualified(unit.packageName, name)),
      (unit) => unit.packageName === user.packageName,
      (unit) => this.isAtHome(unit),
      (unit) => isNamedAfter(unit, name),
    );
  }

  /** `roots` and every file that they lead to. No other file is compiled, so no other can cost anything. */
  neededBy(roots: readonly Unit[]): Unit[] {
    const declared = new Set(this.units.flatMap(topLevelNames));
    const needed = new Set(roots);
    for (const user of needed) {
      for (const name of user.mentions) {
        const found = declared.has(name) ? this.resolve(user, name) : undefined;
        const isPresent = (unit: Unit): boolean =>
          unit.packageName === found?.packageName && topLevelNames(unit).includes(name);
        if (found !== undefined && ![...needed].some(isPresent)) needed.add(found);
      }
    }
    return [...needed];
  }

  /** The classes and interfaces above a class, as far as they are in this project. */
  ancestorsOf(start: FoundClass): FoundClass[] {
    const line = [start];
    for (const { unit, type } of line) {
      for (const base of type.bases) {
        const holder = unit.types.some(({ name }) => name === base) ? unit : this.resolve(unit, base);
        const found = holder?.types.find(({ name }) => name === base);
        if (holder && found && !line.some((known) => known.type === found)) line.push({ unit: holder, type: found });
      }
    }
    return line.slice(1);
  }

  /** A concrete class that implements the declared interface, or else the class of the declared name. */
  find(id: string, declaration: ClassDeclaration): FoundClass | undefined {
    const name = classNameIn(javaNaming, id, declaration);
    const all = this.units.flatMap((unit) => unit.types.map((type) => ({ unit, type })));
    const implementers = all.filter((found) => this.isImplementation(found, declaration.implements));
    const candidates = implementers.length > 0 ? implementers : all.filter(({ type }) => type.name === name);
    const largest = Math.max(...candidates.map(({ unit }) => sizeOf(unit)));
    return preferring(
      candidates,
      ({ unit }) => !usesJUnit(unit),
      ({ type }) => type.isConcrete,
      // The starter's skeleton may still lie beside the class that the student wrote under another name.
      ({ unit, type }) => candidates.every((other) => other.type.name === type.name) || sizeOf(unit) > largest / 2,
      ({ type }) => type.name === name,
      ({ unit }) => this.isAtHome(unit),
      ({ unit, type }) => isNamedAfter(unit, type.name),
      // Of a finished class and an abandoned one, the finished one is the one that something uses.
      ({ unit, type }) => this.units.some((user) => user !== unit && user.mentions.has(type.name)),
    );
  }

  private isImplementation(found: FoundClass, interfaceName: string | undefined): boolean {
    if (interfaceName === undefined || !found.type.isConcrete || usesJUnit(found.unit)) return false;
    return [found, ...this.ancestorsOf(found)].some(({ type }) => type.bases.includes(interfaceName));
  }

  private isAtHome(unit: Unit): boolean {
    return path.posix.dirname(unit.path) === this.homeFolder;
  }
}

/** The package in which the student's code expects to find a given file. */
function expectedPackage(given: Unit, own: readonly Unit[]): string | undefined {
  const [name = ""] = topLevelNames(given);
  const user = own.find((unit) => unit.mentions.has(name));
  if (user === undefined) return undefined;
  const imported = user.imports.find((line) => line.endsWith(`.${name}`));
  if (imported !== undefined) return imported.slice(0, -`.${name}`.length);
  return canSee(user, given.packageName, name) ? given.packageName : user.packageName;
}

/** The given files that the student has no copy of. They move together, since they may use each other. */
function suppliedFiles(given: readonly Unit[], own: readonly Unit[]): Unit[] {
  const ownNames = own.flatMap(topLevelNames);
  const lacking = given.filter((unit) => !topLevelNames(unit).some((name) => ownNames.includes(name)));
  return lacking.map((unit) => {
    const siblings = given.filter(({ packageName }) => packageName === unit.packageName);
    const expected = [unit, ...siblings].map((sibling) => expectedPackage(sibling, own));
    const packageName = expected.find((found) => found !== undefined) ?? unit.packageName;
    return moved(unit, `${SPEC_FOLDER}/given/${unit.path}`, { packageName, leaving: [] });
  });
}

export interface SourceLayout {
  readonly project: Project;
  /** Each declared class that was found, by the name that it is declared under. */
  readonly classes: ReadonlyMap<string, FoundClass>;
}

function findAll(project: Project, api: Api): Map<string, FoundClass> {
  const found = Object.entries(api).map(([id, declaration]) => [id, project.find(id, declaration)] as const);
  return new Map(found.filter((entry): entry is [string, FoundClass] => entry[1] !== undefined));
}

/** Finds the declared classes. The one that uses most of the others decides which copy of each is meant. */
export function layOut(units: readonly Unit[], api: Api): SourceLayout {
  const anywhere = new Project(units);
  const candidates = [...findAll(anywhere, api).values()];
  const reach = ({ unit }: FoundClass): number => candidates.filter(({ type }) => unit.mentions.has(type.name)).length;
  const [central] = candidates.toSorted((a, b) => reach(b) - reach(a));
  if (central === undefined) return { project: anywhere, classes: new Map() };
  const project = anywhere.around(central.unit);
  const near = findAll(new Project(project.neededBy([central.unit])), api);
  return { project, classes: new Map([...findAll(project, api), ...near]) };
}

export function layoutOf({ files, given = [], supplied = [], api }: Work): SourceLayout {
  const own = unitsIn(files.sources.filter((file) => !supplied.some(({ path }) => path === file.path)));
  return layOut([...own, ...suppliedFiles(unitsIn([...given, ...supplied]), own)], api);
}

/** Words for the first class that the spec needs and the submission lacks, if there is one. */
export function lackingClass({ classes }: SourceLayout, api: Api): string | undefined {
  const lacking = Object.entries(api).find(([id, { optional }]) => !optional && !classes.has(id));
  if (lacking === undefined) return undefined;
  const [id, declaration] = lacking;
  const name = classNameIn(javaNaming, id, declaration);
  return declaration.implements ? `a class that implements ${declaration.implements}` : `a class named ${name}`;
}

/** A regular expression, in JavaScript or Java, for a class's binary name. It allows for the classes around it. */
export function binaryNamePattern({ unit, type }: FoundClass): string {
  const quoted = (text: string): string => text.replaceAll(/[.$]/g, "\\$&");
  const prefix = quoted(qualified(unit.packageName, ""));
  return `^${prefix}${type.isTopLevel ? "" : "[^.]*\\$"}${quoted(type.name)}$`;
}

/** The innermost frame in a file of the student's. Each line of `stack` is a binary name, a colon and a line. */
export function locateIn(units: readonly Unit[], stack: string): Place | undefined {
  const own = units.filter((unit) => !unit.path.startsWith(`${SPEC_FOLDER}/`));
  for (const [, outermost, line] of stack.matchAll(/^([^$:\n]+)[^:\n]*:(\d+)$/gm)) {
    const holder = own.find((unit) =>
      topLevelNames(unit).some((name) => qualified(unit.packageName, name) === outermost),
    );
    if (holder !== undefined) return { file: holder.path, line: Number(line) };
  }
  return undefined;
}
