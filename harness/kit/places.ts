/** Where the parts of a kit lie. Every command asks, so this imports next to nothing. */
import fs from "node:fs";
import path from "node:path";
import { packageRoot } from "../sandbox/package-root.ts";

export const RUNTIME_FOLDER = ".fairmark";
export const WORK_FOLDER = "work";
export const PARCEL_FILE = "assignment.zip";

export function parcelIn(kit: string): string {
  return path.join(kit, RUNTIME_FOLDER, PARCEL_FILE);
}

/** The kit that `folder` is, or lies in. */
export function kitAround(folder: string): string | undefined {
  if (fs.existsSync(parcelIn(folder))) return folder;
  return path.dirname(folder) === folder ? undefined : kitAround(path.dirname(folder));
}

/** The kit that this very copy of fairmark is the runtime of. */
export const ownKit = path.basename(packageRoot) === RUNTIME_FOLDER ? kitAround(path.dirname(packageRoot)) : undefined;
