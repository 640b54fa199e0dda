/** Lists, rings and specs' own diagrams. What is wrong is always said in words or shape as well as in colour. */
import type { Scalar } from "../../result/calls.ts";
import type { ChainEvidence, DiagramEvidence, RingEvidence } from "../../result/evidence.ts";
import type { Chain } from "../../result/heap.ts";
import { type Content, html, type Markup } from "./markup.ts";

function chainEnd({ items, end }: Chain): Markup {
  if (end.kind === "end") return html`<li class="end">end</li>`;
  return html`<li class="end wrong">${end.kind === "cycle" ? `↺ back to ${items[end.to]}` : "✗ a node that is gone"}</li>`;
}

function chain(label: string, drawn: Chain, differsAt: number): Markup {
  const node = (item: Scalar, place: number): Markup =>
    html`<li><span class="node">${place === differsAt ? html`<mark>${String(item ?? "?")}</mark>` : String(item ?? "?")}</span></li>`;
  return html`<dt>${label}</dt><dd><ol class="chain">${drawn.items.map(node)}${chainEnd(drawn)}</ol></dd>`;
}

export function chainDrawing({ expected, actual }: ChainEvidence): Markup {
  const longer = expected.length > actual.items.length ? expected : actual.items;
  const differsAt = longer.findIndex((_, place) => expected[place] !== actual.items[place]);
  return html`<dl class="facts">
    ${chain("Expected", { items: expected, end: { kind: "end" } }, differsAt)}
    ${chain("Yours", actual, differsAt)}
    </dl>`;
}

export function ringDrawing({ nodes, length }: RingEvidence): Markup {
  const nameAt = (place: number | null): string => (place === null ? "nothing" : (nodes[place]?.item ?? "(no item)"));
  const link = (text: string, leadsTo: number | null, due: number | undefined): Markup =>
    due === undefined || leadsTo === due
      ? html`<span>${text}</span>`
      : html`<span><mark>${text}</mark> should be ${nameAt(due)}</span>`;
  const boxes = nodes.map(({ left, right }, place) => {
    const neighbour = (step: number): number | undefined =>
      place < length ? (place + length + step) % length : undefined;
    return html`<li class="${place >= length && "stray"}"><b>${nameAt(place)}</b>
      ${link(`← ${nameAt(left)}`, left, neighbour(-1))}${link(`→ ${nameAt(right)}`, right, neighbour(1))}
      ${place >= length && html`<i>not in the ring</i>`}</li>`;
  });
  return html`<dl class="facts"><dt>Your nodes</dt><dd><ol class="ring">${boxes}</ol></dd></dl>`;
}

/** Each run of characters that `other` does not have in the same place is marked. */
function diagramRow(row: string, other: string): Content {
  const cells = [...row.padEnd(other.length)];
  const differences = cells.map((cell, at) => (cell === ([...other][at] ?? " ") ? "=" : "≠")).join("");
  return [...differences.matchAll(/=+|≠+/g)].map(({ 0: run, index }) => {
    const text = cells.slice(index, index + run.length).join("");
    return run.startsWith("=") ? text : html`<mark>${text}</mark>`;
  });
}

export function diagramDrawing({ expected, actual, labels = [], notes = [] }: DiagramEvidence): Markup {
  const width = Math.max(0, ...labels.map(({ length }) => length));
  const figure = (title: string, rows: readonly string[], other: readonly string[]): Markup => {
    const lines = rows.map((row, at) => [
      (labels[at] ?? "").padStart(width),
      "  ",
      diagramRow(row, other[at] ?? ""),
      "\n",
    ]);
    return html`<figure><figcaption>${title}</figcaption><pre>${lines}</pre></figure>`;
  };
  return html`<div class="diagram">${figure("Expected", expected, expected)}${actual && figure("Yours", actual, expected)}</div>
    ${notes.map((note) => html`<p class="quiet">${note}</p>`)}`;
}
