/** What each method did in each situation, and whose fault that was. */
import type { Method } from "./api.ts";
import type { Bench, Trial } from "./bench.ts";
import { areSame, type Order, outcomesOf, placeAt, type Step } from "./model.ts";
import type { Slip } from "./play.ts";
import type { Scenario, Situation } from "./situations.ts";

/** The names that each method calls. */
export type CallGraph = ReadonlyMap<Method, ReadonlySet<string>>;

/** `inherited`: it went wrong only in handing the job to `from`, which is charged for it. */
export type Outcome = Trial | { readonly kind: "inherited"; readonly slip: Slip; readonly from: Method };

/** Of two outcomes in one situation, the later in this list is the one that stands. */
const TELLING: readonly Outcome["kind"][] = ["unreachable", "right", "inherited", "wrong"];

function failedAlike(a: Slip, b: Slip): boolean {
  if (a.actual === undefined || b.actual === undefined) return a.kind === b.kind;
  return areSame(a.actual.beads, b.actual.beads) && a.actual.end.kind === b.actual.end.kind;
}

/** Where a tie or a second bead of a colour falls, so that a place that is known to fail is not charged again. */
function placesNear({ beads, step }: Scenario, order: Order): Situation[] {
  if (step.method === "getBead") return [];
  const last = beads.length - 1;
  if (step.method === "removeBead") {
    return beads.flatMap(({ rank }, index) => (rank === step.bead.rank ? [placeAt(index, last)] : []));
  }
  const index = beads.findIndex((bead) => order.compare(bead, step.bead) === 0);
  return [index === 0 ? "front" : "middle", index === last ? "end" : "middle"];
}

export class TrackRecord {
  private readonly outcomes = new Map<string, Outcome>();
  /** The first time that removeBead took the right bead off, and returned something else. */
  wrongReturn: Slip | undefined;
  /** The scenarios that left the right beads. */
  readonly passed: Scenario[] = [];

  constructor(
    readonly bench: Bench,
    readonly calls: CallGraph,
  ) {}

  /** Undefined if the situation was left untried, since it could only have shown a fault that is known already. */
  of(method: Method, situation: Situation): Outcome | undefined {
    return this.outcomes.get(`${method} ${situation}`);
  }

  isRight(method: Method, situation: Situation): boolean {
    return this.of(method, situation)?.kind === "right";
  }

  isWrong(method: Method, situation: Situation): boolean {
    const kind = this.of(method, situation)?.kind;
    return kind === "wrong" || kind === "inherited";
  }

  /** Tries each situation until it first goes wrong. It is unreachable only if all its scenarios are. */
  async enter(scenarios: readonly Scenario[]): Promise<void> {
    for (const scenario of scenarios) {
      const { situation, beads, step } = scenario;
      const known = this.of(step.method, situation);
      const isVariation = situation === "equal" || situation === "several";
      const near = isVariation ? placesNear(scenario, this.bench.order) : [];
      if (known?.kind === "wrong" || near.some((place) => this.isWrong(step.method, place))) continue;

      let outcome: Outcome = await this.bench.trial(beads, [step]);
      if (
        outcome.kind === "wrong" &&
        step.method === "removeBead" &&
        outcome.slip.kind === "result" &&
        situation !== "absent"
      ) {
        this.wrongReturn ??= outcome.slip;
        outcome = { kind: "right" };
      }
      if (outcome.kind === "wrong") outcome = await this.blame(outcome.slip);
      if (outcome.kind === "right") this.passed.push(scenario);
      if (known === undefined || TELLING.indexOf(outcome.kind) > TELLING.indexOf(known.kind)) {
        this.outcomes.set(`${step.method} ${situation}`, outcome);
      }
    }
  }

  /** Whether one method calls another, which does not call it back. */
  handsOver(method: Method, to: Method): boolean {
    return this.calls.get(method)?.has(to) === true && !this.calls.get(to)?.has(method);
  }

  /** A slip is inherited if the method calls another that had the same job to do here, and that fails the same way. */
  async blame(slip: Slip): Promise<Outcome> {
    const { step, before, expected } = slip;
    if (step.method === "getBead" || step.method === "removeBead") return { kind: "wrong", slip };
    for (const from of ["addFirstBead", "addLastBead", "addBead"] as const) {
      const direct: Step = { method: from, bead: step.bead };
      if (!this.handsOver(step.method, from)) continue;
      if (!areSame(outcomesOf(before, direct, this.bench.order)[0].beads, expected.beads)) continue;
      const trial = await this.bench.trial(before, [direct]);
      if (trial.kind === "wrong" && failedAlike(trial.slip, slip)) return { kind: "inherited", slip, from };
    }
    return { kind: "wrong", slip };
  }

  /** How many situations are not right. */
  get faults(): number {
    return [...this.outcomes.values()].filter(({ kind }) => kind !== "right").length;
  }
}
