import type { Finding, ItemResult, Result } from "../result/result.ts";
import { listed } from "../result/words.ts";
import { isWaiting, STATUS_WORDS, sumOfMarks } from "./wording.ts";

/** One cause, with every item that it affects. A program that does not compile is one problem, not ten. */
export interface Problem {
  readonly finding: Finding;
  /** The items' titles and, for a failure with no name, the checks'. */
  readonly heading: string;
  readonly cost: number;
  /** Whether the marks of all its items have since been set, so that its cost no longer stands. */
  readonly isOverruled: boolean;
}

const MOST_TITLES = 3;

/** A failure that matches no known mistake may have a stock message, so only its evidence tells it from another. */
function causeOf({ id, message, hint, evidence }: Finding): unknown[] {
  return id === "check-failed" ? [id, message, hint, evidence] : [id, message];
}

function headingOf(alike: readonly Finding[], items: readonly ItemResult[]): string {
  const titles = items.flatMap(({ id, title, checks }) => {
    const own = alike.filter(({ item }) => item === id);
    const failed = checks.filter((check) => own.some((each) => each.id === "check-failed" && each.check === check.id));
    const named = failed.map((check) => check.title).filter((checkTitle) => checkTitle !== title);
    if (own.length === 0) return [];
    return named.length === 0 ? [title] : [`${title} (${listed(named, MOST_TITLES)})`];
  });
  return listed(titles, MOST_TITLES);
}

/** Lost marks first, the dearest at the top; then what waits for a person; then advice that costs nothing. */
export function problemsOf({ findings, items }: Pick<Result, "findings" | "items">): Problem[] {
  const marked = new Set(items.filter((item) => item.marked && !item.marked.stale).map(({ id }) => id));
  const byCause = new Map<string, Finding[]>();
  for (const finding of findings) {
    const cause = JSON.stringify([causeOf(finding), marked.has(finding.item)]);
    byCause.set(cause, [...(byCause.get(cause) ?? []), finding]);
  }
  const problems = [...byCause.values()].flatMap((alike): Problem[] => {
    const [finding] = alike;
    if (finding === undefined) return [];
    const isOverruled = marked.has(finding.item);
    // Once a person has marked an item, it no longer waits for one.
    if (isOverruled && isWaiting(finding.id)) return [];
    return [
      { finding, heading: headingOf(alike, items), cost: sumOfMarks(alike.map(({ cost }) => cost)), isOverruled },
    ];
  });
  const standing = ({ cost, isOverruled }: Problem): number => (isOverruled ? 0 : cost);
  const waits = ({ finding }: Problem): number => Number(isWaiting(finding.id));
  return problems.sort((a, b) => standing(b) - standing(a) || waits(b) - waits(a));
}

export function priceTag({ finding, cost, isOverruled }: Problem): string {
  if (finding.id === "review" || finding.id === "error") return STATUS_WORDS[finding.id];
  if (cost === 0) return "note";
  return isOverruled ? `was -${cost}` : `-${cost}`;
}
