import { type Check, type Fault, judgeTests } from "fairmark";
import { ASSIGNED, type Assigned, type CongaApi, type Insert } from "./api.ts";
import { formatOf, readingOf, separatorOf } from "./format.ts";
import { attempt } from "./line.ts";
import type { MistakeId } from "./mistakes.ts";
import type { Survey } from "./survey.ts";

type FaultRow = readonly [id: string, mistake: MistakeId, sentence: string];

const INSERT_FAULTS: readonly FaultRow[] = [
  [
    "absent-succeeds",
    "failed-insert-untested",
    "adds the item at the end and returns true, though the target is absent",
  ],
  ["middle", "order-untested", "puts the item in the wrong place in the middle of the list"],
  ["front", "front-untested", "puts the item on the wrong side of the first item"],
  ["end", "end-untested", "puts the item on the wrong side of the last item"],
  ["size", "size-untested", "forgets the size"],
  ["absent-true", "result-untested", "returns true when the target is absent"],
  ["present-false", "result-untested", "returns false after inserting"],
];

const OUTPUT_FAULTS: readonly FaultRow[] = [
  ["no-first-separator", "text-untested", "leaves out the separator before the first item"],
  ["other-separator", "text-untested", "puts the wrong separator between the items"],
  ["drops-last", "text-untested", "leaves out the last of several items"],
  ["reversed", "text-untested", "shows the items in reverse order"],
];

/** The one item of a list is its first and its last, and an item put beside an end can land in the middle. */
const ONE_TARGET: Readonly<Record<Insert, FaultRow>> = {
  insertAfter: ["other-targets", "end-untested", "puts the item on the wrong side of every item but the first"],
  insertBefore: ["other-targets", "front-untested", "puts the item on the wrong side of every item but the last"],
};

function faultsOf(operation: Assigned, rows: readonly FaultRow[]): Fault[] {
  return rows.map(([id, mistake, sentence]) => ({ id: `${operation}/${id}`, operation, mistake, sentence }));
}

export const faults: Fault[] = [
  ...faultsOf("insertAfter", [...INSERT_FAULTS, ONE_TARGET.insertAfter]),
  ...faultsOf("insertBefore", [...INSERT_FAULTS, ONE_TARGET.insertBefore]),
  ...faultsOf("output", OUTPUT_FAULTS),
];

/** What students call their tests of each operation. */
const TEST_NAMES: Readonly<Record<Assigned, RegExp>> = {
  insertAfter: /insert.{0,8}after/i,
  insertBefore: /insert.{0,16}before/i,
  output: /<<|output|(?<!t)ostream|test_?ostream|to_?string|__str__|insertion_?operator|^test_?operator$/i,
};

export function testCheck(operation: Assigned): Check<CongaApi, Survey> {
  return {
    id: "faults",
    title: "passes on correct code, and fails on each fault",
    async run(submission, { conditions, access }) {
      const mended = ASSIGNED.filter((assigned) => conditions[assigned] !== "sound");
      const separator = separatorOf(submission);
      const readings = [readingOf(separator)];
      // Tests that expect the student's own wrong format have made no second mistake.
      if (conditions.output === "faulty" && !("status" in access)) {
        const textOf = async (items: string[]): Promise<string> =>
          String((await attempt(submission, access.builder, items, (list) => list.output())) ?? "");
        const own = formatOf(await textOf(["Ann", "Bob", "Cy"]), await textOf([]));
        if (own !== undefined) readings.push(readingOf(separator, own));
      }
      return judgeTests(submission, { operation, mended, readings, named: TEST_NAMES[operation] });
    },
  };
}
