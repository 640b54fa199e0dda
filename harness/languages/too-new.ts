/** Code that is newer than this machine's compiler may well be right, so it goes to a person. */
import type { Diagnostic } from "../result/calls.ts";
import type { Build, Language, Work } from "./language.ts";

/** What the machine would need, if the error is one that a newer toolchain would not give. `line` is the error's own. */
export type WhyTooNew = (message: string, line: string) => string | undefined;

export function errorsOf(build: Build): Diagnostic[] {
  if (build.kind === "built") return build.repairs.map(({ diagnostic }) => diagnostic);
  return build.kind === "broken" ? [build.diagnostic] : [];
}

function findTooNew({ files }: Work, build: Build, whyTooNew: WhyTooNew): string | undefined {
  for (const { message, place } of errorsOf(build)) {
    const file = files.sources.find(({ path }) => path === place?.file);
    if (place === undefined || file === undefined) continue;
    const needed = whyTooNew(message, file.text.split("\n")[place.line - 1] ?? "");
    if (needed !== undefined) return `line ${place.line} of ${file.path} needs ${needed} than the grader has`;
  }
  return undefined;
}

export function unlessTooNew<Options extends unknown[], Extra>(
  build: (work: Work, ...options: Options) => Promise<Build<Extra>>,
  whyTooNew: WhyTooNew,
): (work: Work, ...options: Options) => Promise<Build<Extra>> {
  return async (work, ...options) => {
    const built = await build(work, ...options);
    const reason = findTooNew(work, built, whyTooNew);
    return reason === undefined ? built : { kind: "unsupported", reason };
  };
}

/** The tests that do build may catch every fault, and then nobody need look. */
export function notingTooNew(build: NonNullable<Language["tests"]>, whyTooNew: WhyTooNew): Language["tests"] {
  return async (work, setup) => {
    const built = await build(work, setup);
    const reason = findTooNew(work, built, whyTooNew);
    if (reason === undefined) return built;
    return built.kind === "built" ? { ...built, partlyUnsupported: reason } : { kind: "unsupported", reason };
  };
}
