/** What the grader's changes to a scratch copy call, as `globalThis.fairmark`, and the globals of CommonJS. */
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Forms } from "./values.ts";

export type StudentClass = new (...args: unknown[]) => object;

export interface Hooks {
  notCompiled(name: string): never;
  /** Called in place of a function that an instructor's tests import, and that was never written. */
  missing?(name: string): never;
  /** `forms` are those that each method's parameters ask for. */
  register?(name: string, value: StudentClass, forms?: readonly [method: string, forms: Forms[]][]): void;
  /** `find` is called only once the files have loaded. */
  offer?(name: string, find: () => unknown, forms: readonly Forms[]): void;
  /** Given each arrow function that is a field of a declared class. What it returns is stored in the field. */
  field?<Method>(className: string, object: object, name: string, method: Method): Method;
  useFaults?(code: unknown): void;
}

const workingFolder = process.cwd();

function locate(file: string): { url: string; filename: string; dirname: string } {
  const filename = path.join(workingFolder, file);
  return { url: pathToFileURL(filename).href, filename, dirname: path.dirname(filename) };
}

export function installHooks(global: object, hooks: Hooks, require: (name: string) => unknown): void {
  const field: Hooks["field"] = (_className, _object, _name, method) => method;
  Object.assign(global, { fairmark: { locate, field, ...hooks }, require });
}
