/** The sandbox shows all of /usr, for the toolchains. Whatever else lies there has to be covered up. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { cacheFolder } from "./cache-folder.ts";
import { packageRoot } from "./package-root.ts";

/** It is kept in the environment, so that workers inherit it. */
const HIDDEN_VARIABLE = "FAIRMARK_HIDDEN";
const PLACES_FOR_WORK = ["/usr/src", "/usr/local/src", "/usr/home"];
/** Covering one of these, as when the grader is started in it, would hide the toolchains. */
const TOOLCHAIN_FOLDER = /^\/usr(\/local)?(\/(s?bin|lib\w*|include|share))?$/;

function named(): string[] {
  return (process.env[HIDDEN_VARIABLE] ?? "").split("\n").filter((folder) => folder !== "");
}

/** Keeps folders from student code wherever they lie, in this process and in the workers that it starts from now on. */
export function hideFromStudents(...folders: string[]): void {
  process.env[HIDDEN_VARIABLE] = [...new Set([...named(), ...folders.map((folder) => path.resolve(folder))])].join(
    "\n",
  );
}

function realPathIfUsed(place: string): string[] {
  try {
    const real = fs.realpathSync.native(place);
    const isExposed = real.startsWith("/usr/") && !TOOLCHAIN_FOLDER.test(real);
    return isExposed && (fs.statSync(real).isFile() || fs.readdirSync(real).length > 0) ? [real] : [];
  } catch {
    return [];
  }
}

/** The files and folders under /usr to cover. fairmark itself, with its specs and references, is often installed there. */
export function placesToCover(): string[] {
  const own = [packageRoot, cacheFolder(), os.homedir(), os.tmpdir(), "."];
  const places = [...new Set([...PLACES_FOR_WORK, ...own, ...named()].flatMap(realPathIfUsed))];
  return places.filter((place) => !places.some((outer) => place.startsWith(`${outer}/`)));
}
