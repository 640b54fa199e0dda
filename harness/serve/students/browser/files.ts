/** The files that a student has dropped or chosen, without litter such as .git, which need not travel. */
import { isLitter } from "../../../intake/litter.ts";

export interface Chosen {
  readonly path: string;
  readonly file: File;
}

/** A browser gives a folder's entries in batches. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

async function filesUnder(entry: FileSystemEntry): Promise<Chosen[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const inside = await entriesIn(entry as FileSystemDirectoryEntry);
  const wanted = inside.filter(({ name, isDirectory }) => !isLitter(name, isDirectory));
  return (await Promise.all(wanted.map(filesUnder))).flat();
}

export async function dropped({ items }: DataTransfer): Promise<Chosen[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : file === null ? [] : [{ path: file.name, file }];
  });
  return (await Promise.all(found)).flat();
}

export function picked({ files }: HTMLInputElement): Chosen[] {
  const all = [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  const isInLitter = (path: string): boolean =>
    path.split("/").some((name, depth, names) => depth > 0 && isLitter(name, depth < names.length - 1));
  return all.filter(({ path }) => !isInLitter(path));
}
