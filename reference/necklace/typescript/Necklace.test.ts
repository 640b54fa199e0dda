import { expect, test } from "vitest";
import { Bead } from "./Bead.ts";
import { Necklace } from "./Necklace.ts";
import { drawNecklace } from "./NecklaceFrame.ts";
import { Palette } from "./Palette.ts";

const color = (rank: number): string => Palette.getColors()[rank - 1] as string;
const bead = (rank: number, size = 20): Bead => new Bead(color(rank), size);

/** A necklace with one bead of each rank, in the order given. */
function necklaceOf(...ranks: number[]): Necklace {
  const necklace = new Necklace();
  for (const rank of ranks) necklace.addLastBead(bead(rank));
  return necklace;
}

/** The colour rank of each bead. */
function ranksOf(necklace: Necklace): number[] {
  const colorAt = (index: number): string => necklace.getBead(index)?.getColor() ?? "";
  return Array.from({ length: necklace.size() }, (_, index) => Palette.getColorRank(colorAt(index)));
}

test("beads compare by colour rank, and then larger first", () => {
  expect(bead(2, 10).compareTo(bead(10, 40))).toBeLessThan(0);
  expect(bead(2, 10).compareTo(bead(2, 40))).toBeGreaterThan(0);
  expect(bead(2).compareTo(bead(2))).toBe(0);
});

test("addFirstBead and addLastBead take no notice of the order", () => {
  const necklace = new Necklace();
  necklace.addFirstBead(bead(5));
  necklace.addLastBead(bead(1));
  necklace.addFirstBead(bead(9));
  expect(ranksOf(necklace)).toEqual([9, 5, 1]);
});

test("getBead gives null outside the necklace", () => {
  expect(necklaceOf(1, 2).getBead(-1)).toBeNull();
  expect(necklaceOf(1, 2).getBead(2)).toBeNull();
});

test("addBead keeps the order at the front, middle and end", () => {
  const necklace = new Necklace();
  for (const rank of [5, 1, 9, 7, 5]) necklace.addBead(bead(rank));
  expect(ranksOf(necklace)).toEqual([1, 5, 5, 7, 9]);
});

test("removeBead returns one bead of the colour and keeps the rest", () => {
  const necklace = necklaceOf(1, 2, 2, 3);
  const second = necklace.getBead(1);
  expect(necklace.removeBead(color(2))).toBe(second);
  expect(necklace.removeBead(color(8))).toBeNull();
  expect(ranksOf(necklace)).toEqual([1, 2, 3]);
});

test("addLastBead finds the end after the last bead is removed", () => {
  const necklace = necklaceOf(1, 2);
  necklace.removeBead(color(2));
  necklace.addLastBead(bead(3));
  expect(ranksOf(necklace)).toEqual([1, 3]);
});

test("the drawing shows each bead in its colour, over its caption", () => {
  expect(drawNecklace(necklaceOf(1))).toBe("─\x1b[38;2;242;48;48m██\x1b[0m────\n 1:20");
});
