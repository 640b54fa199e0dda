import { Color } from "ecs100";
import { Shred } from "./Shred.ts";

/** A white picture that grows by one strip at a time. */
export class Page {
  /** The whole picture, by row and then column. */
  readonly pixels: Color[][] = [];
  private readonly columns: number;

  /** An empty page that is this many shreds wide. */
  constructor(columns: number) {
    this.columns = columns;
  }

  /** Adds a strip's pictures at the bottom. What they leave of the width stays white, on the given side. */
  addStrip(pictures: readonly Color[][][], padOnLeft: boolean): void {
    const padding = new Array<Color>((this.columns - pictures.length) * Shred.SIZE).fill(Color.white);
    for (let y = 0; y < Shred.SIZE; y++) {
      const line = pictures.flatMap((picture) => picture[y] ?? []);
      this.pixels.push(padOnLeft ? [...padding, ...line] : [...line, ...padding]);
    }
  }
}
