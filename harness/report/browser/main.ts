/** The script of the class page, and of a marker's page. */
import "./parts.ts";
import { changesView } from "./changes-view.ts";
import { overview } from "./data.ts";
import { dropImportedDrafts, loadDrafts } from "./drafts.ts";
import { type Frame, openFrame, type Route, showView } from "./frame.ts";
import { refillEditors } from "./mark-editor.ts";
import { marksView } from "./marks-view.ts";
import { queueLength } from "./queue-list.ts";
import { resultView } from "./result-view.ts";
import { reteachView } from "./reteach-view.ts";
import { reviewView } from "./review-view.ts";
import { refreshSaveBar, saveBar } from "./save-bar.ts";
import { similarCount, similarView } from "./similar-view.ts";

const REVIEW: Route = { name: "review", view: reviewView, label: "Review queue", count: queueLength() };
const CLASS_FRAME: Frame = {
  kind: "Class report",
  routes: [
    { name: "marks", view: marksView, label: "Marks" },
    { name: "reteach", view: reteachView, label: "What to reteach" },
    REVIEW,
    { name: "similar", view: similarView, label: "Similar work", count: similarCount() },
    { name: "changes", view: changesView, label: "Changes", count: overview.changes?.length },
    { name: "student", view: resultView },
  ],
};
const FRAME: Frame =
  overview.marker === undefined ? CLASS_FRAME : { kind: `Marking for ${overview.marker}`, routes: [REVIEW] };

async function start(): Promise<void> {
  const show = (): Promise<HTMLElement> => showView(() => FRAME);
  openFrame(show, saveBar);
  await loadDrafts();
  dropImportedDrafts();
  refreshSaveBar();
  await show();
}

addEventListener("storage", async () => {
  await loadDrafts();
  refillEditors();
  refreshSaveBar();
});
start();
