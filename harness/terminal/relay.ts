import readline from "node:readline";
import type { Ending } from "../result/ending.ts";
import type { Command } from "../sandbox/command.ts";
import { INTERACTIVE_LIMITS } from "../sandbox/limits.ts";
import type { PtyProcess, TerminalSize } from "../sandbox/pty.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { TERMINAL_SIZE } from "./session.ts";
import { END_OF_INPUT, WatchedProgram } from "./watched-program.ts";

const INTERRUPT = "\x03";

function personsTerminal(): TerminalSize {
  const { columns, rows } = process.stdout;
  return columns > 0 && rows > 0 ? { columns, rows } : TERMINAL_SIZE;
}

/** Types piped lines one by one, each when the program asks, so that the output reads as a person would see it. */
async function typeLines(program: WatchedProgram): Promise<void> {
  const type = async (keys: string): Promise<boolean> => {
    const isWaiting = (await program.untilWaitingOrEnded()) === undefined;
    program.pty.supervisor.beginTurn();
    if (isWaiting) program.press(keys);
    return isWaiting;
  };
  for await (const line of readline.createInterface({ input: process.stdin })) {
    if (!(await type(`${line}\r`))) return;
  }
  await type(END_OF_INPUT);
}

/** A program that reads raw keys gets Ctrl-C as a key, and never sees it if it is looping. A second one ends it. */
function passingKeysTo(program: PtyProcess): (keys: Buffer) => void {
  let previous = "";
  return (keys) => {
    const pressed = keys.toString();
    if ((previous + pressed).endsWith(INTERRUPT + INTERRUPT)) {
      program.supervisor.stop({ kind: "crash", signal: "SIGINT" });
    } else {
      program.write(keys);
    }
    previous = pressed;
  };
}

/** Runs a program for a person. It gets a terminal of its own, so it can do nothing to theirs but print. */
export async function relayToPerson(sandbox: Sandbox, command: Command): Promise<Ending> {
  const { stdin, stdout } = process;
  const limits = stdin.isTTY ? INTERACTIVE_LIMITS : { ...command.limits, idleMs: INTERACTIVE_LIMITS.idleMs };
  const watched = await WatchedProgram.start(sandbox, { ...command, limits }, personsTerminal(), (bytes) =>
    stdout.write(bytes),
  );
  const program = watched.pty;
  const resize = (): void => program.resize(personsTerminal());
  stdout.on("resize", resize);
  if (stdin.isTTY) stdin.setRawMode(true).on("data", passingKeysTo(program));
  // A failure of the machine is thrown below, once the terminal is as it was.
  else typeLines(watched).catch(() => undefined);

  const ending = await program.ended;
  stdout.off("resize", resize);
  if (stdin.isTTY) stdin.setRawMode(false);
  stdin.destroy();
  program.supervisor.throwIfMachineFailed();
  return ending;
}
