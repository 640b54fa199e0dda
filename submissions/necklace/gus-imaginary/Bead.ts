import { Palette } from "./Palette.ts";

/** One bead of a necklace. */
export class Bead {
  private readonly color: string;
  private readonly size: number;

  /** Makes a bead. Whatever is left out is chosen at random. */
  constructor(color: string = Palette.getRandomColor(), size: number = 10 + Math.floor(Math.random() * 31)) {
    this.color = color;
    this.size = size;
  }

  /** One of the palette's colours. */
  getColor(): string {
    return this.color;
  }

  /** How wide the bead is. */
  getSize(): number {
    return this.size;
  }

  after: Bead | null = null;

  compareTo(rival: Bead): number {
    const sameColor = rival.color === this.color;
    return sameColor ? rival.size - this.size : Palette.getColorRank(this.color) - Palette.getColorRank(rival.color);
  }
}
