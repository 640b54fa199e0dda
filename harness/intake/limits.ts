import { InputError } from "../result/errors.ts";

const MEGABYTE = 1024 * 1024;
const MOST_FILES = 2_000;
const MOST_BYTES = 48 * MEGABYTE;
const MOST_DEPTH = 24;

/** Counts what one submission has brought in, and refuses a file before it is read or unpacked. */
export class Allowance {
  private files = 0;
  private bytes = 0;

  constructor(private readonly submission: string) {}

  admit(path: string, bytes: number): void {
    this.admitFolder(path);
    this.bytes += bytes;
    if (++this.files > MOST_FILES) this.refuse(`has more than ${MOST_FILES} files`);
    if (this.bytes > MOST_BYTES) this.refuse(`is larger than ${MOST_BYTES / MEGABYTE} MB`);
  }

  admitFolder(path: string): void {
    if (path.split("/").length > MOST_DEPTH) this.refuse(`has folders nested more than ${MOST_DEPTH} deep`);
  }

  private refuse(excess: string): never {
    throw new InputError(`${this.submission} ${excess}, the limit for one submission.`);
  }
}
