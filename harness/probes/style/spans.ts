import type { SyntaxNode } from "../../languages/syntax.ts";

/** A stretch of a file. Offsets index its text; lines count from 1. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly endLine: number;
}

export function lineOf(node: SyntaxNode): number {
  return node.startPosition.row + 1;
}

export function spanOf(first: SyntaxNode, last: SyntaxNode = first): Span {
  return { start: first.startIndex, end: last.endIndex, line: lineOf(first), endLine: last.endPosition.row + 1 };
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The smallest of `spans` that holds `inner`. They must be in the order in which they start. */
export function innermost<T extends Span>(spans: readonly T[], inner: Span): T | undefined {
  return spans.findLast((span) => span !== inner && contains(span, inner));
}

/** Whether only white space comes before `offset` on its line. */
export function startsLine(text: string, offset: number): boolean {
  let before = offset - 1;
  while (text[before] === " " || text[before] === "\t") before--;
  return before < 0 || text[before] === "\n" || text[before] === "\uFEFF";
}

export function withoutSpace(text: string): string {
  return text.replaceAll(/\s+/g, "");
}
