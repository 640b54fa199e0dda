/** The list of who waits for what. */
import { counted } from "../../result/words.ts";
import { type Content, html, type Markup } from "../html/markup.ts";
import type { Column, Row } from "../overview.ts";
import { needsPerson, type QueueReason } from "../review-queue.ts";
import { overview } from "./data.ts";
import { draw, drawRows, find, studentLink } from "./dom.ts";

export interface QueueRow {
  readonly column: Column;
  readonly reason: QueueReason;
}

const REASONS: Readonly<Record<QueueReason, { readonly label: string; readonly tone: string }>> = {
  review: { label: "? For review", tone: "waiting" },
  blocked: { label: "⊘ Blocked", tone: "lost" },
  error: { label: "! Grader's error", tone: "waiting" },
  stale: { label: "✎ Changed since it was marked", tone: "lost" },
  appeal: { label: "↩ Appealed", tone: "waiting" },
  marked: { label: "✎ Already marked", tone: "" },
};

/** Kept while another view is shown. An empty string chooses all. */
const filter = { reason: "", item: "" };

export function entriesOf({ cells, excused }: Row, { reason, item } = filter): QueueRow[] {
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

export function queuedRows(): Row[] {
  return overview.rows.filter((row) => entriesOf(row).length > 0);
}

/** The list's last column. */
export interface Tally {
  readonly heading: string;
  of(row: Row, entries: readonly QueueRow[]): Content;
}

function listRow(row: Row, tally: Tally): Markup {
  const entries = entriesOf(row);
  const lines = Object.entries(REASONS).map(([reason, { label, tone }]) => {
    const titles = entries.filter((entry) => entry.reason === reason).map(({ column }) => column.title);
    return titles.length > 0 && html`<p><span class="tag ${tone}">${label}</span> ${titles.join(" · ")}</p>`;
  });
  return html`<tr><th scope="row">${studentLink(row, "review")}</th><td>${lines}</td>
    <td class="number">${tally.of(row, entries)}</td></tr>`;
}

function choice(name: keyof typeof filter, label: string, options: readonly (readonly [string, string])[]): Markup {
  const each = options.map(
    ([value, text]) => html`<option value="${value}" ${filter[name] === value && "selected"}>${text}</option>`,
  );
  return html`<label>${label} <select name="${name}">${each}</select></label>`;
}

export function drawQueue(root: HTMLElement, tally: Tally): void {
  const hasAppeals =
    filter.reason === "appeal" || overview.rows.some(({ cells }) => cells.some((cell) => cell?.queue === "appeal"));
  const reasons = Object.entries(REASONS)
    .filter(([reason]) => hasAppeals || reason !== "appeal")
    .map(([reason, { label }]) => [reason, label] as const);
  const items = overview.columns.map(({ id, title, group }) => [id, group ? `${group}: ${title}` : title] as const);
  draw(
    root,
    html`<div class="toolbar">${choice("reason", "Show", [["", "All that waits"], ...reasons])}
    ${choice("item", "Item", [["", "Every item"], ...items])}<span class="quiet" role="status"></span></div>
    <div class="card flush"><table class="queue"><thead><tr>
    <th scope="col">Student</th><th scope="col">Items</th><th scope="col" class="number">${tally.heading}</th>
    </tr></thead></table></div>`,
  );
  const refresh = (): void => {
    const rows = queuedRows();
    find(root, "[role=status]").textContent =
      rows.length === 0 ? "Nothing waits here." : counted(rows.length, "student");
    find(root, ".card").hidden = rows.length === 0;
    drawRows(find(root, "table"), rows, (row) => listRow(row, tally));
  };
  for (const select of root.querySelectorAll("select")) {
    select.addEventListener("change", () => {
      filter[select.name as keyof typeof filter] = select.value;
      refresh();
    });
  }
  refresh();
}
