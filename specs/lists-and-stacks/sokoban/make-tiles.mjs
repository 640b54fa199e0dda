/** Draws Sokoban's tiles into given/Sokoban. Run: node specs/lists-and-stacks/sokoban/make-tiles.mjs [folder] */
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const SIZE = 25;
const MIDDLE = 12;
const PALETTE = {
  floor: 0xf1ebdd,
  joint: 0xe0d8c4,
  brick: 0x66707f,
  mortar: 0x454d59,
  wood: 0xdba253,
  darkWood: 0x8a5a1d,
  green: 0x62bb74,
  darkGreen: 0x216b35,
  blue: 0x2563c9,
  skin: 0xffd9b0,
  // The worker's surroundings, through which the cell shows.
  clear: 0xffffff,
};

/** @typedef {keyof typeof PALETTE} Ink */
/** @typedef {(x: number, y: number) => Ink} Tile */

/** @type {Tile} */
const floor = (x, y) => (x === SIZE - 1 || y === SIZE - 1 ? "joint" : "floor");

/** @type {Tile} */
function wall(x, y) {
  const course = Math.floor(y / 5);
  const isJoint = y % 5 === 4 || x % 12 === (course % 2) * 6;
  return isJoint ? "mortar" : "brick";
}

/** @type {Tile} */
function shelf(x, y) {
  const fromMiddle = Math.abs(x - MIDDLE) + Math.abs(y - MIDDLE);
  if (fromMiddle > 8) return floor(x, y);
  return fromMiddle > 6 ? "darkGreen" : "green";
}

/** @type {(plank: Ink, brace: Ink) => Tile} */
const crate = (plank, brace) => (x, y) => {
  const [across, down] = [Math.abs(x - MIDDLE), Math.abs(y - MIDDLE)];
  if (Math.max(across, down) > 10) return floor(x, y);
  return Math.max(across, down) > 8 || across === down ? brace : plank;
};

/** Seen from above, with both arms held out in front. @type {(dx: number, dy: number) => Tile} */
const worker = (dx, dy) => (x, y) => {
  const ahead = (x - MIDDLE) * dx + (y - MIDDLE) * dy;
  const aside = Math.abs((x - MIDDLE) * dy + (y - MIDDLE) * dx);
  if (Math.hypot(ahead + 1, aside) <= 4.5) return ahead > 0 ? "skin" : "darkWood";
  if (aside >= 6 && aside <= 9 && ahead >= -2 && ahead <= 10) return ahead > 7 ? "darkWood" : "blue";
  return Math.hypot((ahead + 2) / 6, aside / 10) <= 1 ? "blue" : "clear";
};

/** @type {Record<string, Tile>} */
const TILES = {
  empty: floor,
  wall,
  shelf,
  box: crate("wood", "darkWood"),
  boxOnShelf: crate("green", "darkGreen"),
  "worker-up": worker(0, -1),
  "worker-down": worker(0, 1),
  "worker-left": worker(-1, 0),
  "worker-right": worker(1, 0),
};

/**
 * A GIF with a table of 16 colours. Its codes are 7 bits wide plus one, and the dictionary is cleared before each row,
 * so each pixel is one byte and nothing need be compressed.
 * @type {(tile: Tile) => Uint8Array}
 */
function asGif(tile) {
  const [codeBits, clearCode, endCode] = [7, 0x80, 0x81];
  const inks = Object.keys(PALETTE);
  const colours = Array.from({ length: 16 }, (_, at) => Object.values(PALETTE)[at] ?? 0);
  const places = [...Array(SIZE).keys()];
  const screen = [SIZE, 0, SIZE, 0, 0xf3, 0, 0];
  const table = colours.flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff]);
  const transparency = [0x21, 0xf9, 4, 1, 0, 0, inks.indexOf("clear"), 0];
  const frame = [0x2c, 0, 0, 0, 0, SIZE, 0, SIZE, 0, 0, codeBits];
  const rows = places.flatMap((y) => [SIZE + 1, clearCode, ...places.map((x) => inks.indexOf(tile(x, y)))]);
  const ending = [1, endCode, 0, 0x3b];
  return Uint8Array.from([
    ...Buffer.from("GIF89a"),
    ...screen,
    ...table,
    ...transparency,
    ...frame,
    ...rows,
    ...ending,
  ]);
}

const folder = process.argv[2] ?? fileURLToPath(new URL("../given/Sokoban", import.meta.url));
for (const [name, tile] of Object.entries(TILES)) fs.writeFileSync(path.join(folder, `${name}.gif`), asGif(tile));
