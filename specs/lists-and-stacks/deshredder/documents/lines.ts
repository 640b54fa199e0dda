/**
 * A page of coloured lines. Suggestions are marked on it, so it is kind to any sensible way of matching: three lines
 * of their own colours cross every cut, and they run level there. Only the steep lines make a match inexact.
 */
import type { Pixels } from "fairmark";
import { type Random, seededRandom } from "./random.ts";
import { pixelsOf, SHRED_SIZE, WHITE } from "./squares.ts";

const SHREDS_ACROSS = 5;
const SIDE = SHREDS_ACROSS * SHRED_SIZE;
const THICKNESS = 4;
const SEED = 11;

const WAVE_COLOURS: readonly number[] = [
  0xdc1e1e, 0x145adc, 0x14a032, 0xfa9600, 0x821eaa, 0x00bec8, 0x784614, 0xf03cbe, 0x96be00, 0x14145a, 0xf0dc00,
  0xff8c78, 0x78b4ff, 0x8c003c, 0x64e696,
];
/** At a cut, each wave has a lane of this height to itself. */
const LANE = SIDE / WAVE_COLOURS.length;
/** How far a wave runs level on each side of a cut. */
const LEVEL_RUN = 3;

/** They run from top to bottom, and show which strip goes under which. */
const STEEP_LINES: readonly { colour: number; topX: number; bottomX: number }[] = [
  { colour: 0x5a5a5a, topX: 12, bottomX: 70 },
  { colour: 0x006e64, topX: 188, bottomX: 128 },
];

/** For each cut from the left, the height of each wave. Between cuts, the waves change lanes in pairs. */
function heightsAtCuts(random: Random): number[][] {
  const waves = WAVE_COLOURS.map((_, wave) => wave);
  const byLane = [...waves];
  return Array.from({ length: SHREDS_ACROSS + 1 }, (_, cut) => {
    for (let lane = cut % 2; lane + 1 < byLane.length; lane += 2) {
      byLane.splice(lane, 0, ...byLane.splice(lane + 1, 1));
    }
    return waves.map((wave) => Math.ceil(byLane.indexOf(wave) * LANE) + random(LANE - THICKNESS - 1));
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

export function linesPage(): Pixels {
  const page = pixelsOf(SIDE, SIDE, () => WHITE);
  for (const { colour, topX, bottomX } of STEEP_LINES) {
    for (let y = 0; y < SIDE; y++) {
      const x = Math.round(topX + ((bottomX - topX) * y) / SIDE);
      page[y]?.fill(colour, x, x + 2);
    }
  }
  const heights = heightsAtCuts(seededRandom(SEED));
  for (const [wave, colour] of WAVE_COLOURS.entries()) {
    for (let x = 0; x < SIDE; x++) {
      const ends = [heightOf(wave, x, heights), heightOf(wave, x + 1, heights)];
      for (let y = Math.min(...ends); y < Math.max(...ends) + THICKNESS; y++) page[y]?.fill(colour, x, x + 1);
    }
  }
  return page;
}
