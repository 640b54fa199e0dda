/** The line that says what became of a change, and the questions that need an answer. */
import { draw, find } from "../../report/browser/dom.ts";
import { type Content, html } from "../../report/html/markup.ts";

export const statusBar = document.createElement("footer");
statusBar.className = "status-bar";
draw(statusBar, html`<p role="status"></p>`);

export function tell(text: string, tone: "done" | "busy" | "failed" = "done"): void {
  statusBar.dataset.tone = tone;
  find(statusBar, "p").textContent = text;
}

/** Gives the dialog's form if the answer is `yes`. */
export function ask(
  title: string,
  body: Content,
  yes: string | undefined,
  no = "Cancel",
): Promise<FormData | undefined> {
  const dialog = document.createElement("dialog");
  dialog.ariaLabel = title;
  draw(
    dialog,
    html`<form method="dialog"><h2>${title}</h2>${body}<p class="buttons">
    <button type="button" class="no">${no}</button>${yes && html`<button class="primary" value="yes">${yes}</button>`}</p></form>`,
  );
  find(dialog, ".no").addEventListener("click", () => dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      resolve(dialog.returnValue === "yes" ? new FormData(find<HTMLFormElement>(dialog, "form")) : undefined);
      dialog.remove();
    }),
  );
}
