/** Clears away the pages of an earlier split. A page is known by its hash, so nothing that a person made or changed goes. */
import fs from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../result/errors.ts";
import { RESULT_FORMAT } from "../result/result.ts";
import { readIfThere } from "./results-folder.ts";
import { writeWhole } from "./write-whole.ts";
import { hashOfFile } from "./written-files.ts";

const RECORD_FILE = "marker-pages.json";

interface WrittenPage {
  /** From the grading's folder, which may be moved. */
  readonly path: string;
  readonly hash: string;
}

function remove(file: string): void {
  try {
    fs.rmSync(file);
  } catch (error) {
    throw new InputError(`Cannot remove ${file}, a page of an earlier split: ${messageOf(error)}`);
  }
}

/** The pages that the splits of one grading have written. */
export class WrittenPages {
  private readonly record: string;
  private readonly earlier: readonly WrittenPage[];

  constructor(private readonly folder: string) {
    this.record = path.join(folder, RECORD_FILE);
    const shape = { pages: [{ path: "string", hash: "string" }] } as const;
    const remedy = "Delete it, and any markers' pages that are out of date.";
    this.earlier = readIfThere<{ pages: WrittenPage[] }>(this.record, shape, remedy)?.pages ?? [];
  }

  holdsPages(out: string): boolean {
    return this.paths.some((file) => path.dirname(file) === path.resolve(out) && fs.existsSync(file));
  }

  get paths(): string[] {
    return this.earlier.map((page) => path.resolve(this.folder, page.path));
  }

  /** Records `files` as the pages in `out`, and removes the others that were written there. */
  replaceIn(out: string, files: readonly string[], onRemark: (remark: string) => void): void {
    const written = files.map((file) => ({ path: path.relative(this.folder, file), hash: hashOfFile(file) ?? "" }));
    const isInOut = (page: WrittenPage): boolean =>
      path.dirname(path.resolve(this.folder, page.path)) === path.resolve(out);
    for (const page of this.earlier.filter(isInOut)) {
      const file = path.join(out, path.basename(page.path));
      const hash = hashOfFile(file);
      // Where a disk ignores case, Ann.html may now be the new ann.html.
      const isCurrent = written.some((other) => other.path === page.path || other.hash === hash);
      if (hash === undefined || isCurrent) continue;
      if (hash === page.hash) {
        remove(file);
        onRemark(`Removed ${file}, a page of an earlier split.`);
      } else {
        onRemark(`Left ${file}: it is from an earlier split, but has been changed since.`);
      }
    }
    const pages = [...this.earlier.filter((page) => !isInOut(page)), ...written];
    writeWhole(this.record, [`${JSON.stringify({ format: RESULT_FORMAT, pages }, null, 2)}\n`]);
  }
}
