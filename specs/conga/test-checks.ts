import { type Check, type Fault, judgeTests } from "fairmark";
import { separatorOf } from "./format.ts";
import { ASSIGNED, type Assigned, type Insert, list, THREE } from "./list.ts";
import type { MistakeId } from "./mistakes.ts";
import { ownText } from "./output-checks.ts";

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

export const faults: Fault[] = ASSIGNED.flatMap((operation) => {
  const rows = operation === "output" ? OUTPUT_FAULTS : [...INSERT_FAULTS, ONE_TARGET[operation]];
  return rows.map(([id, mistake, sentence]) => ({ id: `${operation}/${id}`, operation, mistake, sentence }));
});

/** What students call their tests of each operation. */
const TEST_NAMES: Readonly<Record<Assigned, RegExp>> = {
  insertAfter: /insert.{0,8}after/i,
  insertBefore: /insert.{0,16}before/i,
  output: /<<|output|(?<!t)ostream|test_?ostream|to_?string|__str__|insertion_?operator|^test_?operator$/i,
};

/** The fault code is told the separator, then what stands before, between and after the items, and an empty list's text. */
function readingOf(separator: string, format = [separator, separator, "", ""]): string {
  return [separator, ...format].join("\x1f");
}

export function testCheck(operation: Assigned): Check {
  const run: Check["run"] = async (submission) => {
    const survey = await list.surveyIfBuilt(submission);
    const mended = ASSIGNED.filter((assigned) => survey?.condition(assigned) !== "sound");
    const separator = separatorOf(submission);
    const readings = [readingOf(separator)];
    // Tests that expect the student's own wrong format have made no second mistake.
    if (survey?.condition("output") === "faulty") {
      const around = /^(.*)Ann(.*)Bob\2Cy(.*)$/s.exec((await ownText(survey.fixture, THREE)) ?? "")?.slice(1);
      if (around) readings.push(readingOf(separator, [...around, (await ownText(survey.fixture, [])) ?? ""]));
    }
    return judgeTests(submission, { operation, mended, readings, named: TEST_NAMES[operation] });
  };
  return { id: "faults", title: "passes on correct code, and fails on each fault", judgesTests: true, run };
}
