/** The folders of shreds that checks load, beside the three that students have. */
import { type DataFile, encodePng, type Pixels } from "fairmark";
import { type ShreddedDocument, shred } from "./documents/document.ts";
import { linesPage } from "./documents/lines.ts";
import type { Shred } from "./table.ts";

/** A given folder, in which solution.png lies beside the shreds. */
export const GIVEN = { folder: "shreds0", count: 25 };
/** The same picture, numbered afresh. It keeps the name, by which a program may choose how to match. */
export const LINES = { folder: "check/shreds0", count: 25 };
/** So few that random play empties the top row. */
export const FEW = { folder: "check/few", count: 6 };

/** Students do not have the checks' own folders, so their names would mean nothing. */
export function wordedFolder(folder: string): string {
  const own = [LINES, FEW].find((library) => library.folder === folder);
  return own === undefined ? folder : `a folder of ${own.count} shreds`;
}

export function shredIn(folder: string, number: number): Shred {
  return `${folder}/${number}.png`;
}

export function shredsIn({ folder, count }: { folder: string; count: number }): Shred[] {
  return Array.from({ length: count }, (_, index) => shredIn(folder, index + 1));
}

export function solutionOf(folder: string, { solution }: ShreddedDocument): Shred[][] {
  return solution.map((row) => row.map((number) => shredIn(folder, number)));
}

export interface Libraries {
  readonly files: readonly DataFile[];
  /** A 0.png for each folder, for a program whose load counts from 0 and which should lose marks for that alone. */
  readonly zeroFiles: readonly DataFile[];
  /** The rows of the LINES document, put back together. */
  readonly solution: readonly (readonly Shred[])[];
}

async function fileOf(folder: string, number: number, pixels: Pixels): Promise<DataFile> {
  return { path: shredIn(folder, number), bytes: await encodePng(pixels) };
}

export async function makeLibraries(seed: number): Promise<Libraries> {
  const lines = shred(linesPage(), seed);
  // Upside down, they cannot be mistaken for the others.
  const [zero = [], ...others] = lines.shreds.map((pixels) => pixels.toReversed());
  const files = [
    ...lines.shreds.map((pixels, index) => fileOf(LINES.folder, index + 1, pixels)),
    ...others.slice(0, FEW.count).map((pixels, index) => fileOf(FEW.folder, index + 1, pixels)),
  ];
  return {
    files: await Promise.all(files),
    zeroFiles: await Promise.all([LINES, FEW].map(({ folder }) => fileOf(folder, 0, zero))),
    solution: solutionOf(LINES.folder, lines),
  };
}
