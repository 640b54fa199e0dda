/** The comments that describe a function, a prototype or a class of the model answer. */
import type { Syntax, SyntaxNode } from "../../languages/syntax.ts";
import type { SourceFile } from "../../result/source.ts";

export interface Described {
  /** All that its comments say. */
  readonly doc: string;
  /** Those above it, as they are written, if they are meant for its callers. */
  readonly above: string;
  readonly docstring: string;
}

/** A line comment above a head is for its callers, unless it seems to say how the answer works. */
const SAYS_HOW =
  /\b(trick|hint|note|solution|answer|todo|we|I|us(e|es|ing)|by \w+ing|loop\w*|iterat\w+|first\b.*\bthen)\b|\bO\(/is;
const DESCRIBES_RESULT = /^\s*(returns?|given)\b/i;

export function describerIn(
  { text }: SourceFile,
  comments: ReturnType<Syntax["comments"]>,
): (head: SyntaxNode, body?: SyntaxNode) => Described {
  return ({ startIndex: start }, body) => {
    const above: (typeof comments)[number][] = [];
    for (const comment of comments.toReversed()) {
      const { startIndex, endIndex } = comment.node;
      const gap = text.slice(endIndex, above[0]?.node.startIndex ?? start);
      const startsLine = /(^|\n)[ \t]*$/.test(text.slice(Math.max(0, startIndex - 80), startIndex));
      if (endIndex <= start && startsLine && /^[ \t]*\n?[ \t]*$/.test(gap)) above.unshift(comment);
    }
    const docstring = body && comments.find((it) => it.kind === "docstring" && it.node.parent?.parent?.id === body.id);
    const said = above.map((it) => it.text).join("\n");
    const isForCallers =
      above.every((it) => it.kind === "doc" || it.node.text.startsWith("/*")) ||
      DESCRIBES_RESULT.test(said) ||
      !SAYS_HOW.test(said);
    return {
      doc: [said, docstring?.text].filter(Boolean).join("\n"),
      above: isForCallers ? text.slice(above[0]?.node.startIndex ?? start, above.at(-1)?.node.endIndex ?? start) : "",
      docstring: docstring?.node.text ?? "",
    };
  };
}
