import { InputError } from "../result/errors.ts";

export const MEGABYTE = 1024 * 1024;
const MOST_FILES = 2_000;
const MOST_BYTES = 48 * MEGABYTE;
const MOST_DEPTH = 24;
/** What file systems take. */
const MOST_NAME_BYTES = 255;
const MOST_NESTED_ARCHIVES = 3;
/** These two count litter as well, as an archive often holds a node_modules or a virtual environment. */
export const MOST_ARCHIVE_BYTES = 256 * MEGABYTE;
export const MOST_ARCHIVE_ENTRIES = 100_000;
const MOST_ARCHIVES = 50;
export const MOST_CLASS_ENTRIES = 1_000_000;

/** Counts what one submission has brought in, and refuses a file before it is read or unpacked. */
export class Allowance {
  private files = 0;
  private bytes = 0;
  private archives = 0;
  private archiveBytes = 0;

  constructor(private readonly submission: string) {}

  admit(path: string, bytes: number): void {
    this.admitFolder(path);
    this.admitCount(++this.files);
    this.bytes += bytes;
    if (this.bytes > MOST_BYTES) this.refuse(`is larger than ${MOST_BYTES / MEGABYTE} MB`);
  }

  admitCount(files: number): void {
    if (files > MOST_FILES) this.refuse(`has more than ${MOST_FILES} files`);
  }

  admitFolder(path: string): void {
    const names = path.split("/");
    if (names.length > MOST_DEPTH) this.refuse(`has folders nested more than ${MOST_DEPTH} deep`);
    if (names.some((name) => Buffer.byteLength(name) > MOST_NAME_BYTES)) {
      this.refuse(`has a name longer than ${MOST_NAME_BYTES} bytes`);
    }
  }

  admitArchive(bytes: number): void {
    this.archiveBytes += bytes;
    if (++this.archives > MOST_ARCHIVES) this.refuse(`has more than ${MOST_ARCHIVES} archives`);
    if (this.archiveBytes > MOST_ARCHIVE_BYTES) {
      this.refuse(`has more than ${MOST_ARCHIVE_BYTES / MEGABYTE} MB of archives`);
    }
  }

  admitNesting(depth: number): void {
    if (depth > MOST_NESTED_ARCHIVES) this.refuse(`has archives nested more than ${MOST_NESTED_ARCHIVES} deep`);
  }

  private refuse(excess: string): never {
    throw new InputError(`${this.submission} ${excess}, the limit for one submission.`);
  }
}
