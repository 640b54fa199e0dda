/** Plain facts about the student's text: which function calls which, and what the comments say. */
import type { Submission } from "../assignment/submission.ts";
import { type FunctionOutline, outline, treeReader } from "../languages/syntax.ts";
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

/** The same, from the functions that `isStart` picks. */
export async function namesCalledFrom(
  submission: Submission,
  isStart: (found: FunctionOutline) => boolean,
): Promise<Set<string>> {
  const { language, code } = submission;
  const functions = await submission.once("outline", () => outline(language.syntax, code));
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
