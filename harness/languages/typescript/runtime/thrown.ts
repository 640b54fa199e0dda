import { types } from "node:util";

/** How the engine words its own errors, as against one that the code made and threw. */
const ENGINE_FAULT =
  /^(Cannot |Maximum call stack|Invalid (array|string) length|Assignment to constant)|is not (a function|defined|iterable|a constructor)/;

export interface Thrown {
  readonly threw: string;
  readonly deliberate: boolean;
  readonly stack: string;
}

export function describeThrown(error: unknown): Thrown {
  if (!types.isNativeError(error))
    return { threw: typeof error === "string" ? error : "a value", deliberate: true, stack: "" };
  const isEngines = /^(Type|Range|Reference)Error$/.test(error.name) && ENGINE_FAULT.test(error.message);
  return { threw: `${error.name}: ${error.message}`, deliberate: !isEngines, stack: error.stack ?? "" };
}
