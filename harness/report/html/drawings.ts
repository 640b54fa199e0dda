/** Lists, rings and ladders. What is wrong is always said in words or shape as well as in colour. */
import type { Scalar } from "../../result/calls.ts";
import type { ChainEvidence, Ladder, LadderEvidence, RingEvidence } from "../../result/evidence.ts";
import type { Chain } from "../../result/heap.ts";
import { type Content, html, type Markup } from "./markup.ts";

const RAIL_GAP = 34;
const ROW_GAP = 20;
const LADDER_MARGIN = 44;
const MOST_RAILS = 12;
const MOST_ROWS = 30;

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

function ladder(label: string, drawn: Ladder, other: Ladder | undefined, depths: readonly number[]): Markup {
  if (drawn.rails < 1) return html`<figure><figcaption>${label}</figcaption>(empty)</figure>`;
  const rails = Array.from({ length: Math.min(drawn.rails, MOST_RAILS) }, (_, index) => index + 1);
  const x = (rail: number): number => LADDER_MARGIN + (rail - 1) * RAIL_GAP;
  const y = (depth: number): number => LADDER_MARGIN + depths.indexOf(depth) * ROW_GAP;
  const bottom = LADDER_MARGIN + depths.length * ROW_GAP;
  const caption = (across: number, down: number, text: Content): Markup =>
    html`<text x="${across}" y="${down}" text-anchor="middle">${text}</text>`;
  const rungs = drawn.rungs.filter(({ depth }) => depths.includes(depth));
  const rungLines = rungs.map(({ rail, depth }) => {
    const isShared = other?.rungs.some((rung) => rung.rail === rail && rung.depth === depth) ?? true;
    return html`<path class="${isShared ? "line" : "line differs"}" d="M${x(rail)} ${y(depth)}h${RAIL_GAP}"/>`;
  });
  const { walk, spot } = drawn;
  const remarks = [
    label,
    drawn.rails > MOST_RAILS && `, the first ${MOST_RAILS} of ${drawn.rails} rails`,
    walk && `: from rail ${walk.from} to rail ${walk.to}`,
    spot && `: ${spot.hasRoom ? "room at ○" : "no room at ✗"}`,
  ];
  const [width, height] = [x(rails.length + 1), bottom + ROW_GAP];
  return html`<figure><figcaption>${remarks}</figcaption>
    <svg class="drawing" viewBox="0 0 ${width} ${height}" width="${width}" role="img" aria-label="${remarks}">
    ${rails.map((rail) => [caption(x(rail), 11, rail), html`<path class="line" d="M${x(rail)} 28V${bottom}"/>`])}
    ${depths.map((depth) => caption(16, y(depth) + 4, depth))}${rungLines}
    ${walk && [caption(x(walk.from), 25, "▼"), caption(x(walk.to), bottom + 13, "▼")]}
    ${spot && caption(x(spot.rail) + RAIL_GAP / 2, y(spot.depth) + 4, spot.hasRoom ? "○" : "✗")}
    </svg></figure>`;
}

export function ladderDrawing({ expected, actual }: LadderEvidence): Markup {
  const both = actual === undefined ? [expected] : [expected, actual];
  const places = both.flatMap(({ rungs, spot }) => (spot ? [spot, ...rungs] : rungs));
  const allDepths = [...new Set(places.map(({ depth }) => depth))];
  const depths = allDepths.slice(0, MOST_ROWS).sort((a, b) => a - b);
  return html`<div class="ladders">
    ${ladder("Expected", expected, actual, depths)}${actual && ladder("Yours", actual, expected, depths)}
    </div>${allDepths.length > MOST_ROWS && html`<p class="quiet">${allDepths.length - MOST_ROWS} rows are left out.</p>`}`;
}
