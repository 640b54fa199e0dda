/** Markers' links, their progress, and how their marks differ. */
import { overview } from "../../report/browser/data.ts";
import { draw, emptyNote, find, type View } from "../../report/browser/dom.ts";
import { type Content, html, type Markup } from "../../report/html/markup.ts";
import { sumOfMarks } from "../../report/wording.ts";
import type { MarkerProgress } from "../replies.ts";
import { get, post } from "./api.ts";
import { ask, tell } from "./notices.ts";
import { linkWith, titleOf } from "./session.ts";
import { onActs, onSubmit, textIn } from "./turns.ts";

function progressRow({ name, link }: MarkerProgress): Content {
  if (link === undefined) return undefined;
  const { share, waiting, byOthers, items, hidesNames } = link;
  const [theirs, done] = [share - byOthers, share - byOthers - waiting];
  return html`<tr><th scope="row"><b>${name}</b>
    <p class="quiet">${items.length === 0 ? "Every item" : items.map(titleOf).join(", ")}${hidesNames && " · names hidden"}</p></th>
    <td><progress max="${theirs}" value="${done}" aria-label="${name}'s progress"></progress> ${done} of ${theirs}
    ${byOthers > 0 && html`<p class="quiet">Others have marked ${byOthers} more of their share.</p>`}</td>
    <td class="number"><button type="button" class="small" data-act="withdraw" data-id="${name}" aria-label="Withdraw ${name}'s link">Withdraw</button></td></tr>`;
}

function averageRows(team: readonly MarkerProgress[]): Markup[] {
  return overview.columns.flatMap(({ id, title }) =>
    team.flatMap(({ name, items: { [id]: given } }) => {
      if (given === undefined) return [];
      const gap = given.others === undefined ? undefined : sumOfMarks([given.mean, -given.others]);
      const told =
        gap === undefined ? "–" : gap === 0 ? "the same" : `${Math.abs(gap)} ${gap > 0 ? "higher" : "lower"}`;
      return html`<tr><th scope="row">${title}</th><td>${name}</td><td class="number">${given.count}</td>
        <td class="number">${given.mean}</td><td class="number">${told}</td></tr>`;
    }),
  );
}

function tables(team: readonly MarkerProgress[]): Markup {
  const [progress, averages] = [team.map(progressRow).filter(Boolean), averageRows(team)];
  return html`<h2>Progress</h2>
    ${
      progress.length === 0
        ? emptyNote("Nobody has a link yet. The queue is dealt out among those who do.")
        : html`<div class="card flush"><table class="progress"><thead><tr><th scope="col">Marker</th><th scope="col">Items marked, of their share</th>
          <th scope="col" class="number">Link</th></tr></thead><tbody>${progress}</tbody></table></div>`
    }
    ${
      averages.length > 0 &&
      html`<h2>Markers' averages</h2><div class="card flush scroll" tabindex="0"><table class="averages"><thead><tr><th scope="col">Item</th><th scope="col">Marker</th>
      <th scope="col" class="number">Marked</th><th scope="col" class="number">Mean</th><th scope="col" class="number">Against the others</th></tr></thead>
      <tbody>${averages}</tbody></table></div>`
    }`;
}

export const teamView: View = async (root) => {
  const items = overview.columns.map(
    ({ id, title }) => html`<label class="field"><input type="checkbox" name="item" value="${id}"> ${title}</label>`,
  );
  draw(
    root,
    html`<div class="sheet"><div class="tables"></div><h2>Add a marker</h2><form class="card new-link"><div class="inline">
    <label>Name <input name="name" class="wide" required autocomplete="off"></label>
    <label><input type="checkbox" name="hidden"> Hide students' names</label><button class="primary">Make a link</button></div>
    <details><summary>Only some items</summary>${items}</details></form>
    <h2>The staff link</h2><p>If it has reached the wrong hands: <button type="button" data-act="replace">Replace the staff link</button></p></div>`,
  );
  const reload = async (): Promise<void> => draw(find(root, ".tables"), tables(await get("staff/team")));
  await reload();
  onSubmit(root, "new-link", async (fields, form) => {
    const name = textIn(fields, "name");
    const link = { name, hidesNames: fields.has("hidden"), items: fields.getAll("item").map(String) };
    const { secret } = await post<{ secret: string }>("staff/link", link);
    form.reset();
    await reload();
    const body = html`<label class="field">Copy it now, since it is not shown again.<input readonly value="${linkWith(secret)}"></label>`;
    const answer = ask(`${name}'s link`, body, undefined, "Done");
    find<HTMLInputElement>(document, "dialog input").select();
    await answer;
  });
  onActs(root, {
    async withdraw(name) {
      const body = html`<p>Their marks stay, and the queue is dealt out again among the others.</p>`;
      if (!(await ask(`Withdraw ${name}'s link?`, body, "Withdraw it"))) return;
      await post("staff/withdrawal", { name });
      await reload();
      tell(`✓ ${name}'s link no longer works`);
    },
    async replace() {
      const body = html`<p>The old one stops working at once. This page moves to the new one, and the desk's terminal prints it.</p>`;
      if (await ask("Replace the staff link?", body, "Replace it"))
        location.replace(linkWith((await post<{ secret: string }>("staff/new-link")).secret));
    },
  });
};
