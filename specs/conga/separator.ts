/** What stands before each item in a list's text. Courses have changed it from term to term. */
import { InputError } from "fairmark";
import type { CongaSubmission } from "./api.ts";

/** The one in the handout's trace, the references and the starters. */
export const HANDOUT_SEPARATOR = "=";

/** Letters and digits could not be told from the names. */
const VALID_SEPARATOR = /^[^A-Za-z0-9\p{Cc}]+$/u;

export const separatorOption = {
  default: HANDOUT_SEPARATOR,
  description: "What the output operation puts before each item, such as =>. It may hold no letter, digit or line end.",
};

export function separatorOf(submission: CongaSubmission): string {
  const separator = submission.option("separator");
  if (typeof separator === "string" && VALID_SEPARATOR.test(separator)) return separator;
  const rule = "Give one or more characters, with no letter, digit or line end";
  throw new InputError(`The option "separator" cannot be ${JSON.stringify(separator)}. ${rule}.`);
}

export function textOf(items: readonly (string | number)[], separator: string): string {
  return items.map((item) => separator + item).join("");
}
