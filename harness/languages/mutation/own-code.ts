import type { SourceFile } from "../../result/source.ts";
import { hasExtension } from "../files.ts";
import type { Language } from "../language.ts";
import { outline } from "../syntax.ts";
import type { Mutant } from "./mutants.ts";

/** Leaves out the mutants of code that came with the starter, which nobody was asked to write. */
export async function outsideStarter(
  mutants: readonly Mutant[],
  language: Language,
  sources: readonly SourceFile[],
  starter: readonly SourceFile[],
): Promise<Mutant[]> {
  const plain = (text: string): string => text.replaceAll(/\s+/g, " ");
  const supplied = plain(starter.map(({ text }) => text).join("\n"));
  const code = sources.filter((file) => hasExtension(file, language.extensions));
  const textOf = (path: string): string => code.find((file) => file.path === path)?.text ?? "";
  const given = (await outline(language.syntax, code)).filter(({ file, start, bodyEnd }) =>
    supplied.includes(plain(textOf(file).slice(start, bodyEnd))),
  );
  return mutants.filter((mutant) =>
    mutant.function === undefined
      ? !supplied.includes(plain(mutant.before))
      : !given.some(
          ({ file, start, bodyEnd }) => file === mutant.file && start <= mutant.start && mutant.end <= bodyEnd,
        ),
  );
}
