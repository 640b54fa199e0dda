/** A fault inside one feature is charged to that feature. This knows which faults those are. */
import type { Button, Role } from "../controls.ts";
import { filledStrips, type Table } from "../table.ts";
import { type Harm, isFailure, type Outcome } from "../trial.ts";

export type Feature = "load" | "rotate" | "shuffle" | "complete" | "shreds" | "strips" | "save" | "suggest";

export class Excuses {
  private readonly harms: Record<string, readonly Harm[]>;

  constructor(outcomes: Readonly<Record<Feature, readonly Outcome[]>>) {
    const isHarm = ({ fault, imbalance }: Harm): boolean => fault !== undefined || imbalance === true;
    const entries = Object.entries(outcomes).map(([feature, all]) => [feature, all.filter(isFailure).filter(isHarm)]);
    this.harms = Object.fromEntries(entries);
  }

  private hasHarm(feature: Feature | Role): boolean {
    return (this.harms[feature]?.length ?? 0) > 0;
  }

  /** A broken button may leave the lists in a state in which everything else goes wrong, so it is not pressed. */
  leavesOut({ role }: Button): boolean {
    return (role === "rotate" || role === "shuffle" || role === "complete") && this.hasHarm(role);
  }

  /** Whether the ordinary drags of this kind lose or double shreds. */
  unbalances(feature: "shreds" | "strips"): boolean {
    return this.harms[feature]?.some(({ imbalance }) => imbalance) ?? false;
  }

  knows(cause: string): boolean {
    return Object.values(this.harms).some((harms) => harms.some(({ fault }) => fault === cause));
  }

  /** A challenge that fails on ordinary tables may fail at any line. With empty lists it answers to shred-robust. */
  coversButton({ role }: Button, table: Table): boolean {
    if (role === "save" || role === "pad") return this.hasHarm("save") && filledStrips(table).length > 0;
    return role === "suggest" && this.hasHarm(role) && table.working.length > 0 && table.top.length > 0;
  }
}
