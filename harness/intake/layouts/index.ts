/** Recognises how a download is laid out. */
import path from "node:path";
import { InputError } from "../../result/errors.ts";
import type { Layout } from "../../result/origin.ts";
import { listed } from "../../result/words.ts";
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
/** With more students than this beside it, an archive is a student's, whatever its files are called. */
const MOST_BESIDE_DOWNLOADS = 3;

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

  constructor(private readonly isIgnored: (node: TreeNode) => boolean = () => false) {}

  close(): void {
    for (const zip of this.zips.splice(0)) zip.close();
  }

  async open(node: TreeNode): Promise<Level> {
    const isWanted = (child: TreeNode): boolean => !isSystemLitter(child.name) && !this.isIgnored(child);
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

/** The students in an entry that is itself an LMS's download, and holds nothing else. */
async function studentsInside(node: TreeNode): Promise<string[]> {
  const opener = new Opener();
  try {
    const { nodes } = await opener.unwrap(await opener.open(node));
    const found = await lmsOf(nodes)?.read(nodes, undefined);
    if (found === undefined || !found.strays.every(({ name }) => /\.(csv|txt|html)$/i.test(name))) return [];
    return [...new Set(found.parties.map(({ members }) => members[0].student))];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  } finally {
    opener.close();
  }
}

/** Downloads that lie side by side may be of different assignments, and each would pass for one student. */
export async function requireOneDownload(source: string, { nodes }: Level): Promise<void> {
  const entries = lmsOf(nodes) === undefined ? nodes.filter(isOneStudents) : [];
  const downloads = new Map<string, string[]>();
  for (const [place, node] of entries.entries()) {
    if (place - downloads.size > MOST_BESIDE_DOWNLOADS) return;
    const students = await studentsInside(node);
    if (students.length > 0) downloads.set(node.name, students);
  }
  // Where each has one student, and another, they are a download that somebody has sorted into folders.
  const students = [...downloads.values()].flat();
  if (students.length === downloads.size && new Set(students).size === students.length) return;
  const [names, kind] = [listed([...downloads.keys()]), downloads.size > 1 ? "are downloads" : "is a download"];
  throw new InputError(
    `In ${source}, ${names} ${kind} from an LMS, and not one student's work. Grade each download by itself. ` +
      "With the same --out they make one class, and the attempts are chosen among them all.",
  );
}

export function readLayout({ name, nodes }: Level, timeZone: string | undefined): Promise<Found> {
  return lmsOf(nodes)?.read(nodes, timeZone) ?? readFolders(nodes, name, timeZone);
}
