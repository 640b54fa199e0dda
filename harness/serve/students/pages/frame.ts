/** What every page of a student's has. The server draws them, with the templates of the reports. */
import { type Content, html, type Markup } from "../../../report/html/markup.ts";
import type { Student } from "../links.ts";

/** Whose page it is, and of which assignment. */
export interface PageContext {
  readonly student: Student;
  readonly title: string;
  readonly name: string;
  readonly isPublished: boolean;
  readonly isReleased: boolean;
}

type Tab = "brief" | "tries" | "mark";

export function addressOf({ student, name }: Pick<PageContext, "student" | "name">, rest: string): string {
  return `${student.home}${encodeURIComponent(name)}/${rest}`;
}

export function nameOf({ person }: Student): string {
  return person.name || person.id;
}

/** The page's script puts it on the student's own clock. */
export function timeOf(at: string): Markup {
  return html`<time datetime="${at}">${at.slice(0, "yyyy-mm-ddThh:mm".length).replace("T", " ")} UTC</time>`;
}

export function page(student: Student | undefined, title: string, top: Content, body: Content): string {
  const assets =
    student &&
    html`<link rel="stylesheet" href="${student.home}student.css"><script type="module" src="${student.home}student.js"></script>`;
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="robots" content="noindex">
    <title>${title}</title>
    <link rel="icon" href="data:,">${assets}
    </head>
    <body><div id="app"><header class="top">${top}</header><main>${body}</main></div></body>
    </html>
    `.source;
}

function wayHome(student: Student): Markup {
  return html`<p class="crumbs"><a href="${student.home}">‹ All assignments</a> <span class="quiet">${nameOf(student)}</span></p>`;
}

export function assignmentPage(place: PageContext, current: Tab, body: Content): string {
  const tabs: readonly (readonly [Tab, string, boolean])[] = [
    ["brief", "Brief", place.isPublished],
    ["tries", "Self-check", place.isPublished],
    ["mark", "Your mark", true],
  ];
  const links = tabs.map(
    ([tab, label, isShown]) =>
      isShown &&
      html`<a href="${addressOf(place, tab)}" aria-current="${tab === current ? "page" : "false"}">${label}</a>`,
  );
  const top = html`${wayHome(place.student)}<h1>${place.title}</h1><nav aria-label="This assignment">${links}</nav>`;
  return page(place.student, `${place.title}: ${tabs.find(([tab]) => tab === current)?.[1]}`, top, body);
}

export function refusalPage(student: Student | undefined, message: string): string {
  const title = "This cannot be shown";
  return page(
    student,
    title,
    html`${student && wayHome(student)}<h1>${title}</h1>`,
    html`<p class="card">${message}</p>`,
  );
}

export const HANDING_IN = html`<p class="handing-in"><b>Nothing here is handed in.</b> Hand in your work through your course's LMS, as usual.</p>`;
