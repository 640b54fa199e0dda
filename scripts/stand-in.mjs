// A package that root has installed cannot hold another user's build. It goes in their cache, among links to the package.
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const PARTS = ["package.json", "harness", "node_modules", "reference", "specs"];

function link(target, place) {
  try {
    fs.symlinkSync(target, place);
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
  }
}

/** A folder that can be written to, and passes for the package at `root`. */
export function standInFor(root) {
  const caches = process.env.XDG_CACHE_HOME || path.join(os.homedir(), ".cache");
  const key = createHash("sha256").update(root).digest("hex").slice(0, 16);
  const folder = path.resolve(
    process.env.FAIRMARK_CACHE || path.join(caches, "fairmark"),
    `package-${key}`,
    "fairmark",
  );
  try {
    fs.mkdirSync(folder, { recursive: true });
    for (const part of PARTS) link(path.join(root, part), path.join(folder, part));
    // A local installation has its dependencies beside it.
    link(path.dirname(root), path.join(folder, "..", "node_modules"));
  } catch (error) {
    console.error(`fairmark: Cannot use the cache folder (${error.message}). Set FAIRMARK_CACHE to a folder of yours.`);
    process.exit(2);
  }
  // The sandbox covers the package that is running, and must be told where the references really are.
  process.env.FAIRMARK_HIDDEN = `${process.env.FAIRMARK_HIDDEN ?? ""}\n${root}`;
  return folder;
}
