/** The working folder of a program that has a window. It knows what was laid there, and so what the program wrote. */
import fs from "node:fs";
import path from "node:path";

const MOST_BYTES_REPORTED = 8 * 1024 * 1024;
/** Laid files are dated long ago, so that any write shows, however coarse the file system's clock is. */
const LAID_AT = new Date(1_000_000_000_000);

/** The files below `prefix`. An empty folder counts as one, so that it is tidied. */
function list(prefix = ""): [string, fs.Stats][] {
  return fs.readdirSync(`${prefix}.`).flatMap((name): [string, fs.Stats][] => {
    const stats = fs.lstatSync(prefix + name);
    const below = stats.isDirectory() ? list(`${prefix}${name}/`) : [];
    return below.length > 0 ? below : [[prefix + name, stats]];
  });
}

export class WorkingFolder {
  private readonly root = process.cwd();
  private readonly laid = new Map<string, Buffer>();

  /** `fields` are paths, each followed by its file in Base64. */
  lay(fields: readonly string[]): void {
    process.chdir(this.root);
    this.laid.clear();
    for (let at = 0; at < fields.length; at += 2) {
      this.laid.set(fields[at] ?? "", Buffer.from(fields[at + 1] ?? "", "base64"));
    }
    this.rewrite();
  }

  restore(): void {
    process.chdir(this.root);
    const found = list();
    if (found.length !== this.laid.size || found.some((file) => this.isChanged(file))) this.rewrite();
  }

  written(): Record<string, string> {
    const files = new Map<string, string>();
    let room = MOST_BYTES_REPORTED;
    for (const [name, stats] of list().filter((file) => this.isChanged(file))) {
      if (!stats.isFile() || stats.size > room) continue;
      room -= stats.size;
      files.set(name, fs.readFileSync(name, "base64"));
    }
    return Object.fromEntries(files);
  }

  private isChanged([name, stats]: [string, fs.Stats]): boolean {
    return !this.laid.has(name) || stats.mtimeMs !== LAID_AT.getTime();
  }

  private rewrite(): void {
    for (const name of fs.readdirSync(".")) fs.rmSync(name, { recursive: true, force: true });
    for (const [name, bytes] of this.laid) {
      fs.mkdirSync(path.dirname(name), { recursive: true });
      fs.writeFileSync(name, bytes);
      fs.utimesSync(name, LAID_AT, LAID_AT);
    }
  }
}
