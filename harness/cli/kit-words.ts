/** What `export` and `publish` share, since both make a kit. */
import fs from "node:fs";
import path from "node:path";
import type { WrittenKit } from "../kit/student/write.ts";
import { counted, listed } from "../result/words.ts";
import { textOption } from "./arguments.ts";

const MOST_NAMES = 20;

export const LANGUAGE_OPTION = textOption("accept only this language");

export const FAULTS_OPTION = {
  type: "boolean",
  default: true,
  describe: "--no-faults keeps the fault code out of a kit",
} as const;

export function specFileOf(assignment: string): string | undefined {
  return assignment.endsWith(".ts") && fs.statSync(assignment).isFile() ? path.resolve(assignment) : undefined;
}

export function leftOutOf({ hiddenChecks }: WrittenKit): string {
  return hiddenChecks === 0 ? "the references" : `the references and ${counted(hiddenChecks, "hidden check")}`;
}

export function notesOn({ data, backups, hasFaultCode, statesTask }: WrittenKit): string[] {
  return [
    !statesTask && "Its README does not state the task. Write that in brief.md, beside the spec.",
    data.length > 0 && `It holds these files, which public checks name: ${listed(data, MOST_NAMES)}.`,
    backups.length > 0 && `It leaves out these files, which look like backups: ${listed(backups, MOST_NAMES)}.`,
    hasFaultCode && "It holds the fault code, which may show how an operation works. --no-faults leaves that out.",
  ].filter((note) => note !== false);
}
