/**
 * Knows that a program waits where /proc cannot show it. Each language's runtime prints a marker just before a read of
 * the keyboard that would block, so the marker arrives in order, after the prompt.
 */
import type { Command } from "../sandbox/command.ts";
import { mustAnnounceWaits } from "../sandbox/sight.ts";

export const WAIT_MARKER = "\x1b]7777;wait\x07";

/** A program that reads in a way that our runtime does not see is taken to wait after doing nothing for this long. */
const STILL_MS = 600;
/** One that has announced a wait before is more likely to be in a real sleep. */
const STILL_MS_ONCE_HEARD = 3_000;

/** Asks the command's runtime to announce its waits, if that is needed here. */
export function announcing(command: Command): Command {
  return mustAnnounceWaits() ? { ...command, env: { ...command.env, FAIRMARK_ANNOUNCE: "1" } } : command;
}

export class Announcements {
  private isAnnounced = false;
  private hasEverAnnounced = false;
  /** A marker may arrive in two reads. */
  private tail = "";

  hear(output: Buffer): void {
    const text = this.tail + output.toString("latin1");
    this.tail = text.slice(1 - WAIT_MARKER.length);
    this.isAnnounced ||= text.includes(WAIT_MARKER);
    this.hasEverAnnounced ||= this.isAnnounced;
  }

  /** The wait that was announced is over. */
  answer(): void {
    this.isAnnounced = false;
  }

  isWaiting(stillForMs: number): boolean {
    return this.isAnnounced || stillForMs >= (this.hasEverAnnounced ? STILL_MS_ONCE_HEARD : STILL_MS);
  }
}
