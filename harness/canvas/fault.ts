import type { Diagnostic } from "../result/calls.ts";
import { describeEnding, type Ending } from "../result/ending.ts";
import type { Place } from "../result/source.ts";
import type { Question } from "./events.ts";

/** Why a callback did not run to its end. The program carries on after every kind but `ended`. */
export type WindowFault =
  | { readonly kind: "threw"; readonly message: string; readonly place?: Place }
  /** It reached a method that was stubbed out of the build. */
  | { readonly kind: "not-compiled"; readonly name: string; readonly diagnostic?: Diagnostic }
  /** It opened a window of its own, which needs a display. That may be right, so it is for a person to judge. */
  | { readonly kind: "needs-display"; readonly place?: Place }
  /** The check had no answer to its question, or was asked too often. */
  | { readonly kind: "unanswered"; readonly question: Question }
  /** It quit, or never came back. */
  | { readonly kind: "ended"; readonly ending: Ending };

/** The rest of a sentence that starts with what was done: "Undo …". */
export function describeFault(fault: WindowFault): string {
  switch (fault.kind) {
    case "threw":
      return `threw ${fault.message}`;
    case "not-compiled":
      return `needs ${fault.name}, which does not compile`;
    case "needs-display":
      return "opens a window of its own, which the grader cannot show";
    case "unanswered":
      return `asked ${JSON.stringify(fault.question.prompt)}, which the grader could not answer`;
    case "ended":
      return describeEnding(fault.ending);
  }
}

/** Whether it never came back. Such a step costs far more than any other, so a check should not try many like it. */
export function isHang(fault: WindowFault | undefined): boolean {
  return fault?.kind === "ended" && fault.ending.kind === "limit";
}
