import type { Check } from "../assignment/assignment.ts";
import { fail, pass } from "../assignment/verdict.ts";
import { plainName } from "../languages/types.ts";

/**
 * Charges the spec's mistake `misspelt-name` for a method with nearly the declared name. With this check in a spec,
 * every other check finds the method under its right name.
 */
export function spellingCheck(operation: string): Check {
  return {
    id: `name-of-${plainName(operation)}`,
    title: "has the name that was asked for",
    weight: 0,
    spellingOf: operation,
    run(submission) {
      const found = submission.misspellings.find((misspelling) => misspelling.operation === operation);
      if (found === undefined) return pass();
      return fail({
        mistake: "misspelt-name",
        subject: operation,
        message: `${found.written} should be spelt ${submission.nameOf(operation)}. It was marked as if it were.`,
        evidence: [{ ...submission.quote(found.place), lines: [found.line] }],
      });
    },
  };
}
