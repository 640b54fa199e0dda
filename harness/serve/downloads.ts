/** The files that `fairmark report` writes, for a browser to save. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { zipSync } from "fflate";
import { gradebookOf, writeFeedbackZip } from "../report/gradebook/index.ts";
import { readResults, renderCsv, renderStudentMarkdown, renderStudentPage } from "../report/index.ts";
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
  if (format === "csv")
    return { name: "totals.csv", bytes: Buffer.from([...renderCsv(results)].join("")), warnings: [] };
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
  const warnings = await writeFeedbackZip(format, results, file, {
    html: renderStudentPage,
    text: renderStudentMarkdown,
  });
  return { name, bytes: fs.readFileSync(file), warnings };
};

export async function makeDownload(store: Store, request: Requests["download"]): Promise<Download> {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-download-"));
  try {
    return await store.locked(() => {
      const results = readResults(store.folder);
      requireOneRubric(store, results);
      return { gradebook, feedback }[request.what](results, request, scratch);
    });
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}
