/** A student's first page, with every assignment on the server. */
import { type Content, html, type Markup } from "../../../report/html/markup.ts";
import { remarksList } from "../../../report/html/result.ts";
import { totalOf } from "../../../report/wording.ts";
import type { Sent } from "../../appeals.ts";
import type { Student } from "../links.ts";
import type { TrySummary } from "../tries.ts";
import { addressOf, HANDING_IN, nameOf, page } from "./frame.ts";

export interface HomeRow {
  readonly name: string;
  readonly title: string;
  readonly isPublished: boolean;
  readonly latest: TrySummary | undefined;
  readonly sent: Sent | undefined;
}

function appealTag({ appeals }: Sent): Content {
  if (appeals.length === 0) return undefined;
  const isWaiting = appeals.some(({ answer }) => answer === undefined);
  return html` <span class="tag ${isWaiting ? "waiting" : "answered"}">${isWaiting ? "appeal waiting" : "appeal answered"}</span>`;
}

function card(student: Student, { name, title, isPublished, latest, sent }: HomeRow): Markup {
  const to = (tab: string): string => addressOf({ student, name }, tab);
  const first = sent || !isPublished ? "mark" : latest ? "tries" : "brief";
  const tried = latest && (latest.marks ? `${latest.marks.score} / ${latest.marks.possible}` : "Being checked");
  const mark = sent && (sent.result.excused ? "Excused" : totalOf(sent.result));
  return html`<li class="card"><h2><a href="${to(first)}">${title}</a></h2><dl>
    ${isPublished && html`<div><dt>Latest self-check</dt><dd><a href="${to("tries")}">${tried ?? "Try one"}</a></dd></div>`}
    <div><dt>Your mark</dt><dd>${sent ? html`<a href="${to("mark")}">${mark}</a>${appealTag(sent)}` : html`<span class="quiet">None yet</span>`}</dd></div>
    </dl></li>`;
}

export function homePage(student: Student, rows: readonly HomeRow[], lateDays: readonly string[]): string {
  const list =
    rows.length === 0
      ? html`<p class="card empty">Nothing has been published yet.</p>`
      : html`<ul class="assignments">${rows.map((row) => card(student, row))}</ul>`;
  return page(
    student,
    "Your assignments",
    html`<p class="eyebrow">${nameOf(student)}</p><h1>Your assignments</h1>`,
    html`${remarksList(lateDays)}${list}${HANDING_IN}
    <p class="quiet small">This link is yours alone, and shows your marks to whoever has it. Bookmark it, and do not share it.</p>`,
  );
}
