/** A student's released mark, and their appeals. */
import { type Content, html, type Markup } from "../../../report/html/markup.ts";
import { scorePanel } from "../../../report/html/result.ts";
import { resultSections } from "../../../report/student-page.ts";
import { studentView } from "../../../report/student-view.ts";
import { marksOf } from "../../../report/wording.ts";
import type { Appeal } from "../../../store/appeals.ts";
import { appealable, type Sent } from "../../appeals.ts";
import { STUDENT_LIMITS } from "../../limits.ts";
import { addressOf, assignmentPage, type PageContext, timeOf } from "./frame.ts";

function appealCard({ result }: Sent, { item, at, text, earned, answer }: Appeal): Markup {
  const title = result.items.find(({ id }) => id === item)?.title ?? item;
  const now = answer?.item.earned;
  const outcome = now === earned ? `The mark stays at ${earned}.` : `The mark went from ${earned} to ${now}.`;
  return html`<article class="card appeal"><h3>${title} <span class="tag ${answer ? "answered" : "waiting"}">${answer ? "answered" : "waiting for a marker"}</span></h3>
    <p class="quiet small">You asked, ${timeOf(at)}</p><blockquote>${text}</blockquote>
    ${answer && html`<p class="quiet small">A marker answered, ${timeOf(answer.at)}</p><blockquote class="answer">${answer.text}</blockquote><p><b>${outcome}</b></p>`}</article>`;
}

function appealForm(place: PageContext, sent: Sent): Content {
  const options = appealable(sent).map(
    (item) => html`<option value="${item.id}">${item.title} (${marksOf(item)})</option>`,
  );
  if (options.length === 0) return undefined;
  return html`<section><h2>Ask for another look</h2><form class="card new-appeal" data-to="${addressOf(place, "appeals")}">
    <label>Item <select name="item" required><option value="">Choose one</option>${options}</select></label>
    <label>What should a marker look at? <textarea name="text" rows="4" maxlength="${STUDENT_LIMITS.appealCharacters}" required></textarea></label>
    <p class="quiet small">You can appeal each item once. The answer appears on this page, and the mark may go up or down.</p>
    <p class="notice" role="alert"></p><button class="primary">Send the appeal</button></form></section>`;
}

export function markPage(place: PageContext, sent: Sent | undefined, lateDays: readonly string[]): string {
  if (sent === undefined) {
    const why = place.isReleased
      ? "Marks have been released, and none was found for you. If you handed in work, tell your course's staff."
      : "Marks have not been released yet.";
    return assignmentPage(place, "mark", html`<p class="card empty">${why}</p>`);
  }
  const view = studentView(sent.result);
  const appeals = sent.appeals.toReversed().map((appeal) => appealCard(sent, appeal));
  return assignmentPage(
    place,
    "mark",
    html`<header class="masthead card"><h2>Your mark</h2>${scorePanel(view)}</header>
    ${appeals.length > 0 && html`<section id="appeals"><h2>Your appeals</h2>${appeals}</section>`}
    ${resultSections(view, lateDays)}${appealForm(place, sent)}`,
  );
}
