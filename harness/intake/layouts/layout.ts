/** What a layout finds in a download, before groups are joined and an attempt is chosen. */
import { createHash } from "node:crypto";
import { InputError } from "../../result/errors.ts";
import type { IdKind, Layout } from "../../result/origin.ts";
import type { HandIn, NoWork } from "../hand-in.ts";
import type { Member } from "../member.ts";
import type { FileNode, FolderNode, TreeNode } from "../tree.ts";

const LONGEST_KEY = 60;
const MOST_TEXT_BYTES = 1024 * 1024;
const LONGEST_EXCERPT = 300;

/** One time that work was handed in. */
export interface Attempt {
  /** How messages name it. */
  readonly label: string;
  /** The key of the student who handed it in. Undefined where it goes by a group's name. */
  readonly by: string | undefined;
  readonly nodes: TreeNode[];
  readonly notes: string[];
  /** In ms since 1970. */
  readonly submittedAt?: number | undefined;
  markedLate?: boolean;
  /** Where it has no time: that of an attempt which it follows. */
  readonly notBefore?: number;
  /** Left out where the download does not say. */
  readonly isDraft?: boolean;
  /** Why there are no files, where the download says. */
  instead?: string;
  /** See `Origin.upload`. */
  upload?: string;
  /** The student's own folder, which may be a git clone. */
  readonly folder?: FolderNode;
  /** When the attempts came in that the download lists but does not hold. */
  readonly unexported?: readonly number[];
  readonly commit?: string;
  /** The instructor is told its notes too, as when commits came after the one that is graded. */
  readonly isRemarkable?: boolean;
  /** Gets the files, where they are not `nodes` but in a clone's history. */
  fetch?(): Promise<readonly TreeNode[]>;
  /** Gives the work of an attempt that only an earlier download held. */
  recall?(): Promise<HandIn | NoWork>;
  /** Those who handed it in together, before any groups file is applied. */
  readonly sender?: Party["members"];
  /** The attempts before it, oldest first, where there are no times to show that. */
  readonly follows?: readonly Attempt[];
  /** Nothing of an earlier attempt is added to it. */
  readonly isWhole?: boolean;
  /** A clone chooses its own commit. One from another download counts only up to this time. */
  readonly othersCountUntil?: number;
  /** Its time came with no zone, though the layout's usually has one. */
  readonly hasLocalTime?: boolean;
}

/** A student or a group, and all that they handed in. */
export interface Party {
  readonly members: readonly [Member, ...Member[]];
  readonly attempts: readonly Attempt[];
}

export interface Found {
  readonly layout: Layout;
  readonly parties: readonly Party[];
  /** What belongs to nobody. */
  readonly strays: readonly TreeNode[];
  /** What the download calls the assignment, where it names it. */
  readonly titles?: readonly string[];
  readonly remarks: readonly string[];
}

export interface LmsLayout {
  /** Those of the download's top entries that are named as this system names them. */
  claims(nodes: readonly TreeNode[]): TreeNode[];
  read(nodes: readonly TreeNode[], timeZone: string | undefined): Promise<Found>;
}

/** An LMS's key, made safe as a file name. Different keys stay different. */
export function keyFrom(id: string): string {
  const escaped = (character: string): string => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`;
  const safe = id.replaceAll(/^\.|[\p{Cc}/\\:*?"<>|%]/gu, escaped);
  if (safe !== "" && safe.length <= LONGEST_KEY) return safe;
  const hash = createHash("sha256").update(id).digest("hex").slice(0, 8);
  return `${[...safe].slice(0, LONGEST_KEY / 2).join("")}~${hash}`;
}

export type Ids = Partial<Record<IdKind, string | undefined>>;

export function memberOf(layout: Layout, student: string, ids: Ids, name?: string, group?: string): Member {
  const known = Object.entries(ids).flatMap(([kind, id]) => (id ? [[kind, id] as const] : []));
  return {
    student,
    origin: { layout, ...(name && { name }), ids: Object.fromEntries(known), ...(group && { group }) },
  };
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [item]);
    else group.push(item);
  }
  return groups;
}

/** A file under the name that its student gave it. */
export function renamed(node: TreeNode, name: string): TreeNode {
  const safe = name.replaceAll(/[/\\\0]/g, "_");
  return ["", ".", ".."].includes(safe) ? node : { ...node, name: safe };
}

/** The text of a receipt or a typed answer. Empty if it cannot be read, since the student's files may still be. */
export async function smallText(node: FileNode): Promise<string> {
  try {
    return node.size > MOST_TEXT_BYTES ? "" : (await node.read()).toString().replaceAll("\r", "");
  } catch (error) {
    if (error instanceof InputError) return "";
    throw error;
  }
}

/** Says what a student typed into the LMS, for a person to follow up. */
export function typedInstead(html: string): string {
  const text = html
    .replace(/^.*<\/h1>/is, "")
    .replaceAll(/<[^<>]*>|&nbsp;/g, " ")
    .replaceAll(/\s+/g, " ")
    .trim();
  const excerpt = text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
  return `Only typed text was handed in, and no file: "${excerpt}"`;
}

export function without(nodes: readonly TreeNode[], used: readonly (TreeNode | undefined)[]): TreeNode[] {
  const gone = new Set(used);
  return nodes.filter((node) => !gone.has(node));
}
