import { byId, make } from "./dom.ts";
import type { Update } from "./protocol.ts";

const PLACEHOLDERS = { open: "", save: "a file name", text: "", number: "a number", boolean: "yes or no" };

/** Shows the program's question, and gives the answer, or undefined for Cancel. */
export function ask({ kind, prompt, printed, files }: NonNullable<Update["question"]>): Promise<string | undefined> {
  const dialog = byId<HTMLDialogElement>("question");
  const chooser = byId<HTMLSelectElement>("file");
  const field = byId<HTMLInputElement>("answer");
  byId("printed").textContent = printed;
  byId("prompt").textContent = prompt;
  const inOrder = files.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));
  chooser.replaceChildren(...inOrder.map((value, at) => make("option", { value, selected: at === 0 }, value)));
  chooser.hidden = kind !== "open";
  chooser.ondblclick = () => dialog.close("ok");
  Object.assign(field, { hidden: kind === "open", value: "", placeholder: PLACEHOLDERS[kind] });
  dialog.returnValue = "cancel";
  dialog.showModal();
  (kind === "open" ? chooser : field).focus();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "ok" ? (kind === "open" ? chooser : field).value : undefined);
  });
}
