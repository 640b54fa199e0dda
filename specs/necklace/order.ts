/** How a student's compareTo is questioned, and the order that it gives. */
import { ordering, type StudentOrder } from "fairmark";
import { BEAD, type Bead, beadsOf, nameOf, type Order, RANKS, TRUE_ORDER } from "./beads.ts";

/** addBead's trials need a bead on each side of another, and one to spare. */
const FEWEST_ORDERED = 4;

export const beadOrder = ordering<Bead>(BEAD, {
  inOrder: TRUE_ORDER.beads,
  pairs: beadsOf(RANKS.slice(1), [25]).map((bead) => [{ ...bead, rank: bead.rank - 1 }, bead]),
  kindOf: (a, b) => [Math.sign(a.rank - b.rank), Math.sign(a.size - b.size)],
});

/** The order that a faithful addBead would keep, over as many beads as compareTo is consistent about. */
export function ownOrder(comparison: StudentOrder<Bead>): Order {
  const beads = comparison.longestOrder();
  if (beads.length < FEWEST_ORDERED) return { ...TRUE_ORDER, anywhere: true };
  return { beads, compare: (a, b) => (nameOf(a) === nameOf(b) ? 0 : comparison.sign(a, b) || 0) };
}
