/** A quick marker presses keys faster than the folder takes changes, so each action waits for the one before. */
import { messageOf } from "../../result/errors.ts";
import { tell } from "./notices.ts";

let last: Promise<unknown> = Promise.resolve();
let failures = 0;

/** Those that wait behind a failure are dropped, so that the marker is still there to see it. */
export function inTurn(action: () => unknown): Promise<unknown> {
  const failuresBefore = failures;
  last = last
    .then(() => failures === failuresBefore && action())
    .catch((error) => {
      failures++;
      tell(`✗ ${messageOf(error)}`, "failed");
    });
  return last;
}

/** Handles clicks on each `data-act` under `root`. The handler is given the element's `data-id`. */
export function onActs(root: HTMLElement, handlers: Readonly<Record<string, (id: string) => unknown>>): void {
  root.addEventListener("click", ({ target }) => {
    const { act = "", id = "" } = (target as Element).closest<HTMLElement>("[data-act]")?.dataset ?? {};
    const handler = handlers[act];
    if (handler !== undefined) inTurn(() => handler(id));
  });
}

export function onSubmit(
  root: HTMLElement,
  name: string,
  handler: (fields: FormData, form: HTMLFormElement) => unknown,
): void {
  root.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (!form.classList.contains(name)) return;
    event.preventDefault();
    const fields = new FormData(form, event.submitter);
    inTurn(() => handler(fields, form));
  });
}

export function textIn(fields: FormData, name: string): string {
  return String(fields.get(name) ?? "").trim();
}

/** Undefined if the field is empty. A decimal comma is taken for a point. */
export function costIn(fields: FormData, name: string): number | undefined {
  const text = textIn(fields, name);
  if (text === "") return undefined;
  if (/^(\d+[.,]?\d*|[.,]\d+)$/.test(text)) return Number(text.replace(",", "."));
  throw new Error(`"${text}" is not a cost. Give the marks that are taken, such as 0.5.`);
}
