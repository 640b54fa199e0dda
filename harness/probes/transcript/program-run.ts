/** What every check of a whole program shares: its build, its files, its seeds, and telling whose fault a failure is. */
import type { Submission } from "../../assignment/submission.ts";
import { Concluded, fail, pass, review, type Verdict } from "../../assignment/verdict.ts";
import { lackShownBy } from "../../languages/lack.ts";
import type { Built } from "../../languages/language.ts";
import { memoryErrorIn } from "../../languages/sanitizer.ts";
import type { Ending } from "../../result/ending.ts";
import { InputError } from "../../result/errors.ts";
import type { Evidence, GivenText, RunEvidence } from "../../result/evidence.ts";
import type { Observation } from "../../result/result.ts";
import type { Files } from "../../result/source.ts";
import { listed } from "../../result/words.ts";
import type { Command } from "../../sandbox/command.ts";
import { removeFolder } from "../../sandbox/scratch.ts";
import { shortened } from "../../terminal/excerpt.ts";
import { firstDifference, type MatchOptions, type Mismatch } from "./match.ts";
import { type RunSetup, setUp } from "./setup.ts";
import {
  type CheckFiles,
  type Contents,
  type NamedContents,
  newFiles,
  pathOutOfReach,
  textOf,
  type WorkingFolder,
  workingFolders,
  writtenFile,
} from "./working-folder.ts";

const MOST_LINES_GIVEN = 40;
const WATCHED_CRASH = "The program crashes when its memory is watched. It may use a pointer that was never set.";
export const PROGRAM_OPTIONS: readonly (keyof ProgramCheck)[] = [
  ...(["tolerances", "numberTolerance", "exact", "memory"] as const),
  ...(["args", "filesGiven", "filesExpected", "limits", "seeds", "clock"] as const),
];

export interface ProgramCheck extends MatchOptions, RunSetup {
  /** By path in the working folder. Text is compared as output is, and bytes exactly. */
  readonly filesExpected?: NamedContents;
  /** The program is run once with its random numbers seeded by each of these, and must pass every time. */
  readonly seeds?: readonly number[];
  /** In C and C++, a leak, an overflow or a use after free fails the check. */
  readonly memory?: "clean";
}

/** A file that a run should have left, and has not. */
export interface WrongFile {
  readonly message: string;
  readonly mismatch?: Mismatch;
}

/** Lends a command to `run`, and then looks at the files that it has left. */
export type Launch = <T>(run: (command: Command) => Promise<T>) => Promise<{ run: T; wrongFiles: WrongFile[] }>;

/** How a program did in one folder, with one seed. */
export interface SeededRun {
  /** Empty if it passed. */
  readonly observations: readonly Observation[];
  /** All that it printed, on both streams. */
  readonly printed: string;
  readonly ending: Ending | undefined;
  /** What it was given to read, for a finding that no difference in its output shows. */
  readonly start: Evidence;
}

export function givenText(contents: Contents): GivenText {
  const text = textOf(contents);
  if (text === undefined || text === "")
    return { lines: [], omitted: 0, ...(text === undefined && { isBinary: true }) };
  const lines = text.replace(/\n$/, "").split("\n");
  return {
    lines: lines.slice(0, MOST_LINES_GIVEN).flatMap((line) => shortened([line])),
    omitted: Math.max(lines.length - MOST_LINES_GIVEN, 0),
  };
}

function runEvidence({ args = [], filesGiven = {} }: RunSetup, seed: number | undefined): RunEvidence {
  const files = Object.entries(filesGiven).map(([name, contents]) => [name, givenText(contents)]);
  return {
    ...(args.length > 0 && { args }),
    ...(files.length > 0 && { files: Object.fromEntries(files) }),
    ...(seed !== undefined && { seed }),
  };
}

function suppliedFiles({ assignment, materials }: Submission): Files {
  return assignment.given === undefined ? { sources: [], binaries: [] } : materials.folder(assignment.given);
}

/** A program is judged whole, so one that needed a repair to build has not built. */
export async function builtProgram(submission: Submission): Promise<Built> {
  const build = await submission.program();
  if (build.kind !== "built") throw new Concluded(submission.verdictOn(build, "The program"));
  const diagnostic = build.repairs[0]?.diagnostic;
  if (diagnostic !== undefined)
    throw new Concluded(submission.verdictOn({ kind: "broken", diagnostic }, "The program"));
  for (const note of build.notes) submission.notes.add(note);
  return build;
}

function wrongFilesIn(root: string, start: WorkingFolder, mostBytes: number, check: ProgramCheck): WrongFile[] {
  return Object.entries(check.filesExpected ?? {}).flatMap(([name, expected]): WrongFile[] => {
    const written = writtenFile(root, start, name, mostBytes);
    if (written === undefined) {
      const others = newFiles(root, start).filter((file) => !Object.hasOwn(check.filesExpected ?? {}, file));
      return [
        {
          message: `The program did not write the file ${name}.${others.length > 0 ? ` It wrote ${listed(others, 3)}.` : ""}`,
        },
      ];
    }
    const message = `The file ${name} does not hold what it should.`;
    if (typeof expected !== "string") return written.equals(expected) ? [] : [{ message }];
    const mismatch = firstDifference(expected, textOf(written) ?? written.toString(), check);
    return mismatch === undefined ? [] : [{ message, mismatch }];
  });
}

function launcher({ work }: Submission, command: Command, start: WorkingFolder, check: ProgramCheck): Launch {
  return async (run) => {
    if (Object.keys(check.filesExpected ?? {}).length === 0) return { run: await run(command), wrongFiles: [] };
    // The usual working folder is gone when the program ends, so one whose files are wanted runs in a scratch folder.
    const folder = work.sandbox.scratch.folder(start.files);
    try {
      const done = await run({ ...command, workplace: { folder } });
      return { run: done, wrongFiles: wrongFilesIn(folder, start, command.limits.diskBytes, check) };
    } finally {
      removeFolder(folder);
    }
  };
}

function checkFilesOf({ filesGiven = {}, filesExpected = {} }: ProgramCheck): CheckFiles {
  return { given: filesGiven, expected: Object.keys(filesExpected) };
}

/** The folders that a run of `build` may start in, the likeliest first. */
export function foldersFor(
  submission: Submission,
  { command }: Built,
  check: ProgramCheck,
): [WorkingFolder, ...WorkingFolder[]] {
  const files = "copyOf" in command.workplace ? command.workplace.copyOf : {};
  return workingFolders(files, checkFilesOf(check), suppliedFiles(submission));
}

/** The student's own line that a crash came from. A runtime names a file in its own way, so its end is matched. */
function lineOfCrash(submission: Submission, ending: Ending | undefined): Evidence[] {
  if (ending?.kind !== "exception" || ending.place === undefined) return [];
  const { file, line } = ending.place;
  const isNamed = ({ path }: { path: string }): boolean => `/${path}`.endsWith(`/${file}`) || file.endsWith(`/${path}`);
  const found = submission.work.files.sources.find(isNamed);
  return found === undefined ? [] : [submission.quote({ file: found.path, line })];
}

/** A failure that may come of the student's machine not being ours waits for a person. */
function verdictOn(submission: Submission, attempt: SeededRun, check: ProgramCheck, started: RunEvidence): Verdict {
  const { work, materials } = submission;
  const withStart = (piece: Evidence): Evidence => (piece.kind === "transcript" ? { ...piece, ...started } : piece);
  const crash = lineOfCrash(submission, attempt.ending);
  const observations = attempt.observations.map(({ message, evidence = [] }) => ({
    message,
    evidence: [...evidence.map(withStart), ...crash],
  }));
  const evidence = observations[0]?.evidence;

  // Where a program is no shell's, only its own crash can speak of what the machine lacks.
  const crashMessage = attempt.ending?.kind === "exception" ? attempt.ending.message : "";
  const given = Object.values(check.filesGiven ?? {}).flatMap((contents) => textOf(contents) ?? []);
  const lack = lackShownBy(work.commands ? attempt.printed : crashMessage, {
    specTexts: [
      ...Object.values(work.commands ?? {}),
      ...suppliedFiles(submission).sources.map(({ text }) => text),
      ...given,
    ],
    studentFiles: [...materials.reference.sources, ...materials.starter.sources],
  });
  if (lack !== undefined) return review(`The program could not be run: ${lack}.`, evidence);
  const foreign = pathOutOfReach(work.files, checkFilesOf(check), work.sandbox.isolation !== "none");
  if (foreign !== undefined) {
    const message = `The program opens ${foreign.path}, which is a path on another computer. Use the file's name alone.`;
    return review(message, [submission.quote(foreign.place), ...(evidence ?? [])]);
  }
  return fail(...observations);
}

/** What the sanitizer finds in a second run. It names the line of any crash, and is the judge of a check of memory. */
async function withMemoryWatched(
  submission: Submission,
  check: ProgramCheck,
  plain: SeededRun,
  attemptWith: (build: Built) => Promise<SeededRun>,
): Promise<SeededRun> {
  const hasCrashed = plain.ending?.kind === "crash";
  if (!hasCrashed && (check.memory === undefined || plain.ending?.kind === "limit")) return plain;
  const build = await submission.sanitizedProgram();
  if (build === undefined || (build.kind !== "built" && check.memory === undefined)) return plain;
  if (build.kind !== "built")
    throw new InputError("Memory cannot be checked here: the compiler has no AddressSanitizer.");

  const watched = await attemptWith(build);
  const error = memoryErrorIn(watched.printed, submission.code);
  // A leak explains no other failure.
  if (error === undefined || (error.isLeak && plain.observations.length > 0)) return plain;
  const [first] = plain.observations;
  const message = [
    error.message,
    hasCrashed && first?.message.replace("The program", error.message ? "It then" : "$&"),
  ];
  const shown = first?.evidence ?? [plain.start];
  const lines = error.places.map((place) => submission.quote(place));
  const observation = { message: message.filter(Boolean).join(" ") || WATCHED_CRASH, evidence: [...shown, ...lines] };
  return { ...plain, observations: [observation] };
}

/** Passes if, with every seed, `attempt` passes in one of the folders. */
export async function judgeProgram(
  submission: Submission,
  check: ProgramCheck,
  attempt: (launch: Launch, seed: number | undefined) => Promise<SeededRun>,
): Promise<Verdict> {
  const build = await builtProgram(submission);
  const folders = foldersFor(submission, build, check);
  for (const seed of check.seeds ?? [undefined]) {
    const failures: SeededRun[] = [];
    for (const start of folders) {
      const attemptWith = ({ command }: Built): Promise<SeededRun> =>
        attempt(launcher(submission, setUp(command, start, check, seed), start, check), seed);
      const done = await withMemoryWatched(submission, check, await attemptWith(build), attemptWith);
      if (done.observations.length === 0) break;
      failures.push(done);
    }
    const [failure] = failures;
    if (failure !== undefined && failures.length === folders.length) {
      return verdictOn(submission, failure, check, runEvidence(check, seed));
    }
  }
  return pass();
}
