import type { Mistake } from "fairmark";

export const mistakes = {
  "not-written": { cost: "item", hint: "Write it with the name and parameters that the handout gives." },
  "does-not-compile": {
    cost: "item",
    hint: "Mend the compiler's first error. The other methods were marked without it.",
  },
  "never-works": { cost: "item", hint: "Try it on a necklace of two beads, and draw each link before and after." },

  "library-list": { cost: "item", hint: "Give Bead a link to the next bead, and keep only the first in Necklace." },
  "starts-with-a-bead": { cost: "item", hint: "An empty necklace has no first bead, so its head is null." },
  "shared-beads": { cost: "item", hint: "A static field is shared by every necklace. Make it an instance variable." },

  "size-not-updated": { cost: 0.5, hint: "Change the count exactly once on every path that adds or removes a bead." },
  "size-wrong": { cost: "item", hint: "size() gives the number of beads, 0 for a new necklace, and changes nothing." },

  crashes: { cost: "share", hint: "Before you follow a link, ask whether there may be no bead there." },
  "never-ends": { cost: "share", hint: "Each turn of the loop must move on to the next bead." },
  "makes-a-loop": {
    cost: "share",
    hint: "Hang the rest on the new bead first. Only then change the link that led to it.",
  },
  "loses-beads": { cost: "share", hint: "Before you overwrite a link, keep hold of the beads that hang from it." },
  "bead-not-added": { cost: "share", hint: "Some bead, or the necklace itself, must be made to link to the new one." },
  "wrong-place": { cost: "share", hint: "Stop at the bead that the new one hangs on. The front has no such bead." },
  "ignores-order": { cost: "item", hint: "Walk until the next bead belongs after the new one, and link it in there." },
  "bead-not-removed": { cost: "share", hint: "Link the bead before it, or the necklace itself, to the bead after it." },
  "removes-wrong-bead": { cost: "share", hint: "Take off one bead, the first or last of the colour, or else none." },
  "wrong-bead-returned": {
    cost: "share",
    hint: "Indexes count from 0, and removeBead returns the bead that it took off.",
  },
  "changes-necklace": { cost: "share", hint: "Walk with a local variable, and leave the necklace's own fields alone." },
  "stale-tail": {
    cost: "share",
    hint: "Every method that changes which bead is last must update the tail, also when the necklace is or becomes empty.",
  },
  "stale-link": {
    cost: 0.5,
    hint: "The beads looked right afterwards, but another link or field was left out of date.",
  },
  "fails-on-some-necklaces": { cost: 0.5, hint: "Follow these calls on paper, and draw each link." },
  "negative-index": { cost: 0, hint: "For an index below 0, return null or throw an exception." },
  "same-cause": { cost: 0, hint: "Mend that one, and this should come right." },

  "not-comparable": { cost: "share", hint: "Declare that Bead implements Comparable<Bead>." },
  "raw-comparable": { cost: 0.5, hint: "Write Comparable<Bead>, so that compareTo takes a Bead and needs no cast." },
  "equal-not-zero": { cost: 0.5, hint: "Two beads of one colour and size compare as 0." },
  "inconsistent-order": {
    cost: "share",
    hint: "Compare the colours both ways, and the sizes only if the colours tie.",
  },
  "wrong-colour-order": {
    cost: "share",
    hint: "The bead with the lower Palette.getColorRank comes first, whatever its size.",
  },
  "wrong-size-order": {
    cost: "share",
    hint: "Within a colour the larger bead comes first, so it gives the negative number.",
  },

  "needless-walk": { cost: 0.5, hint: "Keep the count in a field. The front is one link away." },
  "keeps-walking": { cost: 0.5, hint: "Leave the loop as soon as you arrive." },
  "walks-twice": { cost: 0.5, hint: "Keep hold of the bead before, so that one walk is enough." },
  quadratic: { cost: "item", hint: "getBead walks from the front each time. In a loop, follow the links yourself." },

  "no-partner-names": { cost: 0, hint: "Put both partners' names in a comment at the top of Necklace." },
  "no-inline-comments": { cost: 0, hint: "Say inside each longer method how it works." },
} as const satisfies Record<string, Mistake>;

export type MistakeId = keyof typeof mistakes;
