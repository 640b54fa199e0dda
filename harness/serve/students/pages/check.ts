/** The self-check: where work is dropped, one try as far as it has got, and the earlier ones. */
import { type Content, html, type Markup } from "../../../report/html/markup.ts";
import { problemSections, scorePanel } from "../../../report/html/result.ts";
import { statusBadge } from "../../../report/html/rubric.ts";
import { problemsOf } from "../../../report/order.ts";
import { resultSections } from "../../../report/student-page.ts";
import type { StudentResult } from "../../../report/student-view.ts";
import { ordinal } from "../../../result/words.ts";
import { STUDENT_LIMITS, UPLOAD_SIZE } from "../../limits.ts";
import type { Progress } from "../checker.ts";
import type { TrySummary } from "../tries.ts";
import { triesLeft } from "../upload.ts";
import { addressOf, assignmentPage, HANDING_IN, type PageContext, timeOf } from "./frame.ts";

export interface Checking {
  readonly caveat: string;
  /** Whether the server takes uploads. */
  readonly isOpen: boolean;
  readonly tries: readonly TrySummary[];
  readonly shown: TrySummary | undefined;
  /** The try that is shown has one of these two. */
  readonly result: StudentResult | undefined;
  readonly progress: Progress | undefined;
}

function dropZone(place: PageContext, { isOpen, tries }: Checking): Markup {
  if (!isOpen)
    return html`<p class="warning">This server takes no uploads. The kit runs the same checks on your computer.</p>`;
  return html`<section class="drop" data-to="${addressOf(place, "tries")}" aria-label="Upload">
    <p class="invitation">Drop your files, a folder or a zip here</p>
    <p class="actions"><label class="button main">Choose files<input type="file" name="files" multiple></label>
    <label class="button">Choose a folder<input type="file" name="folder" webkitdirectory></label></p>
    <p class="quiet small">Up to ${UPLOAD_SIZE}. You have ${triesLeft(tries)} of your ${STUDENT_LIMITS.triesPerHour} tries an hour left.</p>
    <p class="notice" role="alert"></p><noscript>Uploading needs JavaScript.</noscript></section>`;
}

function statusOf({ result, progress }: Checking): string {
  if (result !== undefined) return "The checks have finished.";
  if (progress?.running !== undefined) {
    const { done, result } = progress.running;
    return `Running: ${done.size} of ${result.items.flatMap(({ checks }) => checks).length} checks done.`;
  }
  if (progress?.place === undefined) return "Waiting for the server. Your upload is kept, so you can close this page.";
  return `You are ${progress.place === 1 ? "next" : ordinal(progress.place)} in the queue. You can close this page, and come back.`;
}

function checksSoFar({ result, done }: NonNullable<Progress["running"]>): Markup {
  const lists = result.items.map((item) => {
    const rows = item.checks.map(({ id, title, status }) => {
      const badge = done.has(`${item.id}/${id}`) ? statusBadge(status) : html`<span class="tag">to come</span>`;
      return html`<li>${badge} ${title}</li>`;
    });
    return html`<h3>${item.title}</h3><ul class="checks">${rows}</ul>`;
  });
  const total = result.items.flatMap(({ checks }) => checks).length;
  return html`<progress max="${total}" value="${done.size}" aria-label="Checks done"></progress>
    ${problemSections(problemsOf(result))}<div class="card so-far">${lists}</div>`;
}

function trySection(checking: Checking): Content {
  const { shown, result, progress, caveat } = checking;
  if (shown === undefined) return undefined;
  return html`<section id="try" ${progress && html`data-live`}><header class="masthead card">
    <div><h2>Try ${shown.number}</h2><p class="quiet small">${timeOf(shown.at)}</p><p role="status">${statusOf(checking)}</p></div>
    ${result && scorePanel(result)}</header>
    ${progress?.running && checksSoFar(progress.running)}${result && resultSections(result, [caveat])}</section>`;
}

function triesSection(place: PageContext, { tries, shown }: Checking): Content {
  if (tries.length < 2) return undefined;
  const rows = tries.toReversed().map(
    ({ number, at, marks }) =>
      html`<tr><th scope="row"><a href="${addressOf(place, `tries/${number}`)}" aria-current="${String(number === shown?.number)}">Try ${number}</a></th>
      <td>${timeOf(at)}</td><td class="number">${marks ? `${marks.score} / ${marks.possible}` : "waiting"}</td></tr>`,
  );
  return html`<section><h2>Your tries</h2><div class="card"><table class="tries"><thead><tr><th scope="col">Try</th><th scope="col">Sent</th>
    <th scope="col" class="number">Public checks</th></tr></thead><tbody>${rows}</tbody></table></div></section>`;
}

export function checkPage(place: PageContext, checking: Checking): string {
  const body = [dropZone(place, checking), HANDING_IN, trySection(checking), triesSection(place, checking)];
  return assignmentPage(place, "tries", body);
}
