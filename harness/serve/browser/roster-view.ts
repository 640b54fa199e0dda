/** Who has tried the self-check, and which result each student's link leads to. */
import { address, draw, drawRows, find, type View } from "../../report/browser/dom.ts";
import { html, type Markup } from "../../report/html/markup.ts";
import { listed } from "../../result/words.ts";
import type { RosterReply, RosterRow } from "../replies.ts";
import { get } from "./api.ts";

const MOST_NAMES = 50;

function rosterRow({ id, name, hasLink, student, latest }: RosterRow): Markup {
  const marks = latest && (latest.marks ? `${latest.marks.score} / ${latest.marks.possible}` : "waiting");
  return html`<tr><th scope="row">${name || id} ${name !== "" && name !== id && html`<span class="quiet">${id}</span>`}
    ${!hasLink && html`<span class="tag">no link</span>`}</th>
    <td class="number">${latest?.number ?? 0}</td><td class="number">${marks ?? "–"}</td>
    <td>${student === undefined ? "–" : html`<a href="${address("student", student)}">${student}</a>`}</td></tr>`;
}

export const rosterView: View = async (root) => {
  const { rows, unmatched } = await get<RosterReply>("staff/roster");
  const warning =
    unmatched.length > 0 &&
    html`<p class="warning">No student will see these results, which match nobody on the roster for sure: ${listed(unmatched, MOST_NAMES)}.
    To say whose one is, add a column "fairmark" to the roster, with the result's key.</p>`;
  draw(
    root,
    html`<div class="sheet">${warning}<p>${rows.filter(({ latest }) => latest).length} of ${rows.length} have tried the self-check.</p>
    <div class="card flush scroll" tabindex="0"><table class="roster"><thead><tr><th scope="col">Student</th><th scope="col" class="number">Tries</th>
    <th scope="col" class="number">Latest try</th><th scope="col">Result</th></tr></thead></table></div></div>`,
  );
  drawRows(find(root, "table"), rows, rosterRow);
};
