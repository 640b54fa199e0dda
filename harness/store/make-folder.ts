import fs from "node:fs";
import path from "node:path";

/**
 * As `mkdir -p`, for a path that a user gave. Gives the outermost folder that it made. Node's own `recursive` never
 * returns where a parent exists and says that it does not, as /proc does.
 */
export function makeFolder(folder: string): string | undefined {
  const whole = path.resolve(folder);
  const isThere = (): boolean => fs.existsSync(whole) && fs.statSync(whole).isDirectory();
  if (isThere()) return undefined;
  const outer = fs.existsSync(path.dirname(whole)) ? undefined : makeFolder(path.dirname(whole));
  try {
    fs.mkdirSync(whole);
    return outer ?? whole;
  } catch (error) {
    // Another process may have made it meanwhile.
    if (isThere()) return outer;
    throw error;
  }
}
