/** Short limits for mutants, many of which never end. No mark may rest on a run that is paced. */
import type { Ending } from "../result/ending.ts";
import type { Limits } from "./limits.ts";
import { type Allowance, Runaways, type Task } from "./runaways.ts";

const LEAST_SHARE = 1 / 20;
const MARGIN = 4;

/** A runtime's start and a compiler's run take as long for a mutant as for anything else. */
function runsTheWork({ work }: Task): boolean {
  return work !== undefined && !work.startsWith("build ");
}

/** Keeps the usual limits, and learns the most that the work needs. */
export class Pacemaker extends Runaways {
  private readonly used = new Map<Task, Allowance>();

  get longest(): Allowance {
    const most = (key: keyof Allowance): number => [...this.used.values()].reduce((a, b) => Math.max(a, b[key]), 0);
    return { cpuMs: most("cpuMs"), idleMs: most("idleMs") };
  }

  override allowance(turn: Task & Partial<Allowance>, limits: Limits): Allowance {
    if (runsTheWork(turn)) this.used.set(turn, { cpuMs: turn.cpuMs ?? 0, idleMs: turn.idleMs ?? 0 });
    return super.allowance(turn, limits);
  }

  override noteRunaway(turn: Task, ending: Extract<Ending, { kind: "limit" }>): Extract<Ending, { kind: "limit" }> {
    this.used.delete(turn);
    return super.noteRunaway(turn, ending);
  }
}

/** Allows a few times what the original needed. */
export class Paced extends Runaways {
  constructor(private readonly original: Allowance) {
    super();
  }

  override allowance(turn: Task, limits: Limits): Allowance {
    const usual = super.allowance(turn, limits);
    const shortened = (key: keyof Allowance): number =>
      Math.min(usual[key], Math.max(limits[key] * LEAST_SHARE, this.original[key] * MARGIN));
    return runsTheWork(turn) ? { cpuMs: shortened("cpuMs"), idleMs: shortened("idleMs") } : usual;
  }
}
