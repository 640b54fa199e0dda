import path from "node:path";
import type { Argv, CommandModule } from "yargs";
import { ASSIGNMENT_ARGUMENT, COURSE_OPTION, textOption } from "./arguments.ts";
import { FAULTS_OPTION, LANGUAGE_OPTION, leftOutOf, notesOn, specFileOf } from "./kit-words.ts";
import { say } from "./say.ts";

interface PublishArguments {
  assignment: string;
  out: string | undefined;
  course: string | undefined;
  language: string | undefined;
  faults: boolean;
}

async function runPublish(args: PublishArguments): Promise<void> {
  const [{ loadAssignment }, { requireSameId }, { settingsFor }, { publishKit }, { Store }] = await Promise.all([
    import("../assignment/load.ts"),
    import("../grading/refusals.ts"),
    import("../grading/settings.ts"),
    import("../kit/student/publish.ts"),
    import("../store/store.ts"),
  ]);
  const assignment = await loadAssignment(args.assignment);
  const store = new Store(args.out ?? path.join("reports", assignment.id));
  requireSameId(store, assignment);
  const settings = await settingsFor(store, assignment, { files: { course: args.course }, compareWith: [] });
  const { course } = settings;
  const { language, faults } = args;
  const options = { course, language, faults, specFile: specFileOf(args.assignment) };
  const kit = await publishKit(assignment, store, options, args.course === undefined ? undefined : settings);
  say(`Published ${assignment.title} in ${store.folder}, without ${leftOutOf(kit)}.`);
  for (const note of notesOn(kit)) say(note);
  say(`Students see it while this runs: fairmark serve ${store.folder} --roster ROSTER`);
}

export const publishCommand: CommandModule<object, PublishArguments> = {
  command: "publish <assignment>",
  describe: "Let students read and self-check an assignment through serve",
  builder: (yargs: Argv) =>
    yargs
      .positional("assignment", ASSIGNMENT_ARGUMENT)
      .option("out", {
        ...textOption("the assignment's output folder, which may be new"),
        defaultDescription: "reports/<assignment>",
      })
      .option("course", COURSE_OPTION)
      .option("language", LANGUAGE_OPTION)
      .option("faults", FAULTS_OPTION)
      .example("$0 publish lab-1 --out marks/lab-1", "puts the brief, the starter and the public checks there"),
  handler: runPublish,
};
