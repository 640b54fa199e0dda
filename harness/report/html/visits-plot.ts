import type { VisitCount, VisitsEvidence } from "../../result/evidence.ts";
import { ordinal } from "../../result/words.ts";
import { html, type Markup } from "./markup.ts";

/** Bars on one scale: the student's visits, the reference's where they are known, and the number that is enough. */
export function visitsPlot({ operation, length, counts }: VisitsEvidence): Markup {
  const most = Math.max(1, ...counts.flatMap(({ visits, enough, reference = 0 }) => [visits, enough, reference]));
  const bar = (kind: string, count: number): Markup =>
    html`<div class="bar-row"><span class="bar ${kind}" style="--share:${(count / most).toFixed(3)}"></span> ${kind}: ${count}</div>`;
  const bars = ({ visits, reference, enough }: VisitCount): Markup =>
    html`${bar("yours", visits)}${reference !== undefined && bar("reference", reference)}${bar("enough", enough)}`;
  const rows = counts.map((count) => html`<dt>${ordinal(count.position)}</dt><dd>${bars(count)}</dd>`);
  return html`<figure class="visits">
    <figcaption>Nodes that ${operation} visits, by where the target is among ${length}</figcaption>
    <dl class="facts">${rows}</dl></figure>`;
}
