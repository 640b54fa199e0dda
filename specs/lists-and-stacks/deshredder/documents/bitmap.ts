/** Pictures as plain pixels, and the few things that documents do with them. */

export type Rgb = readonly [red: number, green: number, blue: number];

/** Four bytes to a pixel, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** The side of a shred, in pixels. */
export const SHRED_SIZE = 40;
export const FULL = 255;
const CHANNELS = 4;

export function whiteBitmap(width: number, height: number): Bitmap {
  return { width, height, data: new Uint8Array(width * height * CHANNELS).fill(FULL) };
}

/** A pixel outside the bitmap is left out. */
export function paint(bitmap: Bitmap, x: number, y: number, colour: Rgb): void {
  if (x < 0 || y < 0 || x >= bitmap.width || y >= bitmap.height) return;
  bitmap.data.set(colour, (y * bitmap.width + x) * CHANNELS);
}

/** The colour as it would look on white paper, which is also what lies outside the bitmap. */
export function colourAt({ width, height, data }: Bitmap, x: number, y: number): Rgb {
  if (x >= width || y >= height) return [FULL, FULL, FULL];
  const start = (y * width + x) * CHANNELS;
  const opacity = (data[start + 3] ?? 0) / FULL;
  const onWhite = (channel: number): number => Math.round(FULL - (FULL - (data[start + channel] ?? 0)) * opacity);
  return [onWhite(0), onWhite(1), onWhite(2)];
}

/** The shred-sized square at a row and column. */
export function squareAt(bitmap: Bitmap, row: number, column: number): Bitmap {
  const square = whiteBitmap(SHRED_SIZE, SHRED_SIZE);
  for (let y = 0; y < SHRED_SIZE; y++) {
    for (let x = 0; x < SHRED_SIZE; x++) {
      paint(square, x, y, colourAt(bitmap, column * SHRED_SIZE + x, row * SHRED_SIZE + y));
    }
  }
  return square;
}

/** Rows of squares as one picture, with white after the short rows. */
export function joinSquares(rows: readonly (readonly Bitmap[])[]): Bitmap {
  const longest = Math.max(...rows.map((row) => row.length));
  const page = whiteBitmap(longest * SHRED_SIZE, rows.length * SHRED_SIZE);
  const lineBytes = SHRED_SIZE * CHANNELS;
  for (const [row, squares] of rows.entries()) {
    for (const [column, { data }] of squares.entries()) {
      for (let y = 0; y < SHRED_SIZE; y++) {
        const start = ((row * SHRED_SIZE + y) * longest + column) * lineBytes;
        page.data.set(data.subarray(y * lineBytes, (y + 1) * lineBytes), start);
      }
    }
  }
  return page;
}

export function isWhite({ data }: Bitmap): boolean {
  return data.every((byte) => byte === FULL);
}

export function looksSame(a: Bitmap, b: Bitmap): boolean {
  return a.width === b.width && a.height === b.height && a.data.every((byte, index) => byte === b.data[index]);
}
