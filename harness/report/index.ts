import fs from "node:fs";
import path from "node:path";
import type { Result } from "../result/result.ts";
import { renderClassPage } from "./class-page.ts";

function* resultsIn(folder: string): Generator<Result> {
  for (const name of fs.readdirSync(folder).sort()) yield JSON.parse(fs.readFileSync(path.join(folder, name), "utf8"));
}

/** Writes index.html from the files in a grading's output folder, and gives its path. */
export async function writeClassReport(folder: string): Promise<string> {
  const similarity = JSON.parse(fs.readFileSync(path.join(folder, "similarity.json"), "utf8"));
  const page = path.join(folder, "index.html");
  fs.writeFileSync(page, renderClassPage(resultsIn(path.join(folder, "results")), similarity));
  return page;
}
