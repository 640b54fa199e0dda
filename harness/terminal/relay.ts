import readline from "node:readline";
import { setTimeout as nextTick } from "node:timers/promises";
import type { Ending } from "../result/ending.ts";
import type { Command } from "../sandbox/command.ts";
import { INTERACTIVE_LIMITS } from "../sandbox/limits.ts";
import type { PtyProcess, TerminalSize } from "../sandbox/pty.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { TERMINAL_SIZE } from "./session.ts";
import { findReader, hasTakenInput, type Reader } from "./waiting.ts";

const INTERRUPT = "\x03";
const END_OF_INPUT = "\x04";

function personsTerminal(): TerminalSize {
  const { columns, rows } = process.stdout;
  return columns > 0 && rows > 0 ? { columns, rows } : TERMINAL_SIZE;
}

/** Types piped lines one by one, each when the program asks, so that the output reads as a person would see it. */
async function typeLines(program: PtyProcess, hasEnded: () => boolean): Promise<void> {
  let previous: { reader: Reader; bytes: number } | undefined;
  const type = async (text: string): Promise<void> => {
    let reader: Reader | undefined;
    while (reader === undefined && !hasEnded()) {
      await nextTick(1);
      if (previous === undefined || hasTakenInput(previous.reader, previous.bytes)) {
        reader = findReader(program.pid, program.device);
      }
    }
    previous = reader && { reader, bytes: Buffer.byteLength(text) };
    program.write(text);
  };
  for await (const line of readline.createInterface({ input: process.stdin })) {
    if (hasEnded()) return;
    await type(`${line}\r`);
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
  const program = await sandbox.startOnTerminal({ ...command, limits }, personsTerminal(), (bytes) =>
    stdout.write(bytes),
  );
  const resize = (): void => program.resize(personsTerminal());
  let hasEnded = false;
  stdout.on("resize", resize);
  if (stdin.isTTY) stdin.setRawMode(true).on("data", passingKeysTo(program));
  else typeLines(program, () => hasEnded);

  const ending = await program.ended;
  hasEnded = true;
  stdout.off("resize", resize);
  if (stdin.isTTY) stdin.setRawMode(false);
  stdin.destroy();
  return ending;
}
