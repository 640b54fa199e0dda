/** What the list must do, and the situations that the rubric names. */
import {
  asking,
  type CallAnswer,
  type CallStep,
  chain,
  contract,
  type Failure,
  type Fixture,
  inHeap,
  type Look,
  type Mismatch,
  type ModelledOperation,
  type Observer,
  type OperationCheck,
  type Outcome,
} from "fairmark";
import { HANDOUT_SEPARATOR, mistakeInText, namesIn, separatorOf, textOf } from "./format.ts";
import type { MistakeId } from "./mistakes.ts";

export type Names = readonly string[];
export type Insert = "insertAfter" | "insertBefore";
export type Assigned = Insert | "output";
export const ASSIGNED: readonly Assigned[] = ["insertAfter", "insertBefore", "output"];

export const THREE = ["Ann", "Bob", "Cy"];
/** The student's nodes are learnt from a list of these. */
const SAMPLE: Names = ["Pat", "Quin", "Rosa", "Sam", "Tia", "Uma"];
const NEWCOMERS = ["Bob", "Cy", "Don", "Eve", "Fred", "Gwen", "Hal", "Ivy", "Joe", "Kim", "Lee", "Mo", "Ned"];

export function inserted(names: Names, operation: Insert, targetAt: number, item: string): Names {
  return targetAt === -1 ? names : names.toSpliced(operation === "insertAfter" ? targetAt + 1 : targetAt, 0, item);
}

function appending(names: Names): CallStep[] {
  return names.map((name) => ["append", name]);
}

function isOnPurpose({ call: { outcome } }: CallAnswer): boolean {
  return outcome.kind === "threw" ? outcome.deliberate : outcome.kind === "ended" && outcome.ending.kind === "exit";
}

function insert(operation: Insert): ModelledOperation<Names> {
  const model = (names: Names, target: string, item: string): Outcome<Names>[] => {
    // The handout does not say which of two equal targets is meant, so either will do.
    const places = names.includes(target) ? [...names.keys()].filter((at) => names[at] === target) : [-1];
    const outcomes = places.flatMap((at) => {
      const state = inserted(names, operation, at, item);
      return [
        { state, returns: at !== -1 },
        { state, mistake: "wrong-result" },
      ];
    });
    // It is minor, so that tests which expect the throw are not charged as well.
    return names.length > 0 ? outcomes : [...outcomes, { throws: true, mistake: "throws-when-empty", isMinor: true }];
  };
  return { params: ["item", "item"], returns: "boolean", model };
}

function operations(separator: string): Record<string, ModelledOperation<Names>> {
  const itemAt = (at: number) => (names: Names) => (names.length === 0 ? [] : { returns: names.at(at) });
  const text = (names: Names, behind = "") => ({ returns: textOf(names, separator) + behind });
  return {
    append: { params: ["item"], returns: "void", model: (names, item: string) => ({ state: [...names, item] }) },
    prepend: { params: ["item"], returns: "void", model: (names, item: string) => ({ state: [item, ...names] }) },
    getSize: { params: [], returns: "int", isQuery: true, model: (names) => ({ returns: names.length }) },
    getFirst: { params: [], returns: "item", isQuery: true, model: itemAt(0) },
    getLast: { params: [], returns: "item", isQuery: true, model: itemAt(-1) },
    insertAfter: insert("insertAfter"),
    insertBefore: insert("insertBefore"),
    output: { params: [], returns: "string", role: "text", isQuery: true, model: text },
    outputThen: { params: ["string"], returns: "string", role: "chained-text", isQuery: true, model: text },
  };
}

/** A check that takes each list of steps, on a list of its own that starts as `from`. */
function check(id: string, title: string, weight: number, from: Names, ...tries: CallStep[][]): OperationCheck<Names> {
  const operation = tries[0]?.[0]?.[0] ?? "";
  return { operation, id, title, weight, cases: [{ trials: tries.map((steps) => ({ from, steps })) }] };
}

function insertChecks(operation: Insert): OperationCheck<Names>[] {
  const inserting = (id: string, where: string, weight: number, from: Names, target: string): OperationCheck<Names> => {
    const insert: CallStep = [operation, target, "Don"];
    // An append behind the insert is what a stale last pointer really breaks, whatever getLast says.
    const thenAppend = from.at(-1) === target ? [[insert, ...appending(["Late"])]] : [];
    return check(id, `inserts rightly ${where}`, weight, from, [insert], ...thenAppend);
  };
  // "An" is the start of a name, which a search by substring would find.
  const step = (item: string, at: number, pick: number): CallStep => {
    const targets = ["An", "Ann", ...NEWCOMERS.slice(0, at)];
    return pick % 4 === 0 ? ["append", item] : [operation, targets[Math.floor(pick / 4) % targets.length], item];
  };
  return [
    inserting("front", "at the first item", 2, THREE, "Ann"),
    inserting("middle", "at an item in the middle", 2, THREE, "Bob"),
    inserting("end", "at the last item", 2, THREE, "Cy"),
    inserting("one-item", "on a list of one", 1, ["Ann"], "Ann"),
    inserting("absent", "when the target is absent", 2, THREE, "Zoe"),
    inserting("empty", "on an empty list", 1, [], "Zoe"),
    inserting("duplicates", "once only among equal items", 1, [...THREE, "Bob", "Eve"], "Bob"),
    {
      operation,
      id: "random",
      title: "agrees with a model over random calls",
      random: {
        runs: 10,
        trial: (fc) =>
          fc.tuple(...NEWCOMERS.map(() => fc.noBias(fc.nat(9999)))).map((picks) => ({
            from: ["Ann"],
            steps: picks.map((pick, at) => step(NEWCOMERS[at] ?? "", at, pick)),
          })),
      },
    },
  ];
}

function chainIn({ evidence = [] }: Mismatch<Names>) {
  return evidence.find((shown) => shown.kind === "chain")?.actual;
}

function diagnose({ culprit, moves }: Failure<Names>, mismatch: Mismatch<Names>): MistakeId | undefined {
  const { before, step } = culprit;
  const { outcome } = culprit.call;
  if (step[0] === "output")
    return mismatch.move ? mistakeInText(culprit.call, String(culprit.expected.returns)) : "changes-the-list";
  const { move = culprit } = mismatch;
  const [asked] = move.step;
  if (move.call !== culprit.call && move.call.outcome.kind !== "returned") return undefined;
  if (asked === "getSize") return move.value === before.length ? "forgets-size" : "miscounts-size";
  // After the only item is the end of the list, and not its front.
  const isAtFront = before[0] === step[1] && (before.length > 1 || step[0] === "insertBefore");
  const isEndless = outcome.kind === "ended" && outcome.ending.kind === "limit";
  if (isAtFront && (isEndless || chainIn(mismatch)?.end.kind === "cycle")) return "endless-at-front";
  if (outcome.kind === "returned") return asked === "getLast" || moves.at(-1) !== culprit ? "stale-last" : undefined;
  if (before.length === 0) return isOnPurpose(culprit) ? "throws-when-empty" : "crashes-when-empty";
  if (!before.includes(String(step[1]))) return isOnPurpose(culprit) ? "throws-when-absent" : "crashes-when-absent";
  return isAtFront && !isOnPurpose(culprit) ? "crashes-at-front" : undefined;
}

/** An insert that ever gets the item into the list, or a text that shows any name, is more than a stub. */
async function isNearMiss(operation: string, fixture: Fixture<Names>): Promise<boolean> {
  const steps: CallStep[] = operation === "output" ? [[operation]] : THREE.map((target) => [operation, target, "Don"]);
  for (const step of steps) {
    const result = await fixture.play({ from: THREE, steps: [step] }, operation);
    if (result.kind !== "failed" || result.culprit.call.outcome.kind !== "returned") continue;
    const { value, call } = result.culprit;
    if (operation === "output") return THREE.some((name) => `${value} ${call.printed}`.includes(name));
    if (chainIn(result.mismatches[0])?.items.includes("Don") ?? true) return true;
  }
  return false;
}

/** For a list that is no chain of nodes. A text in the wrong format will do, as long as it names the items. */
const inText: Observer<Names> = {
  isFallback: true,
  async prepare(fixture) {
    const look: Look<Names> = async (run, expected) => {
      const items = namesIn((await run.call([["output"]]))[0]?.value);
      if (items.join() === expected.join()) return undefined;
      const actual = { items, end: { kind: "end" } } as const;
      return { message: "the list does not hold what it should", evidence: [{ kind: "chain", expected, actual }] };
    };
    return (await fixture.at(SAMPLE, async (run) => (await look(run, SAMPLE)) === undefined)) ? look : undefined;
  },
};

export const list = contract<Names>("List", {
  initial: [],
  operations: operations(HANDOUT_SEPARATOR),
  learn: async (submission) => ({ operations: operations(separatorOf(submission)) }),
  build: (names) => [appending(names), names.toReversed().map((name) => ["prepend", name])],
  observers: [
    inHeap(chain(), { sample: SAMPLE }),
    inText,
    asking("getSize", { isPartial: true }),
    asking("getLast", { isPartial: true }),
  ],
  checks: [
    // These three come from the starter, and carry no marks. One that is wrong is no witness to what an insert did.
    check("size", "counts the items", 0, SAMPLE, [["getSize"]]),
    check("last", "gives the last item", 0, SAMPLE, [["getLast"]]),
    check("append", "adds at the end", 0, [], appending(SAMPLE)),
    ...insertChecks("insertAfter"),
    ...insertChecks("insertBefore"),
    check("several", "gives the exact text of a list of several items", 4, THREE, [["output"]]),
    check("one-item", "gives the exact text of a list of one", 2, ["Ann"], [["output"]]),
    check("empty", "gives the exact text of an empty list", 2, [], [["output"]]),
  ],
  diagnose,
  isNearMiss,
  mayInherit: () => false,
  describe: (names) => (names.length === 0 ? "On an empty list" : `On the list ${names.join(", ")}`),
});
