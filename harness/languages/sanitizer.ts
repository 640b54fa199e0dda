/** AddressSanitizer, which watches a C or C++ program's memory, and what its reports mean in plain words. */
import { InputError } from "../result/errors.ts";
import type { Place, SourceFile } from "../result/source.ts";
import { counted } from "../result/words.ts";
import type { Command } from "../sandbox/command.ts";

/** The wrapper of main is in c/runtime/after_main.c. */
export const SANITIZER_FLAGS = ["-g", "-O0", "-U_FORTIFY_SOURCE", "-fsanitize=address", "-Wl,--wrap=main"];
const OPTIONS = [
  ...["color=never", "print_legend=0", "fast_unwind_on_malloc=0", "detect_stack_use_after_return=0"],
  ...["handle_abort=1", "handle_sigill=1", "allocator_may_return_null=1", "quarantine_size_mb=64"],
].join(":");
/** The watching takes time and memory, which is not the student's use. */
const SLOWDOWN = 5;
const MORE_MEMORY = 4;

const REPORT = /==\d+==ERROR: (?:Address|Leak)Sanitizer:? (?:attempting )?(?<kind>[\w-]+)/;
const CANNOT_RUN =
  /==\d+==(LeakSanitizer has encountered a fatal error|.*(Shadow memory range|failed to allocate|ASan runtime does not)).*/;
const FRAME = /^ *#\d+ 0x\w+ in .* (?<file>\S+?):(?<line>\d+)(?::\d+)?\s*$/gm;
const DEEDS: Readonly<Record<string, string>> = {
  "heap-buffer-overflow": "outside a block that it allocated",
  "stack-buffer-overflow": "outside a local array",
  "stack-buffer-underflow": "before the start of a local array",
  "dynamic-stack-buffer-overflow": "outside a local array",
  "global-buffer-overflow": "outside a global array",
  "heap-use-after-free": "memory after freeing it",
  "stack-use-after-scope": "a local variable after its block has ended",
};
const MISDEEDS: Readonly<Record<string, string>> = {
  "double-free": "frees the same memory twice",
  free: "frees memory that it did not allocate",
  "alloc-dealloc-mismatch":
    "frees memory in the wrong way: malloc goes with free, new with delete, and new[] with delete[]",
  "new-delete-type-mismatch": "deletes an object as another type; its base class may need a virtual destructor",
  "stack-overflow": "runs out of stack: it recurses without end, or has a very large local array",
};
/** A signal says as much as the report does, but for its line. */
const SIGNALS = ["SEGV", "FPE", "ABRT", "ILL", "BUS"];

export interface MemoryError {
  /** Undefined for a plain crash. */
  readonly message: string | undefined;
  readonly isLeak: boolean;
  /** The student's lines: where it happened, and then where the memory was freed, if it was. */
  readonly places: readonly Place[];
}

export function sanitized(command: Command): Command {
  const { cpuMs, memoryBytes, wallMs } = command.limits;
  return {
    ...command,
    env: { ...command.env, ASAN_OPTIONS: OPTIONS },
    limits: {
      ...command.limits,
      cpuMs: cpuMs * SLOWDOWN,
      wallMs: wallMs * SLOWDOWN,
      memoryBytes: memoryBytes * MORE_MEMORY,
    },
  };
}

/** The innermost of the student's lines in a stack, if there is one. */
export function ownPlaceIn(stack: string | undefined, sources: readonly SourceFile[], frame = FRAME): Place[] {
  for (const { groups: { file = "", line } = {} } of (stack ?? "").matchAll(frame)) {
    const found = sources.find(({ path }) => `/${file}`.endsWith(`/${path}`));
    if (found !== undefined && !file.startsWith("/usr/")) return [{ file: found.path, line: Number(line) }];
  }
  return [];
}

function leakIn(report: string, at: string): string {
  const { bytes, blocks } = /SUMMARY: .* (?<bytes>\d+) byte\(s\) leaked in (?<blocks>\d+)/.exec(report)?.groups ?? {};
  const amount = `${counted(Number(bytes), "byte")} in ${counted(Number(blocks), "block")}`;
  return `The program leaks ${amount}: memory that it allocates${at} is never freed.`;
}

/** Throws if the sanitizer cannot work on this machine. */
export function memoryErrorIn(printed: string, sources: readonly SourceFile[]): MemoryError | undefined {
  const failure = CANNOT_RUN.exec(printed)?.[1];
  if (failure !== undefined) throw new InputError(`Memory cannot be checked on this machine: ${failure}`);
  const found = REPORT.exec(printed);
  if (found === null) return undefined;
  const [report, kind = ""] = [printed.slice(found.index), found.groups?.kind];
  const [stack, later] = report
    .split(/^freed by thread.*/m)
    .map((part) => part.split(/^(?:previously )?allocated by/m)[0]);
  const [here, freed] = [ownPlaceIn(stack, sources), ownPlaceIn(later, sources)];
  const on = ([place]: Place[]): string => (place === undefined ? "" : ` on line ${place.line} of ${place.file}`);
  const places = [...here, ...freed];

  if (kind === "detected") return { message: leakIn(report, on(here)), isLeak: true, places };
  if (SIGNALS.includes(kind)) return { message: undefined, isLeak: false, places };
  const verb = /^WRITE of size/m.test(report) ? "writes" : "reads";
  const deed = MISDEEDS[kind] ?? `${verb} ${DEEDS[kind] ?? `memory in a way that is not allowed (${kind})`}`;
  const message = `${on(here).replace(" on", "On")}${here.length > 0 ? ", the" : "The"} program ${deed}.`;
  return { message: freed.length > 0 ? `${message} It was freed${on(freed)}.` : message, isLeak: false, places };
}
