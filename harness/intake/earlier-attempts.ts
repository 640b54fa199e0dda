/** What a party's earlier attempts add to a later one. Students often send only what they mended or forgot. */
import { baseName, lackingIn } from "../languages/files.ts";
import type { SourceFile } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { inEarlierPlaces, isWriteUp, withEarlierData } from "./earlier-data.ts";
import { type HandIn, isCode } from "./hand-in.ts";
import { likenessOf } from "./language-choice.ts";
import { isTestFile, neededBy, stemOf, uses } from "./mentions.ts";
import { type Accepted, starterOf } from "./starter.ts";

/** The work as it stands after an attempt. */
export interface Stage {
  readonly whole: HandIn;
  /** Set where the attempt may as well add to the earlier work as replace it. */
  readonly doubt?: string | undefined;
}

/** Data files count too, but a write-up does not change the work. */
function gradedTexts({ files }: HandIn): Map<string, string> {
  const graded = files.sources.filter((file) => !isWriteUp(file));
  return new Map(graded.map((file) => [file.path, file.text.trimEnd()]));
}

export function isSameWork(first: HandIn, second: HandIn): boolean {
  const [ours, theirs] = [gradedTexts(first), gradedTexts(second)];
  return ours.size === theirs.size && [...ours].every(([file, text]) => theirs.get(file) === text);
}

function sizeOf(code: readonly SourceFile[]): number {
  return code.reduce((size, { text }) => size + text.length, 0);
}

/** The file that the rest of the code hangs from. */
function programIn(code: readonly SourceFile[]): SourceFile | undefined {
  const files = code.filter((file) => !isTestFile(file));
  const reachOf = (file: SourceFile): number => sizeOf([...new Set([file, ...neededBy([file], files)])]);
  return files.find((file) => /^main$/i.test(stemOf(file))) ?? files.toSorted((a, b) => reachOf(b) - reachOf(a))[0];
}

/** How the code that was `sent` stands to the code before it. `given` has the names of the starter's files. */
function roleOf(
  sent: readonly SourceFile[],
  before: readonly SourceFile[],
  given: ReadonlySet<string>,
): "part" | "whole" | "either" {
  const rest = lackingIn(sent, before);
  const added = lackingIn(before, sent).filter((file) => !isTestFile(file) && !given.has(baseName(file)));
  const program = programIn(before);
  if (program === undefined || uses(rest, added)) return "part";
  if (!rest.includes(program)) return added.length === 0 && uses(sent, rest) ? "part" : "whole";
  if (added.length === 0 || uses(sent, [program])) return "part";
  return uses(sent, rest) || 2 * sizeOf(sent) < sizeOf(before) ? "either" : "whole";
}

function doubtAbout(sent: readonly SourceFile[]): string {
  return `A later attempt has only ${listed(sent.map(baseName))}, which may add to the earlier work or replace it.`;
}

/** `stages` has the work as it stood after each attempt before `later`, oldest first. */
export function stageAfter(later: HandIn, stages: readonly Stage[], languages: readonly Accepted[]): Stage {
  const codeOf = ({ files }: HandIn): SourceFile[] => files.sources.filter((file) => isCode(file, languages));
  const earlier = stages.map(({ whole }) => whole);
  const [last, standingDoubt] = [earlier.at(-1), stages.at(-1)?.doubt];
  if (last === undefined || codeOf(later).length === 0) return { whole: later };
  const starter = starterOf(languages);
  const isOnlyStarter = (work: HandIn): boolean => codeOf(work).every(({ text }) => starter.matches(text));
  if (isOnlyStarter(later) && !isOnlyStarter(last)) {
    const note = "The last attempt holds only the unchanged starter, so the work before it was graded.";
    return { whole: { ...last, notes: [...last.notes, note] }, doubt: standingDoubt };
  }
  if (later.language !== last.language) {
    const whole = withEarlierData(later, earlier, languages, false);
    const likeness = (work: HandIn): number =>
      likenessOf(
        codeOf(work),
        languages.find(({ id }) => id === work.language),
      );
    const isNewAnswer = isOnlyStarter(last) || 2 * likeness(later) > likeness(last);
    return isNewAnswer ? { whole } : { whole, doubt: doubtAbout(codeOf(later)) };
  }

  // A stub that came along with the mended file does not undo the work that was done on it.
  const before = codeOf(last);
  const finished = before.filter(({ text }) => !starter.matches(text));
  const stubs = codeOf(later).filter((file) => starter.isStub(file.text) && lackingIn(finished, [file]).length === 0);
  const sent = codeOf(later).filter((file) => !stubs.includes(file));
  const role = roleOf(sent, before, starter.names);
  const newest = new Map(earlier.flatMap(codeOf).map((file) => [baseName(file), file]));
  const carried = role !== "whole" || stubs.length > 0 ? lackingIn(sent, before) : [];
  const needed = neededBy([...sent, ...carried], lackingIn([...sent, ...carried], [...newest.values()]));
  const taken = [...carried, ...needed];

  const own = { ...later.files, sources: later.files.sources.filter((file) => !stubs.includes(file)) };
  const { sources, binaries } = taken.length === 0 ? own : inEarlierPlaces(own, last.files);
  const note = `Only part of the work was sent last, so this was taken from earlier: ${listed(taken.map(baseName))}.`;
  const notes = taken.length === 0 ? later.notes : [...later.notes, note];
  const joined = { ...later, files: { sources: [...sources, ...taken], binaries }, notes };
  const whole = withEarlierData(joined, earlier, languages, role !== "whole");
  if (role === "either") return { whole, doubt: doubtAbout(sent) };
  // A mended file settles nothing, but a program that uses the earlier code does.
  return { whole, doubt: role === "part" && !uses(sent, taken) ? standingDoubt : undefined };
}
