/** A contract for a container of strings, whose model is a plain array. */
import type { Arbitrary } from "fast-check";
import type { Check } from "../../assignment/assignment.ts";
import { requireOptions } from "../../assignment/options.ts";
import { slugOf } from "../../assignment/slug.ts";
import type { Api, Operation } from "../../languages/api.ts";
import { contract } from "../contract/contract.ts";
import type { CallStep, ModelledOperation } from "../contract/description.ts";
import type { FastCheck } from "../model.ts";
import { type Efficiency, judgeLinks, judgeVisits } from "./links.ts";

type ParameterType = "string" | "item" | "int" | "boolean";
type Signatures = Readonly<Record<string, readonly ParameterType[]>>;

type ArgumentsOf<Params extends readonly ParameterType[]> = {
  -readonly [At in keyof Params]: Params[At] extends "int" ? number : Params[At] extends "boolean" ? boolean : string;
};

type StepOf<Operations extends Signatures> = {
  [Id in keyof Operations & string]: readonly [Id, ...ArgumentsOf<Operations[Id]>];
}[keyof Operations & string];

interface ArrayOperation<Params extends readonly ParameterType[]> extends Omit<Operation, "static"> {
  readonly params: Params;
  /** Does to `items` what the operation should do, and gives what it should return. */
  model(items: string[], ...args: ArgumentsOf<NoInfer<Params>>): unknown;
  /** Whether the handout says what this call does. Random runs make no other. */
  when?(items: readonly string[], ...args: ArgumentsOf<NoInfer<Params>>): boolean;
}

interface StructureDescription<Operations extends Signatures> {
  readonly operations: { readonly [Id in keyof Operations]: ArrayOperation<Operations[Id]> };
  /** The operation that takes one item and adds it. Checks fill the structure with it. */
  readonly add: NoInfer<keyof Operations & string>;
}

export interface LinkedStructure<Operations extends Signatures> {
  /** For the spec's `api`. */
  readonly api: Api;
  /** Makes these calls on a new object. Each must return what the model does. */
  example(title: string, steps: readonly StepOf<Operations>[]): Check;
  /** The same for seeded random calls, of every operation or of those named. A failure is shrunk to a short one. */
  random(title: string, operations?: readonly (keyof Operations & string)[]): Check;
  /** The items must be in a chain of nodes, whatever its fields are called, and not in an array. */
  linked(title: string): Check;
  /** Counts the nodes that one call visits among 200 items. Nothing is timed. */
  efficiency(title: string, efficiency: Efficiency<StepOf<Operations>>): Check;
}

function randomArgument(fc: FastCheck, type: ParameterType): Arbitrary<unknown> {
  if (type === "boolean") return fc.boolean();
  return type === "int" ? fc.integer({ min: -1, max: 5 }) : fc.constantFrom("Ann", "Bo", "Cy", "Di");
}

function modelled(id: string, operation: ArrayOperation<readonly ParameterType[]>): ModelledOperation<string[]> {
  requireOptions(
    `the operation ${id}`,
    operation,
    ["params", "returns", "model"],
    ["when", "names", "aliases", "role"],
  );
  const { model, when, ...signature } = operation;
  return {
    ...signature,
    args: (fc) => fc.tuple(...signature.params.map((type) => randomArgument(fc, type))),
    model(items, ...args: string[]) {
      if (when?.(items, ...args) === false) return [];
      const state = [...items];
      return { state, returns: model(state, ...args) ?? null };
    },
  };
}

/** Makes the checks of a linked class from what each operation does to an array. */
export function linkedStructure<const Operations extends Signatures>(
  className: string,
  description: StructureDescription<Operations>,
): LinkedStructure<Operations> {
  requireOptions("linkedStructure", description, ["add", "operations"]);
  const { add } = description;
  const written = Object.entries(
    description.operations as object as Record<string, ArrayOperation<readonly ParameterType[]>>,
  );
  const operations = Object.fromEntries(written.map(([id, operation]) => [id, modelled(id, operation)]));
  if (operations[add]?.params.length !== 1) throw new Error("`add` must name an operation that takes one item");
  const structure = contract<string[]>(className, { initial: [], operations });
  const checkOf = (title: string, run: Check["run"]): Check => ({ id: slugOf(title) || "check", title, run });
  return {
    api: structure.api,
    example: (title, steps) => structure.example(title, steps as readonly CallStep[]),
    random(title, ids = Object.keys(operations)) {
      // Adding is the likeliest step, or the structure would seldom hold anything.
      return structure.random(title, { operations: ids, weights: { [add]: Math.max(1, ids.length - 2) } });
    },
    linked: (title) => checkOf(title, async (submission) => judgeLinks(await structure.fixture(submission), add)),
    efficiency(title, efficiency) {
      requireOptions(`the check "${title}"`, efficiency, ["call", "enough"]);
      if (!Number.isFinite(efficiency.enough)) throw new Error(`\`enough\` in "${title}" must be a number`);
      return checkOf(title, async (submission) =>
        judgeVisits(await structure.fixture(submission), add, efficiency as Efficiency),
      );
    },
  };
}
