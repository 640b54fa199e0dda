import type { ItemResult, Result } from "./result.ts";

/** The little of a result that is kept in memory for a whole class. */
export interface Summary extends Pick<Result, "student" | "language" | "score" | "possible" | "pending"> {
  readonly items: readonly Pick<ItemResult, "id" | "status" | "earned" | "possible">[];
  /** What went wrong in the grader itself. */
  readonly errors: readonly string[];
}

export function summaryOf({ student, language, score, possible, pending, items, findings }: Result): Summary {
  return {
    student,
    language,
    score,
    possible,
    pending,
    items: items.map(({ id, status, earned, possible }) => ({ id, status, earned, possible })),
    errors: [...new Set(findings.filter(({ id }) => id === "error").map(({ message }) => message))],
  };
}
