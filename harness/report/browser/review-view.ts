/** A static page's review queue, where marks are typed for one student at a time, and saved as a file. */
import type { ItemResult } from "../../result/result.ts";
import { problemCard, sourceSection } from "../html/findings.ts";
import { type Content, html, type Markup } from "../html/markup.ts";
import { oneEditCard } from "../html/one-edit.ts";
import { remarksList } from "../html/result.ts";
import { markedNote, statusBadge } from "../html/rubric.ts";
import { problemsOf } from "../order.ts";
import type { Row } from "../overview.ts";
import type { StudentResult } from "../student-view.ts";
import { marksOf, nameOf } from "../wording.ts";
import { overview, placeOf, resultOf } from "./data.ts";
import { address, draw, emptyNote, type View } from "./dom.ts";
import { draftOf, flawIn } from "./drafts.ts";
import { connectEditors, markEditor } from "./mark-editor.ts";
import { drawQueue, entriesOf, queuedRows, type Tally } from "./queue-list.ts";

const TYPED: Tally = {
  heading: "Typed",
  of(row, entries) {
    const drafts = entries.flatMap(({ column }) => draftOf(row.student, column.id) ?? []);
    const typed = drafts.filter((draft) => draft.marks.trim() !== "" && flawIn(draft) === undefined).length;
    return [typed === entries.length && "✓ ", `${typed} of ${entries.length}`];
  },
};

/** Items that wait for one and the same cause go together, so its evidence is read once. */
function tasks(result: StudentResult, items: readonly ItemResult[]): Content {
  const findingsOf = (group: readonly ItemResult[]): StudentResult["findings"] =>
    result.findings.filter((finding) => group.some(({ id }) => id === finding.item));
  const byCause = new Map<string, ItemResult[]>();
  for (const item of items) {
    const cause = JSON.stringify(findingsOf([item]).map(({ message }) => message));
    byCause.set(cause, [...(byCause.get(cause) ?? []), item]);
  }
  const marking = (item: ItemResult): Markup =>
    html`<div class="marking"><h3>${item.title} ${statusBadge(item.status)} <span class="number">${marksOf(item)}</span></h3>
      ${markedNote(item)}${markEditor(item, result.items.indexOf(item))}</div>`;
  return [...byCause.values()].map((group) => {
    // A marker who looks again needs the evidence that the first mark was given on.
    const unmarked = group.map((item) => ({ ...item, marked: undefined }));
    const problems = problemsOf({ items: unmarked, findings: findingsOf(group) });
    return html`<div class="task">${problems.map(problemCard)}<div class="card">${group.map(marking)}</div></div>`;
  });
}

function scrollToFindings(root: HTMLElement): void {
  for (const code of root.querySelectorAll(".file .listing")) {
    const note = code.querySelector<HTMLElement>(".line-note");
    if (note !== null) code.scrollTop = note.offsetTop - code.clientHeight / 3;
  }
}

async function drawDesk(root: HTMLElement, student: string): Promise<void> {
  const result = await resultOf(student);
  const row = overview.rows[placeOf(student) ?? -1];
  if (result === undefined || row === undefined) return draw(root, emptyNote(`This page has no student "${student}".`));
  const rows = queuedRows();
  const place = rows.indexOf(row);
  // A link may lead to a student whom the filter leaves out.
  const entries = place < 0 ? entriesOf(row, { reason: "", item: "" }) : entriesOf(row);
  const items = result.items.filter(({ id }) => entries.some(({ column }) => column.id === id));
  const step = (text: string, to: Row | undefined): Content =>
    to && html`<a class="button" href="${address("review", to.student)}">${text}</a>`;
  const next = step("Next student →", rows[place + 1]) || html`<a class="button" href="#review">Back to the queue</a>`;
  draw(
    root,
    html`<div class="toolbar"><h2>${nameOf(result)}</h2>
    <span class="quiet">${result.language}${place >= 0 && `, ${place + 1} of ${rows.length}`}</span>
    ${overview.marker === undefined && html`<a href="${address("student", student)}">Whole result</a>`}
    <span class="key">${step("← Previous", rows[place - 1])}${next}</span></div>
    ${remarksList(result.notes)}${oneEditCard(result)}
    <div class="desk"><section><h2>To mark</h2>${tasks(result, items)}<p class="onward">${next}</p></section>
    ${sourceSection("Source", result, problemsOf(result))}</div>`,
  );
  if (root.querySelector(".file[open]") === null) root.querySelector(".file")?.setAttribute("open", "");
  connectEditors(root, result);
  requestAnimationFrame(() => scrollToFindings(root));
}

export const reviewView: View = (root, student) =>
  student === undefined ? drawQueue(root, TYPED) : drawDesk(root, student);
