import type { Assignment } from "../../assignment/assignment.ts";

const OUT_OF_TIME = "The autograder's time ran out.";

/** The assignment, with each check that is unfinished after `seconds` left unchecked. The others keep their marks. */
export function withDeadline(assignment: Assignment, seconds: number): Assignment {
  const signal = AbortSignal.timeout(seconds * 1000);
  const inTime = <T>(work: () => T | Promise<T>): Promise<T> =>
    new Promise((resolve, reject) => {
      if (signal.aborted) throw new Error(OUT_OF_TIME);
      const giveUp = (): void => reject(new Error(OUT_OF_TIME));
      signal.addEventListener("abort", giveUp);
      Promise.resolve(work())
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", giveUp));
    });
  return {
    ...assignment,
    survey: (submission) => inTime(() => assignment.survey?.(submission)),
    items: assignment.items.map((item) => ({
      ...item,
      checks: item.checks.map((check) => ({
        ...check,
        run: (submission, survey) => inTime(() => check.run(submission, survey)),
      })),
    })),
  };
}
