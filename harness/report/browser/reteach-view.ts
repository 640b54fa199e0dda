/** The findings that cost most, and the pass rate of each check. */
import { counted, listed } from "../../result/words.ts";
import { type Content, html, joined, type Markup } from "../html/markup.ts";
import type { FindingTally } from "../lessons.ts";
import type { CheckTally } from "../overview.ts";
import { overview } from "./data.ts";
import { draw, emptyNote, studentLink, type View } from "./dom.ts";

/** Nearly everyone fails a check when no more than this share passes it, in a class large enough to say so. */
const SUSPECT_PASS_RATE = 0.2;
const FEWEST_TO_SUSPECT = 3;
/** A longer list of names is folded away, and drawn only if it is opened. */
const MOST_NAMES_SHOWN = 6;
const MOST_ITEMS_NAMED = 3;

function judged({ passed, failed, blocked }: CheckTally): number {
  return passed + failed.length + blocked.length;
}

function passRate(check: CheckTally): number {
  return check.passed / judged(check);
}

function isMostlyFailed(check: CheckTally): boolean {
  return judged(check) >= FEWEST_TO_SUSPECT && passRate(check) <= SUSPECT_PASS_RATE;
}

/** Right programs agree with each other, and different bugs do not. */
function isSuspect(check: CheckTally): boolean {
  return isMostlyFailed(check) && check.alike > (judged(check) - check.passed) / 2;
}

export function suspectChecks(): CheckTally[] {
  return overview.checks.filter(isSuspect);
}

function links(places: readonly number[]): Content {
  const rows = places.flatMap((place) => overview.rows[place] ?? []);
  return joined(
    rows.map(({ student, name }) => studentLink({ student, name })),
    ", ",
  );
}

function who(places: readonly number[], label = ""): Content {
  if (places.length === 0) return undefined;
  if (places.length <= MOST_NAMES_SHOWN) return html`<p>${label}${links(places)}</p>`;
  return html`<details data-who="${places.join(",")}"><summary>${label}${counted(places.length, "student")}</summary><p></p></details>`;
}

function gauge(share: number, text: string): Markup {
  return html`<td class="gauge">${text}<div class="meter" aria-hidden="true"><span style="--share:${share}"></span></div></td>`;
}

function findingRow({ symptom, items, checks, example, hint, cost, students, knockOn }: FindingTally): Markup {
  const each = Number((cost / students.length).toFixed(2));
  return html`<tr class="${knockOn && "knock-on"}"><th scope="row"><b>${symptom ?? listed(items, MOST_ITEMS_NAMED)}</b>
    ${symptom && html`<span class="quiet">in ${listed(items, MOST_ITEMS_NAMED)}</span>`}
    ${knockOn && html`<span class="tag">↳ a knock-on effect</span>`}
    <p class="example">For example: ${example}</p>${hint && html`<p class="quiet">${hint}</p>`}
    ${checks.length > 0 && html`<p class="quiet">Found by ${listed(checks, MOST_ITEMS_NAMED)}</p>`}</th>
    ${gauge(students.length / overview.rows.length, `${students.length} of ${overview.rows.length}`)}
    <td class="number">${cost}${cost > 0 && html`<p class="quiet">${each} each</p>`}</td><td class="who">${who(students)}</td></tr>`;
}

function checkRow(check: CheckTally): Markup {
  const { item, title, passed, failed, blocked, alike, isHidden, isWaived } = check;
  return html`<tr><th scope="row">${title}
    ${isHidden && html`<span class="tag">hidden</span>`} ${isWaived && html`<span class="tag">waived</span>`}
    ${isSuspect(check) && html`<strong class="tag lost">⚠ possibly the spec's fault</strong>`}
    ${isMostlyFailed(check) && html`<p class="quiet">${alike > 1 ? `${alike} go wrong in the same way.` : "No two are seen to go wrong in the same way."}</p>`}
    ${item !== title && html`<p class="quiet">${item}</p>`}</th>
    ${gauge(passRate(check), `${Math.floor((passed * 100) / judged(check))}%, ${passed} of ${judged(check)}`)}
    <td class="who">${who(failed, "Failed: ")}${who(blocked, "Blocked: ")}</td></tr>`;
}

function table(headings: readonly string[], rows: readonly Markup[], ifEmpty: string): Markup {
  if (rows.length === 0) return emptyNote(ifEmpty);
  return html`<div class="card flush scroll" tabindex="0"><table class="tallies">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead><tbody>${rows}</tbody>
    </table></div>`;
}

export const reteachView: View = (root) => {
  const checkTable = (checks: readonly CheckTally[]): Markup =>
    table(["Check", "Pass rate", "Who"], checks.map(checkRow), "No check has been run.");
  const findingTable = (findings: readonly FindingTally[]): Markup =>
    table(["Finding", "Students", "Marks lost", "Who"], findings.map(findingRow), "No marks were lost.");
  const free = overview.findings.filter(({ cost }) => cost === 0);
  const mostlyFailed = overview.checks.filter(isMostlyFailed);
  draw(
    root,
    html`${
      mostlyFailed.length > 0 &&
      html`<h2>Checks that nearly everyone fails</h2>
      <p class="quiet">Where most go wrong in the same way, read the evidence before marks go out: the check may ask for what the handout does not.</p>
      ${checkTable(mostlyFailed)}`
    }
    <h2>Where marks were lost</h2>${findingTable(overview.findings.filter(({ cost }) => cost > 0))}
    ${free.length > 0 && html`<h2>Findings that cost nothing</h2>${findingTable(free)}`}
    <h2>Pass rate of each check</h2>
    ${checkTable(overview.checks.toSorted((a, b) => passRate(a) - passRate(b)))}`,
  );
  for (const list of root.querySelectorAll<HTMLElement>("[data-who]")) {
    const places = (): number[] => (list.dataset.who ?? "").split(",").map(Number);
    list.addEventListener("toggle", () => draw(list.lastElementChild as Element, links(places())), { once: true });
  }
};
