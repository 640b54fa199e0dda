/** The form of a list's text. Courses have changed its separator from term to term. */
import type { Call, SpecOption, Submission } from "fairmark";
import type { MistakeId } from "./mistakes.ts";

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

export function separatorOf(submission: Submission): string {
  return String(submission.option("separator"));
}

export function textOf(items: readonly (string | number)[], separator: string): string {
  return items.map((item) => separator + item).join("");
}

/** The names in a list's text, whatever stands between them. */
export function namesIn(text: unknown): string[] {
  return String(text).match(/[A-Za-z0-9]+/g) ?? [];
}

export function mistakeInText({ outcome, printed }: Call, right: string): MistakeId | undefined {
  if (outcome.kind !== "returned") return undefined;
  const actual = typeof outcome.value === "string" ? outcome.value : "";
  if (printed !== undefined && actual.length < right.length) return "ignores-stream";
  if (actual.replaceAll(/\s/g, "") === right.replaceAll(/\s/g, "")) return "extra-spacing";
  return right !== "" && namesIn(actual).join("") === namesIn(right).join("") ? "wrong-separator" : undefined;
}
