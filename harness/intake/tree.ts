/** Folders on disk and in archives, seen alike. Nothing is read until it is asked for, and nothing is ever written. */
import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../result/errors.ts";

export interface FileNode {
  readonly kind: "file";
  readonly name: string;
  readonly size: number;
  /** Where it lies, unless that is in an archive. */
  readonly onDisk?: string;
  /** Its name in an archive, if that led out of the archive's folder. */
  readonly escaping?: string;
  read(): Promise<Buffer>;
}

export interface FolderNode {
  readonly kind: "folder";
  readonly name: string;
  readonly onDisk?: string;
  /** In order of name. */
  children(): readonly TreeNode[];
}

/** A link or a device. */
export interface LinkNode {
  readonly kind: "link";
  readonly name: string;
}

export type TreeNode = FileNode | FolderNode | LinkNode;

export const isFile = (node: TreeNode): node is FileNode => node.kind === "file";
export const isFolder = (node: TreeNode): node is FolderNode => node.kind === "folder";
const byName = (a: TreeNode, b: TreeNode): number => (a.name < b.name ? -1 : 1);

function reading<T>(place: Buffer, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new InputError(`Cannot read ${place}: ${messageOf(error)}`);
  }
}

/** Paths are bytes, because some unzip tools leave names that are not UTF-8. */
function nodeAt(place: Buffer, name: string, stats: fs.Stats): TreeNode {
  const onDisk = place.toString();
  if (stats.isFile()) {
    const read = async (): Promise<Buffer> => reading(place, () => fs.readFileSync(place));
    return { kind: "file", name, size: stats.size, onDisk, read };
  }
  if (!stats.isDirectory()) return { kind: "link", name };
  const childAt = (bytes: Buffer): TreeNode => {
    const child = Buffer.concat([place, Buffer.from(path.sep), bytes]);
    return nodeAt(child, bytes.toString(isUtf8(bytes) ? "utf8" : "latin1"), fs.lstatSync(child));
  };
  const children = (): TreeNode[] => reading(place, () => fs.readdirSync(place, "buffer").map(childAt).sort(byName));
  return { kind: "folder", name, onDisk, children };
}

/** The file or folder that the user named. Only this one may be a link. */
export function onDisk(source: string): TreeNode {
  const place = Buffer.from(path.resolve(source));
  if (!fs.existsSync(place)) throw new InputError(`There is no folder or file ${source}.`);
  const stats = reading(place, () => fs.statSync(place));
  return nodeAt(place, path.basename(place.toString()), stats);
}

export type ArchiveEntry = Omit<FileNode, "name"> | Omit<LinkNode, "name"> | { readonly kind: "folder" };

interface GrowingFolder {
  readonly folders: Map<string, GrowingFolder>;
  readonly leaves: Map<string, FileNode | LinkNode>;
}

function nodesIn({ folders, leaves }: GrowingFolder): TreeNode[] {
  const inner = [...folders].map(
    ([name, draft]): FolderNode => ({ kind: "folder", name, children: () => nodesIn(draft) }),
  );
  // Some tools write a folder's own entry as an empty file.
  return [...inner, ...[...leaves.values()].filter(({ name }) => !folders.has(name))].sort(byName);
}

/** Puts an archive's entries into folders. */
export class TreeBuilder {
  private readonly root: GrowingFolder = { folders: new Map(), leaves: new Map() };
  private entries = 0;

  /** A folder that is only implied by a name counts as an entry too. */
  constructor(private readonly mostEntries: number) {}

  /** Steps up or from the root are dropped, so that an entry can neither lead outside nor replace another. */
  add(fullName: string, entry: ArchiveEntry): void {
    const steps = fullName.replaceAll("\0", "").split(/[/\\]/);
    const parts = steps.filter((part) => !["", ".", ".."].includes(part));
    const name = entry.kind === "folder" ? undefined : parts.pop();
    const { leaves } = parts.reduce((folder, part) => this.folderIn(folder, part), this.root);
    if (name === undefined || entry.kind === "folder") return;
    this.count();
    const isEscaping = steps.includes("..") || steps[0] === "";
    if (!isEscaping) leaves.set(name, { ...entry, name });
    else if (!leaves.has(name))
      leaves.set(name, { ...entry, name, ...(entry.kind === "file" && { escaping: fullName }) });
  }

  nodes(): TreeNode[] {
    return nodesIn(this.root);
  }

  private count(): void {
    if (++this.entries > this.mostEntries) throw new Error(`it has more than ${this.mostEntries} entries, the limit`);
  }

  private folderIn({ folders }: GrowingFolder, name: string): GrowingFolder {
    if (!folders.has(name)) this.count();
    const folder = folders.get(name) ?? { folders: new Map(), leaves: new Map() };
    folders.set(name, folder);
    return folder;
  }
}
