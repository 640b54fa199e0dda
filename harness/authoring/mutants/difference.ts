/** Looks for an input that tells a surviving mutant from the reference, by making checks that the spec lacks. */
import type { Assignment } from "../../assignment/assignment.ts";
import { contentsOf, runSettingsOf } from "../../assignment/json/compile.ts";
import type { CheckInputs, ResolvedSpec } from "../../assignment/json/format.ts";
import type { Submission } from "../../assignment/submission.ts";
import type { Verdict } from "../../assignment/verdict.ts";
import { outcomeOf } from "../../grading/run-checks.ts";
import { typeOf } from "../../languages/api.ts";
import type { Mutant } from "../../languages/mutation/mutants.ts";
import { plainName } from "../../languages/types.ts";
import { contract } from "../../probes/contract/index.ts";
import { callAtRandom } from "../../probes/functions/call-at-random.ts";
import { pipeInput } from "../../probes/piped/pipe-input.ts";
import { evidenceLines } from "../../report/evidence.ts";
import { parseTranscript } from "../../terminal/transcript.ts";
import { nearbyInputs } from "./nearby-inputs.ts";

const CALLS = 300;
/** Each is a start of the program. */
const MOST_RUNS = 30;

type Attempt = (mutant: Submission) => Promise<Verdict> | Verdict;

function trialsOf({ bundle }: Assignment): CheckInputs[] {
  if (bundle.format !== "json") return [];
  return (JSON.parse(bundle.code) as ResolvedSpec).items.flatMap(({ checks }) => checks.map(({ trial }) => trial));
}

/** The mutated function goes first. What a `random` check says is fair holds here too. */
function ofFunctions(assignment: Assignment, mutant: Mutant): Attempt[] {
  const isOther = (name: string): number => Number(plainName(name) !== plainName(mutant.function ?? ""));
  const names = Object.keys(assignment.functions ?? {}).sort((a, b) => isOther(a) - isOther(b));
  return names.map((name) => {
    const stated = trialsOf(assignment).find((it) => "random" in it && plainName(it.random) === plainName(name));
    const options = { ...stated, filesGiven: contentsOf(stated?.filesGiven ?? {}), runs: CALLS };
    return (submission) => callAtRandom(submission, name, options);
  });
}

/** Sequences of the methods that take and give plain values. */
function ofClasses({ api, records }: Assignment): Attempt[] {
  return Object.entries(api).flatMap(([name, { operations: all, constructorParams = [] }]) => {
    const plain = Object.entries(all).filter(
      ([, it]) => !it.static && [...it.params, it.returns].every((type) => typeOf(type, "string", records)),
    );
    if (constructorParams.length > 0 || plain.length === 0) return [];
    const operations = Object.fromEntries(plain);
    return (submission: Submission) => contract(name, { operations }).random("any calls").run(submission, undefined);
  });
}

function inputOf(trial: CheckInputs): string | undefined {
  if ("input" in trial) return typeof trial.input === "string" ? trial.input : undefined;
  if (!("transcript" in trial)) return undefined;
  return parseTranscript(trial.transcript)
    .map(({ input }) => (input === undefined ? "" : `${input}\n`))
    .join("");
}

/** Other inputs are run with the settings of the first check that has one. */
function ofProgram(assignment: Assignment, mutant: Mutant): Attempt[] {
  const trials = trialsOf(assignment).filter(inputOf);
  const [first] = trials;
  if (first === undefined) return [];
  const options = runSettingsOf(first);
  const alike = trials.filter((trial) => String(trial.args) === String(first.args));
  return nearbyInputs(
    alike.flatMap((trial) => inputOf(trial) ?? []),
    mutant.before,
  )
    .slice(0, MOST_RUNS)
    .map((input) => (submission) => pipeInput(submission, input, options));
}

/** Some lines that show the difference. An input that the reference cannot answer is passed over. */
export async function differenceOf(
  submission: Submission,
  mutant: Mutant,
  hasTime: () => boolean,
): Promise<string[] | undefined> {
  const { assignment } = submission;
  submission.needsOnlyVerdict = false;
  for (const run of [...ofFunctions(assignment, mutant), ...ofClasses(assignment), ...ofProgram(assignment, mutant)]) {
    if (!hasTime()) break;
    const outcome = await outcomeOf({ id: "difference", title: "", run }, submission, Promise.resolve());
    const [seen] = outcome?.status === "failed" ? outcome.observations : [];
    if (seen === undefined) continue;
    const inputs = seen.evidence?.filter((it) => it.kind === "transcript" || (it.kind === "calls" && it.calls[1]));
    return [seen.message, ...(inputs ?? []).flatMap(evidenceLines)];
  }
  return undefined;
}
