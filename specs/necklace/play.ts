/** Plays steps on the student's necklace beside the model, and stops at the first that goes wrong. */
import { type Call, CallFailed, isNothing, type Value } from "fairmark";
import { type Contents, holds } from "./layout.ts";
import { type Bead, type Expected, isSame, type Order, outcomesOf, type Step } from "./model.ts";
import { type Access, necklaceCalls, Rig } from "./rig.ts";

/** A step that went wrong. */
export interface Slip {
  /** `call`: it did not return. `beads`: the necklace is wrong afterwards. `result`: only what it returned is wrong. */
  readonly kind: "call" | "beads" | "result";
  /** Which step it was, from 0. */
  readonly at: number;
  readonly step: Step;
  readonly before: readonly Bead[];
  readonly expected: Expected;
  /** Undefined if the call did not return. */
  readonly actual: Contents | undefined;
  /** The beads that a call which did not return left behind, where they can be seen. */
  readonly leftBehind?: Contents | undefined;
  readonly calls: readonly Call[];
}

/** `states` has the beads before each step that was reached and, if none slipped, after the last. */
export interface Played {
  readonly states: readonly (readonly Bead[])[];
  readonly slip?: Slip;
}

/** An exception that says "there is no such bead". A library list's own is as good as the student's. */
function isRefusal({ call: { outcome } }: CallFailed, { layout }: Access): boolean {
  return outcome.kind === "threw" && (outcome.deliberate || layout?.kind === "collection");
}

async function isRightResult(rig: Rig, step: Step, result: Value | CallFailed, expected: Expected): Promise<boolean> {
  if (step.method !== "getBead" && step.method !== "removeBead") return true;
  if (result instanceof CallFailed || isNothing(result)) return expected.result === undefined;
  return isSame(await rig.box.identify(result), expected.result);
}

/** Takes one step, and gives the beads afterwards or what went wrong. */
export async function takeStep(
  rig: Rig,
  access: Access,
  order: Order,
  before: readonly Bead[],
  step: Step,
): Promise<{ after: readonly Bead[] } | Omit<Slip, "at">> {
  const outcomes = outcomesOf(before, step, order);
  const [usual] = outcomes;
  const [result, looked] = await rig.takeAndLook(step);
  const seen = { step, before, calls: necklaceCalls(result instanceof CallFailed ? result.calls : rig.script.calls) };
  const mayRefuse = usual.result === undefined && usual.beads.length === before.length;
  if (result instanceof CallFailed && !(mayRefuse && isRefusal(result, access))) {
    const leftBehind = looked instanceof CallFailed ? undefined : looked;
    return { ...seen, kind: "call", expected: usual, actual: undefined, leftBehind };
  }
  if (looked instanceof CallFailed) throw looked;

  // getBead, as a witness, may trust the count.
  if (access.layout === undefined) await rig.mendCount(usual.beads.length);
  const actual = looked ?? (await rig.contents());
  const expected = outcomes.find(({ beads }) => holds(actual, beads));
  if (expected === undefined) return { ...seen, kind: "beads", expected: usual, actual };
  if (await isRightResult(rig, step, result, expected)) return { after: expected.beads };
  return { ...seen, kind: "result", expected, actual };
}

/** The first `trusted` steps are known to add a bead each in the usual way, so nothing is spent on watching them. */
export function play(access: Access, order: Order, steps: readonly Step[], trusted = 0): Promise<Played> {
  const playOn = async (rig: Rig): Promise<Played> => {
    let beads: readonly Bead[] = [];
    const states = [beads];
    await rig.build(steps.slice(0, trusted));
    for (const [at, step] of steps.entries()) {
      if (at < trusted) {
        beads = outcomesOf(beads, step, order)[0].beads;
        states.push(beads);
        continue;
      }
      await rig.mendCount(beads.length);
      const taken = await takeStep(rig, access, order, beads, step);
      // A wrong result leaves the necklace fit for the steps that follow.
      const goesOn = "kind" in taken && taken.kind === "result" && at < steps.length - 1;
      if ("kind" in taken && !goesOn) return { states, slip: { ...taken, at } };
      beads = "kind" in taken ? taken.expected.beads : taken.after;
      states.push(beads);
    }
    return { states };
  };
  return Rig.use(access, playOn, steps);
}

/** Whether the step used up a whole CPU limit, so that trying it again would be dear. */
export function ranOutOfTime({ calls }: Slip): boolean {
  const outcome = calls.at(-1)?.outcome;
  return outcome?.kind === "ended" && outcome.ending.kind === "limit" && outcome.ending.limit !== "visits";
}
