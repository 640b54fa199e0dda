import { defineAssignment } from "fairmark";
import { classChecks } from "./class-checks.ts";
import { mistakes } from "./mistakes.ts";
import { playedCheck } from "./played-check.ts";
import { artFileCheck, exceptionCheck, jsonCheck } from "./source-checks.ts";
import { styleChecks } from "./style-checks.ts";
import { survey } from "./survey.ts";

function folders(language: string, entries: readonly string[]) {
  return { reference: `../../reference/carousel/${language}`, starter: `starter/${language}`, entries };
}

export default defineAssignment({
  id: "carousel",
  title: "Emoji Carousel",
  total: 100,
  languages: {
    typescript: folders("typescript", ["main.ts", "carousel.ts"]),
    python: folders("python", ["carousel.py"]),
  },
  // Method names are free, so the program is played and its classes are never called.
  api: {},
  given: "given",
  mistakes,
  survey,
  items: [
    {
      id: "structure",
      title: "The ring",
      marks: 15,
      checks: [playedCheck("structure/ring", "holds the emojis in a ring of nodes linked both ways")],
    },
    { id: "classes", title: "Classes", marks: 10, checks: classChecks },
    {
      id: "menu",
      title: "The menu",
      marks: 8,
      checks: [
        playedCheck("menu/offers", "offers just the commands that make sense", { weight: 4 }),
        playedCheck("menu/case", "takes commands in any letter case", { weight: 2 }),
        playedCheck("menu/quit", "ends cleanly on Q", { weight: 2 }),
      ],
    },
    {
      id: "add",
      title: "ADD",
      marks: 14,
      checks: [
        playedCheck("add/first", "adds the first emoji without asking for a side", { weight: 4 }),
        playedCheck("add/by-name", "finds an emoji by its exact name", { weight: 3 }),
        playedCheck("add/later", "adds on the side asked for, and makes the new frame current", { weight: 7 }),
        jsonCheck,
      ],
    },
    {
      id: "navigate",
      title: "L and R",
      marks: 10,
      checks: [
        playedCheck("navigate/left", "moves one frame left, and wraps round"),
        playedCheck("navigate/right", "moves one frame right, and wraps round"),
      ],
    },
    {
      id: "delete",
      title: "DEL",
      marks: 10,
      checks: [
        playedCheck("delete/removes", "removes the current frame, and moves to its left", { weight: 7 }),
        playedCheck("delete/last", "is empty again after the last frame goes", { weight: 3 }),
      ],
    },
    {
      id: "info",
      title: "INFO",
      marks: 7,
      checks: [
        playedCheck("info/details", "shows the name, symbol and class, in that order", { weight: 5 }),
        playedCheck("info/waits", "waits for a key", { weight: 2 }),
      ],
    },
    {
      id: "capacity",
      title: "Capacity",
      marks: 6,
      checks: [
        playedCheck("capacity/limit", "holds five emojis", { weight: 2 }),
        playedCheck("capacity/refusal", "goes on unchanged after a refusal", { weight: 2 }),
        playedCheck("capacity/message", "says that it is full in the handout's words"),
        playedCheck("capacity/room", "has room again after a delete"),
        exceptionCheck,
      ],
    },
    {
      id: "bad-input",
      title: "Bad input",
      marks: 6,
      checks: [
        playedCheck("bad-input/command", "survives an unknown command and an empty line"),
        playedCheck("bad-input/not-offered", "survives a command that is not on offer"),
        playedCheck("bad-input/name", "survives an unknown emoji"),
        playedCheck("bad-input/side", "survives an unknown side"),
      ],
    },
    {
      id: "art",
      title: "The drawing",
      marks: 5,
      checks: [
        playedCheck("art/frames", "draws the previous, current and next frames", { weight: 3 }),
        playedCheck("art/pointer", "draws ↓↓ over the current frame"),
        artFileCheck,
        playedCheck("art/transitions", "shows transition figures", { weight: 0, enough: 0 }),
      ],
    },
    {
      id: "pacing",
      title: "Clearing and pausing",
      marks: 4,
      checks: [
        playedCheck("pacing/clears", "clears the screen between commands", { weight: 2, enough: 1 / 2 }),
        playedCheck("pacing/pauses", "pauses for about a second", { enough: 1 / 5 }),
        playedCheck("pacing/info-pause", "pauses between the information and its prompt"),
      ],
    },
    { id: "style", title: "Style", marks: 5, checks: styleChecks },
  ],
});
