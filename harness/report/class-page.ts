import type { Result } from "../result/result.ts";
import type { Similarity, SimilarPair } from "../result/similarity.ts";
import type { Place } from "../result/source.ts";
import { counted } from "../result/words.ts";
import { evidenceLines } from "./evidence.ts";
import { type Problem, priceTag, problemsOf } from "./order.ts";
import { visible } from "./visible.ts";

const STYLE = `
body { font: 15px/1.45 system-ui, sans-serif; margin: 2rem auto; max-width: 80rem; padding: 0 1rem; color: #1c2330; }
table { border-collapse: collapse; }
th, td { padding: .3rem .4rem; border-bottom: 1px solid #d8dde6; text-align: right; font-variant-numeric: tabular-nums; }
thead th { vertical-align: bottom; font-size: .75rem; }
th:first-child, .text { text-align: left; white-space: nowrap; }
.partial { background: #fff3cd; } .failed, .blocked { background: #f9d9d6; font-weight: 600; }
.review, .error { background: #dce8fb; font-style: italic; }
.scroll { overflow-x: auto; }
section { margin-top: 2rem; border-top: 2px solid #d8dde6; }
h4 { margin-bottom: .2rem; } h4 small { font-weight: normal; color: #596273; } p { margin: .3rem 0; }
pre { background: #f4f6f9; padding: .6rem .8rem; margin: .4rem 0; overflow-x: auto; font-size: .85rem; }
`;

function escaped(text: string): string {
  return text.replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function shown(text: string): string {
  return escaped(visible(text));
}

function tableRow({ student, language, score, pending, items }: Result, index: number): string {
  const cells = items.map(({ status, earned }) => {
    const isWaiting = status === "review" || status === "error";
    return `<td class="${status}" title="${status}">${isWaiting ? status : earned}</td>`;
  });
  const total = `<td><b>${score}</b>${pending > 0 ? ` + ${pending}?` : ""}</td>`;
  const name = `<th scope="row"><a href="#student-${index}">${shown(student)}</a></th>`;
  return `<tr>${name}<td class="text">${language}</td>${total}${cells.join("")}</tr>`;
}

function tableHead({ items, possible }: Result): string {
  const columns = items.map(({ title, possible }) => `<th scope="col">${shown(title)}<br>/ ${possible}</th>`);
  return `<tr><th scope="col">Student</th><th scope="col" class="text">Language</th><th scope="col">Total<br>/ ${possible}</th>${columns.join("")}</tr>`;
}

function problemBlock(problem: Problem): string {
  const { finding, heading: titles } = problem;
  return [
    `<h4>${priceTag(problem)}: ${shown(titles)} <small>${finding.id}</small></h4>`,
    `<p>${shown(finding.message)}</p>`,
    ...finding.evidence.map((evidence) => `<pre>${escaped(evidenceLines(evidence).join("\n"))}</pre>`),
    finding.hint === undefined ? "" : `<p><i>${shown(finding.hint)}</i></p>`,
  ].join("\n");
}

function studentSection(result: Result, index: number): string {
  const problems = problemsOf(result).map(problemBlock);
  return [
    `<section id="student-${index}"><h3>${shown(result.student)}: ${result.score} / ${result.possible}</h3>`,
    ...(problems.length === 0 ? ["<p>Every check passed.</p>"] : problems),
    ...result.notes.map((note) => `<p>Note: ${shown(note)}</p>`),
    "</section>",
  ].join("\n");
}

function pairItem({ a, b, score, regions }: SimilarPair): string {
  const span = ({ file, line, endLine = line }: Place): string => `${file}:${line}-${endLine}`;
  const matches = regions.map((region) => visible(`${span(region.a)} = ${span(region.b)}`)).join("\n");
  return `<details><summary>${shown(a)} and ${shown(b)}: ${Math.round(score * 100)}%</summary><pre>${escaped(matches)}</pre></details>`;
}

function copyingSection({ pairs, clusters }: Similarity): string[] {
  if (pairs.length === 0) return [];
  const groups = clusters.map(
    ({ members }) => `<p>A group of ${members.length}: ${shown(members.map(({ name }) => name).join(", "))}</p>`,
  );
  return [
    "<h2>Similar work</h2>",
    "<p>For a person to look at. No mark was changed.</p>",
    ...groups,
    ...pairs.map(pairItem),
  ];
}

/** The class report: one page with no script, which opens from disk. Results are read one at a time. */
export function renderClassPage(results: Iterable<Result>, similarity: Similarity): string {
  const rows: string[] = [];
  const sections: string[] = [];
  let first: Result | undefined;
  for (const result of results) {
    first ??= result;
    sections.push(studentSection(result, rows.length));
    rows.push(tableRow(result, rows.length));
  }
  const title = shown(first?.title ?? "");
  return [
    '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    `<title>${title}: class report</title><style>${STYLE}</style></head><body>`,
    `<h1>${title}</h1><p>${counted(rows.length, "student")}.</p>`,
    `<div class="scroll"><table><thead>${first ? tableHead(first) : ""}</thead><tbody>\n${rows.join("\n")}\n</tbody></table></div>`,
    ...copyingSection(similarity),
    "<h2>Evidence</h2>",
    ...sections,
    "</body></html>\n",
  ].join("\n");
}
