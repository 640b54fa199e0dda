/** Deductions never take a score below 0. What they could not take is kept, in case a person adds marks later. */
import { sumOfMarks, toHundredths, toMarks } from "./hundredths.ts";
import type { Finding, ItemResult, Result } from "./result.ts";

function withTotals(result: Result): Result {
  const sumOf = (field: "earned" | "possible" | "pending"): number => sumOfMarks(result.items.map((it) => it[field]));
  return { ...result, score: sumOf("earned"), possible: sumOf("possible"), pending: sumOf("pending") };
}

/** Lets `spared` hundredths off an item's findings, the last first. */
function letOff(findings: readonly Finding[], item: string, spared: number): Finding[] {
  let left = spared;
  const eased = findings.toReversed().map((finding) => {
    const part = finding.item === item ? Math.min(left, toHundredths(finding.cost)) : 0;
    left -= part;
    return part === 0 ? finding : { ...finding, cost: toMarks(toHundredths(finding.cost) - part), owed: finding.cost };
  });
  return eased.toReversed();
}

/** Adds a result up. Deductions take their marks in the rubric's order, while there are marks to take. */
export function floored(result: Result): Result {
  let { findings } = result;
  let left = toHundredths(sumOfMarks(result.items.map(({ earned }) => Math.max(earned, 0))));
  const items = result.items.map((item): ItemResult => {
    const wanted = Math.max(-toHundredths(item.earned), 0);
    const taken = Math.min(wanted, left);
    left -= taken;
    if (taken === wanted) return item;
    if (item.marked === undefined) findings = letOff(findings, item.id, wanted - taken);
    return { ...item, earned: toMarks(-taken), owed: toMarks(wanted) };
  });
  return withTotals({ ...result, items, findings });
}

/** Undoes `floored`, so that marks can be changed and added up again. */
export function unfloored(result: Result): Result {
  return {
    ...result,
    items: result.items.map(({ owed, ...item }) => (owed === undefined ? item : { ...item, earned: -owed })),
    findings: result.findings.map(({ owed, ...finding }) => ({ ...finding, cost: owed ?? finding.cost })),
  };
}
