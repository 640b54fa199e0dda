/** Writes the code that joins the driver to a student's. Each entry has a line to itself, so that an error names it. */
import type { SourceFile } from "../../result/source.ts";
import type { ItemType } from "../api.ts";

export const ADAPTER_FILE = "fairmark_adapter.cpp";

export interface AdapterEntry {
  /** `Class<item type>.operation` or a function's name, as the driver looks it up. */
  readonly key: string;
  readonly itemType?: ItemType;
  /** Statements that read the arguments, make the call and write its result. */
  readonly body: string;
}

/** It is both C and C++. Entry n is numbered as line n + 1. An entry that the compiler refused is undefined. */
export function adapterFile(entries: readonly (AdapterEntry | undefined)[], preamble: readonly string[]): SourceFile {
  const lines = entries.map((entry, index) => {
    if (entry === undefined) return "";
    const name = `fairmark_entry${index}`;
    const offer = `static void ${name}_offer(void) { fairmark_offer("${entry.key}", ${name}); }`;
    return `static void ${name}(void* self) { ${entry.body} } __attribute__((constructor)) ${offer}`;
  });
  return { path: ADAPTER_FILE, text: [...preamble, "#line 1", ...lines, ""].join("\n") };
}
