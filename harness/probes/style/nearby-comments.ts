import { posix } from "node:path";
import type { Syntax } from "../../languages/syntax.ts";
import type { Comment } from "./comments.ts";
import type { ParsedFile } from "./parsed-file.ts";
import type { Signature } from "./units.ts";

const HEADER_FIELD = /^\W*(@author|copyright|(authors?|name|date|student\b.*|course|file(name)?)\s*:)/i;

/** The comments in a signature, at the end of its line, or at the top of its body. */
export function commentsAtOpening(file: ParsedFile, signature: Signature): Comment[] {
  const isOnOneLine = signature.openingLine === signature.endLine;
  return file.comments.filter(({ start, line, trailing }) => {
    if (start < signature.start) return false;
    return (
      start < signature.openingEnd || (trailing && isOnOneLine && line === signature.endLine && start >= signature.end)
    );
  });
}

/** The comments that have only white space and each other between them and a signature. */
export function commentsAbove({ layout }: Syntax, file: ParsedFile, signature: Signature): Comment[] {
  const above: Comment[] = [];
  let next = signature.start;
  for (const comment of file.comments.filter(({ end }) => end <= signature.start).reverse()) {
    if (comment.trailing || file.text.slice(comment.end, next).trim() !== "") break;
    next = comment.start;
    const opensFile = file.text.slice(0, comment.start).trim() === "";
    if (opensFile) above.push(...apartFromHeader(file, comment, signature));
    else if (comment.kind === "docstring") break;
    else if (!layout.enforced || !endsBodyAbove(file, comment, signature)) above.push(comment);
  }
  return above;
}

/** With no brace to close a body, its last comment is known only by standing apart and further in. */
function endsBodyAbove(file: ParsedFile, comment: Comment, signature: Signature): boolean {
  const depthOf = (line: number) => file.lines[line - 1]?.search(/\S/) ?? 0;
  return depthOf(comment.line) > depthOf(signature.line) && comment.endLine + 1 < signature.line;
}

/** A file's first comment is its header, unless it touches the definition or names it. */
function apartFromHeader(file: ParsedFile, comment: Comment, signature: Signature): Comment[] {
  const fileName = posix.basename(file.path);
  const lines = comment.lines.filter((line) => !HEADER_FIELD.test(line)).map((line) => line.replace(fileName, ""));
  const rest = { ...comment, lines };
  return comment.endLine + 1 >= signature.line || names(rest, signature) ? [rest] : [];
}

export function names({ lines }: Comment, { name }: Signature): boolean {
  return lines.some((line) => line.split(/[^\w<>=!]+/).includes(name));
}
