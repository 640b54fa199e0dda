import type { Ending } from "../result/ending.ts";
import type { Limits } from "./limits.ts";

type LimitEnding = Extract<Ending, { kind: "limit" }>;
export type Allowance = Pick<Limits, "cpuMs" | "idleMs">;

/** The share of a limit that work gets after it has run away, and after it has done so again and again. */
const SHARE_AFTER_ONE = 1 / 8;
const SHARE_AFTER_SEVERAL = 1 / 20;
const SEVERAL = 3;
/** Work always gets this many times the most that it has needed to finish. */
const MARGIN = 4;

interface History {
  first?: LimitEnding;
  runaways: number;
  longest: Allowance;
}

/**
 * Keeps an endless loop from costing a whole limit in every check that meets it. `work` names one operation, one test or
 * one program's replies. Only work that has already used up a whole limit is ever stopped early.
 */
export class Runaways {
  private readonly histories = new Map<string, History>();

  allowance(work: string | undefined, limits: Limits): Allowance {
    const history = work === undefined ? undefined : this.histories.get(work);
    if (history?.first === undefined) return limits;
    const share = history.runaways < SEVERAL ? SHARE_AFTER_ONE : SHARE_AFTER_SEVERAL;
    const shortened = (key: keyof Allowance): number =>
      Math.min(limits[key], Math.max(limits[key] * share, history.longest[key] * MARGIN));
    const stalled = history.first.limit === "stalled";
    return {
      cpuMs: stalled ? limits.cpuMs : shortened("cpuMs"),
      idleMs: stalled ? shortened("idleMs") : limits.idleMs,
    };
  }

  noteFinished(work: string | undefined, used: Allowance): void {
    if (work === undefined || (used.cpuMs === 0 && used.idleMs === 0)) return;
    const history = this.historyOf(work);
    const { cpuMs, idleMs } = history.longest;
    history.longest = { cpuMs: Math.max(cpuMs, used.cpuMs), idleMs: Math.max(idleMs, used.idleMs) };
  }

  /** Gives the ending to report. A repeat is told in the words of the first, so no message depends on a measurement. */
  noteRunaway(work: string | undefined, ending: LimitEnding): LimitEnding {
    if (work === undefined) return ending;
    const history = this.historyOf(work);
    history.runaways++;
    if (history.first !== undefined) return { ...history.first, repeated: true };
    history.first = ending;
    return ending;
  }

  private historyOf(work: string): History {
    const history = this.histories.get(work) ?? { runaways: 0, longest: { cpuMs: 0, idleMs: 0 } };
    this.histories.set(work, history);
    return history;
  }
}
