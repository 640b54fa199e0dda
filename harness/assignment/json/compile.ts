/** Turns a resolved spec.json into the value that a spec.ts exports. */
import { command } from "../../languages/command/index.ts";
import { followTranscript } from "../../probes/transcript/follow.ts";
import type { Contents } from "../../probes/transcript/working-folder.ts";
import type { Check, WrittenSpec } from "../assignment.ts";
import { conventionalFolders } from "../folders.ts";
import type { ResolvedCheck, ResolvedSpec, Trial } from "./format.ts";

export function contentsOf(files: Trial["filesGiven"]): Record<string, Contents> {
  const entries = Object.entries(files).map(([name, contents]) => [
    name,
    typeof contents === "string" ? contents : Buffer.from(contents.base64, "base64"),
  ]);
  return Object.fromEntries(entries);
}

function checkOf({ trial, transcriptFile, ...described }: ResolvedCheck, { run, build }: ResolvedSpec): Check {
  const { transcript, filesGiven, filesExpected, ...options } = trial;
  return {
    ...described,
    source: JSON.stringify({ run, build, ...trial }),
    run: (submission) =>
      followTranscript(submission, transcript, {
        ...options,
        filesGiven: contentsOf(filesGiven),
        filesExpected: contentsOf(filesExpected),
      }),
  };
}

export function compileJsonSpec(resolved: ResolvedSpec, folder: string): WrittenSpec {
  const { run, build, languages, items, usual, ...rest } = resolved;
  const byCommand = (line: string): WrittenSpec["languages"] => ({
    [command.id]: {
      ...conventionalFolders(folder, [command])[command.id],
      commands: { run: line, ...(build && { build }) },
    },
  });
  return {
    ...rest,
    languages: run === undefined ? languages : byCommand(run),
    items: items.map((item) => ({ ...item, checks: item.checks.map((check) => checkOf(check, resolved)) })),
  };
}
