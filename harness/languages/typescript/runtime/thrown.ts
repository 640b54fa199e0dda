import { types } from "node:util";

/** How the engine words its own errors, as against one that the code made and threw. */
const ENGINE_FAULT =
  /^(Cannot |Maximum call stack|Invalid (array|string) length|Assignment to constant)|is not (a function|defined|iterable|a constructor)/;

export interface Thrown {
  readonly threw: string;
  readonly deliberate: boolean;
  readonly stack: string;
  /** The name of its class, and of each class that this extends. */
  readonly types: readonly string[];
}

/** The names of an object's class and of its ancestors. No getter of the student's is run. */
export function classNamesOf(value: unknown): string[] {
  if (typeof value !== "object" || value === null || types.isProxy(value)) return [];
  const prototype: object | null = Object.getPrototypeOf(value);
  const owner = prototype && Object.getOwnPropertyDescriptor(prototype, "constructor")?.value;
  const name: unknown = owner && Object.getOwnPropertyDescriptor(owner, "name")?.value;
  return [...(typeof name === "string" ? [name] : []), ...classNamesOf(prototype)];
}

export function describeThrown(error: unknown): Thrown {
  if (!types.isNativeError(error)) {
    return {
      threw: typeof error === "string" ? error : "a value",
      deliberate: true,
      stack: "",
      types: classNamesOf(error),
    };
  }
  const isEngines = /^(Type|Range|Reference)Error$/.test(error.name) && ENGINE_FAULT.test(error.message);
  return {
    threw: `${error.name}: ${error.message}`,
    deliberate: !isEngines,
    stack: error.stack ?? "",
    types: classNamesOf(error),
  };
}
