/** kept/: a copy of everything that a mark was made from, named by its content, for the day of an appeal. */
import path from "node:path";
import { hashOf } from "../result/hash.ts";
import type { BinaryFile, Files } from "../result/source.ts";
import type { Store } from "./store.ts";

export function keptZip(label: string): string {
  return `kept/${label}.zip`;
}

/** Keeps files as a zip, and gives its name in the store. */
export async function keepFiles(store: Store, label: string, { sources, binaries }: Files): Promise<string> {
  const name = keptZip(label);
  if (store.has(name)) return name;
  const { zipSync } = await import("fflate");
  const texts = sources.map(({ path, text }) => [path, Buffer.from(text)]);
  // Pictures and archives are compressed already.
  const others = binaries.map(({ path, bytes }) => [path, [bytes, { level: 0 }]]);
  store.write(name, zipSync(Object.fromEntries([...texts, ...others]), { level: 1 }));
  return name;
}

/** Undefined if the zip is missing or damaged. */
export async function keptFiles(store: Store, label: string): Promise<BinaryFile[] | undefined> {
  const { unzipSync } = await import("fflate");
  const zip = store.read(keptZip(label));
  try {
    return zip && Object.entries(unzipSync(zip)).map(([path, bytes]) => ({ path, bytes }));
  } catch {
    return undefined;
  }
}

/** Keeps one file, under a name that is made from `like`, and gives that name. */
export function keepFile(store: Store, like: string, bytes: Uint8Array): string {
  const { name: stem, ext } = path.parse(like);
  const name = `kept/${stem}-${hashOf([bytes])}${ext}`;
  if (!store.has(name)) store.write(name, bytes);
  return name;
}

/** Undefined if they are missing or damaged. */
export function keptSettings<T>(store: Store, name: string): T | undefined {
  try {
    return JSON.parse(store.read(name)?.toString() ?? "");
  } catch {
    return undefined;
  }
}

export function keepSettings(store: Store, settings: object): string {
  const name = `kept/settings-${hashOf([JSON.stringify(settings)])}.json`;
  store.writeJson(name, settings);
  return name;
}
