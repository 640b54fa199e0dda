import { Color } from "./color.ts";
import { host } from "./host.ts";

const CHANNELS = 4;
const OPAQUE = 255;

function choose(kind: "open" | "save", title: string): string | null {
  const chosen = host.ask(kind, title);
  return chosen === null ? null : host.absolute(chosen);
}

/** Asks the user for a file. Each method gives its absolute path, or null for Cancel. */
export const UIFileChooser = {
  open: (title = "Open"): string | null => choose("open", title),
  save: (title = "Save"): string | null => choose("save", title),
};

/** The pixels of a PNG file, by row and then by column. */
export function loadImage(file: string): Color[][] {
  const { width, height, data } = host.readPng(file);
  const colourAt = (at: number): Color => new Color(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0);
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => colourAt((row * width + column) * CHANNELS)),
  );
}

/** Writes a PNG as wide as the first row. A null name, which is what Cancel gives, saves nothing. */
export function saveImage(pixels: readonly (readonly Color[])[], file: string | null): void {
  if (file === null) return;
  const [width, height] = [pixels[0]?.length ?? 0, pixels.length];
  if (width === 0) throw new RangeError("saveImage was given no pixels");
  const data = new Uint8Array(width * height * CHANNELS);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const pixel = pixels[row]?.[column];
      if (!pixel) throw new TypeError(`saveImage found no Color at row ${row}, column ${column}`);
      data.set([pixel.getRed(), pixel.getGreen(), pixel.getBlue(), OPAQUE], (row * width + column) * CHANNELS);
    }
  }
  host.writePng(file, { width, height, data });
}
