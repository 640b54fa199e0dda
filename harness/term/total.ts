/** Adds one student's term up. It is pure. */
import { sumOfMarks, toHundredths, toMarks } from "../result/hundredths.ts";
import type { Assignment, TermSettings } from "./settings.ts";
import { type Cell, isCounted, isHeldBack, type Total } from "./student.ts";

const WHOLE_PERCENT = 100;
/** Smaller differences are the noise of binary fractions. */
const NOISE = 1e-9;

type Worth = Pick<Assignment, "possible" | "weight" | "mayDrop">;

interface Part extends Worth {
  readonly place: number;
  readonly score: number;
}

function shareOf(parts: readonly Part[]): number {
  const weight = parts.reduce((sum, part) => sum + part.weight, 0);
  return parts.reduce((sum, part) => sum + (part.weight * part.score) / part.possible, 0) / weight;
}

/**
 * The parts that leave the highest total. With unequal weights, the lowest percentage is not always the one to drop.
 * So this drops those that pull hardest below the total, and again with the new total, until it stops rising.
 */
function keptOf(parts: readonly Part[], count: number): readonly Part[] {
  for (let share = shareOf(parts); ; ) {
    const pull = ({ weight, score, possible }: Part): number => weight * (score / possible - share);
    const lowest = parts.filter((part) => part.mayDrop && pull(part) < NOISE).sort((a, b) => pull(a) - pull(b));
    const dropped = lowest.slice(0, Math.min(count, parts.length - 1));
    const kept = parts.filter((part) => !dropped.includes(part));
    if (shareOf(kept) < share + NOISE) return kept;
    share = shareOf(kept);
  }
}

/** The total of whatever is settled, and the places of the marks that it drops. */
export function totalSoFar(
  cells: readonly Cell[],
  worths: readonly Worth[],
  { weights, dropLowest = 0 }: TermSettings,
): { total: Total; dropped: number[] } | undefined {
  const parts = worths.flatMap(({ weight, possible, mayDrop }, place): Part[] => {
    const cell = cells[place] as Cell;
    return weight > 0 && isCounted(cell) ? [{ weight, possible, mayDrop, place, score: cell.score ?? 0 }] : [];
  });
  if (parts.length === 0) return undefined;
  const kept = keptOf(parts, dropLowest);
  const percent = toMarks(toHundredths(WHOLE_PERCENT * shareOf(kept)));
  const sumOf = (field: "score" | "possible"): number => sumOfMarks(kept.map((part) => part[field]));
  const marks = weights
    ? { score: percent, possible: WHOLE_PERCENT }
    : { score: sumOf("score"), possible: sumOf("possible") };
  return {
    total: { ...marks, percent },
    dropped: parts.filter((part) => !kept.includes(part)).map(({ place }) => place),
  };
}

export function withTotal(
  cells: readonly Cell[],
  worths: readonly Worth[],
  settings: TermSettings,
): { cells: readonly Cell[]; total: Total | undefined } {
  const waits = cells.some((cell, place) => isHeldBack(cell) && worths[place]?.weight !== 0);
  const { total, dropped = [] } = (waits ? undefined : totalSoFar(cells, worths, settings)) ?? {};
  return { total, cells: cells.map((cell, place) => (dropped.includes(place) ? { ...cell, isDropped: true } : cell)) };
}
