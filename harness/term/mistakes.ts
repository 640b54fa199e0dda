/** Names a result's mistakes in words that hold from one assignment to the next. */
import { LATE_ITEM } from "../course/lateness.ts";
import { headingKey } from "../intake/spreadsheet.ts";
import { symptomOf } from "../report/failure-words.ts";
import { isWaiting } from "../report/wording.ts";
import type { Finding, ItemResult, Result } from "../result/result.ts";

export interface Mistake {
  /** The same for one kind of mistake in any assignment. */
  readonly key: string;
  readonly title: string;
  readonly example: string;
}

function inWords(id: string): string {
  return id.replaceAll("-", " ").replace(/^./, (letter) => letter.toUpperCase());
}

/** A failure that is no known mistake goes by its symptom, or else by its check's title, unless that is only "case 2" or "random". */
function mistakeOf(finding: Finding, item: ItemResult): Mistake[] {
  const { id, check, message } = finding;
  const { title = item.title } = item.checks.find((each) => each.id === check) ?? {};
  const byTitle = id === "blocked" || /\d\W*$|^random/i.test(title) ? undefined : `Fails "${title}"`;
  const isKnown = id !== "check-failed" && id !== "blocked";
  const name = isKnown ? inWords(id) : (symptomOf(finding) ?? byTitle);
  return name === undefined ? [] : [{ key: headingKey(name), title: name, example: message }];
}

/** What cost marks, and what markers said. Effects are left out, and so is a finding that a person overruled. */
export function mistakesIn({ language, items, findings }: Result): Mistake[] {
  if (language === "unknown") return [];
  return items.flatMap((item) => {
    const isOverruled = item.marked?.source === "person" && item.status === "passed";
    const causes = findings.filter(
      ({ id, item: owner, cost, owed = cost, knockOn }) =>
        owner === item.id && owed > 0 && !knockOn && !isWaiting(id) && id !== LATE_ITEM,
    );
    const comments = (item.comments ?? []).filter(({ cost = 0 }) => cost > 0);
    return [
      ...(isOverruled ? [] : causes.flatMap((finding) => mistakeOf(finding, item))),
      ...comments.map(({ text }) => ({
        key: `comment ${headingKey(text)}`,
        title: "A marker's comment",
        example: text,
      })),
    ];
  });
}
