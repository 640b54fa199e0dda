import type { VisitsEvidence } from "../../result/evidence.ts";
import { ordinal } from "../../result/words.ts";
import { html, type Markup } from "./markup.ts";

/** Bars on one scale: the student's visits, each above the number that a model answer needs. */
export function visitsPlot({ operation, length, counts }: VisitsEvidence): Markup {
  const most = Math.max(1, ...counts.flatMap(({ visits, enough }) => [visits, enough]));
  const bar = (kind: string, count: number): Markup =>
    html`<div class="bar-row"><span class="bar ${kind}" style="--share:${(count / most).toFixed(3)}"></span> ${kind}: ${count}</div>`;
  const rows = counts.map(
    ({ position, visits, enough }) =>
      html`<dt>${ordinal(position)}</dt><dd>${bar("yours", visits)}${bar("enough", enough)}</dd>`,
  );
  return html`<figure class="visits">
    <figcaption>Nodes that ${operation} visits, by where the target is among ${length}</figcaption>
    <dl class="facts">${rows}</dl></figure>`;
}
