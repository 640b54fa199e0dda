/** What a language needs of the machine. `doctor`, kits, the Gradescope set-up and the cache all read it here. */
import fs from "node:fs";
import { InputError } from "../result/errors.ts";
import type { SourceFile } from "../result/source.ts";
import { RUN_LIMITS } from "../sandbox/limits.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";

/** Debian's names, each with a path that shows it is installed. */
export type Packages = Readonly<Record<string, string>>;

export interface Toolchain {
  readonly packages: Packages;
  /** The framework that tests in the language run on, where the machine supplies it. */
  readonly framework?: {
    readonly title: string;
    readonly packages: Packages;
    readonly onMac?: string;
    /** Its version and its place. Throws if it is not installed. */
    describe(sandbox: Sandbox): Promise<string>;
  };
  /** A library that a spec names, for its suites. */
  library?(name: string): Packages;
  /** The command that installs it on macOS. */
  readonly onMac?: string;
  /** Throws InputError if it is not installed. */
  version(sandbox: Sandbox): Promise<string>;
  /** Text that changes whenever the compiler, the runtime or a test library does. It starts no process. */
  identity(): readonly string[];
  /** A program that reads a name and prints `Hello, <name>!`. */
  readonly sample?: SourceFile;
}

export async function versionOf(program: string, sandbox: Sandbox): Promise<string> {
  const { output } = await sandbox.run({ argv: [program, "--version"], workplace: { copyOf: {} }, limits: RUN_LIMITS });
  return output.split("\n")[0] ?? program;
}

/** All that the language can use, its test framework included. */
export function packagesOf({ packages, framework }: Toolchain): Packages {
  return { ...packages, ...framework?.packages };
}

/** Throws if a library that the spec names is not installed. */
export function requireLibrary(name: string, packages: Packages): void {
  if (Object.values(packages).every((place) => fs.existsSync(place))) return;
  const command = `sudo apt-get install ${Object.keys(packages).join(" ")}`;
  throw new InputError(`The spec needs the library ${name}, which is not installed. Run: ${command}`);
}
