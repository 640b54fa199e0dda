import type { ItemResult, ItemStatus } from "../result/result.ts";
import type { Similarity } from "../result/similarity.ts";
import type { Summary } from "../result/summary.ts";
import { counted, listed } from "../result/words.ts";
import { type Problem, priceTag, problemsOf } from "./order.ts";
import { findingLines, markedLines } from "./plain-text.ts";
import type { StudentResult } from "./student-view.ts";
import { visible } from "./visible.ts";
import { isWaiting, marksOf, remarksOf, STATUS_WORDS, totalOf } from "./wording.ts";

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;
type Style = keyof typeof CODES;
export type Paint = (style: Style, text: string) => string;

const STATUS_STYLES: Readonly<Record<ItemStatus, Style>> = {
  passed: "green",
  partial: "yellow",
  failed: "red",
  blocked: "red",
  review: "yellow",
  error: "yellow",
};
const MOST_MATCHES_SHOWN = 10;
const NARROWEST_STATUS = 8;

/** Colours only a terminal, and not even that when NO_COLOR is set. */
export function painterFor(stream: { readonly isTTY?: boolean }, env: NodeJS.ProcessEnv = process.env): Paint {
  const isColoured = stream.isTTY === true && !env.NO_COLOR && env.TERM !== "dumb";
  return (style, text) => (isColoured ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text);
}

function widest(texts: readonly string[]): number {
  return texts.reduce((width, text) => Math.max(width, text.length), 0);
}

function problemLines(problem: Problem, paint: Paint): string[] {
  const { finding, cost } = problem;
  const where = visible(problem.heading);
  const heading = `${paint(cost > 0 ? "red" : "yellow", priceTag(problem))}  ${paint("bold", where)}  ${paint("dim", `[${finding.id}]`)}`;
  return [heading, ...findingLines(finding).map((line) => `  ${line}`.trimEnd()), ""];
}

function rubricLines(items: readonly ItemResult[], paint: Paint): string[] {
  const markWidth = widest(items.map(marksOf));
  const statusWidth = Math.max(NARROWEST_STATUS, widest(items.map(({ status }) => STATUS_WORDS[status])));
  return items.flatMap((item, index) => {
    const startsGroup = item.group !== undefined && item.group !== items[index - 1]?.group;
    const status = paint(STATUS_STYLES[item.status], STATUS_WORDS[item.status].padEnd(statusWidth));
    return [
      ...(startsGroup ? [paint("bold", visible(item.group))] : []),
      `  ${status} ${marksOf(item).padStart(markWidth)}  ${visible(item.title)}`,
      ...markedLines(item).map((line) => `      ${line}`),
    ];
  });
}

/** One student's rubric: the problems, worst first, and then the marks. */
export function renderResult(result: StudentResult, paint: Paint): string {
  return [
    paint("bold", `${result.title}: ${visible(result.student)} (${result.language})`),
    "",
    ...problemsOf(result).flatMap((problem) => problemLines(problem, paint)),
    ...remarksOf(result).flatMap((note) => [`Note: ${visible(note)}`, ""]),
    ...rubricLines(result.items, paint),
    "",
    paint("bold", `Total: ${totalOf(result)}`),
    "",
  ].join("\n");
}

function shortfall({ items }: Summary): string {
  const imperfect = items.filter(({ status }) => status !== "passed");
  const [first] = imperfect;
  if (imperfect.length === items.length && imperfect.every(({ earned }) => earned === 0)) {
    return imperfect.every(({ status }) => status === first?.status) ? `every item: ${first?.status}` : "every item";
  }
  const describe = ({ id, status, earned, possible }: Summary["items"][number]): string =>
    isWaiting(status) ? `${id} (${status})` : `${id} ${earned}/${possible}`;
  return imperfect.map(describe).join(", ");
}

/** A group is told once, so that its many pairs do not crowd out the others. */
function copyingLines({ pairs, clusters, identical = [] }: Similarity): string[] {
  const groups = clusters.map(
    ({ members }) => `a group of ${members.length}: ${listed(members.map(({ name }) => name))}`,
  );
  const alone = pairs.filter(({ cluster }) => cluster === undefined);
  const flagged = [...groups, ...alone.map(({ a, b, score }) => `${a} and ${b} (${Math.round(score * 100)}%)`)];
  const same = identical.map(({ lines, holders }) => {
    const names = listed(holders.map(({ name, archived }) => (archived ? `${name} (earlier work)` : name)));
    return `${holders.length} share an identical ${holders[0]?.file}, of ${counted(lines, "line")}: ${names}`;
  });
  const shown = [flagged, same].flatMap((all) => {
    const untold = all.length - MOST_MATCHES_SHOWN;
    return [...all.slice(0, MOST_MATCHES_SHOWN), ...(untold > 0 ? [`and ${untold} more, in the report`] : [])];
  });
  if (shown.length === 0) return [];
  return ["", "Similar work, for you to look at. No mark was changed.", ...shown.map((line) => `  ${visible(line)}`)];
}

export function renderClass(summaries: readonly Summary[], similarity: Similarity, paint: Paint): string {
  const rows = summaries.map((summary) => [
    visible(summary.student),
    summary.language,
    totalOf(summary),
    shortfall(summary),
  ]);
  const table = [["student", "language", "mark", "short of full marks"], ...rows];
  const widths = [0, 1, 2].map((column) => widest(table.map((row) => row[column] ?? "")));
  const lines = table.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  return [paint("bold", lines[0] ?? ""), ...lines.slice(1), ...copyingLines(similarity), ""].join("\n");
}
