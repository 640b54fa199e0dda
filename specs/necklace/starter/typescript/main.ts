import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { Bead } from "./Bead.ts";
import { Necklace } from "./Necklace.ts";
import { drawNecklace, drawPalette } from "./NecklaceFrame.ts";
import { Palette } from "./Palette.ts";

const HELP = `add [COLOUR SIZE]    add a bead in order; a random one if you give no numbers
first [COLOUR SIZE]  add a bead at the front
last [COLOUR SIZE]   add a bead at the end
remove COLOUR        take off a bead of that colour
quit
A size is from 1 to 99. The colours are:
${drawPalette()}`;

const ADDERS = new Map<string, (necklace: Necklace, bead: Bead) => void>([
  ["add", (necklace, bead) => necklace.addBead(bead)],
  ["first", (necklace, bead) => necklace.addFirstBead(bead)],
  ["last", (necklace, bead) => necklace.addLastBead(bead)],
]);

/** A number of one or two digits, or 0 for any other word. */
function numberFrom(word: string): number {
  return /^\d{1,2}$/.test(word) ? Number(word) : 0;
}

/** Says that a word names no colour. */
function noSuchColour(word: string): string {
  return `There is no colour ${word}. A colour is from 1 to ${Palette.getColors().length}.`;
}

/** The bead that the words describe, a random one if there are none, or else what is wrong with them. */
function beadFrom(words: readonly string[]): Bead | string {
  if (words.length === 0) return new Bead();
  if (words.length !== 2) return "Give a colour and a size, or neither.";
  const [rank = "", size = ""] = words;
  const color = Palette.getColors()[numberFrom(rank) - 1];
  if (color === undefined) return noSuchColour(rank);
  if (numberFrom(size) === 0) return `There is no size ${size}. A size is from 1 to 99.`;
  return new Bead(color, numberFrom(size));
}

/** Takes off a bead of the colour that the words name, and gives what to show. */
function remove(necklace: Necklace, words: readonly string[]): string {
  if (words.length !== 1) return "Give one colour to remove.";
  const [rank = ""] = words;
  const color = Palette.getColors()[numberFrom(rank) - 1];
  if (color === undefined) return noSuchColour(rank);
  return necklace.removeBead(color) ? drawNecklace(necklace) : "No bead has that colour.";
}

/** Carries out one command, and gives what to show. */
function obey(necklace: Necklace, command: string, words: readonly string[]): string {
  if (command === "remove") return remove(necklace, words);
  const add = ADDERS.get(command);
  if (add === undefined) return HELP;
  const bead = beadFrom(words);
  if (typeof bead === "string") return bead;
  add(necklace, bead);
  return drawNecklace(necklace);
}

const necklace = new Necklace();
const reader = createInterface({ input: stdin });
stdout.write(`${HELP}\n\n> `);
for await (const line of reader) {
  const [command = "", ...words] = line.trim().toLowerCase().split(/\s+/);
  if (command === "quit") break;
  stdout.write(`${obey(necklace, command, words)}\n\n> `);
}
reader.close();
