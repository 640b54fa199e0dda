/** Identical files, flagged pairs and the closest others: lists, and one pair's code side by side. */
import type { IdenticalFiles, Verdict } from "../../result/similarity.ts";
import type { Place, SourceFile } from "../../result/source.ts";
import { counted, listed } from "../../result/words.ts";
import { linesOf, listing } from "../html/code.ts";
import { type Content, html, joined, type Markup } from "../html/markup.ts";
import type { ListedPair as Pair } from "../similar-work.ts";
import { overview, resultOf, source } from "./data.ts";
import { address, draw, drawRows, emptyNote, studentLink, type View } from "./dom.ts";

const MOST_MEMBERS_NAMED = 30;

export const VERDICT_WORDS: Readonly<Record<Verdict["finding"], string>> = {
  copied: "Copied",
  unsure: "To look into",
  innocent: "Not copied",
};

export function similarCount(): number {
  return overview.pairs.filter(({ isFlagged }) => isFlagged).length + overview.identical.length;
}

function percent({ score }: Pair): string {
  return `${Math.round(score * 100)}%`;
}

function verdictNote({ verdict }: Pair): Content {
  if (verdict === undefined) return undefined;
  const tone = { copied: "lost", unsure: "waiting", innocent: "passed" }[verdict.finding];
  return html`<span class="tag ${tone}">${VERDICT_WORDS[verdict.finding]}</span>
    ${verdict.note} <small class="quiet">${verdict.at.split("T")[0]}</small>`;
}

function pairRow([place, pair]: [number, Pair]): Markup {
  const { a, b, archived, cluster, rareLines } = pair;
  return html`<tr><th scope="row"><a href="${address("similar", place)}">${a} and ${b}</a>
    ${archived && html`<span class="tag">earlier work</span>`}
    ${cluster !== undefined && html`<span class="tag">group ${cluster + 1}</span>`} ${verdictNote(pair)}</th>
    <td class="number">${rareLines}</td><td class="number">${percent(pair)}</td></tr>`;
}

function identicalRow({ lines, holders }: IdenticalFiles): Markup {
  const files = listed([...new Set(holders.map(({ file }) => file))]);
  const names = holders
    .slice(0, MOST_MEMBERS_NAMED)
    .map(({ name, archived }) => (archived ? `${name} (earlier work)` : studentLink({ student: name })));
  const more = holders.length > names.length && ` and ${holders.length - names.length} more`;
  return html`<p><b>${holders.length} share</b> <code>${files}</code>, of ${counted(lines, "line")}: ${joined(names, ", ")}${more}</p>`;
}

function drawList(root: HTMLElement): void {
  const { clusters, identical, pairs } = overview;
  const groups = clusters.map(
    (names, place) => html`<p><b>Group ${place + 1}:</b> ${listed(names, MOST_MEMBERS_NAMED)}</p>`,
  );
  const [flagged = [], closest = []] = [true, false].map((wanted) =>
    [...pairs.entries()].filter(([, pair]) => pair.isFlagged === wanted),
  );
  const table = html`<div class="card flush"><table class="pairs"><thead><tr><th scope="col">Pair</th>
    <th scope="col" class="number">Rare lines</th><th scope="col" class="number">Own work that matches</th></tr></thead></table></div>`;
  draw(
    root,
    html`<p class="quiet">Similar work is for a person to judge. No mark was changed, and no student is shown any of this.</p>
    ${identical.length > 0 && html`<h2>Identical files</h2><div class="card identical">${identical.map(identicalRow)}</div>`}
    <h2>Flagged pairs</h2>${groups.length > 0 && html`<div class="card">${groups}</div>`}
    ${flagged.length > 0 ? table : emptyNote("No two submissions were flagged as similar.")}
    ${closest.length > 0 && html`<h2>The closest other pairs</h2><p class="quiet">Every class has a closest pair, so a place here is no sign of copying.</p>${table}`}`,
  );
  const lists = [flagged, closest].filter(({ length }) => length > 0);
  for (const [place, table] of root.querySelectorAll("table").entries()) drawRows(table, lists[place] ?? [], pairRow);
}

function side(
  heading: Content,
  sources: readonly SourceFile[],
  places: readonly Place[],
  rare: readonly Place[],
): Markup {
  const matches = places.map((place, index) => ({
    place,
    label: html`<p class="line-note" data-match="${index}"><b>Match ${index + 1}</b> in ${place.file}</p>`,
  }));
  const highlights = [...matches, ...rare.map((place) => ({ place, isRare: true }))];
  const files = sources.flatMap((file) => {
    const own = highlights.filter(({ place }) => place.file === file.path);
    return own.length === 0
      ? []
      : [html`<div data-file="${file.path}"><h4>${file.path}</h4>${listing(linesOf(file), 1, own)}</div>`];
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
  const { regions, rare = [], archive } = await source.pairAt(place);
  const [left, right] = [await sourcesOf(a), archive ?? (await sourcesOf(b))];
  const sideOf = (which: "a" | "b", heading: Content, sources: readonly SourceFile[]): Markup =>
    side(
      heading,
      sources,
      regions.map((region) => region[which]),
      rare.map((region) => region[which]),
    );
  const jumps = regions.map(
    (_, index) => html`<button type="button" aria-label="Go to match ${index + 1}">${index + 1}</button>`,
  );
  draw(
    root,
    html`<div class="toolbar"><h2>${a} and ${b}</h2>
    <span class="quiet">${percent(pair)}, in ${counted(regions.length, "passage")}</span>
    <span class="key"><span class="quiet">Go to match</span>${jumps}
    ${place + 1 < overview.pairs.length && html`<a class="button" href="${address("similar", place + 1)}">Next pair →</a>`}</span></div>
    <p class="verdict">${verdictNote(pair)}</p>
    ${rare.length > 0 && html`<p class="quiet">★ marks a line with a name, a literal, a comment or a layout that both have, and few others do.</p>`}
    <div class="pair">${sideOf("a", studentLink({ student: a }), left)}
    ${sideOf("b", archived ? `${b} (earlier work)` : studentLink({ student: b }), right)}</div>`,
  );
  for (const [match, button] of root.querySelectorAll("button").entries()) {
    button.addEventListener("click", () => bringIntoLine(root, match));
  }
  requestAnimationFrame(() => bringIntoLine(root, 0));
}

export const similarView: View = (root, subject) => {
  const pair = overview.pairs[Number(subject)];
  return pair === undefined ? drawList(root) : drawPair(root, pair, Number(subject));
};
