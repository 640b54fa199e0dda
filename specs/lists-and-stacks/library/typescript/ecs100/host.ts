/** Four bytes to a pixel, row by row: red, green, blue and opacity. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** What fairmark offers to a window library. */
interface Host {
  emit(event: object): void;
  print(pane: "text" | "message" | "console", text: string): void;
  listen(id: string, listener: (args: readonly string[]) => unknown): void;
  ask(kind: "open" | "save" | "text" | "number" | "boolean", prompt: string): string | null;
  quit(): never;
  absolute(file: string): string;
  relative(file: string): string;
  readPng(file: string): Bitmap;
  writePng(file: string, bitmap: Bitmap): void;
}

export const host: Host = Reflect.get(globalThis, "fairmarkWindow");
if (host === undefined)
  throw new Error("This ecs100 has no window of its own. Start the program with `fairmark play`.");
