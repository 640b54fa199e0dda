/** The form of a list's text. Courses have changed its separator from term to term. */
import type { SpecOption } from "fairmark";
import type { CongaSubmission } from "./api.ts";

/** The one in the handout's trace, the references and the starters. */
export const HANDOUT_SEPARATOR = "=";

/** Letters and digits could not be told from the names. */
const VALID_SEPARATOR = /^[^A-Za-z0-9\p{Cc}]+$/u;

/** Markdown's code, for a cell of a table. A separator may hold any mark that would end either, or a space at its edge. */
function codeInCell(text: string): string {
  const fence = "`".repeat(1 + Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)));
  const padding = /^[` ]|[` ]$/.test(text) && text.trim() !== "" ? " " : "";
  return fence + padding + text.replaceAll("|", "\\|") + padding + fence;
}

/** The starters' READMEs show the separator alone, and before each name of an example. */
const SHOWN_SEPARATOR = new RegExp(`\`((?:${HANDOUT_SEPARATOR}\\w*)+)\``, "g");

export const separatorOption: SpecOption = {
  default: HANDOUT_SEPARATOR,
  pattern: VALID_SEPARATOR,
  description: "What the output operation puts before each item, such as =>. It may hold no letter, digit or line end.",
  reword: (markdown, separator) =>
    markdown.replaceAll(SHOWN_SEPARATOR, (_, shown: string) =>
      codeInCell(shown.split(HANDOUT_SEPARATOR).join(String(separator))),
    ),
};

export function separatorOf(submission: CongaSubmission): string {
  return String(submission.option("separator"));
}

export function textOf(items: readonly (string | number)[], separator: string): string {
  return items.map((item) => separator + item).join("");
}

/** What stands before the first item, between two and after the last, and the text of an empty list. */
export type Format = readonly [before: string, between: string, after: string, empty: string];

/** The format of a text of Ann, Bob and Cy, if it has them in order and alike. */
export function formatOf(text: string, empty: string): Format | undefined {
  const [found, before = "", between = "", after = ""] = /^(.*)Ann(.*)Bob\2Cy(.*)$/s.exec(text) ?? [];
  return found === undefined ? undefined : [before, between, after, empty];
}

/** Tells the fault code what text correct code is to give. */
export function readingOf(separator: string, format: Format = [separator, separator, "", ""]): string {
  return [separator, ...format].join("\x1f");
}
