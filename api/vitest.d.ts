// Written by `npm run api`, from harness/. Do not edit it.
import type { Assignment } from "./index.js";
import type { Audience, Result } from "./index.js";
export interface SuiteOptions {
    /** `staff` shows the title of a hidden check, and why it failed. The default is `student`. */
    readonly audience?: Audience;
    /** Gives the result, in place of `checkFolder`: to grade with other settings, or to share one grading. */
    grade?(assignment: Assignment, folder: string): Promise<Result>;
}
/**
 * Grades `folder` once, when the first of its tests is run. A check that waits for a person is skipped.
 * `assignment` is a built-in id, the path of a spec, or one that is loaded.
 */
export declare function describeAssignment(assignment: string | Assignment, folder: string, options?: SuiteOptions): void;
