import type { HandIn } from "../intake/hand-in.ts";
import { hasExtension, nearestFirst } from "../languages/files.ts";
import { languageById } from "../languages/registry.ts";
import { hashOfFiles } from "../result/hash.ts";
import type { Result } from "../result/result.ts";
import type { SourceFile } from "../result/source.ts";

/** A longer file is a library that was handed in with the work. */
const LONGEST_FILE_CHARACTERS = 100_000;
const MOST_CHARACTERS = 500_000;

/** The code that a report shows. Past the limits, the files nearest the top are kept. */
export function sourcesOf({ language, files }: HandIn): SourceFile[] {
  const extensions = languageById(language)?.extensions ?? [];
  const code = files.sources.filter((file) => extensions.length === 0 || hasExtension(file, extensions));
  let room = MOST_CHARACTERS;
  return nearestFirst(code).filter(({ text }) => {
    const fits = text.length <= Math.min(LONGEST_FILE_CHARACTERS, room);
    if (fits) room -= text.length;
    return fits;
  });
}

/** The result, with the work that it is about. */
export function withWork(result: Result, handIn: HandIn): Result {
  return { ...result, submission: hashOfFiles(handIn.files), sources: sourcesOf(handIn) };
}
