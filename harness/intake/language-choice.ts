/** Which language a hand-in is in, when a script, a library or an abandoned start in another lies beside the work. */
import { baseName, hasExtension } from "../languages/files.ts";
import { InputError } from "../result/errors.ts";
import type { SourceFile } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { isTestFile, stemOf } from "./mentions.ts";
import type { Accepted, Starter } from "./starter.ts";

/** Of two likely languages, one must have this many times the other's code to be taken for the work. */
const CLEAR_LEAD = 3;

interface Candidate {
  readonly language: Accepted;
  /** How many of the assignment's own names the code has. */
  readonly likeness: number;
  /** How much of it the student wrote. */
  readonly size: number;
}

/** `linked_list` and `LinkedList` are one name. */
function plain(name: string): string {
  return name.toLowerCase().replaceAll(/[^a-z0-9]/g, "");
}

function likenessOf(code: readonly SourceFile[], { starter, reference }: Accepted): number {
  const models = [...(starter?.sources ?? []), ...(reference?.sources ?? [])].filter((file) => !isTestFile(file));
  const expected = new Set(models.map((file) => plain(stemOf(file))));
  // Nearly all code has the word `main`, so only a file's name counts for that.
  const words = code.flatMap(({ text }) => text.match(/\w+/g) ?? []).map(plain);
  const found = new Set([...words.filter((word) => word !== "main"), ...code.map((file) => plain(stemOf(file)))]);
  return [...expected].filter((name) => found.has(name)).length;
}

function sizeOf(code: readonly SourceFile[], { starter }: Accepted): number {
  const given = new Set(starter?.sources.flatMap(({ text }) => text.split("\n")));
  const written = code.flatMap(({ text }) => text.split("\n")).filter((line) => !given.has(line));
  return written.join("").length;
}

/** Undefined if there is no code in any of them. */
export function languageOf(
  sources: readonly SourceFile[],
  languages: readonly Accepted[],
  starter: Starter,
  notes: string[],
): Accepted | undefined {
  const codeIn = (language: Accepted): SourceFile[] =>
    sources.filter((file) => hasExtension(file, language.extensions));
  const ownIn = (language: Accepted): SourceFile[] => codeIn(language).filter(({ text }) => !starter.matches(text));
  const present = languages.filter((language) => codeIn(language).length > 0);
  const written = present.filter((language) => ownIn(language).length > 0);
  if (written.length <= 1) return written[0] ?? present.toSorted((a, b) => codeIn(b).length - codeIn(a).length)[0];

  const candidates = written.map((language): Candidate => {
    const own = ownIn(language);
    return { language, likeness: likenessOf(own, language), size: sizeOf(own, language) };
  });
  const best = Math.max(...candidates.map(({ likeness }) => likeness));
  const likely = candidates.filter(({ likeness }) => 2 * likeness >= best).toSorted((a, b) => b.size - a.size);
  const [first, second] = likely;
  if (first !== undefined && second !== undefined && first.size < CLEAR_LEAD * second.size) {
    const [one, other] = [first.language.title, second.language.title];
    throw new InputError(`There is work in both ${one} and ${other}, and either could be the one to grade.`);
  }
  const others = written.filter((language) => language !== first?.language).flatMap(ownIn);
  notes.push(`The work was taken to be in ${first?.language.title}. Not graded: ${listed(others.map(baseName))}.`);
  return first?.language;
}
