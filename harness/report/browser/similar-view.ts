/** Flagged pairs: a list, and one pair's code side by side. */
import type { MatchingRegion } from "../../result/similarity.ts";
import type { Place, SourceFile } from "../../result/source.ts";
import { counted, listed } from "../../result/words.ts";
import { linesOf, listing } from "../html/code.ts";
import { type Content, html, type Markup } from "../html/markup.ts";
import { type Overview, partId } from "../overview.ts";
import { overview, readPart, resultOf } from "./data.ts";
import { address, draw, drawRows, emptyNote, find, studentLink, type View } from "./dom.ts";

type Pair = Overview["pairs"][number];

const MOST_MEMBERS_NAMED = 30;

function percent({ score }: Pair): string {
  return `${Math.round(score * 100)}%`;
}

function pairRow([place, pair]: [number, Pair]): Markup {
  const { a, b, archived, cluster } = pair;
  return html`<tr><th scope="row"><a href="${address("similar", place)}">${a} and ${b}</a>
    ${archived && html`<span class="tag">earlier work</span>`}
    ${cluster !== undefined && html`<span class="tag">group ${cluster + 1}</span>`}</th>
    <td class="number">${percent(pair)}</td></tr>`;
}

function drawList(root: HTMLElement): void {
  const groups = overview.clusters.map(
    (names, place) => html`<p><b>Group ${place + 1}:</b> ${listed(names, MOST_MEMBERS_NAMED)}</p>`,
  );
  draw(
    root,
    html`<p class="quiet">Similar work is for a person to judge. No mark was changed, and no student is shown any of this.</p>
    ${groups.length > 0 && html`<div class="card">${groups}</div>`}
    <div class="card flush"><table><thead><tr><th scope="col">Pair</th><th scope="col" class="number">Own work that matches</th></tr></thead></table></div>`,
  );
  drawRows(find(root, "table"), [...overview.pairs.entries()], pairRow);
}

function side(heading: Content, sources: readonly SourceFile[], places: readonly Place[]): Markup {
  const highlights = places.map((place, index) => ({
    place,
    label: html`<p class="line-note" data-match="${index}"><b>Match ${index + 1}</b> in ${place.file}</p>`,
  }));
  const files = sources.flatMap((file) => {
    const own = highlights.filter(({ place }) => place.file === file.path);
    return own.length === 0 ? [] : [html`<h4>${file.path}</h4>${listing(linesOf(file), 1, own)}`];
  });
  const spans = places.map(({ file, line, endLine = line }) => html`<p>${file}, lines ${line} to ${endLine}</p>`);
  return html`<section><h3>${heading}</h3><div class="card flush pane" tabindex="0">
    ${files.length > 0 ? files : html`<div class="empty">The code was not kept. These places match: ${spans}</div>`}
    </div></section>`;
}

function bringIntoLine(root: HTMLElement, match: number): void {
  for (const pane of root.querySelectorAll(".pane")) {
    const label = pane.querySelector<HTMLElement>(`[data-match="${match}"]`);
    if (label !== null) pane.scrollTop = label.offsetTop;
  }
}

async function drawPair(root: HTMLElement, pair: Pair, place: number): Promise<void> {
  const { a, b, archived } = pair;
  const sourcesOf = async (student: string): Promise<readonly SourceFile[]> => (await resultOf(student))?.sources ?? [];
  const regions = await readPart<MatchingRegion[]>(partId("regions", place));
  const left = await sourcesOf(a);
  const right = await (archived ? readPart<SourceFile[]>(partId("archived", place)) : sourcesOf(b));
  const [inLeft, inRight] = [regions.map((region) => region.a), regions.map((region) => region.b)];
  const jumps = regions.map(
    (_, index) => html`<button type="button" aria-label="Go to match ${index + 1}">${index + 1}</button>`,
  );
  draw(
    root,
    html`<div class="toolbar"><h2>${a} and ${b}</h2>
    <span class="quiet">${percent(pair)}, in ${counted(regions.length, "passage")}</span>
    <span class="key"><span class="quiet">Go to match</span>${jumps}
    ${place + 1 < overview.pairs.length && html`<a class="button" href="${address("similar", place + 1)}">Next pair →</a>`}</span></div>
    <div class="pair">${side(studentLink({ student: a }), left, inLeft)}
    ${side(archived ? `${b} (earlier work)` : studentLink({ student: b }), right, inRight)}</div>`,
  );
  for (const [match, button] of root.querySelectorAll("button").entries()) {
    button.addEventListener("click", () => bringIntoLine(root, match));
  }
  requestAnimationFrame(() => bringIntoLine(root, 0));
}

export const similarView: View = (root, subject) => {
  if (overview.pairs.length === 0) return draw(root, emptyNote("No two submissions were flagged as similar."));
  const pair = overview.pairs[Number(subject)];
  return pair === undefined ? drawList(root) : drawPair(root, pair, Number(subject));
};
