import fs from "node:fs";
import path from "node:path";
import { InputError } from "../../result/errors.ts";
import type { Command } from "../../sandbox/command.ts";
import { SYSTEM_PATH } from "../../sandbox/confine.ts";
import { BUILD_LIMITS } from "../../sandbox/limits.ts";
import { prebuilt } from "../../sandbox/prebuilt.ts";
import { type Sandbox, succeeded } from "../../sandbox/sandbox.ts";
import { writeFiles } from "../../sandbox/scratch.ts";
import { entriesOf, programsNamed, stampOf } from "../../sandbox/stamps.ts";
import { runtimeSources } from "../files.ts";

const OLDEST_JDK = 17;
const JAR_FOLDER = "/usr/share/java";

function jars(...names: string[]): string[] {
  return names.map((name) => path.join(JAR_FOLDER, `${name}.jar`));
}

export const BYTECODE_JARS = jars("asm", "asm-commons");
const NEEDED_JUNIT_JARS = jars(
  ...["junit4", "hamcrest", "opentest4j", "apiguardian-api", "univocity-parsers"],
  ...["junit-jupiter-api", "junit-jupiter-params", "junit-jupiter-engine"],
  ...["junit-platform-commons", "junit-platform-engine", "junit-platform-launcher"],
);
/** The last two only let a class that names JUnit 5's runner for JUnit 4 compile. */
export const JUNIT_JARS = [...NEEDED_JUNIT_JARS, ...jars("junit-platform-runner", "junit-platform-suite-api")];

/** A class that came with JUnit 5.9. The jars' own names and manifests do not always give their version. */
const SIGN_OF_RECENT_JUNIT = "org/junit/jupiter/api/io/CleanupMode.class";

/** junit-too-new.ts knows only what has come since this version, so an older one would fail sound tests. */
export function requireRecentJUnit([api = ""] = jars("junit-jupiter-api")): void {
  if (fs.existsSync(api) && fs.readFileSync(api).includes(SIGN_OF_RECENT_JUNIT)) return;
  throw new InputError(
    `Java tests need JUnit 5.9 or later in ${JAR_FOLDER}. The package junit5 has it from Debian 12 and Ubuntu 24.04 on.`,
  );
}

/** One collector thread and the quick compiler alone keep a JVM's own use of the CPU small and steady. */
const JVM_FLAGS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];
/** Wire.java needs this to reach descriptors 3 and 4. */
export const WIRE_FLAG = "--add-opens=java.base/java.io=ALL-UNNAMED";

export interface Jdk {
  readonly home: string;
  /** What a JVM must be able to read. */
  readonly readable: readonly string[];
  readonly release: string;
  readonly version: number;
}

export interface JavaTools extends Jdk {
  /** The folder of our own compiled classes. */
  readonly runtime: string;
}

function missingTools(reason: string): InputError {
  const command = "sudo apt-get install default-jdk-headless junit4 junit5 libasm-java";
  return new InputError(`Java cannot be checked on this machine yet: ${reason}. Run: ${command}`);
}

/** The JDK whose javac comes first in `searchPath`. */
export function findJdk(searchPath = SYSTEM_PATH): Jdk {
  const javac = searchPath
    .split(":")
    .map((folder) => path.join(folder, "javac"))
    .find((file) => fs.existsSync(file));
  if (javac === undefined) throw missingTools("there is no JDK");
  const home = path.dirname(path.dirname(fs.realpathSync(javac)));
  const releaseFile = path.join(home, "release");
  const release = fs.existsSync(releaseFile) ? fs.readFileSync(releaseFile, "utf8") : "";
  const version = Number(/^JAVA_VERSION="(\d+)/m.exec(release)?.[1] ?? 0);
  if (version < OLDEST_JDK) throw missingTools(`the JDK in ${home} is older than ${OLDEST_JDK}`);
  return { home, release, version, readable: [home] };
}

/** Compiles the files in `folder` there, with every warning on. This is for our own code, never a student's. */
export function strictJavac(jdk: Jdk, folder: string, files: readonly string[], classes: string[] = []): Command {
  const classPath = [...classes, ...BYTECODE_JARS, ...JUNIT_JARS].join(":");
  const flags = ["-Xlint:all", "-proc:none", "-XDstringConcat=inline", "-cp", classPath, "-d", "."];
  return {
    argv: [path.join(jdk.home, "bin", "javac"), ...JVM_FLAGS.map((flag) => `-J${flag}`), ...flags, ...files],
    workplace: { folder },
    readable: [...jdk.readable, ...classes],
    limits: BUILD_LIMITS,
  };
}

async function locate(sandbox: Sandbox): Promise<JavaTools> {
  const jdk = findJdk();
  const lacking = [...BYTECODE_JARS, ...NEEDED_JUNIT_JARS].find((jar) => !fs.existsSync(jar));
  if (lacking !== undefined) throw missingTools(`there is no ${lacking}`);

  const sources = runtimeSources("java");
  const runtime = await prebuilt("java-classes", [JSON.stringify(sources), jdk.release], async (folder) => {
    writeFiles(folder, { sources });
    const files = sources.map((file) => file.path);
    const { ending, output } = await sandbox.run(strictJavac(jdk, folder, files));
    if (!succeeded({ ending })) throw new Error(`the Java runtime did not build: ${output}`);
    // The folder is on a student's class path, where these would pass for classes of the default package.
    for (const file of files) fs.rmSync(path.join(folder, file));
  });
  return { ...jdk, runtime };
}

let located: JavaTools | undefined;

export async function toolchain(sandbox: Sandbox): Promise<JavaTools> {
  located ??= await locate(sandbox);
  return located;
}

/** The start of a command line that runs a class, with our runtime ahead of `classPath`. */
export function javaWith(
  { home, runtime }: JavaTools,
  flags: readonly string[],
  classPath: readonly string[],
): string[] {
  return [path.join(home, "bin", "java"), ...JVM_FLAGS, ...flags, "-cp", [runtime, ...classPath].join(":")];
}

export function jdkStamps(): string[] {
  const compilers = programsNamed("javac").filter((file) => fs.existsSync(file));
  const homes = compilers.map((javac) => path.resolve(fs.realpathSync(javac), "..", ".."));
  return [
    ...compilers,
    ...homes.flatMap((home) => [path.join(home, "release"), path.join(home, "lib", "modules")]),
    ...entriesOf("/usr/share/java", /^(asm|junit|hamcrest|opentest4j|apiguardian|univocity)/),
  ].map(stampOf);
}
