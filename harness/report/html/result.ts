/** The parts of one result's page, which the student's report and the class report share. */
import type { Problem } from "../order.ts";
import type { StudentResult } from "../student-view.ts";
import { problemCard, type Tone, toneOf } from "./findings.ts";
import { type Content, html, type Markup } from "./markup.ts";

const SECTIONS: readonly (readonly [Tone, string])[] = [
  ["lost", "Where marks were lost"],
  ["waiting", "Not yet marked"],
  ["overruled", "What the checks found, where another mark now stands"],
  ["advice", "Notes that cost nothing"],
];

export function scorePanel({ score, possible, pending }: StudentResult): Markup {
  const share = (marks: number): string => (possible > 0 ? marks / possible : 0).toFixed(3);
  return html`<div class="score"><p><strong>${score}</strong> / ${possible}</p>
    <div class="meter" aria-hidden="true"><span style="--share:${share(score)}"></span><span class="open" style="--share:${share(pending)}"></span></div>
    ${pending > 0 && html`<p class="quiet">and ${pending} not yet marked</p>`}</div>`;
}

export function remarksList(remarks: readonly string[]): Content {
  return remarks.length > 0 && html`<ul class="remarks">${remarks.map((remark) => html`<li>${remark}</li>`)}</ul>`;
}

export function problemSections(problems: readonly Problem[]): Content {
  return SECTIONS.map(([tone, title]) => {
    const cards = problems.filter((problem) => toneOf(problem) === tone).map(problemCard);
    return cards.length > 0 && html`<section><h2>${title}</h2>${cards}</section>`;
  });
}
