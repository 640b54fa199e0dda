/** Sends a change, and says "Saved" only once the folder has it. */
import { html, type Markup } from "../../report/html/markup.ts";
import { markedNote } from "../../report/html/rubric.ts";
import { marksOf } from "../../report/wording.ts";
import { messageOf } from "../../result/errors.ts";
import type { Wording } from "../../result/result.ts";
import { counted, listed } from "../../result/words.ts";
import type { Clash, SavedReply, UndoReply } from "../replies.ts";
import type { Action, Requests } from "../requests.ts";
import { post, Refused } from "./api.ts";
import { ask, tell } from "./notices.ts";
import { titleOf } from "./session.ts";
import { costIn, textIn } from "./turns.ts";

const MOST_CLASHES_SHOWN = 5;

function wordsFor(action: Action): string {
  if (action.kind === "mark") return `the mark ${action.marks}`;
  if (action.kind === "clear") return "clearing the mark";
  return action.kind === "remove" ? "taking a comment away" : "a comment";
}

function clashNote({ student, item }: Clash): Markup {
  return html`<div class="card"><b>${student}</b> now has ${marksOf(item)}. ${markedNote(item)}</div>`;
}

async function send(request: Requests["edit"]): Promise<void> {
  try {
    await post("edit", request);
  } catch (error) {
    if (!(error instanceof Refused)) throw new Error(`This may not have been saved. ${messageOf(error)}`);
    const { clashes } = error;
    if (clashes.length === 0) throw new Error(`Not saved. ${error.message}`);
    tell("Not saved yet.", "busy");
    const body = html`${clashes.slice(0, MOST_CLASHES_SHOWN).map(clashNote)}
      ${clashes.length > MOST_CLASHES_SHOWN && html`<p>And ${clashes.length - MOST_CLASHES_SHOWN} more.</p>`}
      <p>Your change, ${wordsFor(request.action)}, has not been made.</p>`;
    const answer = await ask(
      `${titleOf(request.item)} has changed since you saw it`,
      body,
      "Make my change too",
      "Leave it as it is",
    );
    if (answer === undefined) throw new Error("Not saved. The other change stands.");
    const versions = new Map(clashes.map(({ student, version }) => [student, version]));
    const students = request.students.map(({ student, seen }) => ({ student, seen: versions.get(student) ?? seen }));
    await send({ ...request, students });
  }
}

/** `redraw` is called whether or not the change was made. */
export async function edit(request: Requests["edit"], redraw: () => Promise<unknown>): Promise<void> {
  tell("Saving…", "busy");
  await send(request).catch(async (error) => {
    await redraw().catch(() => undefined);
    throw error;
  });
  await redraw();
  const names = request.students.map(({ student }) => student);
  tell(`✓ Saved ${wordsFor(request.action)}: ${titleOf(request.item)}, for ${listed(names)}`);
}

export function wordingIn(fields: FormData): Wording {
  return { text: textIn(fields, "text"), cost: costIn(fields, "cost") };
}

async function sendSaved(request: Requests["saved"]): Promise<void> {
  try {
    await post("saved", request);
  } catch (error) {
    if (!(error instanceof Refused) || error.falls.length === 0) throw error;
    const rows = error.falls.map(
      ({ student, released, after }) =>
        html`<tr><th scope="row">${student}</th><td class="number">${released} → ${after}</td></tr>`,
    );
    const body = html`<p>${counted(rows.length, "student")} would have less for this item than was released.</p>
      <div class="moves" tabindex="0"><table>${rows}</table></div>`;
    const answer = await ask("Lower released marks?", body, "Lower them", "Leave it as it is");
    if (answer === undefined) throw new Error("Not saved. The released marks stand.");
    await post("saved", { ...request, mayLowerReleased: true });
  }
}

export async function editSaved({ id, text, cost, uses }: SavedReply, redraw: () => Promise<unknown>): Promise<void> {
  const body = html`<label class="field">Comment <textarea name="text" required>${text}</textarea></label>
    <label class="field">Cost <input name="cost" inputmode="decimal" value="${cost}"></label>
    ${uses > 0 ? html`<p>This changes it for everyone who has it: ${counted(uses, "student")}.</p>` : html`<label><input type="checkbox" name="delete"> Delete it. Nobody has it.</label>`}`;
  const fields = await ask("Change a saved comment", body, "Change it");
  if (fields === undefined) return;
  const wording = fields.has("delete") ? undefined : wordingIn(fields);
  await sendSaved({ id, seen: { text, cost }, wording }).finally(redraw);
  tell(`✓ Saved, for ${counted(uses, "student")}`);
}

export async function undo(redraw: (undone: UndoReply) => Promise<unknown>): Promise<void> {
  const undone = await post<UndoReply>("undo");
  await redraw(undone);
  const whose = undone.students.length > 0 ? `for ${listed(undone.students)}` : "a saved comment";
  tell(`✓ Undone: ${titleOf(undone.item)}, ${whose}`);
}
