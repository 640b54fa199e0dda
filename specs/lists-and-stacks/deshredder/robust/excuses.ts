/** A fault inside one feature is charged to that feature. This knows which faults those are. */
import type { Button } from "../controls.ts";
import { filledStrips, type Table } from "../table.ts";
import { type Failure, isFailure, type ScenarioResult } from "../trial.ts";

export type Feature =
  "load" | "rotate" | "shuffle" | "complete" | "shreds" | "strips" | "ontoShreds" | "save" | "suggest";

export class Excuses {
  constructor(private readonly outcomes: Readonly<Record<Feature, readonly ScenarioResult[]>>) {}

  /** A broken button may leave the lists in a state in which everything else goes wrong, so it is not pressed. */
  leavesOut({ role }: Button): boolean {
    if (role !== "rotate" && role !== "shuffle" && role !== "complete") return false;
    return this.failuresOf(role).some(({ fault, imbalance }) => fault !== undefined || imbalance);
  }

  /** Whether the ordinary drags of this kind lose or double shreds. */
  unbalances(feature: "shreds" | "strips" | "ontoShreds"): boolean {
    return this.failuresOf(feature).some(({ imbalance }) => imbalance);
  }

  knows(cause: string): boolean {
    return Object.values(this.outcomes)
      .flat()
      .filter(isFailure)
      .some(({ fault }) => fault === cause);
  }

  /**
   * A challenge that fails on ordinary tables may throw on others, from a button with any label. With empty lists it
   * answers to shred-robust.
   */
  coversButton({ role }: Button, table: Table): boolean {
    const fails = (challenge: "save" | "suggest"): boolean =>
      this.failuresOf(challenge).some(({ kind }) => kind !== "ignored" || role === challenge);
    const maySave = role === "save" || role === "pad" || role === "other";
    const maySuggest = role === "suggest" || role === "other";
    if (maySave && fails("save") && filledStrips(table).length > 0) return true;
    return maySuggest && fails("suggest") && table.working.length > 0 && table.top.length > 0;
  }

  private failuresOf(feature: Feature): Failure[] {
    return this.outcomes[feature].filter(isFailure);
  }
}
