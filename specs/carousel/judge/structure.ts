/** Judges the shape of the objects that hold the emojis. */
import type { RingFault } from "fairmark";
import type { MistakeId } from "../mistakes.ts";
import type { State } from "../model.ts";
import type { Hearing } from "./remark.ts";

const FAULTS: Readonly<Record<RingFault, { mistake: MistakeId; sentence: string }>> = {
  "lone-node": { mistake: "lone-node-unlinked", sentence: "the only node does not link to itself" },
  "not-circular": { mistake: "not-circular", sentence: "the nodes do not form a closed ring" },
  "one-way": { mistake: "not-linked-both-ways", sentence: "the links to the left do not mirror those to the right" },
  duplicate: { mistake: "duplicate-node", sentence: "one emoji is in two nodes" },
};

/** `state` is what the carousel holds, or should hold where that is not known. */
export function judgeStructure(hearing: Hearing, state: State): void {
  const { game, ring, turn } = hearing;
  if (state.length === 0 || turn.outcome.kind !== "menu") return;
  if (ring?.fault !== undefined) {
    const { mistake, sentence } = FAULTS[ring.fault];
    hearing.fault("structure/ring", `After ${hearing.typed}, ${sentence}.`, { mistake, more: [ring.evidence] });
  } else if (state.length > 1 && ring !== undefined) {
    hearing.fine("structure/ring");
  } else if (state.length > 1 && game.ring === undefined && turn.heap?.hasCollectionOf(state)) {
    const message = "The emojis are held in an array, and no node links to another.";
    hearing.fault("structure/ring", message, { mistake: "not-a-ring" });
  } else if (state.length > 1 && game.ring === undefined) {
    hearing.doubt("structure/ring", "The grader could not find where the running program keeps its emojis.");
  }
}
