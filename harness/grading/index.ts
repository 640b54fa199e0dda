/** Grading, as plain functions. */
export { checkFolder } from "./grade.ts";
