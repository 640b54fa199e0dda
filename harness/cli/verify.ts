import type { Argv, CommandModule } from "yargs";
import type { Claim } from "../authoring/verify.ts";
import { visible } from "../report/visible.ts";
import { ASSIGNMENT_ARGUMENT } from "./arguments.ts";

interface VerifyArguments {
  assignment: string;
}

const MOST_FINDINGS_SHOWN = 5;
const LABEL_WIDTH = 9;
const LABELS: Readonly<Record<Claim["status"], string>> = { holds: "ok", fails: "FAILED", unknown: "unknown" };

export async function runVerify({ assignment: name }: VerifyArguments): Promise<void> {
  const { loadAssignment } = await import("../assignment/load.ts");
  const { findingLines } = await import("../authoring/finding-lines.ts");
  const { verifyAssignment } = await import("../authoring/verify.ts");
  const assignment = await loadAssignment(name);
  const statuses = new Set<Claim["status"]>();
  for await (const { status, sentence, findings = [] } of verifyAssignment(assignment)) {
    statuses.add(status);
    console.log(LABELS[status].padEnd(LABEL_WIDTH) + visible(sentence));
    const details = findings.slice(0, MOST_FINDINGS_SHOWN).flatMap(findingLines);
    if (findings.length > MOST_FINDINGS_SHOWN) details.push(`and ${findings.length - MOST_FINDINGS_SHOWN} more`);
    for (const line of details) console.log(" ".repeat(LABEL_WIDTH) + line);
  }
  if (statuses.has("unknown")) process.exitCode = 2;
  if (statuses.has("fails")) process.exitCode = 1;
  console.log(`\n${visible(assignment.title)} is ${process.exitCode ? "not " : ""}ready for a class.`);
}

export const verifyCommand: CommandModule<object, VerifyArguments> = {
  command: "verify <assignment>",
  describe: "Prove a spec before it meets a class",
  builder: (yargs: Argv) =>
    yargs
      .positional("assignment", ASSIGNMENT_ARGUMENT)
      .example("$0 verify lab-1", "grades its model answers, its starters and the answers in lab-1/wrong")
      .epilogue(
        "The marks must add up, every reference must earn full marks, no starter may earn any, and every fault must " +
          "be caught. Exits with 0 when all that holds, 1 when some does not, and 2 when something could not be checked.",
      ),
  handler: runVerify,
};
