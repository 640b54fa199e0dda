import { styleSheets } from "./assets.ts";
import { sourceSection } from "./html/findings.ts";
import { html, type Markup } from "./html/markup.ts";
import { pageStart } from "./html/page-start.ts";
import { problemSections, remarksList, scorePanel } from "./html/result.ts";
import { rubricTable } from "./html/rubric.ts";
import { problemsOf } from "./order.ts";
import { type StudentResult, studentView, type ViewOptions } from "./student-view.ts";
import { nameOf, remarksOf } from "./wording.ts";

/** All of a student's page that is below its score. `remarks` come before the result's own. */
export function resultSections(view: StudentResult, remarks: readonly string[], isRevealed = false): Markup {
  const problems = problemsOf(view);
  return html`${remarksList([...remarks, ...remarksOf(view, isRevealed)])}
    <section><h2>Rubric</h2><div class="card">${rubricTable(view.items)}</div></section>
    ${problemSections(problems)}
    ${sourceSection("Your code", view, problems)}`;
}

/** One self-contained file, safe to send to that student. It has no script, so mail and LMS previews show all of it. */
export function renderStudentPage(result: StudentResult, options: ViewOptions = {}): string {
  const view = studentView(result, options);
  const body = html`<main class="sheet">
    <header class="masthead">
    <div><p class="eyebrow">${view.title}</p><h1>${nameOf(view)}</h1></div>
    ${scorePanel(view)}
    </header>
    ${resultSections(view, [], options.reveal)}
    </main>
    </body>
    </html>
    `;
  return pageStart(`${view.title}: ${nameOf(view)}`, styleSheets("base", "result", "evidence")) + body.source;
}
