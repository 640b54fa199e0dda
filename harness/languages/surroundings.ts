/** What a program finds round it, whatever its language: the Windows shell's commands, a clock and random numbers. */
import fs from "node:fs";
import path from "node:path";
import type { Command } from "../sandbox/command.ts";
import { SYSTEM_PATH } from "../sandbox/confine.ts";
import { prebuilt } from "../sandbox/prebuilt.ts";
import type { ProgramOptions } from "./language.ts";

/** Where every virtual clock starts. Recorded transcripts depend on it, so it never changes. */
export const USUAL_CLOCK = "2026-10-14T10:30:00Z";
const MS_PER_SECOND = 1000;
/** Many programs seed from the time, so a seed moves the clock too, by less than this. */
const MOST_SECONDS_MOVED = 600;

/** What ncurses' `clear` prints on an xterm: home, erase the screen, erase the scrollback. */
const CLEAR = "printf '\\033[H\\033[2J\\033[3J'";
const SCRIPTS: Readonly<Record<string, string>> = {
  ...{ cls: CLEAR, clear: CLEAR },
  ...{ pause: "", color: "", title: "", mode: "", chcp: "" },
  cmd: 'shift; eval "$*"',
  // Linux has a command of this name too, which takes no /t.
  timeout: `case "$1" in /[tT]) ;; *) [ $# -lt 2 ] || PATH=${SYSTEM_PATH} exec timeout "$@";; esac`,
};
/** Bash and Perl read these as they start, where they are told to. */
const SEEDERS: Readonly<Record<string, string>> = {
  "seed.bash": "RANDOM=$FAIRMARK_SEED",
  "FairmarkSeed.pm": "srand($ENV{FAIRMARK_SEED}); 1;",
};

function spellingsOf(name: string): string[] {
  const cases = [name, name.toUpperCase(), name.charAt(0).toUpperCase() + name.slice(1)];
  return name === "cmd" ? [...cases, "cmd.exe"] : cases;
}

let commands: Promise<string> | undefined;

/** A program that can read `folder`, and is given this `PATH`, may call what it called on Windows. */
export async function consoleCommands(): Promise<{ folder: string; PATH: string }> {
  commands ??= prebuilt("console-commands", [JSON.stringify([SCRIPTS, SEEDERS])], async (draft) => {
    for (const [name, text] of Object.entries(SEEDERS)) fs.writeFileSync(path.join(draft, name), text, { mode: 0o644 });
    for (const [name, script] of Object.entries(SCRIPTS)) {
      for (const spelling of spellingsOf(name)) {
        fs.writeFileSync(path.join(draft, spelling), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
      }
    }
  });
  const folder = await commands;
  return { folder, PATH: `${folder}:${SYSTEM_PATH}` };
}

/** Each runtime seeds its random numbers, and starts its clock, from these. */
export function chanceAndTime(seed = 0, clock = USUAL_CLOCK): Record<string, string> {
  const inUtc = /T[^Z+-]*$/.test(clock) ? `${clock}Z` : clock;
  const seconds = Math.floor(Date.parse(inUtc) / MS_PER_SECOND) + (seed % MOST_SECONDS_MOVED);
  return { FAIRMARK_SEED: String(seed), FAIRMARK_NOW: String(seconds) };
}

/** `command`, as a student's program is started. On a real clock a person plays it, and nothing is fixed. */
export async function surrounded(command: Command, clock: ProgramOptions["clock"]): Promise<Command> {
  const { folder, PATH } = await consoleCommands();
  return {
    ...command,
    readable: [...new Set([...(command.readable ?? []), folder])],
    env: { ...command.env, PATH, ...(clock === "virtual" && chanceAndTime()) },
  };
}
