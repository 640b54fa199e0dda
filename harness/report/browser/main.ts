/** The script of the class page. The address's fragment names the view, so links, Back and reloading all work. */
import { messageOf } from "../../result/errors.ts";
import { html } from "../html/markup.ts";
import { changesView } from "./changes-view.ts";
import { overview } from "./data.ts";
import { address, draw, emptyNote, find, showAllRows, type View } from "./dom.ts";
import { dropImportedDrafts, loadDrafts } from "./drafts.ts";
import { refillEditors } from "./mark-editor.ts";
import { marksView } from "./marks-view.ts";
import { resultView } from "./result-view.ts";
import { reteachView } from "./reteach-view.ts";
import { queueLength, reviewView } from "./review-view.ts";
import { refreshSaveBar, saveBar } from "./save-bar.ts";
import { similarView } from "./similar-view.ts";

interface Route {
  readonly name: string;
  readonly view: View;
  /** Left out for a view that has no tab. */
  readonly label?: string;
  readonly count?: number;
}

const REVIEW: Route = { name: "review", view: reviewView, label: "Review queue", count: queueLength() };
const CLASS_ROUTES: readonly [Route, ...Route[]] = [
  { name: "marks", view: marksView, label: "Marks" },
  { name: "reteach", view: reteachView, label: "What to reteach" },
  REVIEW,
  { name: "similar", view: similarView, label: "Similar work", count: overview.pairs.length },
  { name: "changes", view: changesView, label: "Changes", count: overview.changes?.length },
  { name: "student", view: resultView },
];
const ROUTES: readonly [Route, ...Route[]] = overview.marker === undefined ? CLASS_ROUTES : [REVIEW];

async function showView(): Promise<HTMLElement> {
  const wanted = location.hash;
  const [name, subject] = wanted.slice(1).split("/");
  const route = ROUTES.find((each) => each.name === name) ?? ROUTES[0];
  const main = document.createElement("main");
  main.tabIndex = -1;
  main.className = `${route.name}-view`;
  try {
    await route.view(main, subject && decodeURIComponent(subject));
  } catch (error) {
    draw(main, emptyNote(`This cannot be shown, and its result may be damaged: ${messageOf(error)}`));
  }
  // The reader may have moved on while a part was being unpacked.
  if (location.hash !== wanted) return main;
  find(document, "main").replaceWith(main);
  for (const tab of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    tab.ariaCurrent = tab.hash === address(route.name) ? "page" : null;
  }
  return main;
}

function drawFrame(): void {
  const kind = overview.marker === undefined ? "Class report" : `Marking for ${overview.marker}`;
  const tabs = ROUTES.map(
    ({ name, label, count }) =>
      label && html`<a href="${address(name)}">${label}${count ? html` <span class="tag">${count}</span>` : ""}</a>`,
  );
  const app = find(document, "#app");
  document.title = `${overview.title}: ${kind}`;
  draw(
    app,
    html`<header class="top"><p class="eyebrow">${kind} <span class="quiet">· for staff only</span></p>
    <h1>${overview.title}</h1><nav aria-label="Views">${tabs}</nav></header><main></main>`,
  );
  app.append(saveBar);
}

async function start(): Promise<void> {
  drawFrame();
  await loadDrafts();
  dropImportedDrafts();
  refreshSaveBar();
  await showView();
}

addEventListener("hashchange", async () => {
  (await showView()).focus({ preventScroll: true });
  scrollTo(0, 0);
});
addEventListener("storage", async () => {
  await loadDrafts();
  refillEditors();
  refreshSaveBar();
});
addEventListener("beforeprint", showAllRows);
start();
