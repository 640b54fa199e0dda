/** The brief: as a kit's README, and as the server shows it. */
import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { pricedItem } from "../../course/rubric.ts";
import { decodeText } from "../../result/decode-text.ts";
import type { Unpacked } from "../parcel.ts";
import { debianPackagesFor, filledIn } from "../runtime.ts";
import { publicPartOf, publicRubric } from "./public-rubric.ts";

const TASK_FILE = "brief.md";

/** The author's own statement of the task, which lies beside the spec. */
export function taskOf({ bundle }: Assignment): string | undefined {
  const file = path.join(bundle.folder, TASK_FILE);
  return fs.existsSync(file) ? decodeText(fs.readFileSync(file))?.text.trim() : undefined;
}

function asText(text: string): string {
  return text.replaceAll(/[\\`*_|<>[\]]/g, "\\$&").replaceAll(/\s+/g, " ");
}

function rubricRows({ assignment, course }: Unpacked): string[] {
  return assignment.items.map((written) => {
    const item = pricedItem(assignment, written, course);
    const worded = (marks: number): string => (item.deducts === undefined ? String(marks) : `up to -${marks}`);
    const stake = item.deducts ?? item.marks;
    const here = item.manual ? "marked by a person" : worded(publicPartOf(stake, item));
    return `| ${asText(item.group ? `${item.group}: ${item.title}` : item.title)} | ${worded(stake)} | ${here} |`;
  });
}

function chosenOptions({ assignment: { options = {} }, course }: Unpacked): string[] {
  return Object.entries(course.options ?? {}).map(([name, value]) => {
    const warning = options[name]?.reword === undefined ? ", whatever the starter says" : "";
    return `Your course sets \`${name}\` to \`${JSON.stringify(value)}\`${warning}. ${asText(options[name]?.description ?? "")}`;
  });
}

/** The page has the title, and a student who reads it there needs no commands. */
export function servedBriefFor(whole: Unpacked): string {
  const rubric = ["| Item | Marks | In the self-check |", "| --- | ---: | ---: |", ...rubricRows(whole)].join("\n");
  const task = taskOf(whole.assignment) ?? [];
  return [task, ...chosenOptions(whole), "## Marks", rubric, publicRubric(whole).caveat].flat().join("\n\n");
}

/** `folders` are those at the top of the kit that the student is given. */
export function briefFor(whole: Unpacked, workFolders: readonly string[], folders: readonly string[]): string {
  const { title } = whole.assignment;
  const names = workFolders.map((folder) => `\`${folder}/\``).join(", ");
  const packages = debianPackagesFor(whole.assignment);
  const task = taskOf(whole.assignment);
  const facts = [
    workFolders.length === 1
      ? `Write your answer in ${names}, and hand in that folder.`
      : `Choose one of ${names}, write your answer there, and hand in that folder.`,
    ...folders.map((folder) => `\`${folder}/\` is supplied to your program. You need not hand it in.`),
    ...chosenOptions(whole),
  ];
  return filledIn("student/files/brief.md", {
    title: asText(title),
    facts: [...(task ? [task, ""] : []), ...facts].join("\n"),
    caveat: publicRubric(whole).caveat,
    rubric: rubricRows(whole).join("\n"),
    tools: packages === "" ? "Nothing else is needed." : `\`sudo apt-get install ${packages}\` gives the rest.`,
  });
}
