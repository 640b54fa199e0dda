/** The formats that have a file for each student. */
import type { Result } from "../result/result.ts";
import { renderGradescope } from "./gradescope.ts";
import { renderJUnit } from "./junit.ts";
import { renderStudentMarkdown } from "./markdown.ts";
import { renderStudentPage } from "./student-page.ts";
import type { ViewOptions } from "./student-view.ts";

export interface StudentFormat {
  /** Where the files go, inside the grading's folder. */
  readonly folder: string;
  readonly extension: string;
  readonly render: (result: Result, options: ViewOptions) => string;
}

export const STUDENT_FORMATS: Readonly<Record<string, StudentFormat>> = {
  html: { folder: "students", extension: "html", render: renderStudentPage },
  md: { folder: "students", extension: "md", render: renderStudentMarkdown },
  junit: {
    folder: "junit",
    extension: "xml",
    render: (result, options) => [...renderJUnit([result], options)].join(""),
  },
  gradescope: { folder: "gradescope", extension: "json", render: renderGradescope },
};
