import { decodePng, type Pixels, type WindowSession } from "fairmark";
import { shredIn } from "./libraries.ts";
import type { Shred } from "./table.ts";

const FROM_MEMORY = "memory:";
/** A load that goes wrong may lay out solution.png, or a number that has no file. */
const SHRED_FILE = /(\d+|solution)\.png$/;

/** Knows a shred by its file or, where a program reads the pictures itself and draws them from memory, by its pixels. */
export class ShredPictures {
  private readonly decoded = new Map<string, Pixels | undefined>();
  /** By folder and picture. */
  private readonly found = new Map<string, Shred | undefined>();

  async pixelsOf(window: WindowSession, file: string): Promise<Pixels | undefined> {
    if (!this.decoded.has(file)) {
      const bytes = window.picture(file);
      this.decoded.set(file, bytes && (await decodePng(bytes)));
    }
    return this.decoded.get(file);
  }

  /** Looks for each picture on the canvas that came from memory among the shreds of these folders. */
  async identify(window: WindowSession, folders: readonly string[]): Promise<void> {
    for (const shape of window.shapes) {
      if (shape.kind !== "image" || !shape.file.startsWith(FROM_MEMORY)) continue;
      for (const folder of folders) {
        const key = `${folder} ${shape.file}`;
        if (!this.found.has(key)) this.found.set(key, await this.search(window, folder, shape.file));
      }
    }
  }

  shredOf(file: string, folders: readonly string[]): Shred | undefined {
    if (!file.startsWith(FROM_MEMORY)) return SHRED_FILE.test(file) ? file : undefined;
    return folders.map((folder) => this.found.get(`${folder} ${file}`)).find((shred) => shred !== undefined);
  }

  private async search(window: WindowSession, folder: string, file: string): Promise<Shred | undefined> {
    const wanted = await this.pixelsOf(window, file);
    for (let number = 1; window.picture(shredIn(folder, number)) !== undefined; number++) {
      if (samePixels(wanted, await this.pixelsOf(window, shredIn(folder, number)))) return shredIn(folder, number);
    }
    return undefined;
  }
}

export function samePixels(one: Pixels | undefined, other: Pixels | undefined): boolean {
  if (one === undefined || one.length !== other?.length) return false;
  return one.every((line, y) => line.length === other[y]?.length && line.every((pixel, x) => pixel === other[y]?.[x]));
}
