import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

/** An output folder clears away what has this prefix, should a command have been killed. */
export const DRAFT_PREFIX = ".draft-";

/** A file or folder that is made under another name, so that it appears whole or not at all. */
export class Draft {
  readonly path: string;

  constructor(
    private readonly target: string,
    folder = path.dirname(target),
  ) {
    this.path = path.join(folder, `${DRAFT_PREFIX}${randomUUID()}`);
  }

  finish(): void {
    fs.renameSync(this.path, this.target);
  }

  /** Does nothing after `finish`. */
  discard(): void {
    fs.rmSync(this.path, { recursive: true, force: true });
  }
}
