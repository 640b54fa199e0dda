/** One object of the student's class, kept beside the model's array. */
import type { Submission } from "../../assignment/submission.ts";
import type { ClassDeclaration } from "../../languages/api.ts";
import { CallFailed, type Instance, type Script } from "../../languages/driver.ts";
import { isNothing } from "../../languages/values.ts";
import { describeCall, describeOutcome, describeValue, type Scalar } from "../../result/calls.ts";
import type { Observation } from "../../result/result.ts";
import { operationOf, type Step, type Structure } from "./description.ts";

export class Trial {
  /** What the structure should hold. */
  readonly items: string[] = [];

  static async start(structure: Structure, script: Script): Promise<Trial> {
    return new Trial(structure, script, await script.create(structure.className));
  }

  private constructor(
    private readonly structure: Structure,
    readonly script: Script,
    readonly instance: Instance<ClassDeclaration>,
  ) {}

  allows([id, ...args]: Step): boolean {
    return operationOf(this.structure, id).when?.(this.items, ...args) ?? true;
  }

  /** Makes a call on both, and says what is wrong with its result, if anything. */
  async play(step: Step): Promise<Observation | undefined> {
    const [id, ...args] = step;
    await this.instance[id]?.(...args);
    return this.follow(step);
  }

  /** Makes on the model the call that was just made on the student's object, and compares the results. */
  follow([id, ...args]: Step): Observation | undefined {
    const operation = operationOf(this.structure, id);
    const expected = (operation.model(this.items, ...args) ?? null) as Scalar;
    const call = this.script.calls.at(-1);
    if (call?.outcome.kind !== "returned" || operation.returns === "void") return undefined;
    const value = this.script.lastResult;
    if (expected === null ? isNothing(value) : value === expected) return undefined;
    const should = expected === null ? "nothing" : describeValue(expected, call.notation);
    return {
      message: `${describeCall(call)} ${describeOutcome(call)}, and should return ${should}.`,
      evidence: [{ kind: "calls", calls: [...this.script.calls], expected }],
    };
  }

  /** Adds `count` different items. Their names are in order, and none is part of another. */
  async fill(count: number): Promise<void> {
    for (let number = 1; number <= count; number++) {
      await this.play([this.structure.add, `item${String(number).padStart(String(count).length, "0")}`]);
    }
  }
}

/** Plays the steps that the model allows on a new object, up to the first that goes wrong. */
export function playSteps(
  submission: Submission,
  structure: Structure,
  steps: readonly Step[],
): Promise<Observation[]> {
  return submission.script(async (script) => {
    try {
      const trial = await Trial.start(structure, script);
      for (const step of steps) {
        const wrong = trial.allows(step) ? await trial.play(step) : undefined;
        if (wrong !== undefined) return [wrong];
      }
      return [];
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      return [{ message: error.message, evidence: submission.evidenceOf(error.calls) }];
    }
  });
}
