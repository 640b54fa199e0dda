import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

/**
 * Keeps `fs.readSync(0)` waiting for input. Importing node:process into an ES module makes descriptor 0 non-blocking,
 * which does not happen where the student runs the same code as CommonJS.
 */
export function keepKeyboardBlocking(): void {
  const { readSync } = fs;
  let terminal: number | undefined;
  fs.readSync = (descriptor: number, ...rest: unknown[]): number => {
    try {
      return Reflect.apply(readSync, fs, [descriptor, ...rest]);
    } catch (error) {
      if (descriptor !== 0 || (error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      terminal ??= fs.openSync("/dev/tty", "r");
      return Reflect.apply(readSync, fs, [terminal, ...rest]);
    }
  };
  syncBuiltinESMExports();
}
