/** The public library: what a spec imports, and what a program that grades does. */

export { loadAssignment } from "./assignment/load.ts";
export * from "./assignment/spec-library.ts";
export { type Claim, verifyAssignment } from "./authoring/verify.ts";
export { checkFolder } from "./grading/grade.ts";
export * from "./report/index.ts";
