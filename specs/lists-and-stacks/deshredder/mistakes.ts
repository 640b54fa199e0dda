import type { Mistake } from "fairmark";

const REDISPLAY = "Call display() once the lists have changed.";

export const mistakes = {
  "shred-no-effect": {
    cost: "share",
    hint: "If you have written this, check that the code is reached, and that it changes the list itself.",
  },
  "shred-crashes": { cost: "share", hint: "Follow these steps in your own program, and look at the line shown." },
  "shred-wrong-result": { cost: "share", hint: "Follow these steps in your own program, and compare the pictures." },
  "shred-lost-or-doubled": {
    cost: "share",
    hint: "Whatever leaves one list must join one other. Two fields that hold the same list change together.",
  },

  "shred-load-miscounts": { cost: 4, hint: "The files are numbered from 1 up to and including count." },
  "shred-rotate-backwards": { cost: 4, hint: "To the left means that the first shred goes to the end." },
  "shred-rotate-partly": { cost: 4, hint: "Every press takes the first shred off, and adds it at the end." },
  "shred-drag-partly": {
    cost: 4,
    hint: "Places count from 0. Try the first and last shreds, and mind that removing one shifts those after it.",
  },
  "shred-not-by-drag": {
    cost: 4,
    hint: "Note the shred when the mouse is pressed, and move it when the mouse is released.",
  },
  "shred-shuffle-fixed": { cost: 1, hint: "Draw fresh random numbers at each press." },
  "shred-complete-partly": { cost: 1.5, hint: "A strip of any length goes after those that are already complete." },
  "shred-reorder-partly": { cost: 1, hint: "Find both rows' indexes before you take the strip out of the list." },
  "shred-reopen-partly": { cost: 1, hint: "Any of the strips may be brought back, and then leaves the list." },
  "shred-reopens-onto-shreds": { cost: 0.5, hint: "Bring a strip back only when the working strip is empty." },
  "shred-reopen-destroys": { cost: 1.5, hint: "Bring a strip back only when the working strip is empty." },
  "shred-not-shown": { cost: 3, hint: REDISPLAY },
  "shred-shown-late": { cost: 0.5, hint: REDISPLAY },

  "shred-odd-drag-loses": { cost: 1.5, hint: "Make sure of where a thing will go before you take it out of its list." },
  "shred-odd-drag-throws": { cost: 1, hint: "Either row may be null, and either place may be beyond its row's end." },
  "shred-off-window": { cost: 0.5, hint: "The mouse can be released outside the window, where a place is negative." },
  "shred-button-breaks": { cost: 1, hint: "Any button may be pressed while any of the lists is empty." },

  "shred-pads-partly": { cost: 1, hint: "Padding on the left moves the strip right by the squares that it lacks." },
  "shred-poor-suggestions": {
    cost: "share",
    hint: "Compare the last shred's right edge with each candidate's left edge, and highlight only the close ones.",
  },

  "shred-far-drop-ignored": { cost: 0, hint: "Put a shred that is dropped past the end of a row at its end." },
  "shred-no-choice-of-side": { cost: 0, hint: "Let the user choose between padding on the left and on the right." },
} as const satisfies Record<string, Mistake>;

export type MistakeId = keyof typeof mistakes;
