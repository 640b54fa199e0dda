import { html, type Markup } from "../../../report/html/markup.ts";
import { addressOf, assignmentPage, HANDING_IN, type PageContext } from "./frame.ts";

export function briefPage(place: PageContext, brief: Markup, hasStarter: boolean): string {
  const download = (what: string, label: string): Markup =>
    html`<a class="button" href="${addressOf(place, `download/${what}`)}" download>${label}</a>`;
  return assignmentPage(
    place,
    "brief",
    html`<div class="card"><p class="actions">${hasStarter && download("starter", "Download the starter")}${download("kit", "Download the kit")}</p>
    <p class="quiet small">The kit runs the public checks on your own computer, with Node. The <a href="${addressOf(place, "tries")}">self-check</a> needs nothing installed.</p></div>
    <article class="card brief">${brief}</article>${HANDING_IN}`,
  );
}
