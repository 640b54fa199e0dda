/** What stands before each item in a list's text. Courses have changed it from term to term. */
import type { CongaSubmission } from "./api.ts";

/** The one in the handout's trace, the references and the starters. */
export const HANDOUT_SEPARATOR = "=";

/** Letters and digits could not be told from the names. */
const VALID_SEPARATOR = /^[^A-Za-z0-9\p{Cc}]+$/u;

export const separatorOption = {
  default: HANDOUT_SEPARATOR,
  pattern: VALID_SEPARATOR,
  description: "What the output operation puts before each item, such as =>. It may hold no letter, digit or line end.",
};

export function separatorOf(submission: CongaSubmission): string {
  return String(submission.option("separator"));
}

export function textOf(items: readonly (string | number)[], separator: string): string {
  return items.map((item) => separator + item).join("");
}
