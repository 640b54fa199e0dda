import type { Finding, ItemResult, Result } from "../result/result.ts";

/** One cause, with every item that it affects. A program that does not compile is one problem, not ten. */
export interface Problem {
  readonly finding: Finding;
  readonly items: readonly ItemResult[];
  readonly cost: number;
}

const WAITING_IDS = ["review", "error"];

/** Lost marks first, the dearest at the top; then what waits for a person; then advice that costs nothing. */
export function problemsOf({ findings, items }: Result): Problem[] {
  const byCause = new Map<string, Finding[]>();
  for (const finding of findings) {
    const cause = JSON.stringify([finding.id, finding.message]);
    byCause.set(cause, [...(byCause.get(cause) ?? []), finding]);
  }
  const problems = [...byCause.values()].flatMap((alike): Problem[] => {
    const cost = Math.round(alike.reduce((sum, finding) => sum + finding.cost, 0) * 100) / 100;
    const affected = items.filter(({ id }) => alike.some((finding) => finding.item === id));
    return alike[0] === undefined ? [] : [{ finding: alike[0], items: affected, cost }];
  });
  const waits = ({ finding }: Problem): number => Number(WAITING_IDS.includes(finding.id));
  return problems.sort((a, b) => b.cost - a.cost || waits(b) - waits(a));
}

export function priceTag({ finding, cost }: Problem): string {
  if (finding.id === "review") return "for review";
  if (finding.id === "error") return "not checked";
  return cost === 0 ? "note" : `-${cost}`;
}
