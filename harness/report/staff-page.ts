/**
 * The class page, and a marker's page. Each result is written as a part of inert data as it is read, and the script in
 * browser/ draws one when it is asked for. So neither the writer nor the browser ever holds a whole class unpacked.
 */
import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import type { Changes } from "../result/changes.ts";
import { browserScript, STAFF_STYLES, styleSheets } from "./assets.ts";
import { pageStart } from "./html/page-start.ts";
import { type Overview, partId, Tally } from "./overview.ts";
import { swapPictures } from "./pictures.ts";
import { pairDetailsOf, type SimilarityFiles, similarWorkOf } from "./similar-work.ts";
import type { StudentResult } from "./student-view.ts";

/** Parts past this many characters are compressed. A small class's page stays text that can be searched and compared. */
const MOST_PLAIN_CHARACTERS = 2_000_000;
const FASTEST_COMPRESSION = 1;

export interface ClassFiles extends SimilarityFiles {
  readonly results: Iterable<StudentResult>;
  readonly changes?: Changes;
  /** Makes it this marker's page. */
  readonly marker?: string;
}

/** With no "<" left in it, nothing in the JSON can end its element. */
function plainPart(id: string, json: string): string {
  return `<script type="application/json" id="${id}">${json.replaceAll("<", "\\u003c")}</script>\n`;
}

function partWriter(): (id: string, value: unknown) => string {
  let characters = 0;
  return (id, value) => {
    const json = JSON.stringify(value);
    characters += json.length;
    if (characters <= MOST_PLAIN_CHARACTERS) return plainPart(id, json);
    const packed = deflateSync(json, { level: FASTEST_COMPRESSION }).toString("base64");
    return `<script type="application/zlib" id="${id}">${packed}</script>\n`;
  };
}

/** A whole class is shown the same few pictures, so each is written once, and results hold the id of its part. */
class PictureShelf {
  private readonly ids = new Map<string, string>();
  private readonly unwritten: string[] = [];

  idOf(picture: string): string {
    const known = this.ids.get(picture);
    if (known !== undefined) return known;
    const id = partId("picture", this.ids.size);
    this.ids.set(picture, id);
    this.unwritten.push(plainPart(id, JSON.stringify(picture)));
    return id;
  }

  takeNewParts(): string[] {
    return this.unwritten.splice(0);
  }
}

function* pieces({ results, changes, marker, ...files }: ClassFiles, script: string): Generator<string> {
  const scriptHash = createHash("sha256").update(script).digest("base64");
  yield pageStart("Class report", styleSheets(...STAFF_STYLES), scriptHash);
  yield '<div id="app"><p class="sheet">Opening the report. It needs JavaScript, and no network.</p></div>\n';

  const part = partWriter();
  const tally = new Tally();
  const shelf = new PictureShelf();
  for (const result of results) {
    const slim = swapPictures(result, (picture) => shelf.idOf(picture));
    yield part(partId("result", tally.add(result)), slim);
    yield* shelf.takeNewParts();
  }
  for (const [place, details] of pairDetailsOf(files).entries()) yield part(partId("pair", place), details);

  const overview: Overview = { ...tally.totals(), ...similarWorkOf(files), changes: changes?.students, marker };
  yield plainPart("overview", JSON.stringify(overview));
  yield `<script>${script}</script>\n</body>\n</html>\n`;
}

/** The page, in pieces to be written in order. It is for staff: it shows hidden checks and every student. */
export async function renderStaffPage(files: ClassFiles): Promise<Iterable<string>> {
  return pieces(files, await browserScript("report"));
}
