import {
  type Check,
  judge,
  type Observation,
  parseTranscript,
  replay,
  type Session,
  type Submission,
  stubReached,
  type Turn,
  type Verdict,
} from "fairmark";
import { separatorOf } from "../format.ts";
import { surveyIfBuilt } from "../list.ts";
import { diagnose } from "./diagnose.ts";
import { findEntry } from "./entry.ts";
import { findListFault, wrongText } from "./list-fault.ts";
import { type Dialogue, dialogueOf, TOLERANCES } from "./model.ts";
import { inputsOf, SEEDED_DIALOGUES } from "./seeded.ts";

/** "Press Enter to close" is a habit from IDEs whose window would vanish, and is only more chatter at the end. */
const ENTERS_TO_CLOSE = 2;
/** A reply needs a few milliseconds. It gets half of this where the list is known to go wrong, and may loop for ever. */
const REPLY_CPU_MS = 2000;

async function converse(session: Session, { transcript }: Dialogue, isListWrong: boolean): Promise<Turn[]> {
  session.replyCpuMs = isListWrong ? REPLY_CPU_MS / 2 : REPLY_CPU_MS;
  const { turns, outcome } = await replay(session, transcript, TOLERANCES);
  for (let enters = 0; outcome === "still-waiting" && enters < ENTERS_TO_CLOSE && !session.reply.ending; enters++) {
    await session.type("");
  }
  return turns.map((turn) => (turn.index === transcript.length - 1 ? { ...turn, ending: session.reply.ending } : turn));
}

async function judgeDialogue(submission: Submission, inputs: readonly string[]): Promise<Verdict> {
  const dialogue = dialogueOf(inputs, separatorOf(submission));
  const { main } = await findEntry(submission);
  const survey = await surveyIfBuilt(submission);
  const listFault = survey && (await findListFault(survey, dialogue.moves));
  const turns = await submission.session((session) => converse(session, dialogue, listFault !== undefined), main);
  const observations = await diagnose(dialogue, turns, {
    listFault,
    wrongText: async (dancers) => survey && wrongText(survey, dancers),
    nameOf: (operation) => submission.nameOf(operation),
  });

  // A program that stops because it has reached a stub did not crash: that part of it does not compile.
  const build = await submission.program(main);
  const stub = stubReached(turns.at(-1)?.output ?? "", build.kind === "built" ? build.repairs : []);
  return judge(
    observations.map((seen) => {
      if (stub === undefined || (seen.mistake !== "does-not-start" && seen.mistake !== "dance-stops")) return seen;
      const evidence = stub.diagnostic ? [submission.quoteDiagnostic(stub.diagnostic)] : [];
      return { ...seen, message: `The program cannot go on, because ${stub.reason}.`, evidence };
    }),
  );
}

async function judgeBuild(submission: Submission): Promise<Verdict> {
  const { main, observations } = await findEntry(submission);
  const build = await submission.program(main);
  if (build.kind !== "built") return submission.verdictOn(build, "The program");
  const unassigned = build.repairs.filter(({ name = "" }) => !submission.assignedNames.includes(name));
  const repairs = unassigned.map(({ kind, name, diagnostic }): Observation => {
    const evidence = [submission.quoteDiagnostic(diagnostic)];
    if (kind === "corrected")
      return { mistake: "does-not-build", message: "The program does not build as it is.", evidence };
    const message = `${name ?? "A declaration"} does not compile.`;
    return { mistake: "part-does-not-compile", subject: name, message, evidence };
  });
  return judge([...observations, ...repairs]);
}

function judgeTrace(submission: Submission): Promise<Verdict> {
  const trace = parseTranscript(submission.materials.text("transcripts/handout.txt"), "handout.txt");
  return judgeDialogue(
    submission,
    trace.flatMap(({ input }) => input ?? []),
  );
}

export const danceChecks: Check[] = [
  { id: "builds", title: "builds and starts", run: judgeBuild },
  ...SEEDED_DIALOGUES.map(({ script, ...check }) => ({
    ...check,
    run: async (submission: Submission) => judgeDialogue(submission, await inputsOf(script, submission.seed)),
  })),
  // Last, so that a mistake is shown with the shorter dialogue that meets it.
  { id: "handout-trace", title: "follows the handout's trace", run: judgeTrace },
];
