import type { Bead } from "./Bead.ts";
import { Palette } from "./Palette.ts";

const BEADS_PER_ROW = 10;
const CELL_WIDTH = 7;

/** What the frame needs of a necklace. */
interface Drawable {
  size(): number;
  getBead(index: number): Bead | null;
}

/** The text in one of the palette's colours. */
function painted(text: string, color: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  return `\x1b[38;2;${red};${green};${blue}m${text}\x1b[0m`;
}

/** A bead on its piece of thread. A larger bead is wider. */
function onThread(bead: Bead): string {
  const width = Math.min(Math.max(Math.round(bead.getSize() / 10), 1), CELL_WIDTH - 2);
  return `─${painted("█".repeat(width), bead.getColor())}${"─".repeat(CELL_WIDTH - 1 - width)}`;
}

/** A bead's colour rank and size, to go under it. */
function caption(bead: Bead): string {
  return ` ${Palette.getColorRank(bead.getColor())}:${bead.getSize()}`.padEnd(CELL_WIDTH);
}

/** Each colour's rank, in that colour. */
export function drawPalette(): string {
  return Palette.getColors()
    .map((color) => painted(String(Palette.getColorRank(color)), color))
    .join(" ");
}

/** The necklace as rows of beads, with a caption under each bead. */
export function drawNecklace(necklace: Drawable): string {
  const beads = Array.from({ length: necklace.size() }, (_, index) => necklace.getBead(index) ?? []).flat();
  const lines: string[] = [];
  for (let start = 0; start < beads.length; start += BEADS_PER_ROW) {
    const row = beads.slice(start, start + BEADS_PER_ROW);
    lines.push(row.map(onThread).join(""), row.map(caption).join("").trimEnd());
  }
  return lines.join("\n") || "(no beads)";
}
