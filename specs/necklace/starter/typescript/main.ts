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
A size is from 1 to 99. The colours are ${drawPalette()}`;

/** The bead that the numbers describe, a random one if there are none, or null if they make no sense. */
function beadFrom(numbers: readonly number[]): Bead | null {
  if (numbers.length === 0) return new Bead();
  const [rank = 0, size = 0] = numbers;
  const color = Palette.getColors()[rank - 1];
  const isValid = numbers.length === 2 && Number.isInteger(size) && size >= 1 && size <= 99;
  return isValid && color !== undefined ? new Bead(color, size) : null;
}

/** Carries out one command, and gives what to show. */
function obey(necklace: Necklace, command: string, numbers: readonly number[]): string {
  if (command === "remove") {
    const color = Palette.getColors()[(numbers[0] ?? 0) - 1];
    if (color === undefined || numbers.length !== 1) return HELP;
    return necklace.removeBead(color) ? drawNecklace(necklace) : "No bead has that colour.";
  }
  const bead = beadFrom(numbers);
  if (bead === null) return HELP;
  if (command === "add") necklace.addBead(bead);
  else if (command === "first") necklace.addFirstBead(bead);
  else if (command === "last") necklace.addLastBead(bead);
  else return HELP;
  return drawNecklace(necklace);
}

const necklace = new Necklace();
const reader = createInterface({ input: stdin });
stdout.write(`${HELP}\n\n> `);
for await (const line of reader) {
  const [command = "", ...words] = line.trim().toLowerCase().split(/\s+/);
  if (command === "quit") break;
  stdout.write(`${obey(necklace, command, words.map(Number))}\n\n> `);
}
reader.close();
