/** What the output must do besides giving the right text. A wrong format is not charged again here. */
import {
  type CallAnswer,
  type Check,
  describeOutcome,
  type Fixture,
  judge,
  type Observation,
  unlessFailed,
} from "fairmark";
import { mistakeInText, separatorOf, textOf } from "./format.ts";
import { list, type Names, THREE } from "./list.ts";

/** Zero is there for code that takes a falsy item for the end of the list. */
const NUMBERS = [7, 0, 42];

/** What the student's output does for these names. Undefined if no list of them can be built. */
export function showing(fixture: Fixture<Names>, names: Names): Promise<CallAnswer | undefined> {
  const asking = () => fixture.at(names, async (run) => (await run.call([["output"]]))[0]);
  return fixture.submission.once(`text of ${names}`, asking);
}

/** Undefined if the output fails, or gives something that is no text. */
export async function ownText(fixture: Fixture<Names>, names: Names): Promise<string | undefined> {
  const given = (await showing(fixture, names))?.value;
  return typeof given === "string" ? given : undefined;
}

function observeNumbers(fixture: Fixture<Names>): Promise<Observation | undefined> {
  const { submission } = fixture;
  const [adder, items] = fixture.works("append") ? ["append", NUMBERS] : ["prepend", NUMBERS.toReversed()];
  const expected = textOf(NUMBERS, separatorOf(submission));
  const observing = submission.script(async (script) => {
    const numbers = await script.create("List", "int");
    for (const item of items) await numbers[adder]?.(item);
    const { call } = await script.attempt(numbers, "output", []);
    if (call.outcome.kind === "returned" && call.outcome.value === expected) return undefined;
    const evidence = submission.evidenceOf(script.calls);
    if (call.outcome.kind === "missing" || call.outcome.kind === "not-compiled") {
      return { mistake: "strings-only", message: `${call.name} cannot show a list of numbers.`, evidence };
    }
    const message = `On the list ${NUMBERS.join(", ")}, ${call.name} ${describeOutcome(call)}; it should give "${expected}".`;
    return { mistake: mistakeInText(call, expected), message, evidence };
  });
  // A list that cannot hold numbers at all was so before this operation was written.
  return unlessFailed(observing);
}

async function observeChaining(fixture: Fixture<Names>): Promise<Observation | undefined> {
  const { submission } = fixture;
  const alone = await ownText(fixture, THREE);
  if (alone === undefined) return undefined;
  const [chained] = (await fixture.at(THREE, (run) => run.call([["outputThen", "!"]]))) ?? [];
  if (chained === undefined || chained.value === `${alone}!`) return undefined;
  const message = `The list and then "!", in one expression, should give ${submission.describe(`${alone}!`)}.`;
  return { mistake: "not-chainable", message, evidence: submission.evidenceOf([chained.call]) };
}

export async function observeRepeating(fixture: Fixture<Names>): Promise<Observation | undefined> {
  const asking = () => fixture.at(THREE, (run) => run.call([["output"], ["output"]]));
  const [first, second] = (await fixture.submission.once("text twice", asking)) ?? [];
  if (first?.call.outcome.kind !== "returned" || second === undefined) return undefined;
  if (describeOutcome(first.call) === describeOutcome(second.call)) return undefined;
  const message = `Showing the list changes it: the second time, ${second.call.name} ${describeOutcome(second.call)}.`;
  return { mistake: "changes-the-list", message, evidence: fixture.submission.evidenceOf([first.call, second.call]) };
}

const textChecks = list.checks("output");

function judging(observe: (fixture: Fixture<Names>) => Promise<Observation | undefined>): Check["run"] {
  return async (submission) => {
    const { fixture, condition } = await list.survey(submission);
    // An output that never does its job fails every check for the same reason.
    if (condition("output") === "idle") return (textChecks[0] as Check).run(submission, undefined);
    const seen = await observe(fixture);
    const source = await submission.quoteOperation("output");
    return judge(seen ? [{ ...seen, evidence: [...(seen.evidence ?? []), ...source] }] : []);
  };
}

export const outputChecks: Check[] = [
  ...textChecks,
  { id: "numbers", title: "shows items of another type", weight: 2, run: judging(observeNumbers) },
  { id: "chained", title: "can be chained", run: judging(observeChaining) },
  { id: "repeated", title: "leaves the list as it was", run: judging(observeRepeating) },
];
