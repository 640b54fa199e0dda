/** Grading and marking, as plain functions. */
export type { Course } from "../course/course.ts";
export { loadCourse } from "../course/load.ts";
export { applyMarks, importMarks, releaseMarks, setMark } from "../marks/index.ts";
export { historyOf } from "../marks/timeline.ts";
export { removeStudents, renameStudent } from "./class-list.ts";
export { type CheckOptions, checkFolder } from "./grade.ts";
export { type ClassOptions, type ClassOutcome, gradeClass } from "./grade-class.ts";
