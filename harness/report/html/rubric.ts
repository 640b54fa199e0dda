import { type CheckResult, type Comment, commentOn, type ItemResult, type ItemStatus } from "../../result/result.ts";
import { markedSentence, marksOf, STATUS_WORDS, sumOfMarks } from "../wording.ts";
import { commentNote } from "./comments.ts";
import { type Content, html, type Markup } from "./markup.ts";

/** Each status has a shape of its own, so none is told by colour alone. */
export const STATUS_SIGNS: Readonly<Record<ItemStatus, string>> = {
  passed: "✓",
  partial: "◐",
  failed: "✗",
  blocked: "⊘",
  review: "?",
  error: "!",
};

export function statusBadge(status: ItemStatus): Markup {
  return html`<span class="status ${status}"><span aria-hidden="true">${STATUS_SIGNS[status]}</span> ${STATUS_WORDS[status]}</span>`;
}

/** `beside` adds to each of the item's comments. */
export function markedNote(item: ItemResult, beside?: (comment: Comment) => Content): Content {
  const [sentence, comment] = [markedSentence(item), commentOn(item)];
  if (!sentence && !comment && !item.comments) return undefined;
  return html`${sentence && html`<p class="marked">✎ ${sentence}</p>`}${comment && html`<blockquote>${comment}</blockquote>`}${item.comments?.map((each) => commentNote(each, { isPlaced: true, beside: beside?.(each) }))}`;
}

function checkRow({ title, status, waived }: CheckResult): Markup {
  return html`<li>${statusBadge(status)} ${title}${waived && " (waived)"}</li>`;
}

function itemRow(item: ItemResult, extra: Content): Markup {
  const { title, status, checks, manual } = item;
  const note = markedNote(item);
  const heading =
    manual || checks.length === 0
      ? title
      : html`<details><summary>${title}</summary><ul class="checks">${checks.map(checkRow)}</ul></details>`;
  return html`<tr><th scope="row">${heading}</th>
    <td>${statusBadge(status)}</td><td class="number">${marksOf(item)}</td></tr>
    ${(note || extra) && html`<tr class="continued"><td colspan="3">${note}${extra}</td></tr>`}`;
}

function groupRow(group: string | undefined, items: readonly ItemResult[]): Markup {
  const members = items.filter((item) => item.group === group);
  const total = (field: "earned" | "possible"): number => sumOfMarks(members.map((item) => item[field]));
  return html`<tr class="group"><th colspan="2">${group ?? "Other"}</th><td class="number">${total("earned")} / ${total("possible")}</td></tr>`;
}

/** `extraFor` adds to the row under an item's, which has the table's whole width. */
export function rubricTable(items: readonly ItemResult[], extraFor?: (item: ItemResult) => Content): Markup {
  const rows = items.map((item, index) => {
    const startsGroup = item.group !== items[index - 1]?.group;
    return [startsGroup && groupRow(item.group, items), itemRow(item, extraFor?.(item))];
  });
  return html`<table class="rubric">
    <thead><tr><th scope="col">Item</th><th scope="col">Status</th><th scope="col" class="number">Mark</th></tr></thead>
    <tbody>${rows}</tbody></table>`;
}
