import path from "node:path";
import type { Changes, Compared } from "../result/changes.ts";
import type { Similarity } from "../result/similarity.ts";
import { Store } from "../store/store.ts";
import { readIfThere, readResults, type Shape, studentsIn } from "./results-folder.ts";
import { type ClassFiles, renderStaffPage } from "./staff-page.ts";
import { readVerdicts } from "./verdicts.ts";
import { writeWhole } from "./write-whole.ts";

export const CLASS_REPORT = "index.html";

const SIMILARITY_SHAPE: Shape = {
  pairs: [{ a: "string", b: "string", score: "number", regions: [{}] }],
  clusters: [{ members: [{ name: "string" }] }],
};
const CHANGES_SHAPE: Shape = {
  students: [{ student: "string", before: "number", after: "number", items: [{}], causes: ["string"] }],
};

/** All that the class report is made from, besides the results. */
export function classFilesIn(folder: string): Omit<ClassFiles, "results"> {
  return {
    similarity: readIfThere<Similarity>(path.join(folder, "similarity.json"), SIMILARITY_SHAPE),
    changes: readIfThere<Changes>(path.join(folder, "changes.json"), CHANGES_SHAPE),
    compared: readIfThere<Compared>(path.join(folder, "compared.json"), { sources: {} }),
    verdicts: readVerdicts(new Store(folder)),
  };
}

/** Writes index.html from the files in a grading's output folder, and gives its path. */
export async function writeClassReport(folder: string, out = folder): Promise<string> {
  const page = await renderStaffPage({ results: readResults(folder, studentsIn(folder)), ...classFilesIn(folder) });
  return writeWhole(path.join(out, CLASS_REPORT), page);
}
