/** The term's page for staff, and one for each student. Each is one file with no script. */
import { styleSheets } from "../report/assets.ts";
import { type Content, html, joined, type Markup } from "../report/html/markup.ts";
import { pageStart } from "../report/html/page-start.ts";
import { remarksList } from "../report/html/result.ts";
import { toHundredths, toMarks } from "../result/hundredths.ts";
import { counted } from "../result/words.ts";
import { type Behind, fallingBehind, lowPercentOf, medianOf, medianScore } from "./behind.ts";
import { emailOf } from "./csv.ts";
import { type Recurring, recurringMistakes } from "./recurring.ts";
import type { Assignment } from "./settings.ts";
import { type Cell, type CellState, isHeldBack, type Student } from "./student.ts";
import type { Term } from "./term.ts";
import { lateDaysSentences, remarksOn, ruleSentences, shownCells, standingOf } from "./wording.ts";

const MOST_UNFOLDED = 8;
const TONES: Readonly<Partial<Record<CellState, string>>> = {
  missing: "failed",
  unsettled: "review",
  "in doubt": "review",
};

function page(title: string, body: Markup): string {
  return `${pageStart(title, styleSheets("base", "result", "marks-table", "term"))}${body.source}\n</body>\n</html>\n`;
}

function rounded(number: number | undefined): string {
  return number === undefined ? "–" : String(toMarks(toHundredths(number)));
}

function worthOf({ possible, weight }: Assignment, { settings }: Term): string {
  return `of ${possible}${settings.weights ? `, weight ${weight}` : ""}`;
}

/** A box that scrolls must be reached by the keyboard. */
function wideTable(label: string, table: Markup): Markup {
  return html`<div class="card wide" role="region" aria-label="${label}" tabindex="0">${table}</div>`;
}

function markCell(term: Term, cell: Cell | undefined, place: number): Markup {
  if (cell === undefined) return html`<td></td>`;
  const { state, score, isDropped } = cell;
  const isLow = score !== undefined && 100 * score < lowPercentOf(term) * (term.assignments[place]?.possible ?? 0);
  const remarks = remarksOn(cell).join(", ");
  return html`<td class="${TONES[state] ?? (isLow && "partial")}">${isDropped ? html`<s>${score ?? state}</s>` : (score ?? state)}${remarks && html`<small>${remarks}</small>`}</td>`;
}

function totalCell({ settings }: Term, student: Student): Markup {
  const { total } = student;
  if (total === undefined) return html`<td class="review">${standingOf(student)}</td>`;
  return html`<td><b>${total.percent}%</b>${!settings.weights && html`<small>${total.score} / ${total.possible}</small>`}</td>`;
}

function marksTable(term: Term, anchors: ReadonlyMap<Student, string>): Markup {
  const { assignments, students, settings } = term;
  const row = (student: Student): Markup => {
    const { id, name, lateDays } = student;
    return html`<tr id="${anchors.get(student)}"><th scope="row">${name || id}${name && name !== id && html`<small>${id}</small>`}</th>
      ${totalCell(term, student)}${shownCells(student).map((cell, place) => markCell(term, cell, place))}
      ${settings.lateDays && html`<td>${lateDays?.mayFall && "at most "}${lateDays?.left}</td>`}</tr>`;
  };
  const median = medianOf(students.flatMap(({ total }) => total?.percent ?? []));
  return html`<table class="grid"><thead><tr><th scope="col">Student</th><th scope="col">Total</th>
    ${assignments.map((it) => html`<th scope="col">${it.title}<small>${worthOf(it, term)}</small></th>`)}
    ${settings.lateDays && html`<th scope="col">Late days left</th>`}</tr></thead>
    <tbody>${students.map(row)}</tbody>
    <tfoot><tr><th scope="row">Median</th><td>${rounded(median)}${median !== undefined && "%"}</td>
    ${assignments.map((_, place) => html`<td>${rounded(medianScore(term, place))}</td>`)}${settings.lateDays && html`<td></td>`}</tr></tfoot></table>`;
}

/** A bar for each assignment. The table of marks has the same in words. */
function trend({ assignments }: Term, { cells }: Student): Markup {
  const bars = assignments.map(({ title, possible }, place) => {
    const { state, score } = cells[place] as Cell;
    const share = Math.min((score ?? 0) / (possible || 1), 1).toFixed(2);
    return html`<span class="${TONES[state]}" style="--share:${share}" title="${title}: ${score ?? state}"></span>`;
  });
  return html`<span class="trend" aria-hidden="true">${bars}</span>`;
}

function behindItem(term: Term, { student, percent, reasons }: Behind, link: (student: Student) => Markup): Markup {
  const email = emailOf(student);
  return html`<li><div>${link(student)}${email && html`<small class="quiet">${email}</small>`}</div>
    <div class="so-far">${trend(term, student)}<b>${percent === undefined ? "–" : `${Math.round(percent)}%`}</b></div>
    <p>${reasons.join(". ")}.${student.lateDays?.left === 0 && " No late days left."}</p></li>`;
}

function mistakeItem(
  { assignments }: Term,
  { title, example, counts, again }: Recurring,
  link: (student: Student) => Markup,
): Markup {
  const where = counts.map(
    (count, place) => count > 0 && html`<span class="tag">${assignments[place]?.title}: ${count}</span> `,
  );
  const who = html`<details><summary>${counted(again.length, "student")} made it more than once</summary><p>${joined(again.map(link), ", ")}</p></details>`;
  return html`<li><h3>${title}</h3><p class="quiet">${example}</p><p class="where">${where}</p>
    ${again.length > 0 ? who : html`<p>Nobody made it twice.</p>`}</li>`;
}

/** A long list's rest is folded away, so that what follows it stays in reach. */
function listOr(none: string, kind: string, items: readonly Content[]): Markup {
  if (items.length === 0) return html`<p class="card quiet">${none}</p>`;
  const list = (some: readonly Content[]): Markup => html`<ol class="card rows ${kind}">${some}</ol>`;
  const rest = items.slice(MOST_UNFOLDED);
  return html`${list(items.slice(0, MOST_UNFOLDED))}${rest.length > 0 && html`<details><summary>${rest.length} more</summary>${list(rest)}</details>`}`;
}

/** It is for staff: it shows every student, and the messages of hidden checks. */
export function renderTermPage(term: Term): string {
  const { title, assignments, students, warnings } = term;
  const enrolled = students.filter(({ isStray }) => !isStray);
  const [behind, mistakes] = [fallingBehind(term), recurringMistakes(enrolled)];
  const anchors = new Map(students.map((student, index) => [student, `student-${index + 1}`]));
  const link = (student: Student): Markup => html`<a href="#${anchors.get(student)}">${student.name || student.id}</a>`;
  const waiting = enrolled.filter(({ total, cells }) => total === undefined && cells.some(isHeldBack)).length;
  const body = html`<main class="sheet term">
    <header><p class="eyebrow">For staff</p><h1>${title}</h1>
    <p class="quiet">${counted(enrolled.length, "student")} and ${counted(assignments.length, "assignment")}.${waiting > 0 && ` ${counted(waiting, "total")} cannot be given yet.`}</p>
    <nav><a href="#behind">Falling behind (${behind.length})</a><a href="#mistakes">Mistakes that come back (${mistakes.length})</a><a href="#marks">Marks</a></nav></header>
    ${warnings.length > 0 && html`<details class="remarks" ${waiting > 0 && "open"}><summary>${counted(warnings.length, "thing")} to look over</summary><ul>${warnings.map((it) => html`<li>${it}</li>`)}</ul></details>`}
    <div class="halves">
    <section id="behind"><h2>Falling behind</h2><p class="quiet">With each assignment's mark, and the share of what is settled, before any drop.</p>
    ${listOr(
      "Nobody is.",
      "behind",
      behind.map((it) => behindItem(term, it, link)),
    )}</section>
    <section id="mistakes"><h2>Mistakes that come back</h2><p class="quiet">With the latest example, and how many students made it in each assignment.</p>
    ${listOr(
      "No mistake was made in two assignments.",
      "recurring",
      mistakes.map((it) => mistakeItem(term, it, link)),
    )}</section>
    </div>
    <section id="marks"><h2>Marks</h2><p class="quiet">${ruleSentences(term).join(" ")}</p>${wideTable("Each student's marks", marksTable(term, anchors))}</section>
    </main>`;
  return page(`${title}: gradebook`, body);
}

/** One student's marks, total and late days. It says nothing of anyone else, so a doubt is told only as a wait. */
export function renderStudentTermPage(term: Term, student: Student): string {
  const { id, name, cells, total } = student;
  const rows = term.assignments.map((assignment, place) => {
    const cell = cells[place] as Cell;
    const word = isHeldBack(cell) ? "not yet marked" : cell.state;
    const remarks = remarksOn(cell).join(", ");
    return html`<tr><th scope="row">${assignment.title}${term.settings.weights && html`<small class="quiet">weight ${assignment.weight}</small>`}</th>
      <td class="number">${cell.score === undefined ? word : `${cell.score} / ${assignment.possible}`}${remarks && html`<small class="quiet">${remarks}</small>`}</td></tr>`;
  });
  const body = html`<main class="sheet own-term">
    <header class="masthead"><div><p class="eyebrow">${term.title}</p><h1>${name || id}</h1></div>
    <div class="score">${total ? html`<p><strong>${total.score}</strong> / ${total.possible}</p>` : html`<p class="quiet">No total yet</p>`}</div></header>
    ${remarksList(lateDaysSentences(term, student))}
    <section><h2>Marks</h2><div class="card"><table><thead><tr><th scope="col">Assignment</th><th scope="col" class="number">Mark</th></tr></thead><tbody>${rows}</tbody></table></div>
    <p class="quiet">${ruleSentences(term).join(" ")}</p></section>
    </main>`;
  return page(`${term.title}: ${name || id}`, body);
}
