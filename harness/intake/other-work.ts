/** Tells the work from the other exercises that were handed in with it. Whatever is in doubt counts as the work. */
import path from "node:path";
import { depthOf } from "../languages/files.ts";
import type { SourceFile } from "../result/source.ts";
import { linksAmong, namesWantedBy } from "./links.ts";
import { declaredTypes, isTestFile, stemOf } from "./mentions.ts";
import { isMain, plain, readsInput, type Signs, wordsIn } from "./signs.ts";
import type { Starter } from "./starter.ts";

/** Another exercise may print a few of the reference's words by chance: up to a third, and fewer than this. */
const FEWEST_WORDS = 5;
/** So many of them, or half of all, leave no doubt what a program is for. */
const TELLING_WORDS = 10;
/** Where the reference prints this many words, even a poor answer prints a few of them. */
const WORDY = 30;
/** A framework loads these, and no file imports them. */
const SETTINGS = /(^|\/)conftest\.py$|\.(d|config)\.[cm]?ts$/;

function namesOf(file: SourceFile): string[] {
  return [stemOf(file), ...declaredTypes(file.text)].map(plain);
}

/** The files of one language in a hand-in, and what each shows of being the work. */
class Clues {
  private readonly links: Map<SourceFile, SourceFile[]>;
  /** How many of the reference's words each file prints, with the files that it needs. */
  private readonly wordCounts: Map<SourceFile, number>;
  private readonly mostWords: number;
  private readonly present: ReadonlySet<string>;
  /** The programs that are plainly for this assignment, by their words. */
  readonly telling: readonly SourceFile[];

  constructor(
    private readonly code: readonly SourceFile[],
    private readonly signs: Signs,
    starter: Starter,
  ) {
    this.links = linksAmong(code);
    this.present = new Set(code.flatMap(namesOf));
    const own = code.filter((file) => !starter.matches(file.text) && !isTestFile(file));
    const words = new Map(own.map((file) => [file, wordsIn(file).filter((word) => signs.words.has(word))]));
    const count = (file: SourceFile): number => new Set(this.reach([file]).flatMap((one) => words.get(one) ?? [])).size;
    this.wordCounts = new Map(own.map((file) => [file, count(file)]));
    this.mostWords = Math.max(0, ...this.wordCounts.values());
    const isTelling = this.mostWords >= Math.min(TELLING_WORDS, Math.max(2, signs.words.size / 2));
    this.telling = isTelling ? code.filter((file) => this.hasWords(file)) : [];
  }

  /** The files, and all that they need. */
  reach(files: readonly SourceFile[]): SourceFile[] {
    const reached = new Set(files);
    for (const file of reached) for (const needed of this.links.get(file) ?? []) reached.add(needed);
    return [...reached];
  }

  hasWords(file: SourceFile): boolean {
    const count = this.wordCounts.get(file) ?? 0;
    return 2 * count > this.mostWords && count >= Math.min(FEWEST_WORDS, this.signs.words.size / 3);
  }

  /** Whether it has one of the assignment's names, or asks for a given file that was not handed in. */
  hasName(file: SourceFile): boolean {
    const { names, likelyNames, startsAtMain } = this.signs;
    const lacking = namesWantedBy(file)
      .map(plain)
      .filter((name) => !this.present.has(name));
    const isNamed = [...namesOf(file), ...lacking].some((name) => names.has(name));
    const isLikely = namesOf(file).some((name) => likelyNames.has(name) && this.mayLack(name));
    return (isNamed || isLikely || (isMain(file) && startsAtMain)) && !this.isNamesake(file);
  }

  /** A program that is known shows which files it is made of, unless it asks for one by a wrong name. */
  private mayLack(name: string): boolean {
    const program = this.reach(this.telling);
    const isWanted = program.flatMap(namesWantedBy).map(plain).includes(name);
    return program.length === 0 || (isWanted && !program.flatMap(namesOf).includes(name));
  }

  /** Another exercise's main, or its own class of the same name, in a folder that is no nearer the top. */
  private isNamesake(file: SourceFile): boolean {
    const program = this.reach(this.telling);
    const isApart = (other: SourceFile): boolean => path.posix.dirname(other.path) !== path.posix.dirname(file.path);
    if (!program.every(isApart) || !this.telling.some((other) => depthOf(other) <= depthOf(file))) return false;
    const hasClient = this.code.some((other) => !isTestFile(other) && this.links.get(other)?.includes(file));
    return isMain(file) || (hasClient && program.some((other) => stemOf(other) === stemOf(file)));
  }
}

/** What shows that some of the code is for this assignment, other than the name `main`. Words say more than names. */
export function signIn(code: readonly SourceFile[], signs: Signs, starter: Starter): "words" | "names" | undefined {
  const clues = new Clues(code, { ...signs, startsAtMain: false }, starter);
  if (clues.telling.length > 0) return "words";
  return code.some((file) => clues.hasName(file)) ? "names" : undefined;
}

/** The files with the assignment's names or words, those that lead to them, their tests, and all that these need. */
export function workAmong(code: readonly SourceFile[], signs: Signs, starter: Starter): readonly SourceFile[] {
  if (code.length < 2) return code;
  const clues = new Clues(code, signs, starter);
  const named = code.filter((file) => clues.hasName(file));
  const known = new Set([...named, ...code.filter((file) => clues.hasWords(file))]);
  const leadsTo = (file: SourceFile, goals: ReadonlySet<SourceFile>): boolean =>
    clues.reach([file]).some((reached) => goals.has(reached));
  const program = new Set(clues.reach(code.filter((file) => leadsTo(file, known))));

  // A file with the right name may be a stub or an editor's sample, beside a program with a name of the student's own.
  const written = clues
    .reach(code.filter((file) => leadsTo(file, new Set(named))))
    .filter(({ text }) => !starter.matches(text));
  const doesTheJob = (file: SourceFile): boolean => readsInput(file) || (signs.needsNoInput && !isMain(file));
  const isSure = clues.telling.length > 0 || written.some(doesTheJob) || signs.words.size >= WORDY;
  if (program.size === 0 || !isSure) return code;

  const isOwnTest = (file: SourceFile): boolean =>
    isTestFile(file) && (leadsTo(file, program) || clues.reach([file]).every(isTestFile));
  const kept = new Set(
    clues.reach([...program, ...code.filter((file) => isOwnTest(file) || SETTINGS.test(file.path))]),
  );
  const isPackageOfWork = ({ path: name }: SourceFile): boolean =>
    name.endsWith("__init__.py") && [...kept].some((file) => file.path.startsWith(name.replace("__init__.py", "")));
  return code.filter((file) => kept.has(file) || isPackageOfWork(file));
}
