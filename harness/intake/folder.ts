import fs from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../result/errors.ts";
import type { BinaryFile, Files, SourceFile } from "../result/source.ts";
import { decodeText } from "./text.ts";

const MEGABYTE = 1024 * 1024;
const MOST_FILES = 2_000;
const MOST_BYTES = 48 * MEGABYTE;
const MOST_DEPTH = 24;

/** What an operating system, an IDE or a build leaves behind. */
const LITTER_FOLDER =
  /^(\..*|__MACOSX|__pycache__|node_modules|venv|dist|coverage|Debug|Release|CMakeFiles|cmake-build-.*|.*\.dSYM)$/;
const LITTER_FILE = /^\.|^(Thumbs\.db|desktop\.ini)$|\.(o|obj|exe|out|pdb|ilk|gch|pyc|class)$/i;
/** Files that may be code or data, and so are decoded. Any other is passed on byte for byte. */
const TEXT_FILE = /\.(cpp|cc|cxx|h|hh|hpp|tpp|[cm]?[jt]s|py|java|json|txt|md|csv)$/i;
const ELF_MAGIC = Buffer.from("\x7fELF", "latin1");

export interface FolderContents {
  readonly files: Files;
  /** What was repaired or left out. */
  readonly notes: readonly string[];
}

export function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new InputError(`There is no folder ${folder}.`);
    if (code === "ENOTDIR")
      throw new InputError(`${folder} is a file, and a folder is needed. Unpack it if it is an archive.`);
    throw new InputError(`Cannot read ${folder}: ${messageOf(error)}`);
  }
}

export function isLitter(entry: fs.Dirent): boolean {
  return (entry.isDirectory() ? LITTER_FOLDER : LITTER_FILE).test(entry.name);
}

class FolderReader {
  readonly sources: SourceFile[] = [];
  readonly binaries: BinaryFile[] = [];
  readonly notes: string[] = [];
  private bytes = 0;

  constructor(private readonly root: string) {}

  read(folder: string, depth: number): void {
    if (depth > MOST_DEPTH) throw new InputError(`${this.root} has folders nested more than ${MOST_DEPTH} deep.`);
    for (const entry of entriesOf(path.join(this.root, folder))) {
      const relative = path.posix.join(folder, entry.name);
      if (isLitter(entry)) continue;
      if (entry.isDirectory()) this.read(relative, depth + 1);
      else if (entry.isFile()) this.add(relative);
      else this.notes.push(`${relative} is a link or a device, and was not followed.`);
    }
  }

  private add(relative: string): void {
    const bytes = this.readWithinLimits(path.join(this.root, relative));
    if (bytes.subarray(0, ELF_MAGIC.length).equals(ELF_MAGIC)) return;
    const decoded = TEXT_FILE.test(relative) ? decodeText(bytes) : undefined;
    if (decoded === undefined) this.binaries.push({ path: relative, bytes });
    else this.sources.push({ path: relative, text: decoded.text });
    if (decoded?.encoding) this.notes.push(`${relative} was saved as ${decoded.encoding}, and was read as that.`);
  }

  private readWithinLimits(file: string): Buffer {
    if (this.sources.length + this.binaries.length === MOST_FILES) {
      throw new InputError(`${this.root} has more than ${MOST_FILES} files, the limit for one submission.`);
    }
    try {
      this.bytes += fs.statSync(file).size;
      if (this.bytes <= MOST_BYTES) return fs.readFileSync(file);
    } catch (error) {
      throw new InputError(`Cannot read ${file}: ${messageOf(error)}`);
    }
    throw new InputError(`${this.root} is larger than ${MOST_BYTES / MEGABYTE} MB, the limit for one submission.`);
  }
}

/** Reads one folder of work into memory. Links are never followed, and nothing is written. */
export function readFolder(root: string): FolderContents {
  const reader = new FolderReader(root);
  reader.read("", 0);
  return { files: { sources: reader.sources, binaries: reader.binaries }, notes: reader.notes };
}
