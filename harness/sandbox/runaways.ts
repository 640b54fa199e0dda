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
  /** The occasions on which it was given a whole limit, and used it up. */
  readonly proven: Set<string | undefined>;
  longest: Allowance;
}

export interface Task {
  /** Names one operation, one test or one program's replies. */
  readonly work?: string | undefined;
  /** What it was asked this time, where that is known. A loop on one input says little about another. */
  readonly occasion?: string | undefined;
}

function isSuspect({ proven }: History, occasion: string | undefined): boolean {
  return proven.has(occasion) || proven.size >= SEVERAL;
}

/**
 * Keeps an endless loop from costing a whole limit in every check that meets it. Only work that has already used up a
 * whole limit is ever stopped early: on this same occasion, or on several others.
 */
export class Runaways {
  /** Whether a run has been stopped early, so that its outcome rests on an earlier one's. */
  hasCutShort = false;
  private readonly histories = new Map<string, History>();

  allowance({ work, occasion }: Task, limits: Limits): Allowance {
    const history = work === undefined ? undefined : this.histories.get(work);
    if (history?.first === undefined || !isSuspect(history, occasion)) return limits;
    const isHabit = history.runaways >= SEVERAL && history.proven.has(occasion);
    const share = isHabit ? SHARE_AFTER_SEVERAL : SHARE_AFTER_ONE;
    const shortened = (key: keyof Allowance): number =>
      Math.min(limits[key], Math.max(limits[key] * share, history.longest[key] * MARGIN));
    const stalled = history.first.limit === "stalled";
    return {
      cpuMs: stalled ? limits.cpuMs : shortened("cpuMs"),
      idleMs: stalled ? shortened("idleMs") : limits.idleMs,
    };
  }

  noteFinished({ work }: Task, used: Allowance): void {
    if (work === undefined || (used.cpuMs === 0 && used.idleMs === 0)) return;
    const history = this.historyOf(work);
    const { cpuMs, idleMs } = history.longest;
    history.longest = { cpuMs: Math.max(cpuMs, used.cpuMs), idleMs: Math.max(idleMs, used.idleMs) };
  }

  /** Gives the ending to report. A repeat is told in the words of the first, so no message depends on a measurement. */
  noteRunaway({ work, occasion }: Task, ending: LimitEnding): LimitEnding {
    if (work === undefined) return ending;
    const history = this.historyOf(work);
    history.runaways++;
    if (history.first !== undefined && isSuspect(history, occasion)) {
      this.hasCutShort = true;
      return { ...history.first, repeated: true };
    }
    history.first ??= ending;
    history.proven.add(occasion);
    return ending;
  }

  private historyOf(work: string): History {
    const history = this.histories.get(work) ?? { runaways: 0, proven: new Set(), longest: { cpuMs: 0, idleMs: 0 } };
    this.histories.set(work, history);
    return history;
  }
}
