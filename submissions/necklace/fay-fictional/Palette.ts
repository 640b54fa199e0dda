/** The colours of the rainbow, from red round to pink, as CSS writes them. */
const COLORS: readonly string[] = [
  ...["#f23030", "#f26530", "#f29a30", "#f2cf30", "#e0f230", "#acf230", "#77f230", "#42f230", "#30f254", "#30f289"],
  ...["#30f2bd", "#30f2f2", "#30bdf2", "#3089f2", "#3054f2", "#4230f2", "#7730f2", "#ac30f2", "#e030f2", "#f230cf"],
];

/** The colours that a bead can have. You need not change this class. */
// biome-ignore lint/complexity/noStaticOnlyClass: the assignment fixes this shape
export class Palette {
  /** All 20 colours, in order of rank. */
  static getColors(): string[] {
    return [...COLORS];
  }

  /** A colour's rank, from 1 to 20, or 0 if it is not in the palette. */
  static getColorRank(color: string): number {
    return Palette.getIndex(color) + 1;
  }

  /** Any one of the colours. */
  static getRandomColor(): string {
    return COLORS[Math.floor(Math.random() * COLORS.length)] as string;
  }

  /** Another name for getColors. */
  static getPalette(): string[] {
    return Palette.getColors();
  }

  /** A colour's place in getColors, from 0, or -1 if it is not in the palette. */
  static getIndex(color: string): number {
    return COLORS.indexOf(color);
  }
}
