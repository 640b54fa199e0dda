/** Submissions that fail an item in the same way, and the marking of one such group at once. */
import { address, draw, drawRows, emptyNote, find, type View } from "../../report/browser/dom.ts";
import { html, type Markup } from "../../report/html/markup.ts";
import { marksOf } from "../../report/wording.ts";
import { counted } from "../../result/words.ts";
import type { Group, GroupMember, SavedReply } from "../replies.ts";
import type { Action } from "../requests.ts";
import { get } from "./api.ts";
import { edit, editSaved, wordingIn } from "./edits.ts";
import { commentForm, evidenceFor, markField, savedList, waitingNote } from "./item-card.ts";
import { startAt } from "./marking.ts";
import { redraw } from "./redraw.ts";
import { submissionOf, titleOf } from "./session.ts";
import { onActs, onSubmit, textIn } from "./turns.ts";

function groupRow({ id, item, message, members }: Group): Markup {
  return html`<tr><th scope="row"><a href="${address("groups", id)}">${titleOf(item)}</a><p class="quiet">${message}</p></th>
    <td class="number">${members.length}</td><td class="number">${members.filter(({ isMarked }) => isMarked).length}</td></tr>`;
}

function drawList(root: HTMLElement, groups: readonly Group[]): void {
  if (groups.length === 0) {
    draw(root, emptyNote("No two submissions fail an item in the same way."));
    return;
  }
  draw(
    root,
    html`<p class="quiet">Each group fails one item in the same way, with the same wrong answers.</p>
    <div class="card flush"><table class="groups"><thead><tr><th scope="col">Item</th><th scope="col" class="number">Students</th>
    <th scope="col" class="number">Marked</th></tr></thead></table></div>`,
  );
  drawRows(find(root, "table"), groups, groupRow);
}

async function drawGroup(root: HTMLElement, first: Group): Promise<void> {
  let group = first;
  let saved: readonly SavedReply[] = [];
  // Whoever has a mark of a person's already keeps it, unless the marker ticks them.
  const chosen = new Set(group.members.filter(({ isMarked }) => !isMarked).map(({ student }) => student));

  async function show(): Promise<void> {
    const reply = await submissionOf(group.members[0]?.student ?? "");
    const item = reply.result.items.find(({ id }) => id === group.item);
    if (item === undefined) return;
    saved = reply.saved.filter((comment) => comment.item === item.id);
    const memberRow = ({ student, isMarked, ...mark }: GroupMember): Markup =>
      html`<li><input type="checkbox" value="${student}" aria-label="Include ${student}" ${chosen.has(student) && "checked"}>
      <a href="${address("student", student)}">${student}</a><span class="number">${isMarked && "✎ "}${marksOf({ ...item, ...mark })}</span></li>`;
    redraw(
      root,
      html`<div class="toolbar"><h2>${item.title}</h2><span class="quiet">${counted(group.members.length, "student")}</span>
      <span class="key"><button type="button" data-act="undo"><kbd>u</kbd> Undo</button></span></div>
      <div class="desk"><div><div class="card"><form class="group-mark inline">${markField(item, "")}<button class="primary">Give it to everyone ticked</button></form>
      <div>${waitingNote(item)}</div><div>${savedList(saved)}</div>${commentForm("everyone ticked")}</div><ul class="card members">${group.members.map(memberRow)}</ul></div>
      <div>${evidenceFor(reply.result, item, false)}</div></div>`,
    );
  }
  async function reload(): Promise<void> {
    group = (await get<Group[]>("groups")).find(({ id }) => id === group.id) ?? group;
    await show();
  }
  function change(action: Action): Promise<void> {
    const students = group.members
      .filter(({ student }) => chosen.has(student))
      .map(({ student, seen }) => ({ student, seen }));
    return edit({ item: group.item, students, action }, reload);
  }

  startAt(group.item);
  await show();
  root.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.matches(".members *"))) return;
    if (target.checked) chosen.add(target.value);
    else chosen.delete(target.value);
  });
  onActs(root, {
    apply: (id) => change({ kind: "apply", saved: id }),
    reword: (id) => editSaved(saved.find((comment) => comment.id === id) as SavedReply, reload),
  });
  onSubmit(root, "group-mark", (fields) => change({ kind: "mark", marks: textIn(fields, "mark") }));
  onSubmit(root, "new-comment", async (fields, form) => {
    await change({ kind: "comment", wording: wordingIn(fields), save: fields.has("save") });
    form.reset();
  });
}

export const groupsView: View = async (root, id) => {
  const groups = await get<Group[]>("groups");
  const group = groups.find((each) => each.id === id);
  return group === undefined ? drawList(root, groups) : drawGroup(root, group);
};
