import { describeEnding, type Observation, type Reply, type Submission } from "fairmark";

interface ProgramEntry {
  /** Whose main starts the dance in the checks. */
  readonly main: "own" | "starter";
  /** Why it is not the student's own. */
  readonly observations: readonly Observation[];
}

const MOST_LINES_SHOWN = 4;

async function firstReply(submission: Submission, main: ProgramEntry["main"]): Promise<Reply | undefined> {
  const build = await submission.program(main);
  return build.kind === "built" ? submission.session(async ({ reply }) => reply, main) : undefined;
}

function offersMenu(reply: Reply | undefined): boolean {
  return reply !== undefined && reply.ending === undefined && /conga|quit/i.test(reply.text);
}

function whyNotOwn(reply: Reply | undefined): Observation {
  const outcome = "The dance was checked with the starter's main in its place.";
  if (reply === undefined) return { mistake: "main-skips-dance", message: `There is no main that builds. ${outcome}` };
  const { ending, text } = reply;
  const actual = text.trimEnd().split("\n").slice(-MOST_LINES_SHOWN);
  const endedQuietly = ending?.kind === "exit" && ending.code === 0;
  return {
    mistake: endedQuietly ? "main-skips-dance" : "stops-before-dance",
    message: `Your main ${ending ? describeEnding(ending) : "asked for input"} before the dance began. ${outcome}`,
    evidence: [{ kind: "transcript", inputs: [], before: actual, expected: [], actual: [] }],
  };
}

/** Many a main runs old tests first, and one of those can abort. The dance itself may be sound, so it gets a fresh main. */
async function chooseEntry(submission: Submission): Promise<ProgramEntry> {
  const asHandedIn: ProgramEntry = { main: "own", observations: [] };
  // A main that needs a package which the grader lacks may be right, so a person has to try it.
  if ((await submission.program("own")).kind === "unsupported") return asHandedIn;
  const own = await firstReply(submission, "own");
  const danceHadBegun = own !== undefined && /started a Conga/i.test(own.text);
  if (offersMenu(own) || danceHadBegun) return asHandedIn;
  if (!offersMenu(await firstReply(submission, "starter"))) return asHandedIn;
  return { main: "starter", observations: [whyNotOwn(own)] };
}

export function findEntry(submission: Submission): Promise<ProgramEntry> {
  return submission.once("entry", () => chooseEntry(submission));
}
