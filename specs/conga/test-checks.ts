import { type Check, type Fault, judgeTests } from "fairmark";
import { ASSIGNED, type Assigned, type CongaApi, type Insert } from "./api.ts";
import type { MistakeId } from "./mistakes.ts";
import { separatorOf } from "./separator.ts";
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

function faultsOf(operation: Assigned, rows: readonly FaultRow[]): Fault[] {
  return rows.map(([id, mistake, sentence]) => ({ id: `${operation}/${id}`, operation, mistake, sentence }));
}

const INSERTS: readonly Insert[] = ["insertAfter", "insertBefore"];
export const faults: Fault[] = [
  ...INSERTS.flatMap((insert) => faultsOf(insert, INSERT_FAULTS)),
  ...faultsOf("output", OUTPUT_FAULTS),
];

/** What students call their tests of each operation. */
const TEST_NAMES: Readonly<Record<Assigned, RegExp>> = {
  insertAfter: /insert.{0,8}after/i,
  insertBefore: /insert.{0,16}before/i,
  output: /<<|output|ostream|to_?string|__str__|insertion_?operator|^test_?operator$/i,
};

export function testCheck(operation: Assigned): Check<CongaApi, Survey> {
  return {
    id: "faults",
    title: "passes on correct code, and fails on each fault",
    run(submission, { conditions }) {
      const mended = ASSIGNED.filter((assigned) => conditions[assigned] !== "sound");
      // The fault code takes its reading as the separator, and makes the reference write that one too.
      const readings = [separatorOf(submission)];
      return judgeTests(submission, { operation, mended, readings, named: TEST_NAMES[operation] });
    },
  };
}
