/** Turns a resolved spec.json into the value that a spec.ts exports. */
import { command } from "../../languages/command/index.ts";
import { callAtRandom } from "../../probes/functions/call-at-random.ts";
import { callFunction } from "../../probes/functions/call-function.ts";
import { pipeAtRandom } from "../../probes/piped/pipe-at-random.ts";
import { type PipeOptions, pipeInput } from "../../probes/piped/pipe-input.ts";
import { callMethods } from "../../probes/sequences/class-subject.ts";
import { catching } from "../../probes/student-tests/judge.ts";
import { judgeTest } from "../../probes/suite/judge.ts";
import type { Suite } from "../../probes/suite/suite.ts";
import { followTranscript } from "../../probes/transcript/follow.ts";
import type { Contents } from "../../probes/transcript/working-folder.ts";
import type { Files } from "../../result/source.ts";
import type { WrittenSpec } from "../assignment.ts";
import { conventionalFolders } from "../folders.ts";
import type { Submission } from "../submission.ts";
import type { Verdict } from "../verdict.ts";
import { apiOf } from "./classes.ts";
import type { CheckInputs, InlinedContents, ResolvedSpec, Settings, SuiteAction } from "./format.ts";

function decoded(contents: InlinedContents): Contents {
  return typeof contents === "string" ? contents : Buffer.from(contents.base64, "base64");
}

export function contentsOf(files: CheckInputs["filesGiven"]): Record<string, Contents> {
  return Object.fromEntries(Object.entries(files).map(([name, contents]) => [name, decoded(contents)]));
}

/** How a check's program is run and compared, for a run on another input. */
export function runSettingsOf(trial: CheckInputs): PipeOptions {
  const { args, clock, exact, exitStatus, limits, numberTolerance, tolerances, filesGiven } = trial;
  const prompts = "prompts" in trial ? trial.prompts : undefined;
  return {
    args,
    clock,
    exact,
    exitStatus,
    limits,
    numberTolerance,
    tolerances,
    prompts,
    filesGiven: contentsOf(filesGiven),
  };
}

export function filesOf(inlined: CheckInputs["filesGiven"]): Files {
  const entries = Object.entries(contentsOf(inlined));
  return {
    sources: entries.flatMap(([path, text]) => (typeof text === "string" ? { path, text } : [])),
    binaries: entries.flatMap(([path, bytes]) => (typeof bytes === "string" ? [] : { path, bytes })),
  };
}

export function suiteOf(trial: Omit<SuiteAction, "test"> & Settings): Suite {
  const { suite, filesGiven, command, report, limits, clock } = trial;
  return { files: filesOf({ ...filesGiven, ...suite }), command, report, limits, clock };
}

function runOf(submission: Submission, trial: Exclude<CheckInputs, { catches: string }>): Promise<Verdict> {
  if ("suite" in trial) return judgeTest(submission, suiteOf(trial), trial.test);
  if ("className" in trial) return callMethods(submission, trial);
  const files = { filesGiven: contentsOf(trial.filesGiven), filesExpected: contentsOf(trial.filesExpected) };
  if ("call" in trial) return callFunction(submission, trial.call, { ...trial, ...files });
  if ("random" in trial) return callAtRandom(submission, trial.random, { ...trial, ...files });
  if ("transcript" in trial) {
    const { transcript, ...options } = trial;
    return followTranscript(submission, transcript, { ...options, ...files });
  }
  if ("format" in trial) {
    const { format, stillWaiting, seeds, ...options } = trial;
    return pipeAtRandom(submission, format, { ...options, ...files });
  }
  const { input, output, stillWaiting, ...options } = trial;
  return pipeInput(submission, decoded(input), { ...options, ...files, output: output && decoded(output) });
}

/** The function or method that a check tries. */
export function routineIn(trial: CheckInputs): string | undefined {
  if ("className" in trial) return trial.method;
  return "random" in trial ? trial.random : "call" in trial ? /\w+/.exec(trial.call)?.[0] : undefined;
}

function itemsOf({ items, run, build, functions, records }: ResolvedSpec): WrittenSpec["items"] {
  return items.map((item) => ({
    ...item,
    checks: item.checks.map(({ trial, transcriptFile, ...described }) => ({
      ...described,
      source: JSON.stringify({ run, build, functions, records, ...trial }),
      tries: routineIn(trial) ?? "",
      ...("catches" in trial ? catching(trial) : { run: (submission: Submission) => runOf(submission, trial) }),
    })),
  }));
}

export function compileJsonSpec(resolved: ResolvedSpec, folder: string): WrittenSpec {
  const { run, build, languages, items, usual, unfair, classes, ...rest } = resolved;
  const byCommand = (line: string): WrittenSpec["languages"] => ({
    [command.id]: {
      ...conventionalFolders(folder, [command])[command.id],
      commands: { run: line, ...(build && { build }) },
    },
  });
  return {
    ...rest,
    ...(classes && { api: apiOf(resolved) }),
    languages: run === undefined ? languages : byCommand(run),
    items: itemsOf(resolved),
  };
}
