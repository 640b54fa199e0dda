import { Palette } from "./Palette.ts";

/** One bead of a necklace. */
export class Bead {
  private readonly color: string;
  private readonly size: number;
  /** The bead that hangs on this one. */
  next: Bead | null = null;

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

  /** Negative if this bead comes first: the lower colour rank does and, within a colour, the larger bead. */
  compareTo(other: Bead): number {
    const byColor = Palette.getColorRank(this.color) - Palette.getColorRank(other.color);
    return byColor !== 0 ? byColor : other.size - this.size;
  }
}
