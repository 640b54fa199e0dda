/** One submission on the desk: its code beside its rubric. */
import { overview, placeOf } from "../../report/browser/data.ts";
import { address, draw, find } from "../../report/browser/dom.ts";
import { entriesOf } from "../../report/browser/queue-list.ts";
import { placesOf } from "../../report/html/findings.ts";
import { type Content, html } from "../../report/html/markup.ts";
import { oneEditCard } from "../../report/html/one-edit.ts";
import { remarksList } from "../../report/html/result.ts";
import { problemsOf } from "../../report/order.ts";
import { cellOf } from "../../report/overview.ts";
import type { StudentResult } from "../../report/student-view.ts";
import { nameOf, placeWords, remarksOf, totalOf } from "../../report/wording.ts";
import type { ItemResult } from "../../result/result.ts";
import type { AppealReply, PresenceReply, SavedReply, SubmissionReply } from "../replies.ts";
import type { Action, Lines } from "../requests.ts";
import { post } from "./api.ts";
import { CodePane } from "./code-pane.ts";
import { edit, editSaved, wordingIn } from "./edits.ts";
import { acceptedMark, appealNote, itemBody, itemHeading, shownMark } from "./item-card.ts";
import { tell } from "./notices.ts";
import { redraw } from "./redraw.ts";
import { submissionOf, titleOf } from "./session.ts";
import { inTurn, onActs, onSubmit, textIn } from "./turns.ts";

/** The way that a marker is going through the class. */
export interface Round {
  readonly view: string;
  readonly students: readonly string[];
}

/** A marker who goes down one column stays in it. */
let lastItem: string | undefined;
/** The words of comments that were begun and not added, so that moving on loses none. */
const unsent = new Map<string, string>();

export function startAt(item: string): void {
  lastItem = item;
}

function firstItemOf({ student, items }: StudentResult, { view }: Round): string {
  const row = overview.rows[placeOf(student) ?? -1];
  const queued = (row === undefined ? [] : entriesOf(row)).map(({ column }) => column.id);
  const choices = view === "review" && queued.length > 0 ? items.filter(({ id }) => queued.includes(id)) : items;
  const item = choices.find(({ id }) => id === lastItem) ?? choices.find(({ status }) => status !== "passed");
  return (item ?? choices[0])?.id ?? "";
}

export class Marking {
  readonly code: CodePane;
  private itemId: string;
  private presence: PresenceReply | undefined;

  constructor(
    private readonly root: HTMLElement,
    private reply: SubmissionReply,
    private readonly round: Round,
  ) {
    draw(
      root,
      html`<div class="toolbar heading"></div><div class="company" role="status"></div><div class="marking-desk">
      <div class="rubric-pane"></div><div class="code-pane" tabindex="0" role="group" aria-label="Code: the arrow keys choose lines"></div>
      </div><div class="choice"></div>`,
    );
    this.itemId = firstItemOf(reply.result, round);
    this.code = new CodePane(find(root, ".code-pane"), () => this.draw());
    this.code.show(reply.result);
    this.draw();
    this.listen();
    requestAnimationFrame(() => this.revealItem());
  }

  get student(): string {
    return this.reply.result.student;
  }

  get saved(): SavedReply[] {
    return this.reply.saved.filter(({ item }) => item === this.itemId);
  }

  /** The address of the submission `step` places on, or of the list beyond either end. */
  addressAt(step: number): string {
    const { view, students } = this.round;
    const student = students[students.indexOf(this.student) + step];
    return student === undefined ? address(view === "student" ? "marks" : view) : address(view, student);
  }

  stepItem(step: number): void {
    const { items } = this.reply.result;
    this.open(items[items.indexOf(this.item) + step]?.id ?? this.itemId);
  }

  field(name: "mark" | "text"): HTMLInputElement {
    return find(this.root, `[name=${name}]`);
  }

  async accept(): Promise<void> {
    const marks = acceptedMark(this.item);
    if (marks !== undefined) await this.change({ kind: "mark", marks: String(marks) });
  }

  /** With no lines chosen, a comment that the student has already is taken away. */
  async apply(saved: string): Promise<void> {
    const { lines } = this;
    const given = this.item.comments?.findLast((comment) => comment.saved === saved);
    await this.change(given && !lines ? { kind: "remove", comment: given.id } : { kind: "apply", saved, lines });
    this.code.clear();
  }

  async reload(): Promise<void> {
    this.reply = await submissionOf(this.student);
    const { result, versions } = this.reply;
    this.presence &&= { ...this.presence, versions };
    const row = overview.rows[placeOf(this.student) ?? -1];
    const cells = row?.cells.map((cell, column) => {
      const item = result.items.find(({ id }) => id === overview.columns[column]?.id);
      return cell?.queue && item && !this.openAppealOf(item.id) ? cellOf(item) : cell;
    });
    Object.assign(row ?? {}, { cells });
    this.code.show(result);
    this.draw();
    this.root.dispatchEvent(new Event("marked", { bubbles: true }));
  }

  /** Says that this marker is here, and hears who else is. */
  async greet(): Promise<void> {
    const shown = this.reply;
    const presence = await post<PresenceReply>("presence", { student: this.student, item: this.itemId });
    if (shown !== this.reply) return;
    this.presence = presence;
    this.drawCompany();
  }

  private get item(): ItemResult {
    return this.reply.result.items.find(({ id }) => id === this.itemId) as ItemResult;
  }

  private get lines(): Lines | undefined {
    const { chosen } = this.code;
    return chosen && { file: chosen.position, line: chosen.line, endLine: chosen.endLine };
  }

  private get unsentKey(): string {
    return JSON.stringify([this.student, this.itemId]);
  }

  private openAppealOf(item: string): AppealReply | undefined {
    return this.reply.appeals.find((appeal) => appeal.item === item && appeal.answer === undefined);
  }

  private async answer(text: string): Promise<void> {
    const { student, itemId } = this;
    const [id = "", seen = ""] = [this.openAppealOf(itemId)?.id, this.reply.versions[itemId]];
    tell("Sending…", "busy");
    await post("answer", { student, id, seen, text }).finally(() => this.reload());
    tell(`✓ Answered the appeal: ${titleOf(itemId)}, for ${student}`);
  }

  private change(action: Action, item = this.itemId): Promise<void> {
    const students = [{ student: this.student, seen: this.reply.versions[item] ?? "" }];
    startAt(item);
    return edit({ item, students, action }, () => this.reload());
  }

  open(item: string): void {
    this.itemId = item;
    startAt(item);
    this.draw();
    this.revealItem();
  }

  /** Brings the open item into sight, and its first finding in the code, unless the marker has chosen lines. */
  private revealItem(): void {
    const { findings } = this.reply.result;
    const problems = problemsOf({ items: [this.item], findings: findings.filter(({ item }) => item === this.itemId) });
    const [place] = problems.flatMap(placesOf);
    if (place !== undefined && this.code.chosen === undefined) this.code.reveal(place);
    find(this.root, ".item.open").scrollIntoView({ block: "nearest" });
  }

  private listen(): void {
    const { root, code } = this;
    onActs(root, {
      open: (item) => this.open(item),
      accept: () => this.accept(),
      clear: () => this.change({ kind: "clear" }),
      apply: (saved) => this.apply(saved),
      remove: (comment) => this.change({ kind: "remove", comment }),
      reword: (id) => editSaved(this.saved.find((saved) => saved.id === id) as SavedReply, () => this.reload()),
      jump: (place) => code.choose(JSON.parse(place)),
      extend: (step) => code.extend(Number(step)),
      unchoose: () => code.clear(),
      write: () => this.field("text").focus(),
      reload: () => this.reload(),
    });
    onSubmit(root, "new-comment", async (fields, form) => {
      const { lines, unsentKey } = this;
      await this.change({ kind: "comment", wording: wordingIn(fields), save: fields.has("save"), lines });
      unsent.delete(unsentKey);
      form.reset();
      code.clear();
    });
    onSubmit(root, "new-answer", (fields) => this.answer(textIn(fields, "answer")));
    root.addEventListener("submit", () => root.focus({ preventScroll: true }));
    root.addEventListener("input", () => unsent.set(this.unsentKey, this.field("text").value));
    root.addEventListener("focusout", ({ target }) => {
      const { item } = this;
      if (!(target instanceof HTMLInputElement) || target.name !== "mark") return;
      const marks = target.value.trim();
      if (marks !== shownMark(item))
        inTurn(() => this.change(marks === "" ? { kind: "clear" } : { kind: "mark", marks }, item.id));
    });
  }

  private draw(): void {
    const { root, round, student } = this;
    const { result } = this.reply;
    const { chosen } = this.code;
    redraw(
      find(root, ".heading"),
      html`<h2>${nameOf(result)}</h2><b class="total">${totalOf(result)}</b>
      <span class="quiet">${round.students.indexOf(student) + 1} of ${round.students.length}</span>
      <span class="key"><button type="button" data-act="undo"><kbd>u</kbd> Undo</button>
      <a class="button" href="${this.addressAt(-1)}"><kbd>k</kbd> Previous</a><a class="button" href="${this.addressAt(1)}"><kbd>j</kbd> Next</a></span>`,
    );
    const cards = result.items.map((item, place) => {
      const isOpen = item.id === this.itemId;
      const appeals = this.reply.appeals.filter((appeal) => appeal.item === item.id).map((it) => appealNote(it, item));
      return html`<section class="card item ${isOpen && "open"}" id="item-${place}">${itemHeading(item, isOpen, this.openAppealOf(item.id) !== undefined)}
        ${isOpen && html`<div class="body"><div>${appeals}</div>${itemBody(result, item, this.saved, chosen)}</div>`}</section>`;
    });
    redraw(find(root, ".rubric-pane"), [oneEditCard(result), cards, remarksList(remarksOf(result, true))]);
    this.field("text").value ||= unsent.get(this.unsentKey) ?? "";
    redraw(
      find(root, ".choice"),
      chosen &&
        html`<b>${placeWords(chosen)}</b><button type="button" class="primary" data-act="write">Comment</button>
        <button type="button" data-act="extend" data-id="-1" aria-label="End a line higher">↑</button>
        <button type="button" data-act="extend" data-id="1" aria-label="End a line lower">↓</button>
        <button type="button" data-act="unchoose" aria-label="Choose no lines">✕</button>`,
    );
    this.drawCompany();
  }

  private drawCompany(): void {
    const { others = [], versions = {} } = this.presence ?? {};
    const changed = Object.keys(versions).filter((item) => versions[item] !== this.reply.versions[item]);
    const notes: Content[] = [
      others.map(
        ({ name, item }) => html`<p class="warning">${name} has this submission open too, at ${titleOf(item)}.</p>`,
      ),
      changed.length > 0 &&
        html`<p class="warning">Someone else has changed ${changed.map(titleOf).join(", ")}.
        <button type="button" class="small" data-act="reload">Show the change</button></p>`,
    ];
    redraw(find(this.root, ".company"), notes);
  }
}
