/** Finds one student's files among folders and archives, and reads them within the limits. */
import path from "node:path";
import { baseName } from "../languages/files.ts";
import { InputError } from "../result/errors.ts";
import type { BinaryFile } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { isArchive, openArchive } from "./archive.ts";
import { type HandIn, isCode, type NoWork, nothingFound, workIn } from "./hand-in.ts";
import { Allowance } from "./limits.ts";
import { GENERATED_FOLDER_MARKS, isLitter } from "./litter.ts";
import { sharedStart } from "./shared-start.ts";
import { type Accepted, leftOutAsStarter, starterOf } from "./starter.ts";
import { decodeFiles, decodeText } from "./text.ts";
import type { FileNode, TreeNode } from "./tree.ts";

const SET_ASIDE_ARCHIVE = /(^|[^a-z])(old|backup|bak|start(er)?|template|skeleton)([^a-z]|$)/i;
const DOCUMENT = /\.(pdf|docx?|odt|rtf|md|txt|csv|json|png|jpe?g)$|(^|\/)readme$/i;
const LARGEST_STARTER_BYTES = 200_000;

interface Listed {
  readonly path: string;
  readonly node: FileNode;
}

/** The files of a folder or an archive, none of them read yet. */
class Listing {
  files: Listed[] = [];
  readonly litter = new Set<string>();
  readonly notes: string[] = [];

  constructor(private readonly allowance: Allowance) {}

  add(nodes: readonly TreeNode[], folder = ""): this {
    this.allowance.admitFolder(folder);
    for (const node of nodes) {
      const relative = path.posix.join(folder, node.name);
      if (isLitter(node.name, node.kind === "folder")) this.litter.add(node.name);
      else if (node.kind === "link") this.notes.push(`${relative} is a link or a device, and was not followed.`);
      else if (node.kind === "file") this.addFile(relative, node);
      else this.addFolder(relative, node.children());
    }
    return this;
  }

  /** Takes in another listing's files, moved from one folder to another. A file that is already there stays. */
  absorb(other: Listing, from: string, to: string): void {
    const isTaken = (place: string): boolean =>
      this.files.some((file) => `${file.path}/`.startsWith(`${place}/`) || place.startsWith(`${file.path}/`));
    const moved = other.files.map((file) => ({ ...file, path: path.posix.join(to, file.path.slice(from.length)) }));
    this.allowance.admitCount(this.files.push(...moved.filter((file) => !isTaken(file.path))));
    this.notes.push(...other.notes);
    for (const name of other.litter) this.litter.add(name);
  }

  private addFile(relative: string, node: FileNode): void {
    this.allowance.admitCount(this.files.push({ path: relative, node }));
    if (node.escaping) this.notes.push(`${node.escaping} led out of its archive, and was read as ${relative}.`);
  }

  private addFolder(relative: string, children: readonly TreeNode[]): void {
    const isGenerated = children.some(({ name }) => GENERATED_FOLDER_MARKS.includes(name));
    // A build may also be made in the project's own folder.
    const isProject = children.some(({ name }) => name === "CMakeLists.txt" || /\.(py|cpp)$/.test(name));
    if (isGenerated && !isProject) this.litter.add(path.posix.basename(relative));
    else this.add(children, relative);
  }
}

class Search {
  private readonly allowance: Allowance;

  constructor(
    private readonly name: string,
    private readonly languages: readonly Accepted[],
  ) {
    this.allowance = new Allowance(name);
  }

  async read(nodes: readonly TreeNode[], earlier: readonly string[]): Promise<HandIn | NoWork> {
    const listing = await this.list(nodes, "", 0);
    for (const { path, node } of listing.files) this.allowance.admit(path, node.size);
    const files: BinaryFile[] = [];
    for (const { path, node } of listing.files) files.push({ path, bytes: await node.read() });

    const litter = [...listing.litter].filter((name) => !name.startsWith(".git"));
    const notes = [...earlier, ...listing.notes];
    const litterNotes = litter.length === 0 ? [] : [`Litter was left out: ${listed(litter)}.`];
    const found = files.length > 0 ? files.map((file) => file.path) : nodes.map((node) => node.name);
    const work = workIn(files, this.languages, [...notes, ...litterNotes]);
    if (work !== undefined) return work;
    const areDocuments = files.length > 0 && files.every((file) => DOCUMENT.test(file.path));
    const nothing = nothingFound(this.name, found, this.languages, notes);
    return areDocuments ? { ...nothing, documents: decodeFiles(files, []) } : nothing;
  }

  private codeIn({ files }: Listing): Listed[] {
    return files.filter((file) => !isArchive(file.node) && isCode(file, this.languages));
  }

  private async list(nodes: readonly TreeNode[], folder: string, depth: number): Promise<Listing> {
    this.allowance.admitNesting(depth);
    const listing = new Listing(this.allowance).add(nodes, folder);
    const archives = listing.files.filter(({ node }) => isArchive(node));
    if (archives.length === 0) return listing;
    const untouched = await this.untouchedIn(listing);
    listing.files = listing.files.filter((file) => !archives.includes(file) && !untouched.includes(file));
    const loose = this.codeIn(listing);
    for (const archive of archives) {
      if (loose.length > 0) {
        await this.addBesideCode(listing, archive, loose, depth);
      } else {
        listing.notes.push(`${archive.path} was unpacked.`);
        // Several archives each keep a folder, since they may be versions of one another.
        const place = archives.length === 1 ? path.posix.dirname(archive.path) : archive.path;
        listing.absorb(await this.unpack(archive, depth), `${archive.path}/`, place);
      }
    }
    const found = new Set(listing.files.map(baseName));
    const replaced = untouched.filter((file) => found.has(baseName(file)));
    if (replaced.length > 0) listing.notes.push(leftOutAsStarter(replaced));
    listing.files.push(...untouched.filter((file) => !replaced.includes(file)));
    return listing;
  }

  /** The starter's own files, where nothing else in the listing is code. They must not outrank an archive. */
  private async untouchedIn(listing: Listing): Promise<Listed[]> {
    const starter = starterOf(this.languages);
    const code = this.codeIn(listing);
    for (const { node } of code) {
      if (node.size > LARGEST_STARTER_BYTES || !starter.matches(decodeText(await node.read())?.text ?? "")) return [];
    }
    return code;
  }

  private async unpack({ path, node }: Listed, depth: number): Promise<Listing> {
    return this.list(await openArchive(node, path, this.allowance), path, depth + 1);
  }

  /** An archive beside code is mostly the starter or a backup. It counts only if the greater part of the work is in it. */
  private async addBesideCode(listing: Listing, archive: Listed, loose: Listed[], depth: number): Promise<void> {
    const leftOut = `${archive.path} was left out, as the work lies beside it.`;
    let inner: Listing | undefined;
    try {
      if (!SET_ASIDE_ARCHIVE.test(archive.node.name)) inner = await this.unpack(archive, depth);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      listing.notes.push(error.message);
    }
    const looseNames = new Set(loose.map(baseName));
    const onlyInside = inner === undefined ? [] : this.codeIn(inner).filter((file) => !looseNames.has(baseName(file)));
    if (inner === undefined || onlyInside.length < loose.length) {
      listing.notes.push(leftOut);
      return;
    }
    listing.notes.push(`${archive.path} was unpacked beside ${listed([...looseNames])}.`);
    const paths = inner.files.map((file) => file.path);
    listing.absorb(inner, sharedStart(paths, "/"), path.posix.dirname(archive.path));
  }
}

/** Whatever is wrong with one student's files becomes that student's result, and stops nobody else's. */
export async function orUnreadable(read: () => Promise<HandIn | NoWork>): Promise<HandIn | NoWork> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) return { kind: "unreadable", reason: error.message };
    throw error;
  }
}

/** Reads work into memory, in whichever of `languages` it is written. `name` is for messages. */
export function readNodes(
  name: string,
  nodes: readonly TreeNode[],
  languages: readonly Accepted[],
  notes: readonly string[] = [],
): Promise<HandIn | NoWork> {
  return new Search(name, languages).read(nodes, notes);
}
