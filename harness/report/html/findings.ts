/** A result's problems, as cards and as notes on the student's own lines. */
import { placeOfFailure } from "../../result/calls.ts";
import type { Evidence } from "../../result/evidence.ts";
import type { ItemResult, Result } from "../../result/result.ts";
import type { Place, SourceFile } from "../../result/source.ts";
import { counted } from "../../result/words.ts";
import { type Problem, priceTag } from "../order.ts";
import { isWaiting } from "../wording.ts";
import { linesOf, listing } from "./code.ts";
import { commentNote } from "./comments.ts";
import { evidenceBlock } from "./evidence.ts";
import { type Content, html, type Markup } from "./markup.ts";

export type Tone = "lost" | "waiting" | "overruled" | "advice";

export function toneOf({ finding, cost, isOverruled }: Problem): Tone {
  if (isWaiting(finding.id)) return "waiting";
  if (cost === 0) return "advice";
  return isOverruled ? "overruled" : "lost";
}

function tag(problem: Problem): Markup {
  return html`<span class="tag ${toneOf(problem)}">${priceTag(problem).replace("-", "−")}</span>`;
}

export function problemCard(problem: Problem): Markup {
  const { finding, heading } = problem;
  return html`<article class="card problem ${toneOf(problem)}">
    <h3>${tag(problem)} <span>${heading}</span>
    ${finding.audience === "staff" && html`<span class="tag">hidden check</span>`}</h3>
    <p class="message">${finding.message}</p>
    ${finding.evidence.map((evidence) => html`<div class="evidence">${evidenceBlock(evidence)}</div>`)}
    ${finding.hint !== undefined && html`<p class="hint"><b>Hint.</b> ${finding.hint}</p>`}
    </article>`;
}

function placeOf(evidence: Evidence): Place | undefined {
  if (evidence.kind === "source" || evidence.kind === "diagnostic") return evidence.place;
  return evidence.kind === "calls" ? placeOfFailure(evidence.calls.at(-1)?.outcome) : undefined;
}

export function placesOf({ finding }: Problem): Place[] {
  const places = finding.evidence.flatMap((evidence) => placeOf(evidence) ?? []);
  return [...new Map(places.map((place) => [`${place.file}:${place.line}`, place])).values()];
}

function annotatedFile(file: SourceFile, items: readonly ItemResult[], problems: readonly Problem[]): Markup {
  const findings = problems.flatMap((problem) => {
    const label = html`<p class="line-note">${tag(problem)} ${problem.finding.message}</p>`;
    return placesOf(problem).flatMap((place) => (place.file === file.path ? { place, label } : []));
  });
  const comments = items
    .flatMap((item) => item.comments ?? [])
    .flatMap((comment) =>
      comment.place?.file === file.path ? { place: comment.place, label: commentNote(comment) } : [],
    );
  const lines = linesOf(file);
  const counts = [
    counted(lines.length, "line"),
    findings.length > 0 && counted(findings.length, "finding"),
    comments.length > 0 && counted(comments.length, "comment"),
  ];
  const highlights = [...findings, ...comments];
  return html`<details class="file" data-file="${file.path}" ${highlights.length > 0 && "open"}><summary><code>${file.path}</code>
    <span class="quiet">${counts.filter(Boolean).join(", ")}</span>
    </summary>${listing(lines, 1, highlights)}</details>`;
}

export function sourceSection(
  title: string,
  { sources = [], items }: Pick<Result, "sources" | "items">,
  problems: readonly Problem[],
): Content {
  if (sources.length === 0) return undefined;
  return html`<section><h2>${title}</h2>${sources.map((file) => annotatedFile(file, items, problems))}</section>`;
}
