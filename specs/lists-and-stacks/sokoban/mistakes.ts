import type { Mistake } from "fairmark";

export const sokobanMistakes = {
  "not-written": { cost: "item", hint: "The handout's Part 2 says what to add." },
  "does-not-compile": { cost: "share", hint: "Mend the compiler's first error. The rest was marked without it." },
  "never-works": { cost: "item", hint: "Repeat these steps in your own program, and follow each line that runs." },
  "no-button": { cost: 1, hint: "The handout asks for a button. A key is optional." },
  "not-redrawn": { cost: 1, hint: "Draw the cell that the worker leaves, as move does." },

  "step-goes-wrong": {
    cost: "share",
    hint: "This goes wrong before any Undo. Compare your move and push with the starter's.",
  },
  "move-not-undone": { cost: "share", hint: "To undo a move, step in the opposite direction to the recorded one." },
  "push-not-undone": {
    cost: "share",
    hint: "The box comes back to where the worker stands, and the worker steps back. Redraw all three cells.",
  },
  "undo-stops-short": {
    cost: "share",
    hint: "Each Undo pops one record, down to the first. Check that undoing does not itself record an action.",
  },
  "undo-out-of-order": { cost: "share", hint: "Undo takes back the newest action, which is on top of the stack." },
  "blocked-step-recorded": { cost: "share", hint: "Record an action only in the branches where the worker does move." },
  "empty-history": { cost: "share", hint: "Ask whether the stack is empty before you pop it." },
  "undo-goes-wrong": { cost: "share", hint: "Follow these steps on paper, and write down the history after each." },
  "history-kept": { cost: "share", hint: "Empty the history in the method that loads a level." },

  "move-not-redone": { cost: "share", hint: "Undo puts its record on the redo stack, and Redo steps that way again." },
  "push-not-redone": { cost: "share", hint: "Ask the record whether it was a push, and if so push again." },
  "redo-stops-short": {
    cost: "share",
    hint: "Each Redo pops one record. Check that redoing does not empty the redo stack, as a fresh move may.",
  },
  "redo-not-recorded": { cost: "share", hint: "Put a redone action back on the history, exactly once." },
  "empty-redo-stack": { cost: "share", hint: "Ask whether the redo stack is empty before you pop it." },
  "redo-goes-wrong": { cost: "share", hint: "Follow these steps on paper, and write down both stacks after each." },

  "no-straight-walk": {
    cost: "share",
    hint: "Work out the clicked row and column, and step until the worker is there.",
  },
  "no-turning-walk": {
    cost: "share",
    hint: "Search outwards from the worker over free cells, and then take the steps.",
  },
  "no-winding-walk": {
    cost: "share",
    hint: "A way may first lead away from the goal, or round a box. Search only free cells, and each of them once.",
  },
  "walks-where-it-cannot": { cost: "share", hint: "Step only into free cells. If there is no free way, stay put." },

  // The handout asks for these, or leaves them open, and the course did not hold its students to them.
  "history-not-a-stack": { cost: 0, hint: "The handout asks for a history field that is a Stack of ActionRecord." },
  "stale-redo": { cost: 0, hint: "Empty the redo stack after a fresh move, and when a level is loaded." },
  "walk-not-recorded": { cost: 0, hint: "Take each step of a walk through the method that records it." },
  "click-throws": { cost: 0, hint: "Check that the click is inside the warehouse, and that a way was found." },
  "longer-walk": { cost: 0, hint: "Any free way is right. A breadth-first search finds the shortest." },
} as const satisfies Record<string, Mistake>;

export type MistakeId = keyof typeof sokobanMistakes;
