/** A build of C or C++ in which undefined behaviour ends the program, or changes its answer. */
import type { Work } from "../language.ts";
import { findCompiler } from "./compiler.ts";
import { zeroingFlags } from "./unset-variables.ts";

/** A trap needs no runtime library. */
const TRAPS = ["-fsanitize=undefined,float-cast-overflow", "-fsanitize-undefined-trap-on-error", "-fno-sanitize=vptr"];

export async function watchedWork(work: Work): Promise<Work> {
  const { version } = await findCompiler(work.sandbox);
  // The usual build starts an unset variable at 0, so its use shows as another answer.
  const unset = zeroingFlags(version).map((flag) => flag.replace("=zero", "=pattern"));
  const watching = [...TRAPS, ...unset, "-D_GLIBCXX_ASSERTIONS"];
  return { ...work, flags: [...(work.flags ?? []).filter((flag) => !flag.startsWith("-W")), ...watching], watching };
}
