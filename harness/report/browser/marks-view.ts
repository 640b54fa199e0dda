/** The table of students by rubric item. */
import type { ItemStatus } from "../../result/result.ts";
import { type Content, html, type Markup } from "../html/markup.ts";
import { STATUS_SIGNS, statusBadge } from "../html/rubric.ts";
import type { Cell, Column, Row } from "../overview.ts";
import { isUnmarked, STATUS_WORDS } from "../wording.ts";
import { overview } from "./data.ts";
import { draw, drawRows, find, studentLink, type View } from "./dom.ts";
import { averages, countedRows, histogram } from "./marks-plot.ts";
import { suspectChecks } from "./reteach-view.ts";

interface Heading {
  readonly label: Content;
  readonly sortKey: (row: Row) => string | number;
}

const NATURAL_ORDER = new Intl.Collator(undefined, { numeric: true });
const BELOW_EVERY_MARK = Number.MIN_SAFE_INTEGER;

/** Kept while another view is shown. */
const state = { query: "", sortedBy: 0, direction: 1 };

function itemHeading({ title, group, possible, deducts }: Column, place: number): Heading {
  const stake = deducts ? `up to −${deducts}` : `/ ${possible}`;
  return {
    label: html`${group && html`<small>${group}</small>`}${title}<small>${stake}</small>`,
    sortKey: ({ cells: { [place]: cell } }) => (!cell || isUnmarked(cell) ? BELOW_EVERY_MARK : cell.earned),
  };
}

function headings(): Heading[] {
  return [
    { label: "Student", sortKey: ({ name, student }) => name ?? student },
    { label: "Language", sortKey: ({ language }) => language },
    { label: html`Total<small>/ ${overview.rows[0]?.possible ?? 0}</small>`, sortKey: ({ score }) => score },
    ...overview.columns.map(itemHeading),
  ];
}

function markCell(cell: Cell | null | undefined): Markup {
  if (!cell) return html`<td></td>`;
  const { earned, status, automatic, queue } = cell;
  const sign =
    status !== "passed" && html`<span role="img" aria-label="${STATUS_WORDS[status]}">${STATUS_SIGNS[status]}</span> `;
  const set = automatic !== undefined && html`<small>✎ ${automatic !== null && `auto ${automatic}`}</small>`;
  const stale = queue === "stale" && html`<small><b>stale</b></small>`;
  return html`<td class="${status}">${sign}${!isUnmarked(cell) && earned}${set}${stale}</td>`;
}

function tableRow(row: Row): Markup {
  const { language, score, pending, excused, cells } = row;
  const remark = excused ? "excused" : pending > 0 && `+${pending} to mark`;
  return html`<tr><th scope="row">${studentLink(row)}</th><td class="quiet">${language}</td>
    <td><b>${score}</b>${remark && html`<small>${remark}</small>`}</td>
    ${overview.columns.map((_, place) => markCell(cells[place]))}</tr>`;
}

/** Without case or accents. */
function folded(text: string): string {
  return text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();
}

function chosenRows(): Row[] {
  const words = folded(state.query).split(/\s+/);
  const matching = overview.rows.filter(({ student, name = "", language }) => {
    const text = folded(`${student} ${name} ${language}`);
    return words.every((word) => text.includes(word));
  });
  const heading = headings()[state.sortedBy] as Heading;
  return matching.sort((one, other) => {
    const [a, b] = [heading.sortKey(one), heading.sortKey(other)];
    return state.direction * (typeof a === "number" ? a - Number(b) : NATURAL_ORDER.compare(a, String(b)));
  });
}

function figures(): Markup {
  const rows = countedRows(overview.rows);
  const { mean, median } = averages(rows);
  const soFar = rows.some(({ pending }) => pending > 0) && " so far";
  const figure = (label: Content, value: Content): Markup =>
    html`<div class="card"><dt>${label}</dt><dd>${value}</dd></div>`;
  return html`<div class="summary"><dl class="figures">
    ${figure("Students", overview.rows.length)}${figure("Out of", overview.rows[0]?.possible ?? 0)}
    ${figure(["Mean", soFar], mean)}${figure(["Median", soFar], median)}
    </dl>${histogram(rows)}</div>`;
}

export const marksView: View = (root) => {
  const suspects = suspectChecks().length;
  const key = (["partial", "failed", "blocked", "review", "error"] satisfies ItemStatus[]).map(statusBadge);
  draw(
    root,
    html`${figures()}
    ${suspects > 0 && html`<p class="warning">⚠ Nearly the whole class fails ${suspects} of the checks. <a href="#reteach">See whether the spec is at fault.</a></p>`}
    <div class="toolbar"><input type="search" aria-label="Search students" placeholder="Search by name or language">
    <span class="quiet" role="status"></span><span class="key">${key}<span class="tag">✎ set by a person or a release</span></span></div>
    <div class="card flush scroll"><table class="grid"><thead><tr>
    ${headings().map(({ label }) => html`<th scope="col"><button type="button">${label}</button></th>`)}
    </tr></thead></table></div>`,
  );
  const cells = [...root.querySelectorAll("thead th")];
  const refresh = (): void => {
    const rows = chosenRows();
    const order = state.direction > 0 ? "ascending" : "descending";
    for (const [place, heading] of cells.entries()) heading.ariaSort = place === state.sortedBy ? order : null;
    find(root, "[role=status]").textContent = state.query === "" ? "" : `${rows.length} of ${overview.rows.length}`;
    drawRows(find(root, "table"), rows, tableRow);
  };
  for (const [place, heading] of cells.entries()) {
    heading.addEventListener("click", () => {
      state.direction = place === state.sortedBy ? -state.direction : 1;
      state.sortedBy = place;
      refresh();
    });
  }
  const search = find<HTMLInputElement>(root, "input");
  search.value = state.query;
  search.addEventListener("input", () => {
    state.query = search.value;
    refresh();
  });
  refresh();
};
