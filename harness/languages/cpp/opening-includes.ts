/**
 * Which standard headers a file is sure to include before any code or macro of its own. IncludeScanner those from a
 * precompiled header changes nothing, so it cannot hide a forgotten #include.
 */
import path from "node:path";
import type { SourceFile } from "../../result/source.ts";

/** Each of these is in C++98, and means the same whatever other one is included before it. */
const STANDARD_HEADERS = new Set([
  ...["iostream", "fstream", "sstream", "istream", "ostream", "iomanip", "string", "stdexcept", "exception"],
  ...["vector", "list", "deque", "queue", "stack", "map", "set", "algorithm", "iterator", "functional", "numeric"],
  ...["memory", "utility", "limits", "cstdlib", "cstddef", "cstdio", "cstring", "cctype", "cmath", "ctime", "climits"],
]);

const BLANK = /^(?:\s|\/\/[^\n\\]*\n|\/\*[\s\S]*?\*\/)+/;
const INCLUDE = /^#[ \t]*include[ \t]*(?:<(?<system>[\w./]+)>|"(?<own>[\w./-]+)")/;
/** A name that starts with an underscore, or is not in capitals, may be one that the library uses. */
const GUARD = /^#[ \t]*ifndef[ \t]+([A-Z][A-Z\d_]*_H(?:PP)?_?)\s+#[ \t]*define[ \t]+\1[ \t]*\r?\n/;
const ONCE = /^#[ \t]*pragma[ \t]+once\b/;

class IncludeScanner {
  readonly headers = new Set<string>();
  private readonly opened = new Set<SourceFile>();
  private readonly guards = new Set<string>();

  constructor(private readonly sources: readonly SourceFile[]) {}

  /** Reads up to the first thing that is not an include. A header of the student's has code, so it ends there too. */
  read(file: SourceFile): void {
    if (this.opened.has(file)) return;
    this.opened.add(file);
    for (let rest = file.text.replace(BLANK, ""); ; rest = rest.replace(BLANK, "")) {
      const include = INCLUDE.exec(rest);
      const { system, own } = include?.groups ?? {};
      if (own !== undefined) {
        const target = path.posix.join(path.posix.dirname(file.path), own);
        const header = this.sources.find((source) => source.path === target);
        if (header !== undefined) this.read(header);
        return;
      }
      if (system !== undefined && STANDARD_HEADERS.has(system)) this.headers.add(system);
      const [taken] = include ?? ONCE.exec(rest) ?? this.newGuard(rest) ?? [];
      if (taken === undefined) return;
      rest = rest.slice(taken.length);
    }
  }

  /** A guard that was copied from another header hides all that it holds. */
  private newGuard(text: string): RegExpExecArray | undefined {
    const guard = GUARD.exec(text);
    if (guard?.[1] === undefined || this.guards.has(guard[1])) return undefined;
    this.guards.add(guard[1]);
    return guard;
  }
}

export function openingIncludes(unit: SourceFile, sources: readonly SourceFile[]): string[] {
  const scanner = new IncludeScanner(sources);
  scanner.read(unit);
  return [...scanner.headers].sort();
}
