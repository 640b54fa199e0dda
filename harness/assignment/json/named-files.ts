/** Reads the files that a spec.json names, and holds them to the limits and to the rule about hidden/. */
import fs from "node:fs";
import path from "node:path";
import { decodeText } from "../../result/decode-text.ts";
import { messageOf } from "../../result/errors.ts";
import { closestTo, type JsonPath, type JsonSource, problemAt } from "../schema-errors.ts";
import { namesBelow } from "../spec-files.ts";
import type { InlinedContents } from "./format.ts";

const MEGABYTE = 1024 * 1024;
const LARGEST_FILE_BYTES = 4 * MEGABYTE;
/** The input or the output of a piped run. */
export const LARGEST_STREAM_BYTES = 64 * MEGABYTE;
const MOST_BYTES_IN_ALL = 256 * MEGABYTE;
const HIDDEN_FOLDER = "hidden/";

/** `name` with forward slashes, which must lead to something inside the folder that it counts from. */
export function innerPath(source: JsonSource, place: JsonPath, name: string, folder: string): string {
  const plain = path.posix.normalize(name.replaceAll("\\", "/"));
  if (/^(\/|[a-z]:|\.\.?(\/|$))|\p{Cc}/iu.test(plain)) {
    throw problemAt(source, place, `${JSON.stringify(name)} must be a path inside ${folder}, such as "data/names.txt"`);
  }
  return plain;
}

interface ReadOptions {
  readonly mostBytes?: number;
  /** Advice for a file that is not there. */
  readonly ifMissing?: string;
}

export class NamedFiles {
  private readonly folder: string;
  private bytes = 0;
  private readonly namedInPublic = new Set<string>();
  private readonly namedInHiding = new Map<string, JsonPath>();

  constructor(private readonly source: JsonSource) {
    this.folder = path.dirname(source.file);
  }

  read(place: JsonPath, written: string, isHidden: boolean, options: ReadOptions = {}): InlinedContents {
    const name = innerPath(this.source, place, written, "the spec's folder");
    if (name.startsWith(HIDDEN_FOLDER) && !isHidden) {
      const mend = 'give the check "audience": "staff", or move the file';
      throw problemAt(this.source, place, `${name} is in ${HIDDEN_FOLDER}, but students would see it; ${mend}`);
    }
    if (isHidden) this.namedInHiding.set(name, place);
    else this.namedInPublic.add(name);
    const bytes = this.bytesOf(place, name, options);
    // Bytes that are not UTF-8 are text in a Windows code page, unless there are control characters among them.
    const decoded = decodeText(bytes);
    const isText = decoded?.encoding !== "windows-1252" || !/(?![\t\n\f])\p{Cc}/u.test(decoded.text);
    return decoded !== undefined && isText ? decoded.text : { base64: bytes.toString("base64") };
  }

  /** The paths of the files in a folder, from that folder. */
  list(place: JsonPath, written: string): { folder: string; names: string[] } {
    const folder = innerPath(this.source, place, written, "the spec's folder").replace(/\/$/, "");
    const found = this.find(folder);
    if (found === undefined) throw problemAt(this.source, place, `there is no folder ${folder}${this.nearest(folder)}`);
    if (!fs.statSync(found).isDirectory())
      throw problemAt(this.source, place, `${folder} is a file, and a folder is needed`);
    return { folder, names: namesBelow(found) };
  }

  /** A file that only hidden checks use is a secret, and whoever shares the spec's folder leaves out hidden/ alone. */
  requireSecretsHidden(): void {
    for (const [name, place] of this.namedInHiding) {
      if (name.startsWith(HIDDEN_FOLDER) || this.namedInPublic.has(name)) continue;
      throw problemAt(this.source, place, `only hidden checks use ${name}; move it into ${HIDDEN_FOLDER}`);
    }
  }

  /** Counts what a check brings in. A file counts once for each check that uses it. */
  admit(place: JsonPath, bytes: number): void {
    this.bytes += bytes;
    if (this.bytes <= MOST_BYTES_IN_ALL) return;
    const limit = `${MOST_BYTES_IN_ALL / MEGABYTE} MB`;
    throw problemAt(this.source, place, `the checks up to here hold more than ${limit}, the limit for one spec`);
  }

  /** macOS and Linux may spell one accented name in two ways. */
  find(name: string): string | undefined {
    const spellings = [name, name.normalize("NFC"), name.normalize("NFD")];
    return spellings.map((spelling) => path.join(this.folder, spelling)).find((file) => fs.existsSync(file));
  }

  private bytesOf(place: JsonPath, name: string, { mostBytes = LARGEST_FILE_BYTES, ifMissing }: ReadOptions): Buffer {
    const file = this.find(name);
    if (file === undefined) {
      const problem = `there is no file ${name}${this.nearest(name)}`;
      throw problemAt(this.source, place, ifMissing ? `${problem.replace(/(?<!\?)$/, ".")} ${ifMissing}` : problem);
    }
    const stats = fs.statSync(file);
    if (!stats.isFile()) throw problemAt(this.source, place, `${name} is not a file; name each file by itself`);
    if (stats.size > mostBytes) {
      throw problemAt(this.source, place, `${name} is larger than the limit of ${mostBytes / MEGABYTE} MB`);
    }
    try {
      return fs.readFileSync(file);
    } catch (error) {
      throw problemAt(this.source, place, `cannot read ${name}: ${messageOf(error)}`);
    }
  }

  private nearest(name: string): string {
    const names = fs.readdirSync(this.folder, { recursive: true, encoding: "utf8" });
    const closest = closestTo(name, names) ?? names.find((other) => path.basename(other) === path.basename(name));
    return closest === undefined ? " in the spec's folder" : `; did you mean \`${closest}\`?`;
  }
}
