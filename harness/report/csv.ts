import { isUnsettled, type Result } from "../result/result.ts";
import { csvRow } from "./spreadsheet.ts";
import { visible } from "./visible.ts";
import { commentSentences, isUnmarked } from "./wording.ts";

export { spreadsheetText } from "./spreadsheet.ts";

const HEADINGS = ["student", "name", "language", "score", "possible", "pending", "status"];
/** It has a space, which an item's id cannot. */
const COMMENTS_HEADING = "markers' comments";

function standingOf(result: Result): string {
  if (result.excused) return "excused";
  return isUnsettled(result) ? "unsettled" : "settled";
}

/** A row for each student and a column for each item. An item that has no mark yet is an empty cell, never a 0. */
export function* renderCsv(results: Iterable<Result>): Generator<string> {
  // Rows are held, which is little, since a student graded under a later rubric may bring a new column.
  const rows = Array.from(results, (result) => {
    const { student, origin, language, score, possible, pending, items } = result;
    const cells = [visible(student), visible(origin?.name ?? ""), language, score, possible, pending];
    const marks = new Map(items.map((item) => [item.id, isUnmarked(item) ? "" : item.earned]));
    return { cells: [...cells, standingOf(result)], marks, comments: commentSentences(result).map(visible).join("\n") };
  });
  const items = [...new Set(rows.flatMap(({ marks }) => [...marks.keys()]))];
  const hasComments = rows.some(({ comments }) => comments !== "");
  yield csvRow([...HEADINGS, ...items, ...(hasComments ? [COMMENTS_HEADING] : [])]);
  for (const { cells, marks, comments } of rows) {
    yield csvRow([...cells, ...items.map((id) => marks.get(id) ?? ""), ...(hasComments ? [comments] : [])]);
  }
}
