import { replay, type Session, type Submission, stubReached, type Turn } from "fairmark";
import { separatorOf } from "../format.ts";
import { type Dialogue, drawMoves } from "./dialogues.ts";
import { findListFault, type ListFault } from "./list-fault.ts";
import { type Cue, type Move, TOLERANCES, transcriptOf } from "./model.ts";

/** "Press Enter to close" is a habit from IDEs whose window would vanish, and is only more chatter at the end. */
const ENTERS_TO_CLOSE = 2;
/** A reply needs a few milliseconds. It gets half of this where the list is known to go wrong, and may loop for ever. */
const REPLY_CPU_MS = 2000;

/** Whose main starts the dance. */
export type Main = "own" | "starter";

/** One dialogue with a student's program: as it should go, and as it went. */
export interface Dance {
  readonly submission: Submission;
  readonly moves: readonly Move[];
  readonly cues: readonly Cue[];
  readonly turns: readonly Turn[];
  readonly listFault: ListFault | undefined;
  /** Set if the program did not crash, but came to a part of itself that does not compile. */
  readonly stub: ReturnType<typeof stubReached>;
}

async function converse(session: Session, cues: readonly Cue[], isListWrong: boolean): Promise<Turn[]> {
  session.replyCpuMs = isListWrong ? REPLY_CPU_MS / 2 : REPLY_CPU_MS;
  const { turns, outcome } = await replay(session, cues, TOLERANCES);
  for (let enters = 0; outcome === "still-waiting" && enters < ENTERS_TO_CLOSE && !session.reply.ending; enters++) {
    await session.type("");
  }
  return turns.map((turn) => (turn === turns.at(-1) ? { ...turn, ending: session.reply.ending } : turn));
}

export function play(submission: Submission, dialogue: Dialogue, main: Main): Promise<Dance> {
  return submission.once(`${dialogue[0]} from ${main}`, async () => {
    const moves = await drawMoves(dialogue, submission.seed);
    const cues = transcriptOf(moves, separatorOf(submission));
    const listFault = await findListFault(submission, moves);
    const turns = await submission.session((session) => converse(session, cues, listFault !== undefined), main);
    const build = await submission.program(main);
    const stub = stubReached(turns.at(-1)?.output ?? "", build.kind === "built" ? build.repairs : []);
    return { submission, moves, cues, turns, listFault, stub };
  });
}

/** Whether the program got as far as the greeting, or else waits at a menu. */
export function beginsDance(opening: Turn | undefined): boolean {
  return opening !== undefined && (opening.ending ? /started a Conga/i : /conga|quit/i).test(opening.output);
}
