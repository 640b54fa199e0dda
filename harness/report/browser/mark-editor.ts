/** The fields for one item's mark and comment. */
import type { ItemResult } from "../../result/result.ts";
import { html, type Markup } from "../html/markup.ts";
import type { StudentResult } from "../student-view.ts";
import { find } from "./dom.ts";
import { type Draft, draftOf, dropDraft, flawIn, keepDraft } from "./drafts.ts";
import { refreshSaveBar } from "./save-bar.ts";

const OLD_WORK = "This was typed for an earlier submission. Type it again to confirm it.";

function rangeOf({ possible, deducts = 0 }: ItemResult): Pick<Draft, "least" | "most"> {
  return { least: 0 - deducts, most: possible };
}

/** A person who only commented has left the automatic mark, and given none. */
function givenMark({ earned, status, marked }: ItemResult): number | undefined {
  const isAutomatic = earned === marked?.automatic.earned && status === marked.automatic.status;
  return marked?.source === "person" && !isAutomatic ? earned : undefined;
}

export function markEditor(item: ItemResult, place: number): Markup {
  const { least, most } = rangeOf(item);
  return html`<div class="editor" data-place="${place}">
    <label>Mark, ${least} to ${most}<input aria-label="Mark for ${item.title}" autocomplete="off"></label>
    <label>Comment for the student<textarea rows="1" aria-label="Comment on ${item.title}"></textarea></label>
    <p class="flaw" role="alert"></p></div>`;
}

function connect(editor: HTMLElement, { student, submission = "" }: StudentResult, item: ItemResult): void {
  const marks = find<HTMLInputElement>(editor, "input");
  const comment = find<HTMLTextAreaElement>(editor, "textarea");
  const showFlaw = (draft: Draft | undefined): void => {
    const flaw = draft && (flawIn(draft) ?? (draft.submission === submission ? undefined : OLD_WORK));
    find(editor, ".flaw").textContent = flaw ?? "";
    marks.ariaInvalid = String(flaw !== undefined);
  };
  const earlierComment = item.marked?.comment ?? "";
  const stored = draftOf(student, item.id);
  marks.value = stored?.marks ?? "";
  comment.value = stored?.comment ?? earlierComment;
  showFlaw(stored);
  if (stored !== undefined) editor.closest("details")?.setAttribute("open", "");

  editor.addEventListener("input", () => {
    const typed = { marks: marks.value, comment: comment.value };
    const draft = { student, item: item.id, ...typed, submission, was: givenMark(item), ...rangeOf(item) };
    const isBlank = marks.value.trim() === "" && ["", earlierComment].includes(comment.value.trim());
    if (isBlank) dropDraft(draft);
    else keepDraft(draft);
    showFlaw(isBlank ? undefined : draft);
    refreshSaveBar();
  });
}

/** Fills in the editors under `root`, each made with the place of its item in `result`, and keeps what is typed. */
export function connectEditors(root: HTMLElement, result: StudentResult): void {
  for (const editor of root.querySelectorAll<HTMLElement>(".editor")) {
    const item = result.items[Number(editor.dataset.place)];
    if (item !== undefined) connect(editor, result, item);
  }
}
