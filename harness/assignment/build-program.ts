import { baseName } from "../languages/files.ts";
import type { Build, ProgramOptions } from "../languages/language.ts";
import { isAmong } from "../languages/suite.ts";
import { listed } from "../result/words.ts";
import type { Submission } from "./submission.ts";

/** The course's own main may not fit a student who has written a whole program. Theirs is then built alone. */
export async function buildProgram({ language, work, notes }: Submission, options: ProgramOptions): Promise<Build> {
  const isSound = (build: Build): boolean => build.kind === "built" && build.repairs.length === 0;
  const build = await language.program(work, options);
  const given = (work.supplied ?? []).filter((file) => !/\.h\w*$/.test(file.path));
  if (isSound(build) || given.length === 0) return build;
  const sources = work.files.sources.filter((file) => !isAmong(given, file.path));
  const alone = await language.program({ ...work, supplied: [], files: { ...work.files, sources } }, options);
  if (!isSound(alone)) return build;
  notes.add(`The work does not build with the course's ${listed(given.map(baseName))}, so it was run by itself.`);
  return alone;
}
