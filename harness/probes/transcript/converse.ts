/** One run of a program with a transcript's inputs. Nothing is judged here. */
import type { Ending } from "../../result/ending.ts";
import type { Command } from "../../sandbox/command.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { Session } from "../../terminal/session.ts";
import type { Transcript } from "../../terminal/transcript.ts";
import { END_OF_INPUT } from "./wildcards.ts";

/** `cin.ignore(); cin.get();` may take two. */
const MOST_ENTERS = 3;

/** What is pressed if the program still waits when the transcript is over. */
export type Closing = "nothing" | "enter" | "end-of-input";

export interface Conversation {
  /** One for each exchange that the program came to. */
  readonly outputs: readonly string[];
  /** Undefined if it still waits. */
  readonly ending: Ending | undefined;
  /** Set if a closing was pressed: which, and what the program printed after it. */
  readonly closed?: { readonly by: Closing; readonly output: string };
}

async function close(session: Session, by: Closing): Promise<string> {
  if (by === "end-of-input") return (await session.endInput()).text;
  let output = "";
  for (let enters = 0; enters < MOST_ENTERS && session.reply.ending === undefined; enters++) {
    output += (await session.type("")).text;
  }
  return output;
}

export async function converse(
  sandbox: Sandbox,
  command: Command,
  transcript: Transcript,
  closing: Closing,
): Promise<Conversation> {
  const session = await Session.start(sandbox, command);
  try {
    const outputs = [session.reply.text];
    for (const { input = "" } of transcript.slice(1)) {
      if (session.reply.ending !== undefined) break;
      outputs.push((await (input === END_OF_INPUT ? session.endInput() : session.type(input))).text);
    }
    if (closing === "nothing" || session.reply.ending !== undefined) return { outputs, ending: session.reply.ending };
    const closed = { by: closing, output: await close(session, closing) };
    return { outputs, ending: session.reply.ending, closed };
  } finally {
    await session.close();
  }
}
