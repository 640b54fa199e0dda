/** The fields for one item's mark and comment. */
import type { ItemResult } from "../../result/result.ts";
import { html, type Markup } from "../html/markup.ts";
import type { StudentResult } from "../student-view.ts";
import { find } from "./dom.ts";
import { draftOf, dropDraft, flawIn, keepTyped, type Shown, shownOf } from "./drafts.ts";
import { refreshSaveBar } from "./save-bar.ts";

export function markEditor({ title, possible, deducts = 0 }: ItemResult, place: number): Markup {
  // A phone's keypad for decimals may have no minus sign.
  const keypad = deducts === 0 ? "decimal" : "text";
  return html`<div class="editor" data-place="${place}">
    <label>Mark, ${0 - deducts} to ${possible}<input aria-label="Mark for ${title}" inputmode="${keypad}" autocomplete="off"></label>
    <label>Comment for the student<textarea rows="1" aria-label="Comment on ${title}"></textarea></label>
    <p class="flaw" role="alert"></p><button type="button" aria-label="Discard what was typed for ${title}">Discard</button></div>`;
}

function connect(editor: HTMLElement, shown: Shown): void {
  const marks = find<HTMLInputElement>(editor, "input");
  const comment = find<HTMLTextAreaElement>(editor, "textarea");
  const discard = find(editor, "button");
  const showFlaw = (): void => {
    const draft = draftOf(shown.student, shown.item);
    const flaw = draft && flawIn(draft);
    find(editor, ".flaw").textContent = flaw ?? "";
    marks.ariaInvalid = String(flaw !== undefined);
    discard.hidden = flaw === undefined;
  };
  const fill = (): void => {
    const draft = draftOf(shown.student, shown.item);
    marks.value = draft?.marks ?? "";
    comment.value = draft?.comment ?? shown.said[1];
    if (draft !== undefined) editor.closest("details")?.setAttribute("open", "");
    showFlaw();
  };
  fill();
  editor.addEventListener("refill", fill);
  editor.addEventListener("input", ({ target }) => {
    keepTyped(shown, target === marks ? { marks: marks.value } : { comment: comment.value });
    showFlaw();
    refreshSaveBar();
  });
  discard.addEventListener("click", () => {
    dropDraft(shown);
    fill();
    marks.focus();
    refreshSaveBar();
  });
}

/** Fills in the editors under `root`, each made with the place of its item in `result`, and keeps what is typed. */
export function connectEditors(root: HTMLElement, result: StudentResult): void {
  for (const editor of root.querySelectorAll<HTMLElement>(".editor")) {
    const item = result.items[Number(editor.dataset.place)];
    if (item !== undefined) connect(editor, shownOf(result, item));
  }
}

/** Shows what another tab has typed. */
export function refillEditors(): void {
  for (const editor of document.querySelectorAll(".editor")) editor.dispatchEvent(new Event("refill"));
}
