/** Who went up or down since the previous grading, and on which item. */
import type { ItemChange, ItemMark, StudentChange } from "../../result/changes.ts";
import { html, type Markup } from "../html/markup.ts";
import { isUnmarked, STATUS_WORDS, sumOfMarks } from "../wording.ts";
import { overview, placeOf } from "./data.ts";
import { draw, drawRows, emptyNote, find, studentLink, type View } from "./dom.ts";

function gain({ before, after }: StudentChange): number {
  return sumOfMarks([after, -before]);
}

function gainTag(marks: number): Markup {
  if (marks === 0) return html`<span class="tag">same total</span>`;
  return marks > 0
    ? html`<span class="status passed">▲ up ${marks}</span>`
    : html`<span class="tag lost">▼ down ${-marks}</span>`;
}

function markOf(mark: ItemMark | undefined): string {
  if (mark === undefined) return "not in the rubric";
  return isUnmarked(mark) ? STATUS_WORDS[mark.status] : `${mark.earned} (${STATUS_WORDS[mark.status]})`;
}

function itemLine({ item, before, after }: ItemChange): Markup {
  const title = overview.columns.find(({ id }) => id === item)?.title ?? item;
  return html`<p>${title}: <span class="quiet">${markOf(before)}</span> → ${markOf(after)}</p>`;
}

function changeRow(change: StudentChange): Markup {
  const { student, before, after, items, causes } = change;
  return html`<tr><th scope="row">${studentLink(overview.rows[placeOf(student) ?? -1] ?? change)}</th>
    <td>${gainTag(gain(change))}</td><td class="number">${before} → <b>${after}</b></td>
    <td>${items.map(itemLine)}</td><td class="quiet">${causes.join("; ")}</td></tr>`;
}

export const changesView: View = (root) => {
  const { changes } = overview;
  if (changes === undefined || changes.length === 0) {
    draw(root, emptyNote(changes ? "No mark has changed since the previous grading." : "This is the first grading."));
    return;
  }
  const count = (sign: number): number => changes.filter((change) => Math.sign(gain(change)) === sign).length;
  const headings = ["Student", "Change", "Total", "Items", "Cause"].map((text) => html`<th scope="col">${text}</th>`);
  draw(
    root,
    html`<p class="quiet">Since the previous grading, ${count(-1)} went down and ${count(1)} went up.</p>
    <div class="card flush scroll"><table class="queue"><thead><tr>${headings}</tr></thead></table></div>`,
  );
  const worstFirst = changes.toSorted((a, b) => gain(a) - gain(b));
  drawRows(find(root, "table"), worstFirst, changeRow);
};
