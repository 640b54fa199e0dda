/** kept/: a copy of everything that a mark was made from, named by its content, for the day of an appeal. */
import { hashOf } from "../result/hash.ts";
import type { Files } from "../result/source.ts";
import type { Store } from "./store.ts";

/** Keeps files as a zip, and gives its name in the store. */
export async function keepFiles(store: Store, label: string, { sources, binaries }: Files): Promise<string> {
  const name = `kept/${label}.zip`;
  if (store.has(name)) return name;
  const { zipSync } = await import("fflate");
  const texts = sources.map(({ path, text }) => [path, Buffer.from(text)]);
  // Pictures and archives are compressed already.
  const others = binaries.map(({ path, bytes }) => [path, [bytes, { level: 0 }]]);
  store.write(name, zipSync(Object.fromEntries([...texts, ...others]), { level: 1 }));
  return name;
}

export function keepSettings(store: Store, settings: object): string {
  const name = `kept/settings-${hashOf([JSON.stringify(settings)])}.json`;
  store.writeJson(name, settings);
  return name;
}
