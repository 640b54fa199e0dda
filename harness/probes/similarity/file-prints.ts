/** What shapes leave out on purpose: a file's very bytes, and the choices that nothing dictated. */
import { hashOf } from "../../result/hash.ts";
import type { SourceFile } from "../../result/source.ts";
import type { Passage } from "./passages.ts";

export interface FilePrint {
  readonly path: string;
  readonly hash: string;
  readonly lines: number;
  /** Whether it is a header that defines no function. */
  readonly onlyDeclares: boolean;
  /** A hash of each name, literal and comment in the student's own work, and of each line as it is laid out. */
  readonly traits: Uint32Array;
  /** The line on which each trait first occurs. */
  readonly traitLines: Uint32Array;
}

interface Code {
  readonly files: readonly SourceFile[];
  readonly passages: readonly Passage[];
}

const HEADER = /\.(h|hh|hpp|hxx|d\.ts)$/i;
/** A single line that is longer than this may be a whole program. */
const LONGEST_PLAIN_LINE = 200;
const FNV = { offset: 0x811c9dc5, prime: 0x01000193 };

function hashOfTrait(text: string): number {
  let hash = FNV.offset;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV.prime);
  return hash >>> 0;
}

function linesOf({ text }: SourceFile): string[] {
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}

function traitsOf(file: SourceFile, passages: readonly Passage[]): Map<number, number> {
  const lines = linesOf(file);
  const words = passages
    .filter(({ place }) => place.file === file.path)
    .flatMap(({ heading, signature, tokens }) => [...heading, ...signature, ...tokens])
    .filter(({ kind }) => kind !== "symbol");
  const layouts = [...new Set(words.map(({ line }) => line))].map((line) => ({ line, text: `\n${lines[line - 1]}` }));
  return new Map([...words, ...layouts].toReversed().map(({ text, line }) => [hashOfTrait(text), line]));
}

/** `passages` are all that the file has, and may include other files'. */
export function onlyDeclares({ path }: SourceFile, passages: readonly Passage[]): boolean {
  return HEADER.test(path) && !passages.some(({ place, name }) => place.file === path && name !== "");
}

function isOneLineAtMost({ text }: SourceFile): boolean {
  return !text.trim().includes("\n") && text.trim().length <= LONGEST_PLAIN_LINE;
}

/**
 * A file of one line is anybody's work, and the starter's is nobody's, however it is laid out or commented out.
 * `headers` are the paths of those that only declare.
 */
export function filePrintsOf(own: Code, starter: Code, headers: ReadonlySet<string> = new Set()): FilePrint[] {
  const bareText = ({ text }: SourceFile): string => text.replaceAll(/\s|\/\/|#/g, "");
  const givenFiles = new Set(starter.files.map(bareText));
  const givenTraits = new Set(starter.files.flatMap((file) => [...traitsOf(file, starter.passages).keys()]));
  return own.files.flatMap((file) => {
    if (isOneLineAtMost(file) || givenFiles.has(bareText(file))) return [];
    const traits = [...traitsOf(file, own.passages)].filter(([trait]) => !givenTraits.has(trait));
    return {
      path: file.path,
      hash: hashOf(linesOf(file)),
      onlyDeclares: headers.has(file.path),
      lines: linesOf(file).length,
      traits: Uint32Array.from(traits, ([trait]) => trait),
      traitLines: Uint32Array.from(traits, ([, line]) => line),
    };
  });
}
