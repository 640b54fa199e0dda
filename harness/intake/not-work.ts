/** What fairmark itself has put in a class's folder, as when it is run from inside it. */
import path from "node:path";
import { isWithin } from "../assignment/spec-files.ts";
import { InputError } from "../result/errors.ts";
import type { IntakeOptions } from "./incoming.ts";
import type { Found } from "./layouts/layout.ts";
import { isSystemLitter } from "./litter.ts";
import { isFolder, type TreeNode } from "./tree.ts";

const OUTPUT_FOLDER_MARKS = ["grading.json", "results", "history", "kept"];
/** The default output folder is reports/<assignment>, and pages go to <folder>/students/<student>.html. */
const MOST_DEPTH = 3;

function holdsOnly(node: TreeNode, paths: ReadonlySet<string>, depth: number): boolean {
  if (node.kind === "link" || node.onDisk === undefined) return false;
  if (paths.has(node.onDisk)) return true;
  if (!isFolder(node) || depth === MOST_DEPTH) return false;
  const children = node.children().filter(({ name }) => !isSystemLitter(name));
  if (OUTPUT_FOLDER_MARKS.every((mark) => children.some(({ name }) => name === mark))) return true;
  return children.length > 0 && children.every((child) => holdsOnly(child, paths, depth + 1));
}

/** Tells the entries that hold only output folders, reports or the spec. */
export function notWorkUnder({ out, ignoring = [] }: IntakeOptions): (node: TreeNode) => boolean {
  const paths = new Set([out ?? [], ignoring].flat().map((file) => path.resolve(file)));
  const above = out && path.dirname(path.resolve(out));
  return (node) => {
    if (isFolder(node) && node.name === "reports" && node.onDisk === above) return true;
    try {
      return holdsOnly(node, paths, 0);
    } catch (error) {
      // A folder that cannot be read is a student's, and goes to review.
      if (error instanceof InputError) return false;
      throw error;
    }
  };
}

export function requireOutsideWork(out: string | undefined, { parties }: Found): void {
  const folders = parties.flatMap(({ attempts }) => attempts.flatMap(({ folder }) => folder?.onDisk ?? []));
  const holder = out && folders.find((folder) => isWithin(path.resolve(out), folder));
  if (holder)
    throw new InputError(`${out} lies in ${holder}, which would be graded as a student's. Name another --out.`);
}
