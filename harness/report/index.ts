export { writeClassReport } from "./class-report.ts";
export { renderCsv } from "./csv.ts";
export { renderGradescope } from "./gradescope.ts";
export { renderJUnit } from "./junit.ts";
export { renderClassMarkdown, renderStudentMarkdown } from "./markdown.ts";
export { readResults } from "./results-folder.ts";
export { writeMarkerPages } from "./split.ts";
export { renderStudentPage } from "./student-page.ts";
export { type StudentResult, studentView, type ViewOptions } from "./student-view.ts";
