/** The picture files that programs draw and save. */

/** Rows of pixels, top to bottom, each as 0xRRGGBB. A transparent pixel is as it looks on white. */
export type Pixels = readonly (readonly number[])[];

const MOST_PIXELS = 16_000_000;
const CHANNELS = 4;
const OPAQUE = 255;
const SIGNATURES: Readonly<Record<string, string>> = { png: "\x89PNG", gif: "GIF8", jpeg: "\xff\xd8\xff", bmp: "BM" };

function formatOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  return Object.entries(SIGNATURES).find(([, signature]) => start.startsWith(signature))?.[0];
}

/** Undefined if the bytes are no picture that a browser shows. */
export function dataUri(bytes: Uint8Array): string | undefined {
  const format = formatOf(bytes);
  return format && `data:image/${format};base64,${Buffer.from(bytes).toString("base64")}`;
}

/** The size that a PNG's or a GIF's header gives. */
export function sizeOfPicture(bytes: Uint8Array): { width: number; height: number } | undefined {
  const header = Buffer.from(bytes.subarray(0, 24));
  if (header.length < 24) return undefined;
  if (formatOf(bytes) === "png") return { width: header.readUInt32BE(16), height: header.readUInt32BE(20) };
  return formatOf(bytes) === "gif" ? { width: header.readUInt16LE(6), height: header.readUInt16LE(8) } : undefined;
}

/** Undefined if the bytes are not a whole PNG of a sensible size. */
export async function decodePng(bytes: Uint8Array): Promise<Pixels | undefined> {
  const size = sizeOfPicture(bytes);
  if (size === undefined || size.width * size.height > MOST_PIXELS) return undefined;
  const { PNG } = await import("pngjs");
  try {
    const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
    const pixelAt = (offset: number): number => {
      const alpha = data.readUInt8(offset + 3) / OPAQUE;
      const onWhite = (channel: number): number =>
        Math.round(data.readUInt8(offset + channel) * alpha + OPAQUE * (1 - alpha));
      return (onWhite(0) << 16) | (onWhite(1) << 8) | onWhite(2);
    };
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => pixelAt((y * width + x) * CHANNELS)),
    );
  } catch {
    return undefined;
  }
}

/** The bytes of a PNG file with these pixels. */
export async function encodePng(pixels: Pixels): Promise<Uint8Array> {
  const { PNG } = await import("pngjs");
  const png = new PNG({ width: pixels[0]?.length ?? 0, height: pixels.length });
  for (const [at, rgb] of pixels.flat().entries()) png.data.writeUInt32BE(rgb * 256 + OPAQUE, at * CHANNELS);
  return PNG.sync.write(png);
}
