/** verdicts.json: what the instructor made of similar pairs. It outlasts every regrade, and changes no mark. */
import type { PairNames, Verdict } from "../result/similarity.ts";
import type { Store } from "../store/store.ts";
import { readIfThere } from "./results-folder.ts";
import { isSamePair } from "./similar-work.ts";

export const VERDICTS_FILE = "verdicts.json";

export interface Verdicts {
  readonly format: 1;
  readonly verdicts: readonly (PairNames & Verdict)[];
}

export function readVerdicts(store: Store): Verdicts["verdicts"] {
  const shape = { verdicts: [{ a: "string", b: "string", finding: "string", note: "string", at: "string" }] } as const;
  return readIfThere<Verdicts>(store.pathOf(VERDICTS_FILE), shape, "Restore it, or delete it.")?.verdicts ?? [];
}

/** With no `verdict`, the pair's is taken away. */
export function saveVerdict(store: Store, pair: PairNames, verdict: Verdict | undefined): void {
  const others = readVerdicts(store).filter((other) => !isSamePair(pair, other));
  const verdicts = verdict === undefined ? others : [...others, { ...pair, ...verdict }];
  store.write(VERDICTS_FILE, `${JSON.stringify({ format: 1, verdicts }, null, 2)}\n`, { flush: true });
}
