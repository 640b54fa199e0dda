import fs from "node:fs";
import path from "node:path";
import { SYSTEM_PATH } from "../sandbox/confine.ts";
import { prebuilt } from "../sandbox/prebuilt.ts";

/** What ncurses' `clear` prints on an xterm: home, erase the screen, erase the scrollback. */
const CLEAR_SCRIPT = "#!/bin/sh\nprintf '\\033[H\\033[2J\\033[3J'\n";
const NAMES = ["cls", "CLS", "clear"];

/** Lets a program written on Windows clear the screen. It must be able to read `folder`, and be given this `PATH`. */
export async function consoleCommands(): Promise<{ folder: string; PATH: string }> {
  const folder = await prebuilt("console-commands", [CLEAR_SCRIPT, ...NAMES], async (draft) => {
    for (const name of NAMES) fs.writeFileSync(path.join(draft, name), CLEAR_SCRIPT, { mode: 0o755 });
  });
  return { folder, PATH: `${folder}:${SYSTEM_PATH}` };
}
