import type { Argv, CommandModule } from "yargs";
import type { Assignment } from "../assignment/assignment.ts";
import type { Course } from "../course/course.ts";
import { InputError } from "../result/errors.ts";
import { ASSIGNMENT_ARGUMENT, COURSE_OPTION, textOption, wholeNumberOption } from "./arguments.ts";
import { FAULTS_OPTION, LANGUAGE_OPTION, leftOutOf, notesOn, specFileOf } from "./kit-words.ts";

const MOST_MINUTES = 40;

interface ExportArguments {
  assignment: string;
  kit: string | undefined;
  gradescope: string | undefined;
  course: string | undefined;
  language: string | undefined;
  faults: boolean;
  minutes: number | undefined;
}

async function exportKit(assignment: Assignment, folder: string, course: Course, args: ExportArguments): Promise<void> {
  const { writeKit } = await import("../kit/student/write.ts");
  const { language, faults } = args;
  const kit = await writeKit(assignment, folder, { course, language, faults, specFile: specFileOf(args.assignment) });
  console.log(`Wrote a kit to ${folder}, without ${leftOutOf(kit)}. Students run: node fairmark.mjs check`);
  for (const note of notesOn(kit)) console.log(note);
}

async function runExport(args: ExportArguments): Promise<void> {
  const { kit, gradescope, language, minutes } = args;
  if (!kit && !gradescope) throw new InputError("Say what to write: --kit DIR, or --gradescope FILE.zip.");
  if (gradescope !== undefined && !/\.zip$/i.test(gradescope)) {
    throw new InputError(`--gradescope names the zip to write, such as autograder.zip, and was given "${gradescope}".`);
  }
  const { loadAssignment } = await import("../assignment/load.ts");
  const { loadCourse } = await import("../course/load.ts");
  const assignment = await loadAssignment(args.assignment);
  const course = await loadCourse(assignment, args.course);
  if (kit) await exportKit(assignment, kit, course, args);
  if (!gradescope) return;
  const { writeAutograder } = await import("../kit/gradescope/write.ts");
  writeAutograder(assignment, gradescope, { course, language, minutes });
  console.log(`Wrote ${gradescope}, to upload to Gradescope. It holds the references, so keep it from students.`);
}

export const exportCommand: CommandModule<object, ExportArguments> = {
  command: "export <assignment>",
  describe: "Write a student's kit or a Gradescope autograder",
  builder: (yargs: Argv) =>
    yargs
      .positional("assignment", ASSIGNMENT_ARGUMENT)
      .option("kit", textOption("a new folder for the starter and the public checks"))
      .option("gradescope", { ...textOption("the zip to write, for Gradescope"), conflicts: "kit" })
      .option("course", COURSE_OPTION)
      .option("language", LANGUAGE_OPTION)
      .option("faults", FAULTS_OPTION)
      .option("minutes", {
        ...wholeNumberOption("minutes", MOST_MINUTES, "the assignment's timeout on Gradescope"),
        defaultDescription: "10",
        conflicts: "kit",
      })
      .example("$0 export lab-1 --kit lab-1-kit", "writes a kit to hand out")
      .example("$0 export lab-1 --gradescope lab-1.zip", "writes an autograder to upload"),
  handler: runExport,
};
