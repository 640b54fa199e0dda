/**
 * A sandbox that is started before its build is known, in an empty folder of its own. A bind mount follows its folder
 * through a rename, so that folder can later take the place of the build's.
 */
import fs from "node:fs";
import path from "node:path";
import type { Command } from "./command.ts";
import { confine } from "./confine.ts";
import { type Piped, spawnPiped } from "./piped.ts";
import { folderForSpare, markOfSpares, Spares } from "./spares.ts";

/** It says that it is up, and then reads its command from standard input. */
const WAITING = ["sh", "-c", 'echo >&3 && read -r words && eval "exec $words </dev/null 3>&-"', "fairmark-start"];

interface WaitingBuild extends Piped {
  readonly folder: string;
  /** False if it ended before it was up. */
  readonly isUp: Promise<boolean>;
}

const spares = new Spares<WaitingBuild>(1);

function start(command: Command): WaitingBuild {
  const folder = folderForSpare();
  const placement = { folder, isolation: "bubblewrap", mark: markOfSpares() ?? "", silent: false } as const;
  const piped = spawnPiped(confine({ ...command, argv: WAITING }, placement), ["pipe", "pipe", "pipe", "pipe"]);
  const isUp = new Promise<boolean>((resolve) => {
    piped.child.stdio[3]?.on("data", () => resolve(true)).on("close", () => resolve(false));
  });
  return { ...piped, folder, isUp };
}

/** Runs `command` in a sandbox that was waiting, if there is one. Nothing else may be running in `folder`. */
export async function inWaitingSandbox(command: Command, folder: string): Promise<Piped | undefined> {
  const { argv, workplace, ...rest } = command;
  const kind = JSON.stringify(rest);
  const spare = argv.some((word) => word.includes("\n")) ? undefined : spares.take(kind);
  const isUsable = spare !== undefined && (await spare.isUp) && !spare.hasEnded();
  if (isUsable) {
    for (const name of fs.readdirSync(folder)) fs.renameSync(path.join(folder, name), path.join(spare.folder, name));
    fs.renameSync(spare.folder, folder);
    const words = argv.map((word) => `'${word.replaceAll("'", "'\\''")}'`);
    // A pipe breaks only when the process has died, and its ending says why.
    spare.child.stdin?.on("error", () => undefined).end(`${words.join(" ")}\n`);
  }
  spares.restock(kind, () => start(command));
  return isUsable ? spare : undefined;
}
