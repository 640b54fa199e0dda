/** Brings a program from outside /usr, such as the Node of nvm or conda, to where the sandbox can show it. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { SYSTEM_PATH } from "./confine.ts";
import { prebuilt } from "./prebuilt.ts";
import { stampOf } from "./stamps.ts";

/** A program, with what a command that runs it must add to its own `readable` and `env`. */
export interface Staged {
  readonly file: string;
  readonly readable: string;
  readonly env: Readonly<Record<string, string>>;
}

const IN_SYSTEM = /^\/(usr|lib|lib32|lib64)\//;
const LINE_OF_LDD = /^\s*([^\s/]+) => (\/.*) \(0x[\da-f]+\)$/gm;

/** The shared libraries that `program` loads from outside the system's folders, by the name that it asks for. */
function ownLibraries(program: string): Map<string, string> {
  const env = { PATH: SYSTEM_PATH, LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH };
  const listing = spawnSync("ldd", [program], { encoding: "utf8", env }).stdout ?? "";
  const libraries = new Map<string, string>();
  for (const [, name = "", file = ""] of listing.matchAll(LINE_OF_LDD)) {
    if (!IN_SYSTEM.test(file)) libraries.set(name, file);
  }
  return libraries;
}

/** `program` itself if it is under /usr, or else a copy in the cache, with the libraries that came with it. */
export async function staged(program: string): Promise<Staged> {
  const real = fs.realpathSync(program);
  // Only Linux has a sandbox.
  if (IN_SYSTEM.test(real) || process.platform !== "linux") return { file: real, readable: real, env: {} };

  const name = path.basename(real);
  const libraries = ownLibraries(real);
  const files = new Map([[name, real], ...libraries]);
  const folder = await prebuilt(name, [...files.values()].map(stampOf), async (draft) => {
    for (const [copy, original] of files) fs.copyFileSync(original, path.join(draft, copy));
  });
  return {
    file: path.join(folder, name),
    readable: folder,
    env: libraries.size > 0 ? { LD_LIBRARY_PATH: folder } : {},
  };
}
