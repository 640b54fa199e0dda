import fs from "node:fs";
import path from "node:path";
import type { Argv, CommandModule } from "yargs";
import type { Assignment } from "../assignment/assignment.ts";
import type { Course } from "../course/course.ts";
import { InputError } from "../result/errors.ts";
import { counted, listed } from "../result/words.ts";
import { ASSIGNMENT_ARGUMENT, COURSE_OPTION, textOption, wholeNumberOption } from "./arguments.ts";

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
  const isFile = args.assignment.endsWith(".ts") && fs.statSync(args.assignment).isFile();
  const specFile = isFile ? path.resolve(args.assignment) : undefined;
  const { data, backups, hiddenChecks, hasFaultCode, statesTask } = await writeKit(assignment, folder, {
    course,
    language,
    faults,
    specFile,
  });
  const without = hiddenChecks === 0 ? "the references" : `the references and ${counted(hiddenChecks, "hidden check")}`;
  console.log(`Wrote a kit to ${folder}, without ${without}. Students run: node fairmark.mjs check`);
  if (!statesTask) console.log("Its README does not state the task. Write that in brief.md, beside the spec.");
  if (data.length > 0) console.log(`It holds these files, which public checks name: ${listed(data, 20)}.`);
  if (backups.length > 0) console.log(`It leaves out these files, which look like backups: ${listed(backups, 20)}.`);
  if (hasFaultCode) {
    console.log("It holds the fault code, which may show how an operation works. --no-faults leaves that out.");
  }
}

async function runExport(args: ExportArguments): Promise<void> {
  const { kit, gradescope, language, minutes } = args;
  if (!kit && !gradescope) throw new InputError("Say what to write: --kit DIR, or --gradescope FILE.zip.");
  if (gradescope !== undefined && !/\.zip$/i.test(gradescope)) {
    throw new InputError(`--gradescope names the zip to write, such as autograder.zip, and was given "${gradescope}".`);
  }
  const { loadAssignment, loadCourse } = await import("../index.ts");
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
      .option("language", textOption("accept only this language"))
      .option("faults", { type: "boolean", default: true, describe: "--no-faults keeps the fault code out of a kit" })
      .option("minutes", {
        ...wholeNumberOption("minutes", MOST_MINUTES, "the assignment's timeout on Gradescope"),
        defaultDescription: "10",
        conflicts: "kit",
      })
      .example("$0 export lab-1 --kit lab-1-kit", "writes a kit to hand out")
      .example("$0 export lab-1 --gradescope lab-1.zip", "writes an autograder to upload"),
  handler: runExport,
};
