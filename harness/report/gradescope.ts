import type { ItemResult } from "../result/result.ts";
import { itemText } from "./plain-text.ts";
import { type StudentResult, studentView, type ViewOptions } from "./student-view.ts";
import { visible } from "./visible.ts";
import { isWaiting, remarksOf, STATUS_WORDS, totalOf } from "./wording.ts";

interface GradescopeTest {
  readonly name: string;
  readonly score: number;
  readonly max_score?: number;
  readonly status?: "passed" | "failed";
  readonly output: string;
  readonly visibility: "visible";
}

function testOf(view: StudentResult, item: ItemResult): GradescopeTest {
  const { title, group, status, earned, possible } = item;
  const name = group ? `${group}: ${title}` : title;
  const shared = { score: earned, output: itemText(view, item), visibility: "visible" } as const;
  if (!isWaiting(status)) {
    return { name, status: status === "passed" ? "passed" : "failed", max_score: possible, ...shared };
  }
  // Gradescope fails a test that is short of its maximum, and the grader's own error is not the student's failure.
  return { name: `${name} (${STATUS_WORDS[status]})`, ...(status === "review" && { max_score: possible }), ...shared };
}

/** The text of one student's results.json. All of it is plain text to Gradescope, which would otherwise read HTML. */
export function renderGradescope(result: StudentResult, options: ViewOptions = {}): string {
  const view = studentView(result, options);
  const results = {
    score: view.score,
    output: [`Total: ${totalOf(view)}`, ...remarksOf(view, options.reveal).map(visible)].join("\n"),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    extra_data: { possible: view.possible, pending: view.pending },
    tests: view.items.map((item) => testOf(view, item)),
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}
