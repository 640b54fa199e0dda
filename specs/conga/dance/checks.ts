import {
  type Check,
  describeEnding,
  judge,
  type Observation,
  type Submission,
  type Turn,
  type Verdict,
} from "fairmark";
import { diagnose } from "./diagnose.ts";
import { DIALOGUES, type Dialogue } from "./dialogues.ts";
import { beginsDance, type Main, play } from "./play.ts";

const MOST_LINES_SHOWN = 4;

async function openingOf(submission: Submission, main: Main): Promise<Turn | undefined> {
  const build = await submission.program(main);
  return build.kind === "built" ? (await play(submission, DIALOGUES[0], main)).turns[0] : undefined;
}

/** Many a main runs old tests first, and one of those can abort. The dance itself may be sound, so it gets a fresh main. */
async function chooseMain(submission: Submission): Promise<Main> {
  // A main that needs a package which the grader lacks may be right, so a person has to try it.
  if ((await submission.program("own")).kind === "unsupported") return "own";
  if (beginsDance(await openingOf(submission, "own"))) return "own";
  return beginsDance(await openingOf(submission, "starter")) ? "starter" : "own";
}

function whyNotOwn(opening: Turn | undefined): Observation {
  const remedy = "The dance was checked with the starter's main in its place.";
  if (opening === undefined) return { mistake: "main-skips-dance", message: `There is no main that builds. ${remedy}` };
  const { ending, output } = opening;
  const before = output.trimEnd().split("\n").slice(-MOST_LINES_SHOWN);
  return {
    mistake: ending?.kind === "exit" && ending.code === 0 ? "main-skips-dance" : "stops-before-dance",
    message: `Your main ${ending ? describeEnding(ending) : "asked for input"} before the dance began. ${remedy}`,
    evidence: [{ kind: "transcript", inputs: [], before, expected: [], actual: [] }],
  };
}

async function judgeBuild(submission: Submission): Promise<Verdict> {
  const main = await chooseMain(submission);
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
  return judge(main === "own" ? repairs : [whyNotOwn(await openingOf(submission, "own")), ...repairs]);
}

async function judgeDialogue(submission: Submission, dialogue: Dialogue): Promise<Verdict> {
  return judge(await diagnose(await play(submission, dialogue, await chooseMain(submission))));
}

export const danceChecks: Check[] = [
  { id: "builds", title: "builds and starts", run: judgeBuild },
  ...DIALOGUES.map((dialogue): Check => {
    const [id, title] = dialogue;
    return { id, title, run: (submission) => judgeDialogue(submission, dialogue) };
  }),
];
