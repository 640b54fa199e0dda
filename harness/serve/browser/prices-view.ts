/** Changing a cost or waiving a check: a preview, and then a regrade. */
import { overview } from "../../report/browser/data.ts";
import { draw, find, type View } from "../../report/browser/dom.ts";
import { type Content, html, type Markup } from "../../report/html/markup.ts";
import { remarksList } from "../../report/html/result.ts";
import type { ScoreChange } from "../../result/changes.ts";
import { counted, listed } from "../../result/words.ts";
import type { JobReply, PricesReply } from "../replies.ts";
import type { Requests } from "../requests.ts";
import { get, post } from "./api.ts";
import { ask, tell } from "./notices.ts";
import { costIn, onSubmit } from "./turns.ts";

const POLL_MS = 200;
const COST_WORDS: Readonly<Record<string, string>> = { share: "its check", item: "its item" };

function mistakeRows({ mistakes, prices }: PricesReply): Markup[] {
  const found = mistakes.map((mistake) => ({
    ...mistake,
    tally: overview.findings.find(({ id }) => id === mistake.id),
  }));
  return found
    .sort((a, b) => (b.tally?.students.length ?? 0) - (a.tally?.students.length ?? 0))
    .map(
      ({
        id,
        hint,
        cost,
        tally,
      }) => html`<tr><th scope="row">${tally && html`<b>${listed(tally.items)}</b><p>For example: ${tally.example}</p>`}
      <p class="quiet">${hint} <code>${id}</code></p></th><td class="number">${tally?.students.length}</td>
      <td class="number"><input name="cost ${id}" aria-label="Cost of ${id}" inputmode="decimal" autocomplete="off"
      placeholder="${COST_WORDS[cost] ?? cost}" value="${prices.costs[id]}"></td></tr>`,
    );
}

function checkRows({ checks, prices }: PricesReply): Markup[] {
  return checks.map(({ name, item, title, isWaivedByCourse }) => {
    const tally = overview.checks.find((check) => check.item === item && check.title === title);
    const state = isWaivedByCourse ? "checked disabled" : prices.waive.includes(name) && "checked";
    return html`<tr><th scope="row">${title}${item !== title && html`<p class="quiet">${item}</p>`}</th>
      <td class="number">${tally && tally.failed.length + tally.blocked.length}</td>
      <td class="number"><input type="checkbox" name="waive" value="${name}" aria-label="Waive ${item}: ${title}" ${state}></td></tr>`;
  });
}

function table(title: string, headings: readonly string[], rows: readonly Markup[]): Content {
  const cells = headings.map(
    (heading, place) => html`<th scope="col" class="${place > 0 && "number"}">${heading}</th>`,
  );
  return (
    rows.length > 0 &&
    html`<h2>${title}</h2><div class="card flush"><table><thead><tr>${cells}</tr></thead><tbody>${rows}</tbody></table></div>`
  );
}

function movesTable(moves: readonly ScoreChange[]): Markup {
  const count = (sign: number): number =>
    moves.filter(({ before, after }) => Math.sign(after - before) === sign).length;
  const rows = moves.map(
    ({ student, before, after, isHeld, isOvertaken }) => html`<tr><th scope="row">${student}
    ${isHeld && html`<span class="tag">a released mark does not fall</span>`}
    ${isOvertaken && html`<span class="tag">a person's mark stays, below the new automatic one</span>`}</th><td class="number">${before} → ${after}</td></tr>`,
  );
  return html`<p>${counted(count(1), "score")} up, and ${count(-1)} down.</p>
    ${rows.length > 0 && html`<div class="moves" tabindex="0"><table>${rows}</table></div>`}`;
}

async function run(
  request: Requests["regrade"],
  meter: HTMLElement,
): Promise<JobReply & { moves: readonly ScoreChange[] }> {
  await post("staff/regrade", request);
  for (;;) {
    const { moves, ...job } = await get<JobReply>("staff/regrade");
    const doing = request.isConfirmed ? "Regrading" : "Working it out";
    const isOver = moves !== undefined || job.failure !== undefined;
    draw(
      meter,
      !isOver &&
        html`<progress max="${job.total}" value="${job.done}" aria-label="${doing}"></progress> ${doing}: ${job.done} of ${job.total}`,
    );
    if (job.failure !== undefined) throw new Error(job.failure);
    if (moves !== undefined) return { ...job, moves };
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

export const pricesView: View = async (root) => {
  const list = await get<PricesReply>("staff/prices");
  draw(
    root,
    html`<form class="sheet prices"><div class="card inline regrade"><button class="primary">See whose marks would move</button>
    <span class="progress-line"></span><span class="quiet">Nothing changes until you confirm. With no new price, this is a plain regrade.</span></div>
    <div class="outcome"></div>
    ${table("What mistakes cost", ["Mistake", "Students", "Cost"], mistakeRows(list))}
    ${table("Checks", ["Check", "Failed", "Waive"], checkRows(list))}</form>`,
  );
  onSubmit(root, "prices", async (fields) => {
    const costs = list.mistakes
      .map(({ id }) => [id, costIn(fields, `cost ${id}`)])
      .filter(([, cost]) => cost !== undefined);
    const prices = { costs: Object.fromEntries(costs), waive: fields.getAll("waive").map(String) };
    const meter = find(root, ".progress-line");
    const preview = await run({ prices, isConfirmed: false }, meter);
    const body = html`${movesTable(preview.moves)}<p class="quiet">The regrade also takes in any work that has been added to the download since.</p>`;
    if (!(await ask("Whose marks would move", body, "Confirm and regrade"))) return;
    const { moves, remarks } = await run({ prices, isConfirmed: true }, meter);
    draw(
      find(root, ".outcome"),
      html`<div class="card"><b>Regraded.</b>${movesTable(moves)}${remarksList(remarks)}</div>`,
    );
    tell("✓ Regraded");
    scrollTo(0, 0);
  });
};
