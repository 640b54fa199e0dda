/** Recognises how a download is laid out. */
import path from "node:path";
import { InputError } from "../../result/errors.ts";
import type { Layout } from "../../result/origin.ts";
import { MOST_CLASS_ENTRIES } from "../limits.ts";
import { isSystemLitter } from "../litter.ts";
import { isFolder, type TreeNode } from "../tree.ts";
import { type OpenZip, openZip } from "../zip.ts";
import { blackboard } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import { areClones, isOneStudents, readFolders } from "./folders.ts";
import { gradescope } from "./gradescope.ts";
import { type Found, type LmsLayout, without } from "./layout.ts";
import { moodle } from "./moodle.ts";

/** Canvas's names are the least distinctive, so it comes last. */
const LMS_LAYOUTS = [gradescope, moodle, blackboard, brightspace, canvas];
const MOST_WRAPPERS = 3;

export const LAYOUT_TITLES: Readonly<Record<Layout, string>> = {
  folders: "a folder or archive for each student",
  git: "git clones",
  canvas: "a Canvas download",
  moodle: "a Moodle download",
  blackboard: "a Blackboard download",
  brightspace: "a Brightspace download",
  gradescope: "a Gradescope export",
};

/** The entries among which the students are looked for. */
export interface Level {
  readonly name: string;
  readonly nodes: readonly TreeNode[];
}

function lmsOf(nodes: readonly TreeNode[]): LmsLayout | undefined {
  return LMS_LAYOUTS.find((layout) => {
    const claimed = layout.claims(nodes);
    return claimed.length > 0 && claimed.length >= without(nodes, claimed).filter(isOneStudents).length;
  });
}

/** Opens a download, and holds its zips open until it is closed. */
export class Opener {
  private readonly zips: OpenZip[] = [];

  constructor(private readonly ignoring: string | undefined) {}

  close(): void {
    for (const zip of this.zips.splice(0)) zip.close();
  }

  async open(node: TreeNode): Promise<Level> {
    const isWanted = (child: TreeNode): boolean =>
      !isSystemLitter(child.name) &&
      !(isFolder(child) && this.ignoring && child.onDisk === path.resolve(this.ignoring));
    if (isFolder(node)) return { name: node.name, nodes: node.children().filter(isWanted) };
    if (node.kind === "link" || node.onDisk === undefined || !/\.zip$/i.test(node.name)) {
      throw new InputError(`${node.name} is neither a folder nor a zip. Unpack it first.`);
    }
    const zip = await openZip(node.onDisk, node.name, MOST_CLASS_ENTRIES);
    this.zips.push(zip);
    return { name: path.parse(node.name).name, nodes: zip.nodes.filter(isWanted) };
  }

  /**
   * Steps into the one folder or zip of a level, if the class is in there. Files beside it, such as a worksheet, come
   * along. Zipping a folder wraps it, so in a zip any folder of folders is the class; on disk it may be a class of one.
   */
  async unwrap(level: Level, depth = 0): Promise<Level> {
    const [only, second] = level.nodes.filter(isOneStudents);
    if (only === undefined || second !== undefined || depth === MOST_WRAPPERS || lmsOf(level.nodes)) return level;
    let inner: Level;
    try {
      inner = await this.unwrap(await this.open(only), depth + 1);
    } catch (error) {
      // It is then one student's archive, and is reported as such.
      if (error instanceof InputError) return level;
      throw error;
    }
    const students = inner.nodes.filter(isOneStudents).length;
    const isZipped = depth === 0 && isFolder(only) && only.onDisk === undefined;
    const holdsClass = students > 1 ? 2 * students >= inner.nodes.length : students === 1 && only.name === level.name;
    if (!lmsOf(inner.nodes) && !areClones(inner.nodes) && !(isZipped && holdsClass)) return level;
    return { name: inner.name, nodes: [...inner.nodes, ...without(level.nodes, [only])] };
  }
}

export function readLayout({ name, nodes }: Level, timeZone: string | undefined): Promise<Found> {
  return lmsOf(nodes)?.read(nodes, timeZone) ?? readFolders(nodes, name, timeZone);
}
