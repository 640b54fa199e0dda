import type { ItemResult } from "../result/result.ts";
import { evidenceLines } from "./evidence.ts";
import { type Problem, priceTag, problemsOf } from "./order.ts";
import { markedLines } from "./plain-text.ts";
import { type StudentResult, studentView, type ViewOptions } from "./student-view.ts";
import { visible } from "./visible.ts";
import { marksOf, nameOf, remarksOf, STATUS_WORDS, totalOf } from "./wording.ts";

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const SHORTEST_FENCE = 3;

/** Text that no Markdown reader turns into markup, a link or a list. */
function text(raw: string): string {
  return visible(raw.trim())
    .replaceAll(/[\\`*_[\]|~#$@]|:(?=\/\/)|(?<=\bwww)\.|^[-+=]|(?<=^\d+)[.)]/gi, "\\$&")
    .replaceAll(/[&<>]/g, (character) => ENTITIES[character] ?? character);
}

/** The fence is longer than any run of backticks inside it. */
function fenced(lines: readonly string[]): string {
  const body = lines.join("\n");
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(Math.max(SHORTEST_FENCE, longest + 1));
  return `${fence}text\n${body}\n${fence}`;
}

function tableRow(cells: readonly string[]): string {
  return `| ${cells.join(" | ")} |`;
}

function rubric(items: readonly ItemResult[]): string {
  const hasComments = items.some((item) => markedLines(item).length > 0);
  const rows = items.map((item) => [
    text(item.group ? `${item.group}: ${item.title}` : item.title),
    marksOf(item),
    STATUS_WORDS[item.status],
    text(markedLines(item).join(" ")),
  ]);
  const table = [["Item", "Mark", "Status", "Comment"], ["---", "---:", "---", "---"], ...rows];
  return table.map((row) => tableRow(hasComments ? row : row.slice(0, -1))).join("\n");
}

function problemBlocks(problem: Problem, level: string): string[] {
  const { finding, heading } = problem;
  return [
    `${level} ${priceTag(problem)}: ${text(heading)}`,
    text(finding.message),
    ...finding.evidence.map((evidence) => fenced(evidenceLines(evidence))),
    ...(finding.hint === undefined ? [] : [`**Hint:** ${text(finding.hint)}`]),
  ];
}

function studentSection(result: StudentResult, options: ViewOptions, level: string): string {
  const view = studentView(result, options);
  const blocks = [
    `${level} ${text(view.title)}: ${text(nameOf(view))}`,
    `**Total: ${totalOf(view)}**`,
    rubric(view.items),
    ...remarksOf(view, options.reveal).map((remark) => `Note: ${text(remark)}`),
    ...problemsOf(view).flatMap((problem) => problemBlocks(problem, `${level}#`)),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** One student's report, safe to send to that student. */
export function renderStudentMarkdown(result: StudentResult, options: ViewOptions = {}): string {
  return studentSection(result, options, "#");
}

/** A table of the class, and then each student's report. `results` is gone through twice. */
export function* renderClassMarkdown(results: Iterable<StudentResult>, options: ViewOptions = {}): Generator<string> {
  let isFirst = true;
  for (const result of results) {
    if (isFirst) yield `# ${text(result.title)}\n\n| Student | Language | Mark |\n| --- | --- | ---: |\n`;
    isFirst = false;
    const mark = `${totalOf(result)}${result.excused ? " (excused)" : ""}`;
    yield `${tableRow([text(nameOf(result)), text(result.language), mark])}\n`;
  }
  for (const result of results) yield `\n${studentSection(result, options, "##")}`;
}
