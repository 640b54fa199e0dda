/** The review queue: a list of who waits for what, and a desk for marking one student at a time. */
import type { ItemResult } from "../../result/result.ts";
import { counted } from "../../result/words.ts";
import { problemCard, sourceSection } from "../html/findings.ts";
import { type Content, html, type Markup } from "../html/markup.ts";
import { remarksList } from "../html/result.ts";
import { markedNote, statusBadge } from "../html/rubric.ts";
import { problemsOf } from "../order.ts";
import type { Column, Row } from "../overview.ts";
import { needsPerson, type QueueReason } from "../review-queue.ts";
import type { StudentResult } from "../student-view.ts";
import { marksOf, nameOf } from "../wording.ts";
import { overview, placeOf, resultOf } from "./data.ts";
import { address, draw, drawRows, emptyNote, find, studentLink, type View } from "./dom.ts";
import { draftOf, flawIn } from "./drafts.ts";
import { connectEditors, markEditor } from "./mark-editor.ts";

interface Entry {
  readonly column: Column;
  readonly reason: QueueReason;
}

const REASONS: Readonly<Record<QueueReason, { readonly label: string; readonly tone: string }>> = {
  review: { label: "? For review", tone: "waiting" },
  blocked: { label: "⊘ Blocked", tone: "lost" },
  error: { label: "! Grader's error", tone: "waiting" },
  stale: { label: "✎ Changed since it was marked", tone: "lost" },
  marked: { label: "✎ Already marked", tone: "" },
};

/** Kept while another view is shown. An empty string chooses all. */
const filter = { reason: "", item: "" };

function entriesOf({ cells, excused }: Row, { reason, item } = filter): Entry[] {
  if (excused) return [];
  return overview.columns.flatMap((column, place) => {
    const queue = cells[place]?.queue;
    const isChosen = (reason === "" ? needsPerson(queue) : queue === reason) && (item === "" || item === column.id);
    return queue !== undefined && isChosen ? [{ column, reason: queue }] : [];
  });
}

export function queueLength(): number {
  return overview.rows.reduce((sum, row) => sum + entriesOf(row, { reason: "", item: "" }).length, 0);
}

function queuedRows(): Row[] {
  return overview.rows.filter((row) => entriesOf(row).length > 0);
}

function listRow(row: Row): Markup {
  const entries = entriesOf(row);
  const drafts = entries.flatMap(({ column }) => draftOf(row.student, column.id) ?? []);
  const typed = drafts.filter((draft) => draft.marks.trim() !== "" && flawIn(draft) === undefined).length;
  const lines = Object.entries(REASONS).map(([reason, { label, tone }]) => {
    const titles = entries.filter((entry) => entry.reason === reason).map(({ column }) => column.title);
    return titles.length > 0 && html`<p><span class="tag ${tone}">${label}</span> ${titles.join(" · ")}</p>`;
  });
  return html`<tr><th scope="row">${studentLink(row, "review")}</th><td>${lines}</td>
    <td class="number">${typed === entries.length && "✓ "}${typed} of ${entries.length}</td></tr>`;
}

function choice(name: keyof typeof filter, label: string, options: readonly (readonly [string, string])[]): Markup {
  const each = options.map(
    ([value, text]) => html`<option value="${value}" ${filter[name] === value && "selected"}>${text}</option>`,
  );
  return html`<label>${label} <select name="${name}">${each}</select></label>`;
}

function drawList(root: HTMLElement): void {
  const reasons = Object.entries(REASONS).map(([reason, { label }]) => [reason, label] as const);
  const items = overview.columns.map(({ id, title, group }) => [id, group ? `${group}: ${title}` : title] as const);
  draw(
    root,
    html`<div class="toolbar">${choice("reason", "Show", [["", "All that waits"], ...reasons])}
    ${choice("item", "Item", [["", "Every item"], ...items])}<span class="quiet" role="status"></span></div>
    <div class="card flush"><table class="queue"><thead><tr>
    <th scope="col">Student</th><th scope="col">Items</th><th scope="col" class="number">Typed</th>
    </tr></thead></table></div>`,
  );
  const refresh = (): void => {
    const rows = queuedRows();
    find(root, "[role=status]").textContent =
      rows.length === 0 ? "Nothing waits here." : counted(rows.length, "student");
    find(root, ".card").hidden = rows.length === 0;
    drawRows(find(root, "table"), rows, listRow);
  };
  for (const select of root.querySelectorAll("select")) {
    select.addEventListener("change", () => {
      filter[select.name as keyof typeof filter] = select.value;
      refresh();
    });
  }
  refresh();
}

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
    ${remarksList(result.notes)}
    <div class="desk"><section><h2>To mark</h2>${tasks(result, items)}<p class="onward">${next}</p></section>
    ${sourceSection("Source", result.sources ?? [], problemsOf(result))}</div>`,
  );
  if (root.querySelector(".file[open]") === null) root.querySelector(".file")?.setAttribute("open", "");
  connectEditors(root, result);
  requestAnimationFrame(() => scrollToFindings(root));
}

export const reviewView: View = (root, student) => (student === undefined ? drawList(root) : drawDesk(root, student));
