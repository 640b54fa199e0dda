/** Plain facts about the student's text: which function calls which, and what the comments say. */
import type { Submission } from "../assignment/submission.ts";
import { type FunctionOutline, treeReader } from "../languages/syntax.ts";
import { plainName } from "../languages/types.ts";
import type { Place } from "../result/source.ts";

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

/** Those of `declared` that `name` calls, by their plain names. */
export async function calleesAmong(
  submission: Submission,
  declared: readonly string[],
  name: string,
  className?: string,
): Promise<string[]> {
  const others = declared.map(plainName).filter((id) => id !== plainName(name));
  if (others.length === 0) return [];
  const called = [...(await namesCalledFrom(submission, isNamed(name, className)))].map(plainName);
  return others.filter((id) => called.includes(id));
}

async function namesCalledFrom(
  submission: Submission,
  isStart: (found: FunctionOutline) => boolean,
): Promise<Set<string>> {
  const { code } = submission;
  const functions = await submission.outline();
  const called = new Set<string>();
  const reached = new Set(functions.filter(isStart));
  for (const { file, bodyStart, bodyEnd, mentions } of reached) {
    const body = code.find(({ path }) => path === file)?.text.slice(bodyStart, bodyEnd) ?? "";
    for (const [, name = ""] of body.matchAll(/(#?\w+)\s*\(/g)) if (mentions.has(name)) called.add(name);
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
