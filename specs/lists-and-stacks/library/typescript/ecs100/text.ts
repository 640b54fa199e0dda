/** The text pane's output, and the trace. */
import { host } from "./host.ts";

interface Printer {
  print(value: unknown): void;
  println(value?: unknown): void;
  /** Knows %s, %d, %f, %n and %%, with a width and a precision. */
  printf(format: string, ...args: unknown[]): void;
}

const USUAL_DECIMALS = 6;

function worded(value: unknown): string {
  return Array.isArray(value) ? `[${value.map(worded).join(", ")}]` : String(value);
}

function formatted(format: string, args: unknown[]): string {
  const specifier = /%(-?)(\d*)(?:\.(\d+))?([a-z%])/g;
  return format.replaceAll(specifier, (_, flush: string, width: string, decimals: string | undefined, type: string) => {
    if (type === "n" || type === "%") return type === "n" ? "\n" : "%";
    const value = args.shift();
    const text = type === "f" ? Number(value).toFixed(Number(decimals ?? USUAL_DECIMALS)) : worded(value);
    return flush === "-" ? text.padEnd(Number(width)) : text.padStart(Number(width));
  });
}

function printerTo(pane: "text" | "console"): Printer {
  return {
    print: (value) => host.print(pane, worded(value)),
    println: (value = "") => host.print(pane, `${worded(value)}\n`),
    printf: (format, ...args) => host.print(pane, formatted(format, args)),
  };
}

export const textPane = {
  ...printerTo("text"),
  printMessage: (message: string): void => host.print("message", String(message)),
  clearText: (): void => host.emit({ kind: "clear-text" }),
};

let isTraceVisible = false;

/** A log for the programmer. It never stops the program, since nobody is there to let it go on. */
export const Trace = {
  ...printerTo("console"),
  pause: (message?: string): void => host.print("console", message === undefined ? "" : `${message}\n`),
  setVisible(isVisible = true): void {
    isTraceVisible = isVisible;
  },
  hide: (): void => Trace.setVisible(false),
  isVisible: (): boolean => isTraceVisible,
  saveTrace: (): void => undefined,
  printTrace: (): void => undefined,
};
