import type { Origin } from "../result/origin.ts";

export interface Member {
  /** The key of the student's result: unique in the class, and safe as a file name. */
  readonly student: string;
  readonly origin: Origin;
  /** An extension that the LMS gave, as the download words it. `until` is ISO 8601, where that can be read. */
  readonly extension?: { readonly words: string; readonly until: string | undefined };
  /** When the student's own latest attempt came in, where a partner's later one is graded. ISO 8601. */
  readonly ownAttemptAt?: string;
}
