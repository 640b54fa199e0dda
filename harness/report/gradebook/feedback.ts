/** The students' reports, as the zip that Canvas's "Re-upload Submissions" or Moodle's feedback upload takes. */
import fs from "node:fs";
import path from "node:path";
import { Zip, ZipDeflate, zipSync } from "fflate";
import { InputError, messageOf } from "../../result/errors.ts";
import type { Result } from "../../result/result.ts";
import { Draft } from "../../store/draft.ts";
import { makeFolder } from "../../store/make-folder.ts";
import { visible } from "../visible.ts";
import { everyone, labelOf, markOf } from "./mark.ts";

const REPORT = "report.html";
/** A text editor opens these, and would show a web page as its source. */
const TEXT_ENDING = /\.(txt|md|py|java|[cm]?[jt]s|c|cc|cpp|h|hpp|json|csv|sh)$/i;

export interface Pages {
  html(result: Result): string | Promise<string>;
  text(result: Result): string | Promise<string>;
}

/** Writes a zip an entry at a time, under another name until it is whole. */
class ZipWriter {
  private readonly draft: Draft;
  private readonly descriptor: number;
  private readonly zip: Zip;
  entries = 0;

  constructor(private readonly file: string) {
    this.draft = new Draft(file);
    try {
      makeFolder(path.dirname(file));
      this.descriptor = fs.openSync(this.draft.path, "w");
    } catch (error) {
      throw new InputError(`Cannot write ${file}: ${messageOf(error)}`);
    }
    this.zip = new Zip((error, chunk) => {
      if (error) throw error;
      fs.writeFileSync(this.descriptor, chunk);
    });
  }

  add(name: string, contents: string | Uint8Array): void {
    const entry = new ZipDeflate(name);
    this.zip.add(entry);
    entry.push(Buffer.from(contents), true);
    this.entries++;
  }

  finish(): void {
    this.zip.end();
    try {
      this.draft.finish();
    } catch (error) {
      throw new InputError(`Cannot write ${this.file}: ${messageOf(error)}`);
    }
  }

  dispose(): void {
    fs.closeSync(this.descriptor);
    this.draft.discard();
  }
}

/** Canvas shows feedback under the name of the student's own file, so the report is made to suit that name. */
async function forCanvas(upload: string, result: Result, pages: Pages): Promise<string | Uint8Array> {
  if (/\.zip$/i.test(upload)) return zipSync({ [REPORT]: Buffer.from(await pages.html(result)) });
  return TEXT_ENDING.test(upload) ? pages.text(result) : pages.html(result);
}

/** Canvas passes over a file whose last part starts with "link". It pairs by the two numbers, so a part can be added. */
function canvasName(upload: string): string {
  return upload.replace(/(_link[^_]*?)(\.[^._]*)?$/i, "$1_report$2");
}

/** What Moodle pairs feedback by. A partner who uploaded nothing has no folder, but has a number. */
function moodlePrefix({ origin }: Result): string | undefined {
  if (origin?.layout !== "moodle") return undefined;
  const { upload, name = "Participant", ids } = origin;
  const own = `${name.replaceAll(/[_/\\]/g, " ")}_${ids.participantId}_assignsubmission_file_`;
  return upload ?? (ids.participantId === undefined ? undefined : own);
}

function haveSameMarks(results: readonly Result[]): boolean {
  return new Set(results.map(({ items }) => JSON.stringify(items))).size === 1;
}

interface LeftOut {
  readonly unplaced: string[];
  readonly unlike: string[];
  readonly misnamed: string[];
}

async function addForCanvas(zip: ZipWriter, results: Iterable<Result>, pages: Pages, left: LeftOut): Promise<void> {
  for (const result of results) {
    const upload = result.origin?.layout === "canvas" ? result.origin.upload : undefined;
    if (upload === undefined) {
      left.unplaced.push(labelOf(markOf(result)));
      continue;
    }
    zip.add(canvasName(upload), await forCanvas(upload, result, pages));
    if (!TEXT_ENDING.test(upload) && !/\.(zip|html?)$/i.test(upload)) left.misnamed.push(labelOf(markOf(result)));
  }
}

async function addForMoodle(zip: ZipWriter, results: Iterable<Result>, pages: Pages, left: LeftOut): Promise<void> {
  const shared = new Map<string, Result[]>();
  for (const result of results) {
    const prefix = moodlePrefix(result);
    if (prefix === undefined) left.unplaced.push(labelOf(markOf(result)));
    else if (result.partners?.length) shared.set(prefix, [...(shared.get(prefix) ?? []), result]);
    else zip.add(`${prefix}${REPORT}`, await pages.html(result));
  }
  // Moodle gives all that is in a team's folder to every member, and a mark of one's own is private.
  for (const [prefix, team] of shared) {
    if (team[0] !== undefined && haveSameMarks(team)) zip.add(`${prefix}${REPORT}`, await pages.html(team[0]));
    else left.unlike.push(...team.map(markOf).map(labelOf));
  }
}

function* settledIn(results: Iterable<Result>, unsettled: string[]): Iterable<Result> {
  for (const result of results) {
    const mark = markOf(result);
    if (mark.state === "settled") yield result;
    else if (mark.state === "unsettled") unsettled.push(labelOf(mark));
  }
}

/** Writes the zip, and gives warnings that name everyone whose report is not in it. */
export async function writeFeedbackZip(
  format: string,
  results: Iterable<Result>,
  file: string,
  pages: Pages,
): Promise<string[]> {
  if (format !== "canvas" && format !== "moodle") {
    throw new InputError("Only Canvas and Moodle take a zip of feedback. Use --feedback with one of those formats.");
  }
  const unsettled: string[] = [];
  const left: LeftOut = { unplaced: [], unlike: [], misnamed: [] };
  const zip = new ZipWriter(file);
  try {
    await (format === "canvas" ? addForCanvas : addForMoodle)(zip, settledIn(results, unsettled), pages, left);
    zip.finish();
  } finally {
    zip.dispose();
  }
  return [
    ...(zip.entries === 0 ? [`${file} has no reports in it.`] : []),
    ...everyone("No report until a person settles their results", unsettled),
    ...everyone("No upload of their own to attach a report to, so send theirs another way", left.unplaced),
    ...everyone("Partners with different marks would see each other's, so send their reports another way", left.unlike),
    ...everyone(
      "Canvas will show the report under their own file's name, which they must change to end in .html",
      left.misnamed,
    ),
  ].map(visible);
}
