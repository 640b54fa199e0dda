/** Loads a bundle afresh, with no keyboard: a module that holds a class may also start the whole program. */
import fs from "node:fs";
import { createRequire } from "node:module";
import vm from "node:vm";
import { asFunction } from "./as-function.ts";

const requireBuiltin = createRequire("/");
const { readFileSync } = fs;

/** Thrown through student code to unwind it. `answer` is what the grader is told. */
export class Interruption {
  /** A test may catch one, and has still not passed. */
  static latest: Interruption | undefined;

  constructor(readonly answer: Readonly<Record<string, unknown>>) {
    Interruption.latest = this;
  }
}

function refuseInput(): never {
  throw new Interruption({ threw: "an error: it tried to read the keyboard" });
}

function withoutKeyboard<Read extends (...args: never[]) => unknown>(read: Read): Read {
  const guarded = (...args: Parameters<Read>): unknown => {
    const source: unknown = args[0];
    return source === 0 || source === "/dev/stdin" || source === "/dev/tty" ? refuseInput() : read(...args);
  };
  return guarded as Read;
}

export function disconnectFromOutside(): void {
  const readers = { readSync: fs.readSync, readFileSync: fs.readFileSync, openSync: fs.openSync };
  for (const [name, read] of Object.entries(readers)) Object.assign(fs, { [name]: withoutKeyboard(read) });
  for (const name of ["node:readline", "node:readline/promises"]) {
    requireBuiltin(name).createInterface = silentInterface;
  }
  process.exit = (code): never => {
    throw new Interruption({ exited: Number(code ?? 0) });
  };
  // What student code leaves pending is of no interest once its call or test is over.
  process.on("unhandledRejection", () => undefined).on("uncaughtException", () => undefined);
}

/** A readline interface at which nobody ever types. */
function silentInterface(): object {
  const never = (): Promise<never> => new Promise(() => undefined);
  const silent: object = new Proxy(
    {},
    {
      get(_, name) {
        if (name === Symbol.asyncIterator) return () => ({ next: never });
        if (name === "then") return undefined;
        return name === "question" ? never : () => silent;
      },
    },
  );
  return silent;
}

export function requireWith(provided: Readonly<Record<string, object>>): (name: string) => object {
  return (name) => provided[name] ?? requireBuiltin(name);
}

const compiled = new Map<string, vm.Script>();

/** Evaluates the bundle. `evaluated` never settles if the module waits for input at its top level. */
export function loadBundle(
  file: string,
  require: (name: string) => object,
  context?: vm.Context,
): { evaluated: Promise<void> } {
  const script =
    compiled.get(file) ?? new vm.Script(asFunction(readFileSync(file, "utf8")), { filename: file, lineOffset: -1 });
  compiled.set(file, script);
  const run: (load: typeof require) => Promise<void> = context
    ? script.runInContext(context)
    : script.runInThisContext();
  return { evaluated: run(require) };
}
