/** Helpers for the tests of kits and autograders. */
import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { packageRoot } from "../sandbox/package-root.ts";

/** Gives an exported runtime the checkout's packages, as if it had installed them. It needs no network. */
export function lendPackages(runtime: string): void {
  const [own, lent] = [path.join(packageRoot, "node_modules"), path.join(runtime, "node_modules")];
  const text = fs.readFileSync(path.join(runtime, "package.json"), "utf8");
  for (const name of Object.keys(JSON.parse(text).dependencies)) {
    fs.mkdirSync(path.dirname(path.join(lent, name)), { recursive: true });
    fs.symlinkSync(path.join(own, name), path.join(lent, name));
  }
  fs.writeFileSync(path.join(lent, ".installed-for"), `${process.platform} ${process.arch} ${text}`);
}

/** The text of each file below `folder` and inside each of its zips, by path. Links are not followed. */
export function everyFileIn(folder: string): Map<string, string> {
  const files = new Map<string, string>();
  const add = (name: string, bytes: Uint8Array): void => {
    if (!name.endsWith(".zip")) files.set(name, Buffer.from(bytes).toString());
    else for (const [inner, contents] of Object.entries(unzipSync(bytes))) add(`${name}/${inner}`, contents);
  };
  const addFolder = (inner: string): void => {
    for (const entry of fs.readdirSync(path.join(folder, inner), { withFileTypes: true })) {
      const name = path.join(inner, entry.name);
      if (entry.isDirectory()) addFolder(name);
      else if (entry.isFile()) add(name, fs.readFileSync(path.join(folder, name)));
    }
  };
  addFolder("");
  return files;
}

/** Code as a search should see it: a copy stays a copy when it is laid out anew, or quoted in a string. */
export function squeezed(text: string): string {
  return text.replaceAll(/\\[nt]|[\s\\]/g, "");
}
