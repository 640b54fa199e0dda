import type { GrowthEvidence, VisitCount, VisitsEvidence } from "../../result/evidence.ts";
import { ordinal } from "../../result/words.ts";
import { html, type Markup } from "./markup.ts";

function barRow(kind: string, label: string, count: number, most: number): Markup {
  return html`<div class="bar-row"><span class="bar ${kind}" style="--share:${(count / most).toFixed(3)}"></span> ${label}: ${count}</div>`;
}

export function growthPlot({ unit, bound, counts }: GrowthEvidence): Markup {
  const most = Math.max(1, ...counts.flatMap(({ count, expected = 0 }) => [count, expected]));
  const rows = counts.map(
    ({ size, count, expected }) =>
      html`<dt>n = ${size}</dt><dd>${barRow("yours", "yours", count, most)}${expected !== undefined && barRow("enough", bound, expected, most)}</dd>`,
  );
  return html`<figure class="visits"><figcaption>How the ${unit} grow with n</figcaption><dl class="facts">${rows}</dl></figure>`;
}

/** Bars on one scale: the student's visits, the reference's where they are known, and the number that is enough. */
export function visitsPlot({ operation, length, counts }: VisitsEvidence): Markup {
  const most = Math.max(1, ...counts.flatMap(({ visits, enough, reference = 0 }) => [visits, enough, reference]));
  const bar = (kind: string, count: number): Markup => barRow(kind, kind, count, most);
  const bars = ({ visits, reference, enough }: VisitCount): Markup =>
    html`${bar("yours", visits)}${reference !== undefined && bar("reference", reference)}${bar("enough", enough)}`;
  const rows = counts.map((count) => html`<dt>${ordinal(count.position)}</dt><dd>${bars(count)}</dd>`);
  return html`<figure class="visits">
    <figcaption>Nodes that ${operation} visits, by where the target is among ${length}</figcaption>
    <dl class="facts">${rows}</dl></figure>`;
}
