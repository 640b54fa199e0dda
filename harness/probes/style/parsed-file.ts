import type { ReadTree, Syntax } from "../../languages/syntax.ts";
import type { SourceFile } from "../../result/source.ts";
import { type Block, readBlocks } from "./blocks.ts";
import { blankedOut, type Comment, readComments } from "./comments.ts";
import { doubtfulSpans } from "./parse-errors.ts";
import type { Span } from "./spans.ts";
import { type Definitions, readDefinitions } from "./units.ts";

/** All that the rules need from one parse, as plain data. */
export interface ParsedFile extends SourceFile, Definitions {
  readonly lines: readonly string[];
  readonly comments: readonly Comment[];
  readonly blocks: readonly Block[];
  readonly doubtful: readonly Span[];
}

export function parseFile(syntax: Syntax, readTree: ReadTree, { path, text }: SourceFile): ParsedFile {
  return readTree(text, (root) => {
    const comments = readComments(syntax, root, text);
    return {
      path,
      text,
      lines: text.split("\n"),
      comments,
      blocks: readBlocks(syntax, root, text),
      doubtful: doubtfulSpans(root),
      ...readDefinitions(syntax, root, blankedOut(text, comments)),
    };
  });
}

/** Whether a syntax error may have changed what the parser found in `span`. */
export function isDoubtful(file: ParsedFile, span: Span): boolean {
  return file.doubtful.some(({ start, end }) => start < span.end && span.start < end);
}
