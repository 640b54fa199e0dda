/** The desk's script. Its tables of marks, findings, pairs and changes are the class report's own views. */
import { changesView } from "../../report/browser/changes-view.ts";
import { overview } from "../../report/browser/data.ts";
import { address, find } from "../../report/browser/dom.ts";
import { drawHeading, type Frame, openFrame, type Route, showView } from "../../report/browser/frame.ts";
import { marksView } from "../../report/browser/marks-view.ts";
import { queueLength } from "../../report/browser/queue-list.ts";
import { reteachView } from "../../report/browser/reteach-view.ts";
import { similarCount } from "../../report/browser/similar-view.ts";
import { html, type Markup } from "../../report/html/markup.ts";
import { isHiding, setHiding } from "./api.ts";
import { undo } from "./edits.ts";
import { groupsView } from "./groups-view.ts";
import { type Commands, listenToKeys, showKeys } from "./keys.ts";
import { currentMarking, queueView, studentView } from "./marking-view.ts";
import { statusBar, tell } from "./notices.ts";
import { pricesView } from "./prices-view.ts";
import { rosterView } from "./roster-view.ts";
import { sendView } from "./send-view.ts";
import { loadClass, session, submissionOf } from "./session.ts";
import { teamView } from "./team-view.ts";
import { onActs } from "./turns.ts";
import { verdictView } from "./verdict-view.ts";

const SUBMISSION = /^#(review|student)\/(.+)/;

function routes(): Frame["routes"] {
  const marks: Route = { name: "marks", view: marksView, label: "Marks" };
  const queue: Route = { name: "review", view: queueView, label: "Queue", count: queueLength() };
  const others: Route[] = [
    { name: "groups", view: groupsView, label: "Groups" },
    { name: "student", view: studentView },
  ];
  if (!session.visitor.isInstructor) return [queue, ...others, marks];
  const named: Route[] = [
    { name: "reteach", view: reteachView, label: "What to reteach" },
    { name: "similar", view: verdictView, label: "Similar work", count: similarCount() },
    { name: "changes", view: changesView, label: "Changes", count: overview.changes?.length },
    { name: "prices", view: pricesView, label: "Prices" },
    ...(session.hasRoster ? [{ name: "roster", view: rosterView, label: "Students" }] : []),
  ];
  const last: Route[] = [
    { name: "team", view: teamView, label: "Team" },
    { name: "send", view: sendView, label: "Send" },
  ];
  return [marks, queue, ...others, ...(isHiding() ? [] : named), ...last];
}

function tools(): Markup {
  const { visitor, desks } = session;
  const others = desks.filter(({ number }) => !location.pathname.endsWith(`/${number}/`));
  return html`<div class="tools">${others.map(({ number, title }) => html`<a href="../${number}/">${number}. ${title}</a>`)}
    ${visitor.mustHideNames ? html`<span class="tag">names hidden</span>` : html`<button type="button" class="small" data-act="hide">${isHiding() ? "Show" : "Hide"} names</button>`}
    <button type="button" class="small keys" data-act="keys"><kbd>?</kbd> Keys</button></div>`;
}

function frame(): Frame {
  return { kind: `Marking desk: ${session.visitor.name}`, routes: routes(), tools: tools() };
}

/** Going from one submission to the next fetches only that submission. */
function show(): Promise<HTMLElement> {
  return showView(async () => {
    const wasInTrouble = session?.trouble !== undefined;
    if (session === undefined || wasInTrouble || !SUBMISSION.test(location.hash)) await loadClass();
    if (session.trouble !== undefined) tell(`✗ ${session.trouble}`, "failed");
    else if (wasInTrouble) tell("");
    return frame();
  });
}

async function go(to: string): Promise<void> {
  if (to !== location.hash) history.pushState(null, "", to);
  (await show()).focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function toggleNames(): Promise<void> {
  if (session.visitor.mustHideNames) return;
  const [, view, name] = SUBMISSION.exec(location.hash) ?? [];
  setHiding(!isHiding());
  await loadClass();
  if (view && name)
    history.replaceState(null, "", address(view, (await submissionOf(decodeURIComponent(name))).result.student));
  tell("");
  await go(location.hash);
}

const commands: Commands = {
  go,
  toggleNames,
  undo: () =>
    undo(async ({ item, students }) => {
      const [, view] = SUBMISSION.exec(location.hash) ?? [];
      await go(view && students.length === 1 ? address(view, students[0]) : location.hash);
      await currentMarking()?.reload();
      currentMarking()?.open(item);
    }),
};

openFrame(show, statusBar);
listenToKeys(commands);
onActs(find(document, "#app"), { undo: commands.undo, hide: toggleNames, keys: showKeys });
addEventListener("marked", () => drawHeading(frame()));
addEventListener("beforeunload", (event) => statusBar.dataset.tone === "busy" && event.preventDefault());
show();
