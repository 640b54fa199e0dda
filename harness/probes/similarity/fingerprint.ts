import { onceForEachFile } from "../../languages/given-files.ts";
import { type Syntax, treeReader } from "../../languages/syntax.ts";
import { plainName } from "../../languages/types.ts";
import type { Place, SourceFile } from "../../result/source.ts";
import { type FilePrint, filePrintsOf, onlyDeclares } from "./file-prints.ts";
import { createHasher } from "./hashing.ts";
import { noveltyOf } from "./novelty.ts";
import { identityOf, isAssigned, ownWork, type Role } from "./own-work.ts";
import { type Passage, passagesOf } from "./passages.ts";

/** One function or test of the student's own, as hashes. */
export interface PassagePrint {
  readonly place: Required<Place>;
  readonly role: Role;
  /** From 0 to 1: how far it is from the obvious way to write it. */
  readonly novelty: number;
  /** A shape is listed as often as it occurs. */
  readonly shapes: Uint32Array;
  readonly phrases: Uint32Array;
  /** The phrases above a function that the starter has as a stub, where a course may have written its own. */
  readonly stubPhrases: Uint32Array;
}

/** All that is kept of a submission. It holds no source text, and survives structured cloning. */
export interface Fingerprint {
  readonly grammar: string;
  readonly passages: readonly PassagePrint[];
  readonly files: readonly FilePrint[];
}

export interface Given {
  readonly starter: readonly SourceFile[];
  /** The functions that the student is asked to write. With none, everything beyond the starter is compared. */
  readonly assigned: readonly string[];
  /** The model answer, as an example of the obvious way to do the work. Code in its manner is weaker evidence. */
  readonly reference?: readonly SourceFile[];
}

/** A longer file is a library that was handed in with the work, such as a test framework in one header. */
const LONGEST_FILE_CHARACTERS = 100_000;

function isWritten({ text }: SourceFile): boolean {
  return text.length <= LONGEST_FILE_CHARACTERS;
}

const givenPassagesOf = onceForEachFile(passagesOf);

export interface FingerprintedWork {
  readonly name: string;
  /** Work from an earlier term, or a published solution. It is compared with the class alone. */
  readonly archived: boolean;
  readonly fingerprint: Fingerprint;
}

/** Hashes what the student wrote. `files` are the submission's sources in the language of `syntax`. */
export async function fingerprint(syntax: Syntax, files: readonly SourceFile[], given: Given): Promise<Fingerprint> {
  const readTree = await treeReader(syntax);
  const read = (sources: readonly SourceFile[], cut = givenPassagesOf) =>
    sources
      .filter(isWritten)
      .toSorted((a, b) => (a.path < b.path ? -1 : 1))
      .flatMap((file) => cut(syntax, readTree, file));

  const reference = read(given.reference ?? []);
  // A spec need not have a starter. The interface that the reference implements was then handed out some other way.
  const interfaces = (given.reference ?? []).filter((file) => onlyDeclares(file, reference));
  const starterFiles = [...given.starter, ...interfaces];
  const starter = read(starterFiles);
  const assigned = new Set(given.assigned.map(plainName));
  const methods = starter.filter(({ owner }) => owner !== undefined).map(({ name }) => plainName(name));
  const hasher = await createHasher(new Set([...assigned, ...methods]));
  // The assignment dictates the signature of an assigned function. Any other is the student's choice.
  const codeOf = (passage: Passage) => [...(isAssigned(passage, assigned) ? [] : passage.signature), ...passage.tokens];
  const shapesOf = (passage: Passage) => hasher.shapes(codeOf(passage), passage.isTest);

  const givenShapes = new Set(starter.flatMap(shapesOf));
  const givenPhrases = new Set(starter.flatMap((passage) => hasher.phrases([...passage.heading, ...codeOf(passage)])));
  const knownIdioms = new Set([...starter, ...reference].map(codeOf).flatMap(hasher.idioms));
  const stubs = new Set(starter.map(identityOf));

  const written = read(files, passagesOf);
  const own = [...ownWork(written, starter, assigned)];
  const helpers = own.filter(([passage, role]) => role === "solution" && !isAssigned(passage, assigned));
  const passages = own.map(([passage, role]) => {
    const code = codeOf(passage);
    const isStub = stubs.has(identityOf(passage));
    return {
      place: passage.place,
      role,
      novelty: noveltyOf(hasher.idioms(code), knownIdioms, {
        hasReference: reference.length > 0,
        helpers: role === "solution" ? helpers.length : 0,
      }),
      shapes: packWithout(givenShapes, shapesOf(passage)),
      phrases: packWithout(givenPhrases, hasher.phrases(isStub ? code : [...passage.heading, ...code])),
      stubPhrases: packWithout(givenPhrases, hasher.phrases(isStub ? passage.heading : [])),
    };
  });
  const prints = filePrintsOf(
    { files: files.filter(isWritten), passages: own.map(([passage]) => passage) },
    { files: starterFiles, passages: starter },
    new Set(files.filter((file) => onlyDeclares(file, written)).map(({ path }) => path)),
  );
  return { grammar: syntax.grammar, passages: passages.filter(({ shapes }) => shapes.length > 0), files: prints };
}

/** For a language that is not parsed, in which only identical files can be told. */
export function plainFingerprint(files: readonly SourceFile[], starter: readonly SourceFile[]): Fingerprint {
  const prints = filePrintsOf({ files: files.filter(isWritten), passages: [] }, { files: starter, passages: [] });
  return { grammar: "", passages: [], files: prints };
}

function packWithout(given: ReadonlySet<number>, hashes: readonly number[]): Uint32Array {
  return Uint32Array.from(hashes.filter((hash) => !given.has(hash)));
}
