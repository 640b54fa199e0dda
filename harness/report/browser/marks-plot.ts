/** The figures and the histogram at the top of the class page. */
import { counted } from "../../result/words.ts";
import { type Content, html, type Markup } from "../html/markup.ts";
import type { Row } from "../overview.ts";
import { sumOfMarks } from "../wording.ts";

const MOST_BINS = 30;
const BIN_WIDTHS = [1, 2, 5, 10, 20, 50, 100];

/** Work that is excused, or of which nothing has been marked yet, would only drag the figures down. */
export function countedRows(rows: readonly Row[]): Row[] {
  return rows.filter(({ excused, pending, possible }) => !excused && pending < possible);
}

export function averages(rows: readonly Row[]): { mean: Content; median: Content } {
  if (rows.length === 0) return { mean: "–", median: "–" };
  const scores = rows.map(({ score }) => score).sort((a, b) => a - b);
  const middle = scores.slice(Math.floor((scores.length - 1) / 2), Math.floor(scores.length / 2) + 1);
  const meanOf = (marks: number[]): number => Number((sumOfMarks(marks) / marks.length).toFixed(2));
  return { mean: meanOf(scores), median: meanOf(middle) };
}

export function histogram(rows: readonly Row[]): Markup {
  const possible = rows.reduce((most, row) => Math.max(most, row.possible, row.score), 0);
  const width = BIN_WIDTHS.find((each) => possible / each <= MOST_BINS) ?? Math.ceil(possible / MOST_BINS);
  const bins = Array.from({ length: Math.floor(possible / width) + 1 }, (_, bin) =>
    rows.filter(({ score }) => Math.floor(score / width) === bin),
  );
  const tallest = Math.max(1, ...bins.map(({ length }) => length));
  const columns = bins.map((members, bin) => {
    const open = members.filter(({ pending }) => pending > 0).length;
    const block = (kind: string, count: number): Content =>
      count > 0 && html`<span class="${kind}" style="--share:${count / tallest}"></span>`;
    const label = `${counted(members.length, "student")} from ${bin * width} to under ${(bin + 1) * width}`;
    return html`<li title="${label}" aria-label="${label}"><b>${members.length || ""}</b>
      ${block("open", open)}${block("settled", members.length - open)}<small>${bin * width}</small></li>`;
  });
  const step = width > 1 && `, rounded down to a multiple of ${width}`;
  const hasOpen = rows.some(({ pending }) => pending > 0);
  return html`<figure class="card plot"><figcaption>Students by total mark${step}${hasOpen && ". Hatched: more marks to come"}</figcaption>
    <ol class="histogram">${columns}</ol></figure>`;
}
