import type { CommentSyntax, Syntax, SyntaxNode } from "../../languages/syntax.ts";
import { type Span, spanOf, startsLine } from "./spans.ts";

/** One comment, or a run of one-line comments that reads as one. */
export interface Comment extends Span {
  readonly kind: CommentSyntax["kind"];
  /** What it says, one entry for each line of the file. */
  readonly lines: readonly string[];
  /** Whether it follows code on its line. */
  readonly trailing: boolean;
}

export function readComments(syntax: Syntax, root: SyntaxNode, fileText: string): Comment[] {
  const runs: Comment[] = [];
  for (const { node, text, kind } of syntax.comments(root)) {
    const comment = {
      ...spanOf(node),
      kind,
      lines: text.split("\n"),
      trailing: !startsLine(fileText, node.startIndex),
    };
    const previous = runs.at(-1);
    if (previous !== undefined && continues(previous, comment, fileText)) {
      const lines = [...previous.lines, ...comment.lines];
      runs[runs.length - 1] = { ...previous, end: comment.end, endLine: comment.endLine, lines };
    } else {
      runs.push(comment);
    }
  }
  return runs;
}

function continues(previous: Comment, next: Comment, fileText: string): boolean {
  const isNextLine = /^[ \t\r]*\n[ \t]*$/.test(fileText.slice(previous.end, next.start));
  return isNextLine && !previous.trailing && previous.kind === next.kind && next.lines.length === 1;
}

/** The text with every comment turned to spaces, so that offsets stay the same. */
export function blankedOut(text: string, comments: readonly Comment[]): string {
  let blanked = "";
  for (const { start, end } of comments) {
    if (start >= blanked.length) blanked += text.slice(blanked.length, start) + " ".repeat(end - start);
  }
  return blanked + text.slice(blanked.length);
}
