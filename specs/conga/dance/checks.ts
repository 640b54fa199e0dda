import {
  type Check,
  judge,
  type Observation,
  parseTranscript,
  replay,
  type Session,
  stubReached,
  type Turn,
  type Verdict,
} from "fairmark";
import type { CongaApi, CongaSubmission } from "../api.ts";
import { separatorOf } from "../format.ts";
import type { Survey } from "../survey.ts";
import { diagnose } from "./diagnose.ts";
import { findListFault, wrongText } from "./list-fault.ts";
import { type Dialogue, dialogueOf, dialogueOfTrace, TOLERANCES } from "./model.ts";
import { diceFor, SEEDED_DIALOGUES } from "./seeded.ts";

/** "Press Enter to close" is a habit from IDEs whose window would vanish, and is only more chatter at the end. */
const ENTERS_TO_CLOSE = 2;
/** A reply needs a few milliseconds. It gets half of this where the list is known to go wrong, and may loop for ever. */
const REPLY_CPU_MS = 2000;

async function converse(session: Session, { transcript }: Dialogue): Promise<Turn[]> {
  const { turns, outcome } = await replay(session, transcript, TOLERANCES);
  for (let enters = 0; outcome === "still-waiting" && enters < ENTERS_TO_CLOSE && !session.reply.ending; enters++) {
    await session.type("");
  }
  return turns.map((turn) => (turn.index === transcript.length - 1 ? { ...turn, ending: session.reply.ending } : turn));
}

/** A program that stops because it has reached a stub did not crash: that part of it does not compile. */
async function withCompilersWord(
  submission: CongaSubmission,
  { entry }: Survey,
  last: Turn | undefined,
  observations: readonly Observation[],
): Promise<readonly Observation[]> {
  const build = await submission.program(entry.main);
  const reached = last && build.kind === "built" ? stubReached(last.output, build.repairs) : undefined;
  if (reached === undefined) return observations;
  return observations.map((seen) => {
    if (seen.mistake !== "does-not-start" && seen.mistake !== "dance-stops") return seen;
    const evidence = reached.diagnostic ? [submission.quoteDiagnostic(reached.diagnostic)] : [];
    return { ...seen, message: `The program cannot go on, because ${reached.reason}.`, evidence };
  });
}

async function judgeDialogue(submission: CongaSubmission, survey: Survey, dialogue: Dialogue): Promise<Verdict> {
  const listFault = await findListFault(submission, survey, dialogue.moves);
  const turns = await submission.session((session) => {
    session.replyCpuMs = listFault === undefined ? REPLY_CPU_MS : REPLY_CPU_MS / 2;
    return converse(session, dialogue);
  }, survey.entry.main);
  const observations = await diagnose(dialogue, turns, {
    listFault,
    wrongText: (dancers) => wrongText(submission, survey, dancers),
    nameOf: (operation) => submission.nameOf(operation),
  });
  return judge(await withCompilersWord(submission, survey, turns.at(-1), observations));
}

async function judgeBuild(submission: CongaSubmission, { entry }: Survey): Promise<Verdict> {
  const build = await submission.program(entry.main);
  if (build.kind !== "built") return submission.verdictOn(build, "The program");
  const unassigned = build.repairs.filter(({ name = "" }) => !submission.assignedNames.includes(name));
  const repairs = unassigned.map(({ kind, name, diagnostic }): Observation => {
    const evidence = [submission.quoteDiagnostic(diagnostic)];
    if (kind === "corrected") {
      return { mistake: "does-not-build", message: "The program does not build as it is.", evidence };
    }
    return {
      mistake: "part-does-not-compile",
      subject: name,
      message: `${name ?? "A declaration"} does not compile.`,
      evidence,
    };
  });
  return judge([...entry.observations, ...repairs]);
}

export const danceChecks: Check<CongaApi, Survey>[] = [
  { id: "builds", title: "builds and starts", run: judgeBuild },
  ...SEEDED_DIALOGUES.map(({ id, title, moves }) => ({
    id,
    title,
    run: async (submission: CongaSubmission, survey: Survey): Promise<Verdict> =>
      judgeDialogue(submission, survey, dialogueOf(moves(await diceFor(submission.seed)), separatorOf(submission))),
  })),
  {
    // Last, so that a mistake is shown with the shorter dialogue that meets it.
    id: "handout-trace",
    title: "follows the handout's trace",
    run(submission, survey) {
      const transcript = parseTranscript(submission.materials.text("transcripts/handout.txt"), "handout.txt");
      return judgeDialogue(submission, survey, dialogueOfTrace(transcript, separatorOf(submission)));
    },
  },
];
