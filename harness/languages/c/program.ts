import fs from "node:fs";
import path from "node:path";
import { describeEnding } from "../../result/ending.ts";
import { InputError } from "../../result/errors.ts";
import type { SourceFile } from "../../result/source.ts";
import { isOnSystemPath } from "../../sandbox/confine.ts";
import { RUN_LIMITS } from "../../sandbox/limits.ts";
import { type Finished, succeeded } from "../../sandbox/sandbox.ts";
import { linkErrorIn, parseErrors, placed, requireSoundFlags, warningsIn } from "../cpp/diagnostics.ts";
import { allowancesInC } from "../cpp/other-compilers.ts";
import {
  cppSources,
  entryOf,
  hasMain,
  includeFlags,
  modulesWithMain,
  translationUnits,
  withMainRenamed,
} from "../cpp/sources.ts";
import { adviceOnUnset, zeroingFlags } from "../cpp/unset-variables.ts";
import { withFiles } from "../files.ts";
import type { Build, FailedBuild, ProgramOptions, Work } from "../language.ts";
import { SANITIZER_FLAGS, sanitized } from "../sanitizer.ts";
import { surrounded } from "../surroundings.ts";
import { versionOf } from "../toolchain.ts";
import { cCompiler, compileC, cRuntime, FORK_SERVER, WINDOWS_FOLDER } from "./runtime.ts";

export const EXTENSIONS = [".c", ".h"];
const EXECUTABLE = "fairmark.out";
/** What compilers took until 2024, and those that students have still do. The spec's own flags come after. */
export const STANDARD = "-std=gnu17";
export const USUAL_FLAGS = [STANDARD, "-fcommon", "-pipe", "-fno-diagnostics-color"];
export const LENIENT_FLAGS = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
].map((warning) => `-Wno-error=${warning}`);

function failureOf({ ending, output }: Finished, sources: readonly SourceFile[]): FailedBuild {
  const [error] = parseErrors(output);
  const diagnostic = error ? placed(error, sources) : linkErrorIn(output, sources);
  if (diagnostic !== undefined) return { kind: "broken", diagnostic };
  if (ending.kind === "limit")
    return { kind: "broken", diagnostic: { message: `the compiler ${describeEnding(ending)}` } };
  requireSoundFlags(output);
  if (!output.includes("ld returned")) throw new InputError(`The C compiler failed: ${output.trim()}`);
  return { kind: "broken", diagnostic: { message: `it does not link: ${output.trim().split("\n")[0]}` } };
}

let version: string | undefined;

export async function buildProgram(work: Work, { clock, checksMemory }: ProgramOptions): Promise<Build> {
  const { sandbox, files, flags = [] } = work;
  const sources = cppSources(files.sources, EXTENSIONS);
  const units = translationUnits(sources, [".c"]);
  const entry = entryOf(units) ?? (units.length === 1 ? units[0] : undefined);
  if (entry === undefined) return { kind: "absent", lookedFor: "a .c file with a main function" };

  const runtime = await cRuntime(sandbox);
  const modules = modulesWithMain(units, entry);
  const folder = sandbox.scratch.folder({ sources: withFiles(sources, modules.map(withMainRenamed)) });
  version ??= await versionOf(cCompiler(), sandbox);
  const zeroing = zeroingFlags(version);
  const allowances = allowancesInC(sources, flags);
  const objects = [
    ...(clock === "virtual" ? ["clock.o", "chance.o"] : []),
    "flush_input.o",
    ...(checksMemory ? ["after_main.o"] : []),
  ];
  const compile = (chosen: readonly SourceFile[], linker: readonly string[]): Promise<Finished> => {
    const args = [
      ...[...USUAL_FLAGS, ...zeroing, ...(flags.includes("-Werror") ? [] : LENIENT_FLAGS), ...includeFlags(sources)],
      ...["-idirafter", path.join(runtime, WINDOWS_FOLDER), ...allowances.flatMap((allowance) => allowance.flags)],
      ...["-x", "c", ...chosen.map((unit) => `./${unit.path}`), "-x", "none"],
      ...[...objects.map((object) => path.join(runtime, object)), ...flags, "-lm", "-o", EXECUTABLE],
      ...(checksMemory ? SANITIZER_FLAGS : linker),
    ];
    return compileC(sandbox, folder, args, [runtime]);
  };

  const all = [entry, ...units.filter((unit) => unit !== entry && !hasMain(unit))];
  // gold takes a third of the time. Where it fails, the usual linker decides, and gives the messages that are read.
  const quick = isOnSystemPath("ld.gold") && !checksMemory ? ["-fuse-ld=gold"] : [];
  let finished = await compile(all, quick);
  if (!succeeded(finished) && quick.length > 0 && parseErrors(finished.output).length === 0)
    finished = await compile(all, []);
  if (!succeeded(finished)) {
    // A file that the program can do without may be a draft, and its errors are not the program's.
    const failure = failureOf(finished, sources);
    const blamed = failure.kind === "broken" ? failure.diagnostic.place?.file : undefined;
    const others = all.filter((unit) => unit === entry || unit.path !== blamed);
    const fewer = [others, [entry]].filter(({ length }) => length < all.length);
    const more = finished.output.includes("undefined reference") ? modules.map((module) => [...all, module]) : [];
    for (const chosen of [...fewer, ...more, ...(more.length > 1 ? [[...all, ...modules]] : [])]) {
      if (!succeeded(finished)) finished = await compile(chosen, []);
    }
    if (!succeeded(finished)) return failure;
  }

  const executable = path.join(folder, EXECUTABLE);
  const plain = { argv: [executable], workplace: { copyOf: files }, readable: [executable], limits: RUN_LIMITS };
  const command = await surrounded(checksMemory ? sanitized(plain) : plain, clock);
  const asked = flags.some((flag) => flag.startsWith("-W")) ? warningsIn(finished.output) : [];
  const server = path.join(runtime, FORK_SERVER);
  const forkServer = fs.existsSync(server)
    ? await surrounded({ ...plain, argv: [server, executable], readable: [server, folder], startsEmpty: true }, clock)
    : undefined;
  return {
    kind: "built",
    command,
    forkServer,
    repairs: [],
    notes: [...allowances.map(({ advice }) => advice), ...adviceOnUnset(sources), ...asked],
  };
}
