/** A student's C is compiled as C, and called by the driver of C++. */
import path from "node:path";
import { compileDriver } from "../cpp/driver.ts";
import { allowancesInC } from "../cpp/other-compilers.ts";
import { cppSources } from "../cpp/sources.ts";
import type { Build, DriverParts, Work } from "../language.ts";
import { EXTENSIONS, LENIENT_FLAGS, STANDARD, USUAL_FLAGS } from "./program.ts";

export async function buildDriver(work: Work): Promise<Build<DriverParts>> {
  if (Object.keys(work.api).length > 0) return { kind: "unsupported", reason: "the grader cannot call classes in C" };
  const sources = cppSources(work.files.sources, EXTENSIONS);
  const allowed = allowancesInC(sources, work.flags ?? []).flatMap(({ flags }) => flags);
  const flags = [...USUAL_FLAGS, ...LENIENT_FLAGS, ...allowed];
  return compileDriver(work, {
    sources,
    setup: (runtime) => ({
      language: "c",
      dialect: STANDARD,
      flags,
      firstHeader: () => path.join(runtime, "values.h"),
      otherDialects: [],
    }),
  });
}
