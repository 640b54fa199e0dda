/** Runs a model answer as a check would run it, while a person types, and keeps the dialogue. */
import path from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { contentsOf } from "../assignment/json/compile.ts";
import type { ResolvedSpec } from "../assignment/json/format.ts";
import { Concluded } from "../assignment/verdict.ts";
import { withSubmission } from "../grading/run-checks.ts";
import type { HandIn } from "../intake/hand-in.ts";
import { builtProgram, foldersFor, type ProgramCheck } from "../probes/transcript/program-run.ts";
import { setUp } from "../probes/transcript/setup.ts";
import { END_OF_INPUT, escapeWildcards } from "../probes/transcript/wildcards.ts";
import { evidenceLines } from "../report/evidence.ts";
import type { Ending } from "../result/ending.ts";
import { InputError } from "../result/errors.ts";
import { bestIsolation } from "../sandbox/confine.ts";
import { Session } from "../terminal/session.ts";
import { type Exchange, formatTranscript } from "../terminal/transcript.ts";

export interface Person {
  show(output: string): void;
  /** The next line that they type. Undefined once they have pressed Ctrl-D. */
  nextLine(): Promise<string | undefined>;
}

export interface Recording {
  readonly text: string;
  /** Undefined where the transcript stops at a prompt. */
  readonly ending: Ending | undefined;
}

/** The arguments, files and limits of the check that names `file`, or else those that the spec gives every check. */
export function setupFor({ bundle }: Assignment, file: string): ProgramCheck & { readonly isNamed: boolean } {
  if (bundle.format !== "json") return { isNamed: false };
  const spec: ResolvedSpec = JSON.parse(bundle.code);
  const check = spec.items
    .flatMap(({ checks }) => checks)
    .find(({ transcriptFile = "" }) => path.resolve(bundle.folder, transcriptFile) === path.resolve(file));
  const { filesGiven, filesExpected = {}, ...rest } = check?.trial ?? { ...spec.usual, filesExpected: {} };
  const files = { filesGiven: contentsOf(filesGiven), filesExpected: contentsOf(filesExpected) };
  return { ...rest, ...files, isNamed: check !== undefined };
}

async function converse(session: Session, person: Person): Promise<Recording> {
  const exchanges: Exchange[] = [];
  const keep = (input: string | undefined): void => {
    person.show(session.reply.text);
    exchanges.push({ input, output: escapeWildcards(session.reply.text) });
  };
  keep(undefined);
  while (session.reply.ending === undefined) {
    const line = await person.nextLine();
    const { ending } = await (line === undefined ? session.endInput() : session.type(line));
    // A program that does not expect its input to end fails there, and students' programs need not fail in that way.
    const isUnexpected = line === undefined && (ending?.kind !== "exit" || ending.code !== 0);
    if (isUnexpected) return { text: formatTranscript(exchanges), ending: undefined };
    keep(line ?? END_OF_INPUT);
  }
  return { text: formatTranscript(exchanges), ending: session.reply.ending };
}

export function record(
  assignment: Assignment,
  answer: HandIn,
  setup: ProgramCheck,
  person: Person,
): Promise<Recording> {
  return withSubmission(assignment, answer, bestIsolation(), async (submission) => {
    const build = await builtProgram(submission).catch((error: unknown) => {
      if (!(error instanceof Concluded)) throw error;
      const { message = "", evidence = [] } = error.verdict.observations[0] ?? {};
      const shown = evidence.flatMap((piece) => evidenceLines(piece).slice(0, 1));
      throw new InputError([message.replace("The program", "The model answer"), ...shown].join(" "));
    });
    const [start] = foldersFor(submission, build, setup);
    const session = await Session.start(submission.work.sandbox, setUp(build.command, start, setup, setup.seeds?.[0]));
    try {
      return await converse(session, person);
    } finally {
      await session.close();
    }
  });
}
