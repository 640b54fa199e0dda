/** Finds this machine's C++ compiler, and knows the flags in which g++ and clang++ differ. */
import path from "node:path";
import { describeEnding } from "../../result/ending.ts";
import { InputError } from "../../result/errors.ts";
import { isOnSystemPath } from "../../sandbox/confine.ts";
import { BUILD_LIMITS } from "../../sandbox/limits.ts";
import { type Finished, type Sandbox, succeeded } from "../../sandbox/sandbox.ts";
import { entriesOf, programsNamed, stampOf } from "../../sandbox/stamps.ts";

const PROGRAMS = ["g++", "clang++"];
const MOST_ERRORS = 60;

interface Family {
  /** For every compilation. Optimising would remove a walk whose result is unused, and with it the visits. */
  readonly flags: readonly string[];
  /** For a student's code: no warnings, and not too many errors. */
  readonly lenientFlags: readonly string[];
  /** Makes each read of memory call a hook. */
  readonly countingFlags: readonly string[];
  /** Records the layout of every type. In DWARF 4 every readelf finds the names, and a bit-field has one form. */
  readonly layoutFlags: readonly string[];
  /** g++ passes over a precompiled header that does not suit a compilation. clang++ stops at one. */
  readonly precompiles: boolean;
}

const GCC: Family = {
  flags: ["-O0", "-pipe", "-fdiagnostics-plain-output"],
  lenientFlags: ["-w", `-fmax-errors=${MOST_ERRORS}`],
  countingFlags: ["-fsanitize=thread", "--param", "tsan-instrument-func-entry-exit=0"],
  layoutFlags: ["-gdwarf-4", "-g2"],
  precompiles: true,
};

const CLANG: Family = {
  // With a strict return, a function that runs off its end would trap, though it runs when g++ has built it.
  flags: ["-O0", "-fno-caret-diagnostics", "-fno-color-diagnostics", "-fno-strict-return"],
  // -w would leave on the warnings that clang++ makes errors of, and g++ does not.
  lenientFlags: ["-Wno-everything", `-ferror-limit=${MOST_ERRORS}`],
  countingFlags: ["-fsanitize=thread"],
  layoutFlags: ["-gdwarf-4", "-g2", "-fstandalone-debug"],
  precompiles: false,
};

export interface Compiler extends Family {
  readonly program: string;
  /** What it says of itself. A prebuilt part is valid only for the very compiler that made it. */
  readonly version: string;
}

export function missingTools(what: string): InputError {
  return new InputError(`${what} cannot be checked on this machine yet. Run: sudo apt-get install g++ catch2`);
}

/** The compiler that FAIRMARK_CXX names, or else g++, or else clang++. */
export function compilerProgram(chosen = process.env.FAIRMARK_CXX): string {
  if (chosen) {
    if (isOnSystemPath(chosen)) return chosen;
    throw new InputError(`FAIRMARK_CXX names "${chosen}", which is not installed. Give a name such as clang++.`);
  }
  const found = PROGRAMS.find((program) => isOnSystemPath(program));
  if (found === undefined) throw missingTools("C++");
  return found;
}

export function runCompiler(
  sandbox: Sandbox,
  folder: string,
  args: readonly string[],
  readable: readonly string[] = [],
): Promise<Finished> {
  return sandbox.run({
    argv: [compilerProgram(), ...args],
    workplace: { folder },
    readable,
    // Plain quotes and English, since the messages are parsed.
    env: { LC_ALL: "C" },
    limits: BUILD_LIMITS,
  });
}

async function identify(sandbox: Sandbox, program: string): Promise<Compiler> {
  const asked = await runCompiler(sandbox, sandbox.scratch.folder(), ["--version"]);
  if (!succeeded(asked)) throw new InputError(`${program} ${describeEnding(asked.ending)}: ${asked.output.trim()}`);
  // The name proves nothing: on macOS, g++ is clang++.
  return { ...(/\bclang version/.test(asked.output) ? CLANG : GCC), program, version: asked.output };
}

const identified = new Map<string, Compiler>();

export async function findCompiler(sandbox: Sandbox): Promise<Compiler> {
  const program = compilerProgram();
  const compiler = identified.get(program) ?? (await identify(sandbox, program));
  identified.set(program, compiler);
  return compiler;
}

export function compilerStamps(programs: readonly string[]): string[] {
  // Each of these holds a folder for each target, and that one a folder for each version, with the compiler proper.
  const targets = ["/usr/lib/gcc", "/usr/libexec/gcc"].flatMap((folder) => entriesOf(folder));
  const versions = targets.flatMap((target) => entriesOf(target));
  const libraries = ["/usr/lib", "/usr/lib64", ...entriesOf("/usr/lib", /-linux-/)];
  return [
    ...programsNamed(...programs, "as", "ld"),
    ...versions.flatMap((version) => ["cc1", "cc1plus"].map((name) => path.join(version, name))),
    ...libraries.flatMap((folder) => ["libstdc++.so.6", "libc.so.6"].map((name) => path.join(folder, name))),
  ].map(stampOf);
}
