import readline from "node:readline/promises";
import type { Argv, CommandModule } from "yargs";
import type { Assignment } from "../assignment/assignment.ts";
import type { Disagreement } from "../authoring/strengthen/search.ts";
import type { SearchTarget } from "../authoring/strengthen/targets.ts";
import { InputError } from "../result/errors.ts";
import { ASSIGNMENT_ARGUMENT, JOBS_OPTION, textOption, wholeNumberOption } from "./arguments.ts";
import { Progress } from "./progress.ts";
import { quoted, say } from "./say.ts";

interface StrengthenArguments {
  assignment: string;
  class: string | undefined;
  accept: string | undefined;
  unfair: string | undefined;
  like: string | undefined;
  runs: number | undefined;
  jobs: number | undefined;
}

const MOST_RUNS = 100_000;
const REGRADE = "No mark changes until the class is graded again.";

/** Gives whether the spec was changed. */
async function askAbout(assignment: Assignment, target: SearchTarget, { input, like }: Disagreement): Promise<boolean> {
  const { accept, ruleOut } = await import("../authoring/strengthen/decide.ts");
  const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });
  terminal.on("SIGINT", () => process.emit("SIGINT"));
  const unfair = like === undefined ? "u to rule it out" : `u to rule out all where ${like}`;
  const reply = await terminal
    .question(`  Type a to accept it as a check, ${unfair}, or Enter to leave it: `)
    .catch(() => "");
  terminal.close();
  if (/^\s*a/i.test(reply)) say(`  ${await accept(assignment, { target, input })}`);
  if (/^\s*u/i.test(reply)) say(`  ${await ruleOut(assignment, { target, input }, like)}`);
  return /^\s*[au]/i.test(reply);
}

async function search(
  assignment: Assignment,
  targets: readonly SearchTarget[],
  args: StrengthenArguments,
): Promise<void> {
  const { findDifferences } = await import("../authoring/strengthen/search.ts");
  const { linesOn, summaryOf, typedForm } = await import("../authoring/strengthen/words.ts");
  for (const { subject, assumed } of targets)
    if (assumed.length > 0) say(`Assumed for ${subject.name}: ${assumed.join(" ")}`);
  const progress = new Progress(process.stderr, (done, total) => `Searched ${done} of ${total}`);
  const options = { runs: args.runs, jobs: args.jobs, onProgress: progress.advance.bind(progress) };
  const findings = await findDifferences(assignment, targets, args.class ?? "", options).finally(() =>
    progress.finish(),
  );
  say(summaryOf(findings));
  let isChanged = false;
  for (const difference of findings.differences) {
    say("");
    for (const [at, line] of linesOn(difference, findings).entries()) say(at === 0 ? line : `  ${line}`);
    if (process.stdin.isTTY && process.stdout.isTTY) {
      const target = targets.find(({ subject }) => subject === difference.subject) as SearchTarget;
      isChanged = (await askAbout(assignment, target, difference)) || isChanged;
      continue;
    }
    const [command, input] = [`fairmark strengthen ${quoted(args.assignment)}`, quoted(typedForm(difference))];
    say(`  Fair:   ${command} --accept ${input}`);
    say(`  Unfair: ${command} --unfair ${input}${difference.like ? ` --like ${quoted(difference.like)}` : ""}`);
  }
  if (isChanged) say(`\n${REGRADE}`);
}

async function runStrengthen(args: StrengthenArguments): Promise<void> {
  const typed = args.accept ?? args.unfair;
  if ((typed === undefined) === (args.class === undefined))
    throw new InputError("Give either a class to search, or --accept or --unfair with an input that was found.");
  const assignment = await (await import("../assignment/load.ts")).loadAssignment(args.assignment);
  const targets = await (await import("../authoring/strengthen/targets.ts")).requireTargets(assignment);
  if (typed === undefined) return search(assignment, targets, args);
  const { accept, chosenBy, ruleOut } = await import("../authoring/strengthen/decide.ts");
  const chosen = chosenBy(targets, typed);
  const done = args.accept === undefined ? ruleOut(assignment, chosen, args.like) : accept(assignment, chosen);
  say(`${await done} ${REGRADE}`);
}

export const strengthenCommand: CommandModule<object, StrengthenArguments> = {
  command: "strengthen <assignment> [class]",
  describe: "Find inputs on which work with full marks differs from the reference",
  builder: (yargs: Argv) =>
    yargs
      .positional("assignment", ASSIGNMENT_ARGUMENT)
      .positional("class", { type: "string", describe: "the folder or zip of the class's work" })
      .option("accept", { ...textOption("an input to add as a hidden check"), conflicts: "unfair" })
      .option("unfair", textOption("an input never to use or offer again"))
      .option("like", {
        ...textOption("with --unfair, what is true of it that makes any input unfair"),
        implies: "unfair",
      })
      .option("runs", {
        ...wholeNumberOption("runs", MOST_RUNS, "how many inputs to draw for each function, method or program"),
        defaultDescription: "500, 150 or 100",
      })
      .option("jobs", { ...JOBS_OPTION, describe: "how many to search at once" })
      .example("$0 strengthen lab-1 submissions.zip", "shows each such input, and on a terminal asks what to do")
      .example("$0 strengthen lab-1 --accept 'mean([])'", "adds that call to lab-1/spec.json")
      .epilogue("It changes the spec only when told to, and never changes a mark."),
  handler: runStrengthen,
};
