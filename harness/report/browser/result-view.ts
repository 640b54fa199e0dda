/** One student's whole result, as staff see it: hidden checks are shown, and any item can be marked. */
import type { ItemResult } from "../../result/result.ts";
import { sourceSection } from "../html/findings.ts";
import { html, joined, type Markup } from "../html/markup.ts";
import { oneEditCard } from "../html/one-edit.ts";
import { problemSections, remarksList, scorePanel } from "../html/result.ts";
import { rubricTable } from "../html/rubric.ts";
import { problemsOf } from "../order.ts";
import type { StudentResult } from "../student-view.ts";
import { nameOf, remarksOf } from "../wording.ts";
import { overview, resultOf } from "./data.ts";
import { address, draw, emptyNote, studentLink, type View } from "./dom.ts";
import { connectEditors, markEditor } from "./mark-editor.ts";

const MOST_PAIRS_LINKED = 10;

function particulars(result: StudentResult & { readonly partners?: readonly string[] }): Markup {
  const { student, language, origin, partners = [] } = result;
  const similar = overview.pairs.flatMap(({ a, b, archived, isFlagged }, place) => {
    const isInPair = a === student || (b === student && !archived);
    return isInPair && isFlagged ? [html`<a href="${address("similar", place)}">${a === student ? b : a}</a>`] : [];
  });
  const team = partners.map((partner) => studentLink({ student: partner }));
  const facts = [
    language,
    origin?.submittedAt && `handed in ${origin.submittedAt}`,
    team.length > 0 && ["with ", joined(team, ", ")],
    similar.length > 0 && ["similar to ", joined(similar.slice(0, MOST_PAIRS_LINKED), ", ")],
  ];
  return html`<p class="quiet">${joined(facts.filter(Boolean), " · ")}</p>`;
}

export const resultView: View = async (root, student = "") => {
  const result = await resultOf(student);
  if (result === undefined) return draw(root, emptyNote(`This page has no student "${student}".`));
  const problems = problemsOf(result);
  const editor = (item: ItemResult): Markup =>
    html`<details class="override"><summary aria-label="Set the mark for ${item.title}">Set mark</summary>
      ${markEditor(item, result.items.indexOf(item))}</details>`;
  draw(
    root,
    html`<div class="sheet"><header class="masthead"><div><h2>${nameOf(result)}</h2>${particulars(result)}</div>
    ${scorePanel(result)}</header>
    ${remarksList(remarksOf(result, true))}${oneEditCard(result)}
    <section><h2>Rubric</h2><div class="card">${rubricTable(result.items, editor)}</div></section>
    ${problemSections(problems)}${sourceSection("Source", result, problems)}</div>`,
  );
  connectEditors(root, result);
};
