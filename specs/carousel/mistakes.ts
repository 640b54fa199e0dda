/** The mistakes that students are known to make. Any other failure costs its check's share of the item. */
import type { Mistake, Observation } from "fairmark";

export const mistakes = {
  "not-a-ring": {
    cost: "item",
    hint: "Give each emoji a node, and reach its neighbours through that node's two links.",
  },
  "not-circular": {
    cost: 7,
    hint: "The last node's next is the first node, and the first node's previous is the last.",
  },
  "not-linked-both-ways": {
    cost: 7,
    hint: "Whenever you set a.next to b, set b.previous to a as well. An add changes four links, and a delete two.",
  },
  "duplicate-node": {
    cost: 5,
    hint: "With two frames the same node is drawn on both sides. Do not make a copy of it.",
  },
  "lone-node-unlinked": { cost: 2, hint: "A ring of one is a node whose previous and next are both itself." },

  "missing-accessor": {
    cost: 0.5,
    hint: "The node class needs a method to get, and one to set, each of its data, its previous node and its next.",
  },
  "no-initialiser": { cost: 1, hint: "Set the node's data and links when it is made." },
  "list-class-name": { cost: 1, hint: "Name it CircularDoublyLinkedList or DoublyLinkedList." },
  "missing-list-method": {
    cost: 1,
    hint: "The list class needs methods to add, to remove and to give the current node.",
  },

  "offered-too-soon": { cost: 2, hint: "List DEL and INFO from one frame on, and L and R from two." },
  "not-offered": { cost: 2, hint: "List ADD and Q always, DEL and INFO from one frame on, and L and R from two." },
  "case-sensitive": { cost: 2, hint: "Turn the command into one letter case before you compare it." },

  "first-asks-side": { cost: 2, hint: "An empty carousel has no sides, so add the first emoji at once." },
  "starts-with-frames": { cost: 2, hint: "Take out the frames that you put in for testing." },
  "wrong-side": { cost: 4, hint: "Left is between the current node and its previous; right, between it and its next." },
  "new-frame-not-current": { cost: 3, hint: "After linking the new node in, make it the current one." },

  "moves-backwards": { cost: 4, hint: "L makes the previous node current, and R the next." },
  "does-not-move": { cost: 2.5, hint: "A ring has no ends to stop at: follow the link, whichever node is current." },

  "wrong-current": { cost: 3, hint: "Remember the deleted node's previous, and make that one current." },
  "size-not-lowered": { cost: 4, hint: "Take one off the size whenever you take a node out." },
  "confuses-twins": {
    cost: 3,
    hint: "Two frames may hold the same emoji, so work from the current node, and not by searching for its emoji.",
  },

  "info-incomplete": { cost: 2, hint: "Look the details up for the current node, by its exact name or symbol." },
  "info-order": { cost: 2, hint: "Print the name first, then the symbol, then the class." },

  "no-limit": { cost: "item", hint: "Before adding, compare the size with the maximum of 5." },

  "frame-count": { cost: 2, hint: "Draw no frame when empty, one frame for one emoji, and otherwise three." },
  "neighbours-swapped": { cost: 2, hint: "Draw the previous node on the left, and the next on the right." },

  "nothing-written": { cost: "item", hint: "Style is marked once there is a carousel to read." },
  "poor-indentation": { cost: 1, most: 1, hint: "Indent every block by the same amount." },
  "undocumented-class": { cost: 0.5, most: 1, hint: "Say in a sentence what each class represents." },
  "undocumented-functions": { cost: 1.5, hint: "Say in a sentence what each function does." },
  "one-long-block": { cost: 1.5, hint: "Give each command a function of its own, and call those from a short loop." },

  // The handout asks for these, but the course did not hold its students to them.
  "no-carousel-class": { cost: 0, hint: "Gather add, goLeft, goRight, delete, getInfo and quit in a class Carousel." },
  "limit-name": { cost: 0, hint: "The handout calls the list's limit max_size." },
  "refusal-not-raised": {
    cost: 0,
    hint: "Raise an exception from the list when it is full, and catch it at the menu.",
  },
  "emojis-not-from-file": { cost: 0, hint: "Read the emojis from emojis.json when the program starts." },
  "no-second-chance": { cost: 0, hint: "The handout asks for the name again until it is one that exists." },
  "no-transitions": { cost: 0, hint: "Show the figure for an add, a delete or a move during its pause." },
} as const satisfies Record<string, Mistake>;

export type MistakeId = keyof typeof mistakes;

/** Whether it costs nothing unless a course says otherwise. */
export function isFree({ mistake }: Observation): boolean {
  return mistake !== undefined && mistakes[mistake as MistakeId].cost === 0;
}
