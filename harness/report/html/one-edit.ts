import type { StudentResult } from "../student-view.ts";
import { placeWords } from "../wording.ts";
import { type Content, html } from "./markup.ts";

/** For staff. A student's view has no lines to show. */
export function oneEditCard({ oneEdit }: StudentResult): Content {
  if (oneEdit?.lines === undefined) return undefined;
  const told = oneEdit.isForStudent ? "The student is told the line." : "The student is not told.";
  return html`<article class="card problem one-edit"><h3>One edit from right</h3>
    <p>With this edit at ${placeWords(oneEdit.place)}, the code passes every check. ${told}</p>
    <pre>${oneEdit.lines.join("\n")}</pre></article>`;
}
