/**
 * Gives a misspelt method its declared name, throughout the scratch copy. The method, the program that calls it and the
 * tests of it can then all be marked, and the slip is charged once.
 */
import { distance } from "fastest-levenshtein";
import type { Place, SourceFile } from "../result/source.ts";
import { type Api, classNameIn, type NamedOperation, namedOperations } from "./api.ts";
import { type Edit, edited } from "./files.ts";
import type { Language } from "./language.ts";
import { type SyntaxNode, treeReader } from "./syntax.ts";
import { plainName } from "./types.ts";

const MOST_TYPING_ERRORS = 2;
const LETTERS_PER_ERROR = 3;

export interface Misspelling {
  readonly operation: string;
  readonly written: string;
  /** Where it is defined, and that line as the student wrote it. */
  readonly place: Place;
  readonly line: string;
}

export interface Spelling {
  readonly language: Language;
  readonly api: Api;
  readonly starter: readonly SourceFile[];
}

/** A method's definition or, with no `body`, its prototype. */
interface Member {
  readonly file: SourceFile;
  readonly name: string;
  readonly body: string | undefined;
  readonly isInClass: boolean;
  readonly start: number;
  readonly end: number;
}

/** The methods of a class and of those that it extends. */
async function membersOf(className: string, files: readonly SourceFile[], { syntax }: Language): Promise<Member[]> {
  const readTree = await treeReader(syntax);
  const classes = files.flatMap((file) =>
    readTree(file.text, (root) =>
      syntax
        .classes(root)
        .map(({ name, bases, body }) => ({ file, name, bases, from: body.startIndex, to: body.endIndex })),
    ),
  );
  const owners = new Set([className]);
  for (const owner of owners) {
    for (const base of classes.flatMap(({ name, bases }) => (name === owner ? bases : []))) owners.add(base);
  }
  return files.flatMap((file) => {
    const member = (name: string, { startIndex: start }: SyntaxNode, last: SyntaxNode, body?: string): Member => {
      const isInClass = classes.some((found) => found.file === file && found.from < start && start < found.to);
      return { file, name, body, isInClass, start, end: last.endIndex };
    };
    const isOwned = ({ owner = "" }: { owner: string | undefined }): boolean => owners.has(owner);
    return readTree(file.text, (root) => {
      const defined = syntax.functions(root).filter(isOwned);
      const declared = syntax.declarations(root).filter(isOwned);
      return [
        ...defined.map(({ name, head, body }) => member(name, head, body, body.text.replaceAll(/\s/g, ""))),
        ...declared.map(({ name, node }) => member(name, node, node)),
      ];
    });
  });
}

/** A name that starts otherwise is another word, or a private helper: `str` and `_insert_after` are no slips. */
function isNear(written: string, name: string): boolean {
  const allowed = Math.min(MOST_TYPING_ERRORS, plainName(name).length / LETTERS_PER_ERROR);
  const startsAlike = written[0]?.toLowerCase() === name[0]?.toLowerCase();
  return /^\w+$/.test(written) && startsAlike && distance(plainName(written), plainName(name)) <= allowed;
}

function acceptedNames({ id, name, role, aliases = [] }: NamedOperation, language: Language): string[] {
  const others = role === undefined ? [id, ...aliases] : (language.otherTextNames ?? []);
  return [name, ...others, ...aliases.map((alias) => language.methodName(alias))];
}

/** Undefined unless the operation is unwritten, and its class has a method of nearly its name. */
export async function mendSpelling(
  code: readonly SourceFile[],
  id: string,
  { language, api, starter }: Spelling,
): Promise<{ code: SourceFile[]; misspelling: Misspelling } | undefined> {
  const operations = namedOperations(language, api);
  const operation = operations.find((declared) => declared.id === id);
  if (operation === undefined) throw new Error(`The spec declares no operation "${id}".`);
  const { name } = operation;
  const className = classNameIn(language, operation.className, api[operation.className] ?? { operations: {} });
  const members = await membersOf(className, code, language);
  const taken = operations.flatMap((declared) => acceptedNames(declared, language));
  const near = members.find((it) => it.body !== undefined && !taken.includes(it.name) && isNear(it.name, name));
  // `insert_after = insert_behind` defines it too.
  if (near === undefined || new RegExp(String.raw`\b${name}\s*=\s*${near.name}\b`).test(near.file.text))
    return undefined;

  const stubs = (await membersOf(className, starter, language))
    .filter((it) => it.name === name)
    .map(({ body }) => body);
  const rightlyNamed = members.filter((it) => acceptedNames(operation, language).includes(it.name));
  if (rightlyNamed.some(({ body }) => body !== undefined && !stubs.includes(body))) return undefined;

  // The starter's stub or prototype would now be a second one.
  const isDeclared = members.some((it) => it.name === near.name && it.isInClass);
  const leftovers = rightlyNamed.filter(({ body }) => body !== undefined || isDeclared);
  const respelt = code.map((file) => {
    const removals = leftovers
      .filter((it) => it.file === file)
      .map(({ start, end }): Edit => ({ start, end, text: "" }));
    return {
      path: file.path,
      text: edited(file, removals).text.replaceAll(new RegExp(`\\b${near.name}\\b`, "g"), name),
    };
  });
  const lines = near.file.text.split("\n");
  const line = near.file.text.slice(0, near.file.text.indexOf(near.name, near.start)).split("\n").length;
  const place = { file: near.file.path, line };
  return { code: respelt, misspelling: { operation: id, written: near.name, place, line: lines[line - 1] ?? "" } };
}
