/** Checks of a class that orders its objects: that this is an order at all, and that it points the handout's way. */
import type { Check } from "../../assignment/assignment.ts";
import { requireOptions } from "../../assignment/options.ts";
import { slugOf } from "../../assignment/slug.ts";
import type { Submission } from "../../assignment/submission.ts";
import { fail, pass, unlessConcluded } from "../../assignment/verdict.ts";
import type { ClassDeclaration } from "../../languages/api.ts";
import { type Call, describeCall, describeOutcome } from "../../result/calls.ts";
import { oncePer } from "../contract/once-per.ts";
import { absenceIn, ifListed } from "../known-mistakes.ts";
import type { ObjectsOf } from "../objects-of.ts";
import {
  AskedOrder,
  bothWays,
  COMPARISONS,
  type ItemPair,
  type OrderDescription,
  orderedPairs,
  type StudentOrder,
} from "./student-order.ts";

/** One rule of an order. */
export interface OrderRule<Item> {
  /** Completes "compareTo does not put … first". */
  readonly first: string;
  /** The pairs that it decides. By default, all. */
  among?(a: Item, b: Item): boolean;
  readonly mistake?: string;
}

/** The checks of one order. Each fails if the operation is missing, or a stub. */
export interface Ordering<Item> {
  /** For the class's entry in the spec's `api`. */
  readonly operations: ClassDeclaration["operations"];
  /** In Java, the class implements `Comparable` of itself. */
  declared(title: string): Check;
  /** Swapping a pair swaps the sign, no three go round in a circle, and equal objects tie. */
  consistent(title: string): Check;
  /** The pairs of one rule point the right way. */
  puts(title: string, rule: OrderRule<Item>): Check;
  /** What the student's class answered, for a check of your own. */
  comparison(submission: Submission): Promise<StudentOrder<Item>>;
}

/** A mistake, a sentence on it, and the comparisons that show it. */
type Flaw<Item> = readonly [mistake: string | undefined, message: string, ...ItemPair<Item>[]];

function whyUnwritten<Item>(comparison: AskedOrder<Item>, name: string): Flaw<Item> {
  const pair = comparison.pairs[0] as ItemPair<Item>;
  const call = comparison.callOf(...pair) as Call;
  if (call.outcome.kind === "returned") {
    const problem = Number.isNaN(comparison.sign(...pair))
      ? "gives no answer that says which comes first"
      : "gives the same answer for every pair";
    return ["never-works", `${name} ${problem}.`, ...bothWays(pair)];
  }
  const named = { ...call, name };
  const absence = absenceIn(named);
  return [absence ?? "never-works", `${absence ? name : describeCall(call)} ${describeOutcome(named)}.`, pair];
}

async function undeclared<Item>(
  submission: Submission,
  className: string,
  name: string,
): Promise<Flaw<Item> | undefined> {
  // A language that forgets interfaces when it runs has shown all that it can, by having the method.
  const about = await submission.script((script) => script.about(className));
  const comparable = about?.interfaces?.filter((it) => /^Comparable\b/.test(it));
  if (comparable === undefined || comparable.some((it) => it.split(/\W/)[1] === about?.name)) return undefined;
  if (comparable[0] === undefined)
    return ["not-comparable", `${className} has ${name}, but does not implement Comparable.`];
  return ["raw-comparable", `${className} implements ${comparable[0]}, and not Comparable<${className}>.`];
}

/** A pair that gives no answer is left to `puts`. */
function inconsistency<Item>(comparison: AskedOrder<Item>, name: string): Flaw<Item> | undefined {
  const { inOrder } = comparison.order;
  const sign = (a: Item, b: Item): number => comparison.sign(a, b);
  const lopsided = comparison.pairs.find(([a, b]) => Math.abs(sign(a, b) + sign(b, a)) > 0);
  if (lopsided)
    return [
      "inconsistent-order",
      `Swapping two objects does not swap what ${name} says of them.`,
      ...bothWays(lopsided),
    ];
  for (const a of inOrder) {
    for (const b of inOrder.filter((other) => other !== a && sign(a, other) <= 0)) {
      const c = inOrder.find((third) => third !== a && third !== b && sign(b, third) <= 0 && sign(a, third) > 0);
      if (c !== undefined)
        return ["inconsistent-order", `No order of these three fits what ${name} says.`, [a, b], [b, c], [a, c]];
    }
  }
  const unequal = inOrder.find((item) => comparison.callOf(item, item) && sign(item, item) !== 0);
  if (unequal === undefined) return undefined;
  const tie = comparison.answerTo(unequal, unequal) === true ? "false" : "0";
  return ["equal-not-zero", `${name} does not give ${tie} for two equal objects.`, [unequal, unequal]];
}

/** By the `run` of each check, which stays the same where a spec copies the check to change its weight. */
const orders = new WeakMap<
  Check["run"],
  { className: string; of(submission: Submission): Promise<StudentOrder<unknown>> }
>();

/** Whether the spec checks the order of this class's objects, and the student has it wrong. */
export async function hasWrongOrder(submission: Submission, className: string): Promise<boolean> {
  const checks = submission.assignment.items.flatMap((item) => item.checks);
  const order = checks.map(({ run }) => orders.get(run)).find((it) => it?.className === className);
  return order !== undefined && (await unlessConcluded(order.of(submission)))?.isRight === false;
}

/** Makes the checks of `compareTo`, or of `<`. The class and the operation are declared in the spec's `api`. */
export function ordering<Item>(objects: ObjectsOf<Item>, order: OrderDescription<Item>): Ordering<Item> {
  requireOptions("ordering's class", objects, ["className", "show", "args"]);
  requireOptions("ordering", order, ["inOrder"], ["operation", "pairs", "kindOf"]);
  if (new Set(order.inOrder.map(objects.show)).size !== Math.max(2, order.inOrder.length))
    throw new Error("`inOrder` needs two or more items, and `show` must tell them all apart");
  const comparisonOf = oncePer((submission: Submission) => AskedOrder.of(submission, objects, order));
  type FindFlaw = (
    comparison: AskedOrder<Item>,
    name: string,
    submission: Submission,
  ) => Promise<Flaw<Item> | undefined> | Flaw<Item> | undefined;
  const checkOf = (title: string, findFlaw: FindFlaw): Check => {
    const run: Check["run"] = async (submission) => {
      const comparison = await comparisonOf(submission);
      const name = submission.nameOf(comparison.operation);
      const flaw = comparison.isWritten ? await findFlaw(comparison, name, submission) : whyUnwritten(comparison, name);
      if (flaw === undefined) return pass();
      const [mistake, message, ...pairs] = flaw;
      const calls = submission.evidenceOf(pairs.flatMap((pair) => comparison.callOf(...pair) ?? []));
      const source = await submission.quoteOperation(comparison.operation);
      return fail({ mistake: ifListed(submission, mistake), message, evidence: [...calls, ...source] });
    };
    orders.set(run, { className: objects.className, of: comparisonOf });
    return { id: slugOf(title) || "check", title, run };
  };
  return {
    operations: COMPARISONS,
    comparison: comparisonOf,
    declared: (title) => checkOf(title, (_, name, submission) => undeclared(submission, objects.className, name)),
    consistent: (title) => checkOf(title, inconsistency),
    puts(title, rule) {
      requireOptions(`the check "${title}"`, rule, ["first"], ["among", "mistake"]);
      const decided = orderedPairs(order).filter((pair) => rule.among?.(...pair) ?? true);
      if (decided.length === 0) throw new Error(`in "${title}", \`among\` picks no pair, so no answer could be wrong`);
      return checkOf(title, (comparison, name) => {
        // Signs that point the right way without being opposite are left to `consistent`.
        const wrong = decided.find(([a, b]) => !(comparison.sign(a, b) < comparison.sign(b, a)));
        return wrong && [rule.mistake, `${name} does not put ${rule.first} first.`, ...bothWays(wrong)];
      });
    },
  };
}
