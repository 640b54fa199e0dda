/** The files that `fairmark report` writes, for a browser to save. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { zipSync } from "fflate";
import { DIALECTS, gradebookOf, writeFeedbackZip } from "../report/gradebook/index.ts";
import { readResults, renderCsv, renderStudentMarkdown, renderStudentPage } from "../report/index.ts";
import { InputError } from "../result/errors.ts";
import type { Result } from "../result/result.ts";
import { requireOneRubric } from "../store/one-rubric.ts";
import type { Store } from "../store/store.ts";
import type { DownloadReply } from "./replies.ts";
import type { Requests } from "./requests.ts";

export interface Download extends DownloadReply {
  readonly bytes: Uint8Array;
}

type Maker = (results: Iterable<Result>, request: Requests["download"], scratch: string) => Promise<Download>;

const gradebook: Maker = async (results, { format, roster, column }, scratch) => {
  if (format === "csv") {
    if (roster !== undefined) throw new InputError("Choose the LMS that this export is from.");
    return { name: "totals.csv", bytes: Buffer.from([...renderCsv(results)].join("")), warnings: [] };
  }
  const file = path.join(scratch, "roster.csv");
  if (roster !== undefined) fs.writeFileSync(file, roster, "base64");
  const { text, warnings } = gradebookOf(format, results, { roster: roster === undefined ? undefined : file, column });
  return { name: `${format}.csv`, bytes: Buffer.from(text), warnings };
};

const feedback: Maker = async (results, { format }, scratch) => {
  if (format !== "canvas" && format !== "moodle") {
    const pages = Array.from(results, (result) => [`${result.student}.html`, Buffer.from(renderStudentPage(result))]);
    return { name: "feedback.zip", bytes: zipSync(Object.fromEntries(pages), { level: 1 }), warnings: [] };
  }
  const name = `${format}-feedback.zip`;
  const file = path.join(scratch, name);
  let reports = 0;
  const counting = (render: (result: Result) => string) => (result: Result) => {
    reports++;
    return render(result);
  };
  const pages = { html: counting(renderStudentPage), text: counting(renderStudentMarkdown) };
  const warnings = await writeFeedbackZip(format, results, file, pages);
  if (reports > 0) return { name, bytes: fs.readFileSync(file), warnings };
  throw new InputError(
    `No file was made. ${DIALECTS[format].title} takes feedback only on settled work that was graded from its own download, and there is none. Choose "A spreadsheet" for a zip with a page for each student.`,
  );
};

export async function makeDownload(store: Store, request: Requests["download"]): Promise<Download> {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-download-"));
  // The instructor knows these files by their names alone.
  const told = (text: string): string => text.replaceAll(`${scratch}${path.sep}`, "");
  try {
    const download = await store.locked(() => {
      const results = readResults(store.folder);
      requireOneRubric(store, results);
      return { gradebook, feedback }[request.what](results, request, scratch);
    });
    return { ...download, warnings: download.warnings.map(told) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(told(error.message)) : error;
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}
