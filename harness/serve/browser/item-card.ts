/** One rubric item, as its marker sees it. */
import { costTag } from "../../report/html/comments.ts";
import { placesOf, problemCard } from "../../report/html/findings.ts";
import { type Content, html, type Markup } from "../../report/html/markup.ts";
import { markedNote, statusBadge } from "../../report/html/rubric.ts";
import { problemsOf } from "../../report/order.ts";
import type { StudentResult } from "../../report/student-view.ts";
import { isWaiting, marksOf, placeWords, sumOfMarks } from "../../report/wording.ts";
import { type Comment, type ItemResult, personsMarkOn, takenByComments } from "../../result/result.ts";
import type { Place } from "../../result/source.ts";
import type { AppealReply, SavedReply } from "../replies.ts";

const NUMBER_KEYS = 9;

function standingMark({ earned, owed }: ItemResult): number {
  return owed === undefined ? earned : -owed;
}

/** What the mark's field shows. */
export function shownMark(item: ItemResult): string {
  return item.marked?.source === "person" && !item.marked.stale ? String(standingMark(item)) : "";
}

/** The mark that settles an item with nothing more taken. Undefined if a person has settled it. */
export function acceptedMark(item: ItemResult): number | undefined {
  if (shownMark(item) !== "") return undefined;
  if (item.marked?.stale) return standingMark(item);
  const untaken = isWaiting(item.status) ? takenByComments(item) : 0;
  return Math.max(sumOfMarks([standingMark(item), item.pending, -untaken]), 0 - (item.deducts ?? 0));
}

/** What a comment's cost would do to an item that waits. */
export function waitingNote({ status, manual, marked, possible }: ItemResult): Content {
  if (!isWaiting(status) || marked?.stale) return undefined;
  return manual
    ? html`<p class="quiet">A comment with a cost marks this item: ${possible}, less its comments' costs.</p>`
    : html`<p class="quiet">A check waits for you, so this item needs a mark, whatever comments it has.</p>`;
}

function jumpButton(place: Place, text: string): Markup {
  return html`<button type="button" class="small" data-act="jump" data-id="${JSON.stringify(place)}">${text}</button>`;
}

/** A marker who looks again needs the evidence that the first mark was given on. */
export function evidenceFor({ findings }: StudentResult, item: ItemResult, canJump: boolean): Content {
  const own = findings.filter((finding) => finding.item === item.id && !(item.manual && finding.id === "review"));
  return problemsOf({ items: [{ ...item, marked: undefined }], findings: own }).map((problem) => {
    const jumps = canJump ? placesOf(problem).map((place) => jumpButton(place, `Go to ${placeWords(place)}`)) : [];
    return [problemCard(problem), jumps.length > 0 && html`<p class="buttons">${jumps}</p>`];
  });
}

export function savedList(saved: readonly SavedReply[], item?: ItemResult): Content {
  const rows = saved.map(({ id, text, cost }, place) => {
    const isGiven =
      item && html`aria-pressed="${String(item.comments?.some((comment) => comment.saved === id) ?? false)}"`;
    return html`<li><button type="button" data-act="apply" data-id="${id}" ${isGiven}>
      ${item && place < NUMBER_KEYS && html`<kbd>${place + 1}</kbd>`} <span>${text}</span> ${costTag(cost)}</button>
      <button type="button" class="small" data-act="reword" data-id="${id}" aria-label="Edit the saved comment ${text}">Edit</button></li>`;
  });
  return rows.length > 0 && html`<ul class="saved" aria-label="Saved comments">${rows}</ul>`;
}

export function commentForm(on: string): Markup {
  return html`<form class="new-comment"><label class="field">Comment on ${on}<textarea name="text" rows="2" required></textarea></label>
    <div class="inline"><label>Cost <input name="cost" inputmode="decimal" autocomplete="off" placeholder="none"></label>
    <label><input type="checkbox" name="save"> Save for reuse</label><button>Add comment</button></div></form>`;
}

export function markField({ possible, deducts = 0 }: ItemResult, value: string): Markup {
  // A phone's keypad for decimals may have no minus sign.
  return html`<label>Mark, ${0 - deducts} to ${possible}
    <input name="mark" inputmode="${deducts === 0 ? "decimal" : "text"}" autocomplete="off" min="${0 - deducts}" max="${possible}" value="${value}"></label>`;
}

function commentTools({ id, place, text }: Comment): Markup {
  return html` <span class="buttons">${place && jumpButton(place, "Show")}
    <button type="button" class="small" data-act="remove" data-id="${id}" aria-label="Remove the comment ${text}">Remove</button></span>`;
}

export function appealNote({ text, earned, answer }: AppealReply, item: ItemResult): Markup {
  const outcome =
    item.earned === earned ? `The mark stays at ${earned}` : `The mark goes from ${earned} to ${item.earned}`;
  const reply = answer
    ? html`<p class="quiet">${answer.by} answered</p><blockquote>${answer.text}</blockquote>`
    : html`<form class="new-answer"><label class="field">Your answer<textarea name="answer" rows="2" required></textarea></label>
      <p class="quiet">${outcome}. Make any change first: the student sees this item's mark and comments as soon as you send.</p>
      <button class="primary">Send the answer</button></form>`;
  return html`<div class="appeal"><p><b>The student appealed the mark of ${earned}</b></p><blockquote>${text}</blockquote>${reply}</div>`;
}

export function itemHeading(item: ItemResult, isOpen: boolean, isAppealed: boolean): Markup {
  return html`<h3><button type="button" data-act="open" data-id="${item.id}" aria-expanded="${String(isOpen)}">
    <span class="title">${item.title}</span> ${isAppealed && html`<span class="tag waiting">↩ appealed</span>`} ${statusBadge(item.status)} <span class="number">${marksOf(item)}</span></button></h3>`;
}

export function itemBody(
  result: StudentResult,
  item: ItemResult,
  saved: readonly SavedReply[],
  place: Place | undefined,
): Markup {
  const accepted = acceptedMark(item);
  return html`<div class="inline">${markField(item, shownMark(item))}
    ${accepted !== undefined && html`<button type="button" data-act="accept"><kbd>g</kbd> Give ${accepted}</button>`}
    ${personsMarkOn(item) !== undefined && html`<button type="button" data-act="clear">Clear the typed mark</button>`}</div>
    <div>${waitingNote(item)}</div><div class="given">${markedNote(item, commentTools)}</div><div>${savedList(saved, item)}</div>
    ${commentForm(place === undefined ? "the whole item" : placeWords(place))}
    <div>${evidenceFor(result, item, true)}</div>`;
}
