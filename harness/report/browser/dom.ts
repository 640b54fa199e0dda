import { type Content, html, type Markup } from "../html/markup.ts";
import type { Row } from "../overview.ts";
import { placeOf } from "./data.ts";

/** Laying out thousands of rows at once would stall the page. */
const ROWS_AT_A_TIME = 150;

/** Fills `root` with one view. `subject` is what follows the view's name in the address. */
export type View = (root: HTMLElement, subject: string | undefined) => void | Promise<void>;

export function draw(element: Element, content: Content): void {
  element.innerHTML = html`${content}`.source;
}

export function find<T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): T {
  const element = root.querySelector<T>(selector);
  if (element === null) throw new Error(`the page has no ${selector}`);
  return element;
}

export function address(view: string, subject?: string | number): string {
  return subject === undefined ? `#${view}` : `#${view}/${encodeURIComponent(subject)}`;
}

export function studentLink({ student, name }: Pick<Row, "student" | "name">, view = "student"): Content {
  if (placeOf(student) === undefined) return student;
  const id = name !== undefined && name !== student && html` <span class="quiet">${student}</span>`;
  return html`<a href="${address(view, student)}">${name ?? student}</a>${id}`;
}

export function emptyNote(text: string): Markup {
  return html`<p class="card empty">${text}</p>`;
}

/** Draws a table's rows a batch at a time, with a button for the next. Printing asks for them all. */
export function drawRows<T>(table: HTMLTableElement, rows: readonly T[], rowOf: (row: T) => Markup): void {
  const body = table.tBodies[0] ?? table.createTBody();
  const foot = table.createTFoot();
  let shown = 0;
  const showMore = (count: number): void => {
    body.insertAdjacentHTML("beforeend", html`${rows.slice(shown, shown + count).map(rowOf)}`.source);
    shown = Math.min(shown + count, rows.length);
    button.textContent = `Show more (${shown} of ${rows.length} shown)`;
    foot.hidden = shown === rows.length;
  };
  body.replaceChildren();
  draw(
    foot,
    html`<tr><td colspan="${table.rows[0]?.cells.length}"><button type="button" class="more"></button></td></tr>`,
  );
  const button = find(foot, "button");
  button.addEventListener("click", () => {
    const firstNew = shown;
    showMore(ROWS_AT_A_TIME);
    body.rows[firstNew]?.querySelector<HTMLElement>("a, summary")?.focus();
  });
  button.addEventListener("show-all", () => showMore(rows.length));
  showMore(ROWS_AT_A_TIME);
}

export function showAllRows(): void {
  for (const button of document.querySelectorAll(".more")) button.dispatchEvent(new Event("show-all"));
}
