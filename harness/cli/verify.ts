import type { Argv, CommandModule } from "yargs";
import type { Assignment } from "../assignment/assignment.ts";
import type { Claim } from "../authoring/verify.ts";
import { visible } from "../report/visible.ts";
import { ASSIGNMENT_ARGUMENT, JOBS_OPTION, SECONDS_OPTION, textOption } from "./arguments.ts";
import { Progress } from "./progress.ts";

interface VerifyArguments {
  assignment: string;
  mutants?: boolean;
  seconds?: number;
  language?: string;
  jobs?: number;
}

const USUAL_SECONDS = 60;
const MOST_FINDINGS_SHOWN = 5;
const LABEL_WIDTH = 9;
const LABELS: Readonly<Record<Claim["status"], string>> = { holds: "ok", fails: "FAILED", unknown: "unknown" };

function print(label: string, sentence: string, details: readonly string[]): void {
  console.log(label.padEnd(LABEL_WIDTH) + visible(sentence));
  for (const line of details) console.log(" ".repeat(LABEL_WIDTH) + line);
}

async function adviseOnMutants(assignment: Assignment, language: string, args: VerifyArguments): Promise<void> {
  const { adviceOn } = await import("../authoring/mutants/advice.ts");
  const { tryMutants } = await import("../authoring/mutants/try-mutants.ts");
  const { seconds = USUAL_SECONDS, jobs } = args;
  const progress = new Progress(process.stderr, (done, total) => `Tried ${done} of ${total} mutants`);
  progress.say(`Trying mutants of the reference, for up to ${seconds} s.`);
  const onProgress = (done: number, total: number, share: number): void =>
    progress.advance(done, total, "mutants", share);
  const report = await tryMutants(assignment, language, { seconds, jobs, onProgress }).finally(() => progress.finish());
  for (const { label, sentence, details } of adviceOn(report)) print(label, sentence, details.map(visible));
}

export async function runVerify(args: VerifyArguments): Promise<void> {
  const { loadAssignment } = await import("../assignment/load.ts");
  const { findingLines } = await import("../authoring/finding-lines.ts");
  const { languageToMutate } = await import("../authoring/mutants/try-mutants.ts");
  const { verifyAssignment } = await import("../authoring/verify.ts");
  const assignment = await loadAssignment(args.assignment);
  const language = args.mutants ? languageToMutate(assignment, args.language) : undefined;
  const statuses = new Set<Claim["status"]>();
  let areReferencesSound = true;
  for await (const { kind, status, sentence, findings = [], details: lines = [] } of verifyAssignment(assignment)) {
    statuses.add(status);
    if (kind === "reference" && status !== "holds") areReferencesSound = false;
    const details = [...lines.map(visible), ...findings.slice(0, MOST_FINDINGS_SHOWN).flatMap(findingLines)];
    if (findings.length > MOST_FINDINGS_SHOWN) details.push(`and ${findings.length - MOST_FINDINGS_SHOWN} more`);
    print(LABELS[status], sentence, details);
  }
  if (statuses.has("unknown")) process.exitCode = 2;
  if (statuses.has("fails")) process.exitCode = 1;
  if (language !== undefined && areReferencesSound) await adviseOnMutants(assignment, language, args);
  console.log(`\n${visible(assignment.title)} is ${process.exitCode ? "not " : ""}ready for a class.`);
}

export const verifyCommand: CommandModule<object, VerifyArguments> = {
  command: "verify <assignment>",
  describe: "Prove a spec before it meets a class",
  builder: (yargs: Argv) =>
    yargs
      .positional("assignment", ASSIGNMENT_ARGUMENT)
      .option("mutants", { type: "boolean", default: true, describe: "--no-mutants leaves the mutants untried" })
      .option("seconds", {
        ...SECONDS_OPTION,
        describe: "the time for mutants",
        defaultDescription: `${USUAL_SECONDS}`,
      })
      .option("language", { ...textOption("whose reference to mutate"), defaultDescription: "the quickest" })
      .option("jobs", { ...JOBS_OPTION, describe: "how many mutants to try at once" })
      .example("$0 verify lab-1", "grades its model answers, its starters and the answers in lab-1/wrong")
      .epilogue(
        "The marks must add up, every reference must earn full marks, no starter may earn any, and every fault must " +
          "be caught. Exits with 0 when all that holds, 1 when some does not, and 2 when something could not be checked. " +
          "What it says of mutants is advice, and never changes that.",
      ),
  handler: runVerify,
};
