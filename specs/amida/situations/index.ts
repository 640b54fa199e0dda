import { refusesCloseEdges, refusesLines, refusesPositions, storesEdges } from "./add-edge.ts";
import type { Aspect } from "./aspect.ts";
import { findsTheExit } from "./exit-line.ts";
import { addsLines, addsOnTheRight, countsLines, removesEdgesWithLine, removesLines } from "./lines.ts";
import { countRefuses, countsEdges, getRefuses, getsEdges } from "./read-edges.ts";
import { leavesOtherEdges, removesAll, removesEdges } from "./remove-edges.ts";
import { knowsWhatIsClose, survivesAbsentLine } from "./too-close.ts";

/** In the order that they are tried in: those that read the board first, since each may then be a witness of the rest. */
export const ASPECTS: readonly Aspect[] = [
  countsLines,
  addsLines,
  countsEdges,
  countRefuses,
  getsEdges,
  getRefuses,
  knowsWhatIsClose,
  survivesAbsentLine,
  storesEdges,
  refusesLines,
  refusesPositions,
  refusesCloseEdges,
  addsOnTheRight,
  findsTheExit,
  removesLines,
  removesEdgesWithLine,
  removesEdges,
  leavesOtherEdges,
  removesAll,
];
