import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";

export async function print(pieces: Iterable<string>): Promise<void> {
  await pipeline(Readable.from(pieces), process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` may hang up early, which is no fault.
    if (error.code !== "EPIPE") throw error;
  });
}
