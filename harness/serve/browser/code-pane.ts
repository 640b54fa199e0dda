/** The student's code, in which a marker chooses lines with the pointer or the arrow keys. */
import { colourCode } from "../../report/browser/colour.ts";
import { draw } from "../../report/browser/dom.ts";
import { sourceSection } from "../../report/html/findings.ts";
import { html } from "../../report/html/markup.ts";
import { problemsOf } from "../../report/order.ts";
import type { StudentResult } from "../../report/student-view.ts";
import type { Place } from "../../result/source.ts";

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 20, PageUp: -20 };

function fileOf(row: Element): HTMLDetailsElement {
  return row.closest(".file") as HTMLDetailsElement;
}

export class CodePane {
  /** The rows at which the choice began, and now ends, by their places among all the files' rows. */
  private choice: { anchor: number; head: number } | undefined;
  private rows: HTMLElement[] = [];
  private drawn = "";

  constructor(
    readonly element: HTMLElement,
    private readonly onChoice: () => void,
  ) {
    element.addEventListener("mousedown", (event) => event.shiftKey && event.preventDefault());
    element.addEventListener("click", ({ target, shiftKey }) => {
      const place = this.rows.indexOf((target as Element).closest(".row") as HTMLElement);
      if (place >= 0) this.moveTo(place, shiftKey);
    });
    element.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (step === undefined) return;
      event.preventDefault();
      this.moveTo(this.choice === undefined ? 0 : this.choice.head + step, event.shiftKey);
    });
  }

  show(result: StudentResult): void {
    const markup = html`${sourceSection("Code", result, problemsOf(result)) ?? html`<p class="card empty">There is no code to show.</p>`}`;
    if (markup.source === this.drawn) return;
    const { element } = this;
    const [{ scrollTop }, wereOpen] = [element, this.files.map(({ open }) => open)];
    this.drawn = markup.source;
    draw(element, markup);
    colourCode(element);
    for (const [place, file] of this.files.entries()) file.open = wereOpen[place] ?? true;
    this.rows = [...element.querySelectorAll<HTMLElement>(".row")];
    this.paint();
    element.scrollTop = scrollTop;
  }

  /** The chosen lines, with the position of their file. */
  get chosen(): (Required<Place> & { readonly position: number }) | undefined {
    const rows = this.chosenRows;
    const [first, last] = [rows[0], rows.at(-1)];
    if (first === undefined || last === undefined) return undefined;
    const file = fileOf(first);
    const lines = { line: Number(first.dataset.line), endLine: Number(last.dataset.line) };
    return { file: file.dataset.file ?? "", position: this.files.indexOf(file), ...lines };
  }

  choose({ file, line, endLine = line }: Place): void {
    const [first, last] = [this.rowAt(file, line), this.rowAt(file, endLine)];
    if (first < 0) return;
    this.moveTo(first, false);
    if (last >= 0) this.moveTo(last, true);
    this.rows[first]?.scrollIntoView({ block: "center" });
  }

  /** Scrolls the pane alone, so on a phone, where it has no scrolling of its own, nothing moves. */
  reveal({ file, line }: Place): void {
    const row = this.rows[this.rowAt(file, line)];
    const { element } = this;
    if (row)
      element.scrollTop +=
        row.getBoundingClientRect().top - element.getBoundingClientRect().top - element.clientHeight / 3;
  }

  /** Takes the keyboard, with the first line in sight chosen if none is. */
  enter(): void {
    this.element.focus({ preventScroll: true });
    const { top } = this.element.getBoundingClientRect();
    this.moveTo(this.choice?.head ?? this.rows.findIndex((row) => row.getBoundingClientRect().top >= top), true);
  }

  extend(step: number): void {
    if (this.choice !== undefined) this.moveTo(this.choice.head + step, true);
  }

  clear(): void {
    this.choice = undefined;
    this.paint();
    this.onChoice();
  }

  private rowAt(file: string, line: number): number {
    return this.rows.findIndex((row) => row.dataset.line === String(line) && fileOf(row).dataset.file === file);
  }

  private get files(): HTMLDetailsElement[] {
    return [...this.element.querySelectorAll<HTMLDetailsElement>(".file")];
  }

  private get chosenRows(): HTMLElement[] {
    if (this.choice === undefined) return [];
    const { anchor, head } = this.choice;
    return this.rows.slice(Math.min(anchor, head), Math.max(anchor, head) + 1);
  }

  /** A range stays within one file. */
  private moveTo(place: number, isExtending: boolean): void {
    const head = Math.max(0, Math.min(place, this.rows.length - 1));
    const anchor = isExtending ? (this.choice?.anchor ?? head) : head;
    const [row, start] = [this.rows[head], this.rows[anchor]];
    if (row === undefined || start === undefined || fileOf(row) !== fileOf(start)) return;
    this.choice = { anchor, head };
    fileOf(row).open = true;
    this.paint();
    row.scrollIntoView({ block: "nearest" });
    this.onChoice();
  }

  private paint(): void {
    for (const row of this.element.querySelectorAll(".chosen")) row.classList.remove("chosen");
    for (const row of this.chosenRows) row.classList.add("chosen");
  }
}
