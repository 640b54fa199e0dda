/**
 * A page of thin coloured lines. Suggestions are marked on it, so it is kind to any sensible way of matching: two lines
 * of their own colours cross every cut, and they run level there. Only the steep lines make a match inexact.
 */
import { type Bitmap, paint, type Rgb, SHRED_SIZE, whiteBitmap } from "./bitmap.ts";
import { type Random, seededRandom } from "./random.ts";

const SHREDS_ACROSS = 5;
const SIDE = SHREDS_ACROSS * SHRED_SIZE;
const THICKNESS = 3;
const SEED = 11;

const WAVE_COLOURS: readonly Rgb[] = [
  [220, 30, 30],
  [20, 90, 220],
  [20, 160, 50],
  [250, 150, 0],
  [130, 30, 170],
  [0, 190, 200],
  [120, 70, 20],
  [240, 60, 190],
  [150, 190, 0],
  [20, 20, 90],
];
/** At a cut, each wave has a lane of this height to itself. */
const LANE = SIDE / WAVE_COLOURS.length;
/** How far a wave runs level on each side of a cut. */
const LEVEL_RUN = 3;

/** They run from top to bottom, and show which strip goes under which. */
const STEEP_LINES: readonly { colour: Rgb; topX: number; bottomX: number }[] = [
  { colour: [90, 90, 90], topX: 12, bottomX: 70 },
  { colour: [0, 110, 100], topX: 188, bottomX: 128 },
];

/** For each cut from the left, the height of each wave. Between cuts, some waves change lanes with the next. */
function heightsAtCuts(random: Random): number[][] {
  const waves = WAVE_COLOURS.map((_, wave) => wave);
  const byLane = [...waves];
  return Array.from({ length: SHREDS_ACROSS + 1 }, (_, cut) => {
    for (let lane = cut % 2; lane + 1 < byLane.length; lane += 2) {
      if (random(3) > 0) byLane.splice(lane, 0, ...byLane.splice(lane + 1, 1));
    }
    return waves.map((wave) => byLane.indexOf(wave) * LANE + 1 + random(LANE - THICKNESS - 1));
  });
}

function heightOf(wave: number, x: number, heights: readonly (readonly number[])[]): number {
  const cut = Math.floor(x / SHRED_SIZE);
  const from = heights[cut]?.[wave] ?? 0;
  const to = heights[cut + 1]?.[wave] ?? from;
  const along = Math.min(Math.max(((x % SHRED_SIZE) - LEVEL_RUN) / (SHRED_SIZE - 2 * LEVEL_RUN), 0), 1);
  const eased = along * along * (3 - 2 * along);
  return Math.round(from + (to - from) * eased);
}

export function linesPage(): Bitmap {
  const page = whiteBitmap(SIDE, SIDE);
  for (const { colour, topX, bottomX } of STEEP_LINES) {
    for (let y = 0; y < SIDE; y++) {
      const x = Math.round(topX + ((bottomX - topX) * y) / SIDE);
      paint(page, x, y, colour);
      paint(page, x + 1, y, colour);
    }
  }
  const heights = heightsAtCuts(seededRandom(SEED));
  for (const [wave, colour] of WAVE_COLOURS.entries()) {
    for (let x = 0; x < SIDE; x++) {
      const ends = [heightOf(wave, x, heights), heightOf(wave, x + 1, heights)];
      for (let y = Math.min(...ends); y < Math.max(...ends) + THICKNESS; y++) paint(page, x, y, colour);
    }
  }
  return page;
}
