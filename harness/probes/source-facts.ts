/** Plain facts about the student's text: which function calls which, and what the comments say. */
import type { Submission } from "../assignment/submission.ts";
import { OPERATORS } from "../languages/operators.ts";
import { type FunctionOutline, treeReader } from "../languages/syntax.ts";
import { plainName } from "../languages/types.ts";
import type { Place } from "../result/source.ts";
import { escapePattern } from "./transcript/wildcards.ts";

const PLAIN_TYPE = /\b(int|long|double|float|bool|char|str|string|size_t|[io]stream)\b/;

/** A comment in the student's code. */
export interface CommentText {
  readonly place: Place;
  readonly text: string;
}

/**
 * The names that a class's method calls, itself or through the student's other functions. It goes by name alone, so
 * it may hold too many. Use it to give the benefit of a doubt, and never to take a mark.
 */
export function namesCalledBy(submission: Submission, className: string, method: string): Promise<Set<string>> {
  return namesCalledFrom(submission, ({ name, owner }) => name === method && owner === className);
}

/** Picks out a function, or a method of `className`, in whichever style its name is written. */
export function isNamed(name: string, className?: string): (found: Pick<FunctionOutline, "name" | "owner">) => boolean {
  return (found) => plainName(found.name) === plainName(name) && (className ?? found.owner) === found.owner;
}

/** Picks out a declared method. In C++, an operator need not be a member. */
export function isMethod(submission: Submission, id: string, className: string): ReturnType<typeof isNamed> {
  const name = submission.nameOf(id);
  return isNamed(name, /^operator\W/.test(name) ? undefined : className);
}

/** Those of `declared` that `name` calls, by their plain names. */
export async function calleesAmong(
  submission: Submission,
  declared: readonly string[],
  name: string,
  className?: string,
): Promise<string[]> {
  const others = declared.map(plainName).filter((id) => id !== plainName(name));
  if (others.length === 0) return [];
  const isStart = className === undefined ? isNamed(name) : isMethod(submission, name, className);
  const called = [...(await namesCalledFrom(submission, isStart))].map(plainName);
  return others.filter((id) => called.includes(id));
}

/** The student's own functions that `name` calls, and that are not among the `declared`. */
export async function helpersOf(
  submission: Submission,
  declared: readonly string[],
  name: string,
  className?: string,
): Promise<string[]> {
  const isStart = className === undefined ? isNamed(name) : isMethod(submission, name, className);
  const called = await namesCalledFrom(submission, isStart);
  const isDeclared = (own: string): boolean =>
    declared.some((id) => plainName(submission.nameOf(id)) === plainName(own));
  const helpers = (await submission.outline()).filter((it) => called.has(it.name) && it.name !== it.owner);
  return [...new Set(helpers.map((it) => it.name))].filter((own) => !isDeclared(own));
}

/** The operators that a method applies to its own object, or to another, as against their fields. */
function operatorsIn({ parameters, owner, name }: FunctionOutline, body: string): string[] {
  if (owner === undefined && !/^operator\W/.test(name)) return [];
  const given = parameters
    .filter((text) => !PLAIN_TYPE.test(text))
    .flatMap((text) => /(\w+)\s*(?::.*)?$/s.exec(text.replaceAll("::", " "))?.[1] ?? []);
  const locals = [...body.matchAll(/(\w+)\s*[=({]\s*\*this\b/g)].map(([, local]) => local);
  const object = `(?:${["\\*this", ...given, ...locals].join("|")})`;
  return [...OPERATORS].flatMap(([id, { symbol, operands }]) => {
    const before = operands === 2 ? String.raw`(?<![\w.>])${object}\)?\s*` : String.raw`(?:[^\w\s)]|return)\s*`;
    const after = operands === 2 ? "(?![=<>])" : String.raw`${object}\b(?!\.|->)`;
    return new RegExp(before + escapePattern(symbol) + after).test(body) ? [id] : [];
  });
}

async function namesCalledFrom(
  submission: Submission,
  isStart: (found: FunctionOutline) => boolean,
): Promise<Set<string>> {
  const { code } = submission;
  const functions = await submission.outline();
  const called = new Set<string>();
  const reached = new Set(functions.filter(isStart));
  for (const found of reached) {
    const { file, bodyStart, bodyEnd, mentions } = found;
    const body = code.find(({ path }) => path === file)?.text.slice(bodyStart, bodyEnd) ?? "";
    for (const [, name = ""] of body.matchAll(/(#?\w+)\s*\(/g)) if (mentions.has(name)) called.add(name);
    for (const id of operatorsIn(found, body)) called.add(id).add(submission.nameOf(id));
    for (const callee of functions) if (called.has(callee.name)) reached.add(callee);
  }
  return called;
}

/** Every comment in the student's code. */
export async function commentsOf(submission: Submission): Promise<CommentText[]> {
  const { code } = submission;
  const { syntax } = submission.language;
  const readTree = await treeReader(syntax);
  return code.flatMap((file) =>
    readTree(file.text, (root) =>
      syntax
        .comments(root)
        .map(({ node, text }) => ({ place: { file: file.path, line: node.startPosition.row + 1 }, text })),
    ),
  );
}
