import type { Place, SourceFile } from "../../result/source.ts";
import { type Content, html, type Markup } from "./markup.ts";

const TAB = "    ";
/** No program that a student wrote is this long, and a page with more lines would stall. */
const MOST_LINES = 10_000;

export interface Highlight {
  readonly place: Place;
  /** Goes above the first line. */
  readonly label?: Markup;
  /** Gives it a star. */
  readonly isRare?: boolean;
}

export function linesOf({ text }: SourceFile): string[] {
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}

/** Numbered lines. A highlighted one has a bar and a bold number, as well as a colour. */
export function listing(lines: readonly string[], firstLine = 1, highlights: readonly Highlight[] = []): Markup {
  const rows = lines.slice(0, MOST_LINES).map((text, index): Content => {
    const number = firstLine + index;
    const here = highlights.filter(({ place: { line, endLine = line } }) => line <= number && number <= endLine);
    const labels = here.filter(({ place }) => place.line === number).map(({ label }) => label);
    const kind = `row${here.length > 0 ? " lit" : ""}${here.some(({ isRare }) => isRare) ? " rare" : ""}`;
    return html`${labels}<div class="${kind}" data-line="${number}"><code>${text.replaceAll("\t", TAB)}</code></div>`;
  });
  const rest = lines.length > MOST_LINES && html`<p class="quiet">${lines.length - MOST_LINES} more lines</p>`;
  return html`<div class="listing">${rows}${rest}</div>`;
}
