import { Color } from "ecs100";
import type { Profile } from "./Rhythm.ts";

const GREATEST_DIFFERENCE = 3 * 255;
/** How many rows a sloping line may move as it crosses a cut. */
const SLACK = 2;
/** Ink that has only moved counts for this much of ink that is missing. */
const MOVED_WEIGHT = 0.25;

/** From 0 for equal colours to 1 for black and white. */
function difference(one: Color, other: Color): number {
  const red = Math.abs(one.getRed() - other.getRed());
  const green = Math.abs(one.getGreen() - other.getGreen());
  const blue = Math.abs(one.getBlue() - other.getBlue());
  return (red + green + blue) / GREATEST_DIFFERENCE;
}

/** How much of one edge finds nothing like itself across the cut. */
function unmatched(edge: readonly Color[], facing: readonly Color[]): number {
  let sum = 0;
  for (const [y, pixel] of edge.entries()) {
    const near = facing.slice(Math.max(y - SLACK, 0), y + SLACK + 1);
    const nearest = Math.min(...near.map((other) => difference(pixel, other)));
    sum += nearest + MOVED_WEIGHT * difference(pixel, facing[y] ?? Color.white);
  }
  return sum;
}

/** The ink of the pixel that is furthest from white. */
function strongestInk(pixels: readonly Color[]): number {
  let darkest = GREATEST_DIFFERENCE;
  for (const pixel of pixels) {
    const brightness = pixel.getRed() + pixel.getGreen() + pixel.getBlue();
    if (brightness < darkest) darkest = brightness;
  }
  return 1 - darkest / GREATEST_DIFFERENCE;
}

/** What matching needs to know of one shred's picture. */
export class Features {
  readonly rowInk: Profile;
  readonly columnInk: Profile;
  readonly isGrey: boolean;
  private readonly leftEdge: readonly Color[];
  private readonly rightEdge: readonly Color[];

  /** Measures a picture, given by row and then column. */
  constructor(picture: readonly Color[][]) {
    const columns = (picture[0] ?? []).map((_, x) => picture.map((row) => row[x] ?? Color.white));
    this.rowInk = picture.map(strongestInk);
    this.columnInk = columns.map(strongestInk);
    this.isGrey = picture.every((row) =>
      row.every((pixel) => pixel.getRed() === pixel.getGreen() && pixel.getGreen() === pixel.getBlue()),
    );
    this.leftEdge = columns[0] ?? [];
    this.rightEdge = columns.at(-1) ?? [];
  }

  /** How badly the edges meet when the other shred lies on this one's right. A perfect join is 0. */
  edgeMismatch(next: Features): number {
    return unmatched(this.rightEdge, next.leftEdge) + unmatched(next.leftEdge, this.rightEdge);
  }
}
